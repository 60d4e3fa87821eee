"""The one loop: observe, decide, act, judge."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from typing import NamedTuple

from vima_core.external.calls import PolicyError
from vima_core.models.interface import ContextFullError, Decision, Policy
from vima_core.prompt import Document
from vima_core.runs.episode import Episode, Outcome, prompt_of
from vima_core.runs.policies import PolicyLike, make_policy
from vima_core.runs.record import Ending
from vima_core.utils.cancellation import stop_if_cancelled
from vima_core.world.scene import Scene
from vima_core.world.sim import Moment
from vima_core.world.workspace import Action, MaskSource


class Transition(NamedTuple):
    action: Action
    before: Scene
    after: Scene


def play(episode: Episode, policy: Policy) -> Iterator[Moment | Decision | Transition | Outcome]:
    """Tell all that happens, in order. The outcome comes last."""
    policy.reset(prompt_of(episode.document))
    yield episode.world.moment
    ended = yield from _steps(episode, policy)
    yield from episode.world.go_home()
    yield episode.outcome(ended, policy.stops)


def _steps(episode: Episode, policy: Policy) -> Generator[Moment | Decision | Transition, None, Ending]:
    while policy.stops or not episode.at_limit:
        stop_if_cancelled()
        try:
            decision = policy.act(episode.observe())
        except ContextFullError:
            break
        if decision.action and episode.at_limit:
            break
        yield decision
        if not decision.action:
            return "stopped"
        yield from episode.step(decision.action)
        yield Transition(decision.action.rounded(), *episode.history[-2:])
        if not policy.stops and episode.outcome("goal").verdict == "success":
            return "goal"
    return "limit"


def play_or_fail(episode: Episode, policy: Policy) -> Iterator[Moment | Decision | Transition | Outcome]:
    """`play`, in which a user's policy that raises, hangs or answers nonsense fails its run."""
    event = None
    try:
        for event in play(episode, policy):
            yield event
    except PolicyError as error:
        if event is None:
            yield episode.world.moment
        yield from episode.world.go_home()
        outcome = episode.outcome("error")
        yield replace(outcome, verdict="failure", faults=[str(error)], traceback=error.traceback)


def play_to_end(episode: Episode, policy: Policy) -> Outcome:
    return next(event for event in play(episode, policy) if isinstance(event, Outcome))


def outcome_of(document: Document, policy: PolicyLike, masks: MaskSource = "detector") -> Outcome:
    with Episode(document) as episode:
        events = play_or_fail(episode, make_policy(policy, masks, episode))
        return next(event for event in events if isinstance(event, Outcome))

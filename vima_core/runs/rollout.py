"""The one loop: observe, decide, act, judge."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from typing import NamedTuple

from vima_core.external.calls import PolicyError
from vima_core.models.interface import ContextFullError, Decision, Policy, Wrap
from vima_core.prompt import Document
from vima_core.runs.episode import Episode, Interference, Outcome, TurnOutcome, prompt_of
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


class Told(NamedTuple):
    """The policy has read a prompt: 0 is the first, and 1 the first of the turns."""

    prompt: int


Happening = Moment | Told | Decision | Transition | Interference | TurnOutcome | Outcome


def play(episode: Episode, policy: Policy) -> Iterator[Happening]:
    """Tell all that happens, in order. Each turn ends with its outcome, and that of the whole comes last."""
    for number, prompt in [*enumerate(episode.document.prompts())][len(episode.turns) - 1 :]:
        (policy.follow_up if number else policy.reset)(prompt_of(prompt))
        yield Told(number)
        if not number:
            yield episode.world.moment
        yield from episode.interfere()
        ended = yield from _steps(episode, policy)
        yield from episode.world.go_home()
        outcome = episode.outcome(ended, policy.stops)
        yield outcome.turns[-1]
        if number < len(episode.document.turns):
            episode.next_turn(ended, policy.stops)
    yield outcome


def _steps(episode: Episode, policy: Policy) -> Generator[Happening, None, Ending]:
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
        yield from episode.interfere()
        if not policy.stops and episode.turn_outcome("goal").verdict == "success":
            return "goal"
    return "limit"


def play_or_fail(episode: Episode, policy: Policy) -> Iterator[Happening]:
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
        yield outcome.turns[-1]._replace(verdict="failure", faults=[str(error)])
        yield replace(outcome, verdict="failure", faults=[str(error)], traceback=error.traceback)


def play_to_end(episode: Episode, policy: Policy) -> Outcome:
    return next(event for event in play(episode, policy) if isinstance(event, Outcome))


def outcome_of(
    document: Document, policy: PolicyLike, masks: MaskSource = "detector", around: Wrap | None = None
) -> Outcome:
    with Episode(document) as episode:
        made = make_policy(policy, masks, episode)
        events = play_or_fail(episode, around(made) if around else made)
        return next(event for event in events if isinstance(event, Outcome))

"""Turns what `--policy` names into a `Policy`."""

from collections.abc import Iterable

from vima_core.errors import UserError
from vima_core.external.calls import AgentLike
from vima_core.external.names import check_name, is_external, public_name
from vima_core.external.policy import ExternalPolicy
from vima_core.external.process import end_idle_processes
from vima_core.models.checkpoint import EXPERT, locate, t5_of
from vima_core.models.hub import fetch
from vima_core.models.interface import Decision, Observation, Picture, Policy
from vima_core.runs.episode import Episode
from vima_core.tasks import expert
from vima_core.tasks.goals.turns import goal_of_turn, history_of_turn
from vima_core.world.workspace import MaskSource

PolicyLike = str | AgentLike | Policy


def make_policy(name: PolicyLike, masks: MaskSource, episode: Episode) -> Policy:
    """Only the scripted expert is given the episode. All others get just what `Policy` passes them."""
    if isinstance(name, Policy):
        return name
    if not isinstance(name, str) or is_external(name):
        return ExternalPolicy(name)
    if name == EXPERT:
        return ExpertPolicy(episode)
    from vima_core.models.loading import load_policy  # it imports torch

    return load_policy(name, masks)


def is_learned(policy: PolicyLike) -> bool:
    """Whether it names a checkpoint, whose policy has our perception and can be asked again."""
    return isinstance(policy, str) and policy != EXPERT and not is_external(policy)


def name_of(policy: PolicyLike) -> str:
    return public_name(policy) if isinstance(policy, str) else type(policy).__name__


def check_policy(name: str) -> None:
    """Refuse a name that stands for nothing. It loads nothing."""
    if is_external(name):
        check_name(name)
    elif name != EXPERT:
        locate(name)


def prepare_policy(name: str) -> None:
    """Fail, or download, once and before the work, and not in every process."""
    if is_external(name):
        ExternalPolicy(name)
        end_idle_processes()
    elif t5 := t5_of(name):
        fetch(t5)


class ExpertPolicy(Policy):
    """It reads the episode's goal and true state, and ignores the prompt and the cameras."""

    def __init__(self, episode: Episode) -> None:
        for number, prompt in enumerate(episode.document.prompts()):
            if not prompt.goal:
                raise UserError(
                    f"turns.{number - 1}." * bool(number)
                    + "goal: is missing. The scripted expert follows the goal, not the words; add one."
                )
            rules = (rule for stage in prompt.stages() for rule in stage if not (rule.either or rule.exactly))
            needed = {"spatula" if rule.swept else "suction" for rule in rules}
            if needed != {prompt.tool}:
                raise UserError(
                    "tool: the scripted expert meets only `swept` goals with the spatula. Use suction."
                )
        self._episode = episode

    def reset(self, prompt: Iterable[str | Picture]) -> None:
        pass

    def act(self, observation: Observation) -> Decision:
        turns = self._episode.turns
        goal = goal_of_turn(self._episode.prompt, turns)
        moves = expert.moves(goal, history_of_turn(turns)) if goal else []
        return Decision(moves[0].action if moves else None)

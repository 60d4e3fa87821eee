"""Turns what `--policy` names into a `Policy`."""

from collections.abc import Iterable

from vima_core.errors import UserError
from vima_core.models.checkpoint import EXPERT
from vima_core.models.interface import Decision, Observation, Picture, Policy
from vima_core.runs.episode import Episode
from vima_core.tasks import expert
from vima_core.tasks.goals import goal_of
from vima_core.world.workspace import MaskSource


def make_policy(name: str, masks: MaskSource, episode: Episode) -> Policy:
    """Only the scripted expert is given the episode. All others get just what `Policy` passes them."""
    if name == EXPERT:
        return ExpertPolicy(episode)
    from vima_core.models.loading import load_policy  # it imports torch

    return load_policy(name, masks)


class ExpertPolicy(Policy):
    """It reads the episode's goal and true state, and ignores the prompt and the cameras."""

    def __init__(self, episode: Episode) -> None:
        document = episode.document
        if not document.goal:
            raise UserError("goal: is missing. The scripted expert follows the goal, not the words; add one.")
        rules = (rule for stage in document.stages() for rule in stage if not (rule.either or rule.exactly))
        needed = {"spatula" if rule.swept else "suction" for rule in rules}
        if needed != {document.tool}:
            raise UserError(
                "tool: the scripted expert meets only `swept` goals with the spatula. Use suction."
            )
        self._goal, self._episode = goal_of(document), episode

    def reset(self, prompt: Iterable[str | Picture]) -> None:
        pass

    def act(self, observation: Observation) -> Decision:
        return Decision(next((move.action for move in expert.moves(self._goal, self._episode.history)), None))

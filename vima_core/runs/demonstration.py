"""A person takes the arm, and what they show becomes demo frames and a goal."""

from collections.abc import Iterable, Sequence

from vima_core.errors import UserError
from vima_core.models.interface import Decision, Observation, Picture, Policy
from vima_core.prompt import Document, parse_document
from vima_core.prompt.document import MAX_FRAMES, THEN
from vima_core.prompt.editing import with_frame
from vima_core.prompt.fields import Degrees, Part, Place
from vima_core.runs.record import ObjectState, RunRecord
from vima_core.utils.words import counted
from vima_core.world.workspace import Action, stroke


class Move(Part):
    """Take what is at `pick` to `place`. The spatula sweeps it there."""

    pick: Place
    place: Place
    turn: Degrees = 0.0


class Person(Policy):
    """It makes the given moves, and then stops."""

    def __init__(self, document: Document, moves: Sequence[Move]) -> None:
        if document.turns:
            raise UserError("turns: a demonstration answers one prompt. Leave the turns out.")
        if not 0 < len(moves) <= document.max_steps:
            raise UserError(
                f"moves: give 1 to {document.max_steps}, the prompt's max_steps, not {len(moves)}."
            )
        self._moves = moves

    def reset(self, prompt: Iterable[str | Picture]) -> None:
        self._left = list(self._moves)

    def act(self, observation: Observation) -> Decision:
        if not self._left:
            return Decision(None)
        move = self._left.pop(0)
        sweeps = observation.tool == "spatula"
        return Decision(stroke(move.pick, move.place) if sweeps else Action(move.pick, move.place, move.turn))


def with_table_of(document: Document, record: RunRecord, states: dict[str, ObjectState]) -> Document:
    """Add a frame that shows a run's table in that state."""
    upwards = sorted(states.items(), key=lambda item: item[1].z)
    return with_frame(document, record.document, {name: (each.at, each.yaw) for name, each in upwards})


def as_prompt(record: RunRecord, keep_text: bool = False) -> Document:
    """A prompt that asks for what a run did, by a frame of each step; or by `keep_text`, for its end."""
    steps = record.steps[-1:] if keep_text else record.steps
    if not steps:
        raise UserError("That run took no step, so there is nothing to ask for.")
    if len(record.document.frames) + len(steps) > MAX_FRAMES:
        raise UserError(
            f"That needs {counted(len(steps), 'frame')} more, and a prompt may have {MAX_FRAMES}."
        )
    document = record.document.model_copy(update={"turns": [], "events": [], "goal": []})
    for step in steps:
        document = with_table_of(document, record, step.objects)
    names = [*document.frames][-len(steps) :]
    chips = " ".join(f"{{{name}}}" for name in names)
    text = f"Copy {chips}." if names[1:] else f"Rearrange to this {chips}."
    goal = [item for name in names for item in (THEN, {"like": name})][1:]
    return parse_document(
        document.model_dump() | {"text": document.text if keep_text else text, "goal": goal}
    )

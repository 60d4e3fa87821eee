"""A run in order: what was said, what the arm did, and what a person did meanwhile."""

from typing import Literal, NamedTuple

from vima_core.prompt.text import escaped
from vima_core.runs.record import RunRecord


class Line(NamedTuple):
    kind: Literal["turn", "step", "event", "declined"]
    lead: str
    sentence: str
    """With `{name}` for each picture, as in a prompt's text."""


def transcript(record: RunRecord) -> list[Line]:
    """It begins after the first prompt."""
    timed = [(it.last_frame, Line("step", f"{n}. ", it.sentence)) for n, it in enumerate(record.steps, 1)]
    timed += [(it.last_frame, Line("event", "by hand: ", it.sentence)) for it in record.events]
    ends = [(turn.last_frame, turn.declined) for turn in record.turns] or [(record.frames, record.declined)]
    for number, (frame, declined) in enumerate(ends):
        if declined:
            literal = escaped(declined.message)
            timed.append((frame, Line("declined", "declined: ", literal)))
        if number + 1 < len(ends):
            timed.append((frame, Line("turn", "> ", record.document.turns[number].text)))
    return [line for _, line in sorted(timed, key=lambda pair: pair[0])]

"""How two runs differ."""

import math
import re
from difflib import SequenceMatcher
from itertools import zip_longest

from pydantic import BaseModel, Field

from vima_core.goals.conditions import POSITION_TOLERANCE, TURN_TOLERANCE
from vima_core.prompt import Document
from vima_core.record import RunRecord, StepRecord
from vima_core.scene import Scene
from vima_core.workspace import wrap_degrees


class Stretch(BaseModel):
    text: str
    changed: bool


class Comparison(BaseModel):
    texts: tuple[list[Stretch], list[Stretch]] = Field(description="Each prompt, cut where the two differ.")
    differs_in: list[str] = Field(description="Any of words, table, frames, goal, tool, policy and masks.")
    parting_step: int | None = Field(description="The first step, from 0, in which they act differently.")


def compare(first: RunRecord, second: RunRecord) -> Comparison:
    (words, keys), (other_words, other_keys) = _words(first.document), _words(second.document)
    stretches = SequenceMatcher(None, keys, other_keys, autojunk=False).get_opcodes()
    texts = (
        [Stretch(text="".join(words[a:b]), changed=tag != "equal") for tag, a, b, _, _ in stretches],
        [Stretch(text="".join(other_words[a:b]), changed=tag != "equal") for tag, _, _, a, b in stretches],
    )
    ours, theirs = _setting(first), _setting(second)
    steps = enumerate(zip_longest(first.steps, second.steps))
    return Comparison(
        texts=texts,
        differs_in=[name for name in ours if ours[name] != theirs[name]],
        parting_step=next((index for index, (a, b) in steps if not (a and b and _alike(a, b))), None),
    )


def _words(document: Document) -> tuple[list[str], list[object]]:
    """Two chips are the same if they show the same, whatever their names."""
    words = re.findall(r"\{\{|\}\}|\{[^{}]*\}|\w+|.", document.text, re.DOTALL)
    looks = {f"{{{name}}}": thing.body().look for name, thing in document.objects.items()}
    return words, [looks.get(word, word) for word in words]


def substance(document: Document) -> dict[str, object]:
    """What a run depends on, however the document spells it."""

    def shown(scene: Scene) -> list[object]:
        return [(name, body.look, body.pose) for name, body in sorted(scene.items())]

    pictured = {name: thing.body().look for name, thing in document.objects.items() if not thing.at}
    return {
        "words": document.text,
        "table": (shown(document.table()), pictured),
        "frames": ({name: shown(document.frame(name)) for name in document.frames}, document.photos),
        "goal": (document.goal, document.max_steps),
        "tool": document.tool,
    }


def _setting(record: RunRecord) -> dict[str, object]:
    return {**substance(record.document), "policy": record.policy, "masks": record.masks}


def _alike(first: StepRecord, second: StepRecord) -> bool:
    apart = max(math.dist(first.pose0, second.pose0), math.dist(first.pose1, second.pose1))
    return apart <= POSITION_TOLERANCE and abs(wrap_degrees(first.turn - second.turn)) <= TURN_TOLERANCE

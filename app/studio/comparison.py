"""How two runs differ, or two saved prompts."""

import math
import re
from difflib import SequenceMatcher
from typing import TYPE_CHECKING

from pydantic import BaseModel, Field

from vima_core.prompt import Document
from vima_core.prompt.document import Thing
from vima_core.prompt.identity import substance
from vima_core.prompt.text import Slot, split_text
from vima_core.runs.record import RunRecord, StepRecord
from vima_core.tasks.goals.conditions import POSITION_TOLERANCE, TURN_TOLERANCE
from vima_core.world.workspace import wrap_degrees

if TYPE_CHECKING:
    from ..library import Entry


class Stretch(BaseModel):
    text: str
    changed: bool


Texts = tuple[list[Stretch], list[Stretch]]


class Comparison(BaseModel):
    texts: Texts = Field(description="Each prompt, cut where the two differ.")
    differs_in: list[str] = Field(
        description="Any of words, table, frames, goal, events, tool, policy and masks."
    )
    parting_step: int | None = Field(description="The first step, from 0, in which they act differently.")


class Difference(BaseModel):
    """Between two saved prompts, or two versions of one."""

    texts: Texts = Field(description="Each prompt's text, cut where the two differ; likewise the next two.")
    titles: Texts
    notes: Texts
    differs_in: list[str] = Field(
        description="Any of words, table, frames, goal, events, tool, title, notes and tags."
    )
    objects: dict[str, str] = Field(description="By name: added, removed, restyled or moved.")


def compare(first: RunRecord, second: RunRecord) -> Comparison:
    moved = substance(first.document)["table"] != substance(second.document)["table"]
    alike = [
        _same_move(ours, theirs) or (moved and _deed(ours) == _deed(theirs))
        for ours, theirs in zip(first.steps, second.steps, strict=False)
    ]
    alike += [False] * (len(first.steps) != len(second.steps))
    return Comparison(
        texts=_marked(_words(first.document), _words(second.document)),
        differs_in=_differing(_setting(first), _setting(second)),
        parting_step=None if all(alike) else alike.index(False),
    )


def difference(first: "Entry", second: "Entry") -> Difference:
    def facts(entry: "Entry", document: Document) -> dict[str, object]:
        return {**substance(document), "title": entry.title, "notes": entry.notes, "tags": entry.tags}

    def plain(*texts: str) -> Texts:
        words = [re.findall(r"\w+|.", text, re.DOTALL) for text in texts]
        return _marked(*((each, [*each]) for each in words))

    old, new = (entry.parsed() for entry in (first, second))
    fates = {name: _fate(old.objects.get(name), new.objects.get(name)) for name in old.objects | new.objects}
    return Difference(
        texts=_marked(_words(old), _words(new)),
        titles=plain(first.title, second.title),
        notes=plain(first.notes, second.notes),
        differs_in=_differing(facts(first, old), facts(second, new)),
        objects={name: fate for name, fate in fates.items() if fate},
    )


def _fate(old: Thing | None, new: Thing | None) -> str | None:
    if not (old and new):
        return "added" if new else "removed"
    if old.body().look != new.body().look:
        return "restyled"
    return "moved" if (old.at, old.yaw) != (new.at, new.yaw) else None


def _differing(ours: dict[str, object], theirs: dict[str, object]) -> list[str]:
    return [name for name in ours if ours[name] != theirs[name]]


def _marked(first: tuple[list[str], list[object]], second: tuple[list[str], list[object]]) -> Texts:
    """Each is a list of words, with the keys by which they are compared."""
    stretches = SequenceMatcher(None, first[1], second[1], autojunk=len(first[1]) > 1500).get_opcodes()
    return (
        [Stretch(text="".join(first[0][a:b]), changed=tag != "equal") for tag, a, b, _, _ in stretches],
        [Stretch(text="".join(second[0][a:b]), changed=tag != "equal") for tag, _, _, a, b in stretches],
    )


def _words(document: Document) -> tuple[list[str], list[object]]:
    """Two chips are the same if they show the same, whatever their names."""
    text = " → ".join(prompt.text for prompt in document.prompts())
    words = re.findall(r"\{\{|\}\}|\{[^{}]*\}|\w+|.", text, re.DOTALL)
    looks = {f"{{{name}}}": thing.body().look for name, thing in document.objects.items()}
    return words, [looks.get(word, word) for word in words]


def _setting(record: RunRecord) -> dict[str, object]:
    return {**substance(record.document), "policy": record.policy, "masks": record.masks}


def _deed(step: StepRecord) -> list[object]:
    """What was done to which object, less the distance. It compares steps on different tables."""
    return [it if isinstance(it, Slot) else re.sub(r"\d+ cm", "", it) for it in split_text(step.sentence)]


def _same_move(first: StepRecord, second: StepRecord) -> bool:
    apart = max(math.dist(first.pose0, second.pose0), math.dist(first.pose1, second.pose1))
    return apart <= POSITION_TOLERANCE and abs(wrap_degrees(first.turn - second.turn)) <= TURN_TOLERANCE

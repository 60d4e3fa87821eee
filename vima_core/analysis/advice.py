"""Warnings about a prompt that is valid, but may not do what its author expects. They never block a run."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from pydantic import BaseModel

from vima_core.analysis.named_objects import named_objects
from vima_core.external.names import is_external
from vima_core.models.checkpoint import DEFAULT_POLICY, EXPERT, Checkpoint, is_published, locate
from vima_core.prompt import Document
from vima_core.prompt.document import Thing
from vima_core.prompt.text import words_in
from vima_core.tasks.benchmark.table import NoRoomError, free_pose
from vima_core.tasks.goals import goal_of
from vima_core.tasks.goals.conditions import Idle
from vima_core.tasks.goals.role_assignment import unmet
from vima_core.utils.seeds import Stream
from vima_core.utils.words import counted
from vima_core.world.textures.catalogue import COLOURS

_MAX_WORDS_SHOWN = 8
_MAX_TRAINED_OBJECTS = 12


class Advice(BaseModel):
    """A `fix` names what its `document`, or its `policy`, would change."""

    text: str
    fix: str | None = None
    document: Document | None = None
    policy: str | None = None


def advise(document: Document, policy: object) -> list[Advice]:
    found = [*_about_objects(document), *_about_goal(document)]
    if not isinstance(policy, str) or policy == EXPERT or is_external(policy):
        return found
    return [*found, *_about_names(document), *_about_tool(document), *_about_training(document, policy)]


def warnings(document: Document, policy: object) -> list[str]:
    return [each.text for each in advise(document, policy)]


def _with(document: Document, things: dict[str, Thing]) -> Document:
    return document.model_copy(update={"objects": document.objects | things})


def _about_objects(document: Document) -> Iterator[Advice]:
    on_table = {name: thing for name, thing in document.objects.items() if thing.at}
    # A sentence such as "{a} is daxer than {b}" pictures absent objects on purpose.
    deliberate = bool(document.goal) and not any(rule.idle for stage in document.stages() for rule in stage)
    for name in dict.fromkeys(document.slots()):
        if thing := document.objects.get(name):
            matches = [other for other, each in on_table.items() if _could_mean(thing, each)]
            if not matches and not deliberate:
                yield _absent(document, name)
            elif len(matches) > 1 and thing.texture != "grey" and document.tool == "suction":
                yield _alike(document, name, matches)
        elif document.frames.get(name) == {}:
            yield Advice(text=f"{name} shows an empty table.")


def _absent(document: Document, name: str) -> Advice:
    text, taken = f"{name} is not on the table.", document.table().values()
    with suppress(NoRoomError):
        placed = free_pose(Stream.EXAMPLES.rng(0), document.objects[name], taken, tight=True)
        return Advice(text=text, fix="Add it", document=_with(document, {name: placed}))
    return Advice(text=text)


def _alike(document: Document, name: str, matches: list[str]) -> Advice:
    text = f"{' and '.join(matches)} look alike, so the picture of {name} could mean any of them."
    others = [each for each in matches if each != name][name not in matches :]
    unused = [colour for colour in COLOURS if all(colour != it.texture for it in document.objects.values())]
    if document.objects[name].image or len(unused) < len(others):
        return Advice(text=text)
    painted = {
        other: document.objects[other].model_copy(update={"texture": colour})
        for other, colour in zip(others, unused, strict=False)
    }
    return Advice(text=text, fix="Recolour the others", document=_with(document, painted))


def _could_mean(picture: Thing, thing: Thing) -> bool:
    """A grey picture gives a shape alone."""
    return picture.body().look == thing.body().look or (picture.texture, picture.shape) == (
        "grey",
        thing.shape,
    )


def _about_names(document: Document) -> Iterator[Advice]:
    for name, text in named_objects(document):
        yield Advice(
            text=f"The policy knows {name} by its picture, and not by its name.",
            fix="Use its chip",
            document=document.model_copy(update={"text": text}),
        )


def _about_goal(document: Document) -> Iterator[Advice]:
    conditions = [condition for stage in goal_of(document) for condition in stage]
    table = document.table() if conditions else {}
    wanted = dict.fromkeys(name for condition in unmet(conditions, table, table) for name in condition.movers)
    if conditions and not wanted and not isinstance(conditions[0], Idle):
        yield Advice(text="The goal already holds at the start.")
    for name in wanted:
        if not table[name].shape.movable:
            yield Advice(
                text=f"The goal needs {name} to move, but a {table[name].shape.name} is fixed to the table."
            )


def _about_tool(document: Document) -> Iterator[Advice]:
    words = " ".join(part for part in document.parts() if isinstance(part, str))
    blocks = any(thing.shape == "small block" for thing in document.objects.values())
    if document.tool == "spatula" and not blocks:
        text, suction = (
            "This policy has swept only small blocks.",
            document.model_copy(update={"tool": "suction"}),
        )
        sweeps = any(rule.swept for stage in document.stages() for rule in stage)
        yield Advice(text=text) if sweeps else Advice(text=text, fix="Use the suction cup", document=suction)
    elif document.tool == "suction" and blocks and re.search(r"\bsweep", words, re.IGNORECASE):
        spatula = document.model_copy(update={"tool": "spatula"})
        yield Advice(text="The suction cup cannot sweep.", fix="Use the spatula", document=spatula)


def _about_training(document: Document, policy: str) -> Iterator[Advice]:
    if sum(bool(thing.at) for thing in document.objects.values()) > _MAX_TRAINED_OBJECTS + 2:
        yield Advice(text=f"This policy is measured with up to {_MAX_TRAINED_OBJECTS} objects on the table.")
    path = locate(policy)
    if is_published(path):
        yield from _about_paper(document)
        return
    if not (known := _vocabulary(str(path), path.stat().st_mtime_ns)):
        return  # it was trained on free wording
    texts = (
        [] if document.slots() else ["This policy finds objects by their pictures, and the prompt has none."]
    )
    words = (word for part in document.parts() if isinstance(part, str) for word in words_in(part))
    if unknown := [word for word in dict.fromkeys(words) if word not in known]:
        shown = ", ".join(f"“{word}”" for word in unknown[:_MAX_WORDS_SHOWN])
        more = f" and {len(unknown) - _MAX_WORDS_SHOWN} more" if len(unknown) > _MAX_WORDS_SHOWN else ""
        texts.append(f"This policy never met {shown}{more} in training, and may misread the prompt.")
    yield from (Advice(text=text, fix=f"Use {DEFAULT_POLICY}", policy=DEFAULT_POLICY) for text in texts)


def _about_paper(document: Document) -> Iterator[Advice]:
    if not document.goal:
        yield Advice(
            text="The paper's policy cannot stop. "
            f"Without a goal it takes {counted(document.max_steps, 'step')}."
        )
    if not document.slots():
        text = "The paper's policy was trained on prompts with pictures, and this one has none."
        yield Advice(text=text, fix=f"Use {DEFAULT_POLICY}", policy=DEFAULT_POLICY)


@lru_cache(maxsize=8)
def _vocabulary(path: str, modified: int) -> frozenset[str]:
    checkpoint = Checkpoint(locate(path))
    return frozenset(() if checkpoint.holds("reader") else checkpoint.config("policy")["vocabulary"])

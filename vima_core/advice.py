"""Warnings about a prompt that is valid, but may not do what its author expects. They never block a run."""

from collections.abc import Iterator
from functools import lru_cache

from vima_core.checkpoint import EXPERT, Checkpoint, locate
from vima_core.goals import goal_of
from vima_core.goals.conditions import Idle
from vima_core.goals.judge import unmet
from vima_core.prompt import Document
from vima_core.prompt.document import Thing
from vima_core.vocabulary import words_in

_MOST_WORDS_SHOWN = 8


def warnings(document: Document, policy: str) -> list[str]:
    found = [*_about_objects(document), *_about_goal(document)]
    return found if policy == EXPERT else [*found, *_about_training(document, policy)]


def _about_objects(document: Document) -> Iterator[str]:
    on_table = {name: thing for name, thing in document.objects.items() if thing.at}
    # A sentence such as "{a} is daxer than {b}" pictures absent objects on purpose.
    deliberate = bool(document.goal) and not any(rule.idle for stage in document.stages() for rule in stage)
    for name in dict.fromkeys(document.slots()):
        if thing := document.objects.get(name):
            matches = [other for other, each in on_table.items() if _could_mean(thing, each)]
            if not matches and not deliberate:
                yield f"{name} is not on the table."
            elif len(matches) > 1 and thing.texture != "grey" and document.tool == "suction":
                yield f"{' and '.join(matches)} look alike, so the picture of {name} could mean any of them."
        elif not document.frames[name]:
            yield f"{name} shows an empty table."


def _could_mean(picture: Thing, thing: Thing) -> bool:
    """A grey picture gives a shape alone."""
    same = picture.body().look == thing.body().look
    return picture.shape == thing.shape and (same or picture.texture == "grey")


def _about_goal(document: Document) -> Iterator[str]:
    conditions = [condition for stage in goal_of(document) for condition in stage]
    table = document.table() if conditions else {}
    wanted = dict.fromkeys(condition.subject for condition in unmet(conditions, table, table))
    if conditions and not wanted and not isinstance(conditions[0], Idle):
        yield "The goal already holds at the start."
    for name in wanted:
        if not table[name].shape.movable:
            yield f"The goal needs {name} to move, but a {table[name].shape.name} is fixed to the table."


def _about_training(document: Document, policy: str) -> Iterator[str]:
    if document.tool == "spatula" and not any(
        thing.shape == "small block" for thing in document.objects.values()
    ):
        yield "This policy has swept only small blocks."
    path = locate(policy)
    if not (known := _vocabulary(str(path), path.stat().st_mtime_ns)):
        return  # it listens to free wording
    if not document.slots():
        yield "This policy finds objects by their pictures, and the prompt has none."
    words = (word for part in document.parts() if isinstance(part, str) for word in words_in(part))
    if unknown := [word for word in dict.fromkeys(words) if word not in known]:
        shown = ", ".join(f"“{word}”" for word in unknown[:_MOST_WORDS_SHOWN])
        more = f" and {len(unknown) - _MOST_WORDS_SHOWN} more" if len(unknown) > _MOST_WORDS_SHOWN else ""
        yield f"This policy never met {shown}{more} in training, and may misread the prompt."


@lru_cache(maxsize=8)
def _vocabulary(path: str, modified: int) -> frozenset[str]:
    return frozenset(Checkpoint(locate(path)).config("policy")["vocabulary"])

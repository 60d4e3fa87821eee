"""Fits the things to try, of `things_to_try.yaml`, to a table. It writes prompts, and helps no policy."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
import yaml
from pydantic import BaseModel

from vima_core.prompt import Document
from vima_core.prompt.document import Rules
from vima_core.tasks.goals import goal_of
from vima_core.tasks.goals.role_assignment import unmet
from vima_core.world.scene import Body, Scene
from vima_core.world.shapes.catalogue import CATALOGUE, MARKINGS
from vima_core.world.textures.catalogue import COLOURS

_ROLE = re.compile(r"\{(\w+)\}|<(\w+)>")
_MAX_CASTS = 4
_BASES = ("block", "shorter block", "round", "hexagon", "pentagon")


class Suggestion(BaseModel):
    text: str
    goal: Rules


@cache
def things_to_try() -> list[dict[str, Any]]:
    return yaml.safe_load(files(__package__).joinpath("things_to_try.yaml").read_bytes())


def suggestions(document: Document) -> Iterator[Suggestion]:
    """Each begins its search at another object, so that they differ."""
    table = document.table()
    looks = Counter(body.look for body in table.values())
    alone = [
        name
        for name, body in table.items()
        if looks[body.look] == 1 and not any(it is not body and it.overlaps(body) for it in table.values())
    ]
    for turn, entry in enumerate(things_to_try() if document.tool == "suction" else ()):
        for first in range(turn, turn + min(len(alone), _MAX_CASTS)):
            cast = _cast(entry["text"], table, [*np.roll(np.array(alone, object), -first)])
            if cast and _asks_for_a_move(document, found := _written(entry, cast, table)):
                yield found
                break


def _plays(body: Body, role: str) -> bool:
    if role == "dish":
        return not body.shape.movable and body.shape.name not in MARKINGS
    return body.shape.name in _BASES if role == "base" else body.shape.movable


def _words(name: str, table: Scene) -> str | None:
    """If they fit that object alone."""
    shape, texture = table[name].shape.name, table[name].texture
    alike = [body.texture for body in table.values() if shape in body.shape.name]
    if shape not in CATALOGUE:
        return None
    if texture in COLOURS and alike.count(texture) == 1:
        return f"{texture} {shape}"
    return shape if len(alike) == 1 else None


def _cast(text: str, table: Scene, names: list[str]) -> dict[str, str] | None:
    """An object for each role. The rarer roles choose first."""
    found = _ROLE.findall(text)
    cast: dict[str, str] = {}
    for role in sorted({chip or words for chip, words in found}):
        able = (
            name
            for name in names
            if name not in cast.values()
            and _plays(table[name], role)
            and (("", role) not in found or _words(name, table))
        )
        if not (name := next(able, None)):
            return None
        cast[role] = name
    return cast


def _written(entry: dict[str, Any], cast: dict[str, str], table: Scene) -> Suggestion:
    def recast(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: recast(each) for key, each in value.items()}
        return [*map(recast, value)] if isinstance(value, list) else cast.get(value, value)

    text = _ROLE.sub(
        lambda it: f"{{{cast[it[1]]}}}" if it[1] else f"{_words(cast[it[2]], table)}", entry["text"]
    )
    return Suggestion(text=text, goal=recast(entry["goal"]))


def _asks_for_a_move(document: Document, suggestion: Suggestion) -> bool:
    """Or for none at all, on purpose."""
    table, stages = document.table(), goal_of(document.model_copy(update={"goal": suggestion.goal}))
    return any(rule.idle for rule in suggestion.goal if rule != "then") or any(
        unmet(it, table, table) for it in stages
    )

"""Tasks for the spatula."""

import math

import numpy as np

from vima_core.prompt.document import Document, Thing
from vima_core.prompt.rules import Rule, Sweep
from vima_core.tasks.benchmark import paraphrases
from vima_core.tasks.benchmark.table import NoRoomError, Table, slot
from vima_core.utils.arrays import Point

_ANCHORS = np.array([(0.57, -0.22), (0.58, 0.03)])
_SPACING = 0.05
"""VIMA-Bench lets blocks start inside one another. Here the blade fits past each."""
_X_RANGE = (0.58, 0.735)


def sweep_without_exceeding(table: Table) -> Document:
    """Push some blocks into a marked zone, but not onto the line at its back."""
    line = round(table.rng.uniform(0.3425, 0.437), 3)
    return _sweep(table, "exceeding", {"three-sided rectangle": 0.41, "line": line}, huddle=0.09)


def sweep_without_touching(table: Table) -> Document:
    """The line lies across the opening, so the blocks must go round it."""
    return _sweep(
        table, "touching", {"shallow three-sided rectangle": 0.39, "short line": 0.496}, huddle=0.18
    )


def _sweep(table: Table, way: str, markings: dict[str, float], huddle: float) -> Document:
    """`markings` gives the x of the bounds and of the line; `huddle`, the spread of the other blocks."""
    split, rng = table.split, table.rng
    shift = rng.uniform((-0.02, -0.2), (0, 0.2)).round(3) if table.sometimes(0.4) else np.zeros(2)
    spacing, (low, high) = (0.038, (0.57, 0.75)) if table.sometimes(0.35) else (_SPACING, _X_RANGE)
    used: list[str] = []

    def texture(pool: tuple[str, ...]) -> str:
        related = table.related(used[-1], pool) if used and table.sometimes(0.3) else None
        used.append(related if related and related not in used else table.choose(pool, but=used))
        return used[-1]

    def shifted(x: float, y: float) -> Point:
        return round(float(x + shift[0]), 3), round(float(y + shift[1]), 3)

    bounds, line = (
        table.add(Thing(shape=shape, texture=texture(split.base_textures)), shifted(x, 0))
        for shape, x in markings.items()
    )
    count = table.choose([1, 2, 2, 3, 3, 3] if split.wide else [1, 1, 2, 3])
    places, groups = list[Point](), list[list[str]]()
    for anchor, spread in zip(
        rng.permutation(_ANCHORS), (0.18, 0.18 if table.sometimes(0.6) else huddle), strict=True
    ):
        block, names = Thing(shape="small block", texture=texture(split.mover_textures)), []
        for _ in range(table.choose([1, 2, 3]) if groups and table.sometimes(0.5) else count):
            candidates = (anchor + rng.uniform(0, spread, 2) for _ in range(40))
            free = (shifted(x, y) for x, y in candidates if low <= x <= high)
            at = next((at for at in free if all(math.dist(at, other) >= spacing for other in places)), None)
            if at is None:
                raise NoRoomError
            places.append(at)
            names.append(table.add(block, at, float(rng.integers(90))))
        groups.append(names)
    counts = {
        "any": 1,
        "all": count,
        **{word: n for n, word in enumerate(("one", "two", "three")[:count], 1)},
    }
    word = table.choose(list(counts))
    text = table.say(
        "Sweep {count} {block} into {bounds} without {way} {line}.",
        paraphrases.SWEEP,
        count=word,
        block=slot(groups[0][0]),
        bounds=slot(bounds),
        way=way,
        line=slot(line),
    )
    rule = Rule(swept=Sweep(blocks=groups[0][0], into=bounds, count=counts[word], avoiding=line))
    return table.document(text, [rule], tool="spatula")

"""Shapes by name: the catalogue, and endless random ones for training."""

import re
from dataclasses import replace
from functools import cache, lru_cache
from typing import Literal

from numpy.random import default_rng

from vima_core.utils.arrays import Floats
from vima_core.world.shapes.catalogue import BLOCKS, CATALOGUE, CONTAINERS, HELD_OUT, MARKINGS, MOVERS
from vima_core.world.shapes.random_shapes import random_base, random_marking, random_mover
from vima_core.world.shapes.shape import Shape
from vima_core.world.shapes.similarity import imprint, overlap

__all__ = [
    "BLOCKS",
    "CATALOGUE",
    "CONTAINERS",
    "HELD_OUT",
    "MARKINGS",
    "MOVERS",
    "Shape",
    "get_shape",
    "is_invented",
    "plate_name",
    "random_shape_names",
]

_INVENTORS = {"random mover": random_mover, "random base": random_base, "random marking": random_marking}
_PLATE = "plate of "
_NEARLY_EQUAL, _MARGIN = 0.8, 0.015


def random_shape_names(count: int, family: Literal["mover", "base", "marking"]) -> tuple[str, ...]:
    return tuple(f"random {family} {seed}" for seed in range(count))


def is_invented(name: str) -> bool:
    return bool(re.fullmatch(rf"({_PLATE})?random (mover|base|marking) [0-9]{{1,4}}", name)) or (
        name.startswith(_PLATE) and name.removeprefix(_PLATE) in MOVERS
    )


def plate_name(mover: str) -> str:
    """Name a base that has the outline of a mover."""
    return _PLATE + mover


@lru_cache(maxsize=2048)
def get_shape(name: str, height: float = 1.0, size: float = 1.0) -> Shape:
    """`height` and `size`, for the width, are factors. A random shape is unlike every held-out one."""
    if (height, size) != (1, 1):
        return get_shape(name).scaled(size, height)
    if name in CATALOGUE:
        return CATALOGUE[name](name)
    if name.startswith(_PLATE):
        return replace(
            get_shape(name.removeprefix(_PLATE)).scaled(1.9, 0.3), name=name, mass=0.0, nominal=0.2
        )
    family, seed = name.rsplit(" ", 1)
    rng = default_rng(int(seed))
    while _like_held_out(shape := _INVENTORS[family](name, rng)):
        pass
    return shape


def _like_held_out(shape: Shape) -> bool:
    own = imprint(shape)
    return any(overlap(own, other) > limit for other, limit in _limits(shape.movable))


@cache
def _limits(movable: bool) -> list[tuple[Floats, float]]:
    """A random shape stays farther from a held-out one than the seen shapes do, which can be near."""
    imprints = {name: imprint(get_shape(name)) for name in (MOVERS if movable else CONTAINERS)}
    seen = [own for name, own in imprints.items() if name not in HELD_OUT]
    return [
        (own, max(_NEARLY_EQUAL, *(overlap(own, other) for other in seen)) - _MARGIN)
        for name, own in imprints.items()
        if name in HELD_OUT
    ]

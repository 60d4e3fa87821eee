"""Shapes by name: the catalogue, and endless random ones for training."""

from functools import cache, lru_cache
from typing import Literal

from numpy.random import default_rng

from vima_core.arrays import Floats
from vima_core.shapes.catalogue import CATALOGUE, CONTAINERS, HELD_OUT, MARKINGS, MOVERS
from vima_core.shapes.invented import random_base, random_marking, random_mover
from vima_core.shapes.likeness import imprint, overlap
from vima_core.shapes.shape import Shape

__all__ = ["CATALOGUE", "CONTAINERS", "HELD_OUT", "MARKINGS", "MOVERS", "Shape", "get_shape", "random_shape_names"]

_INVENTORS = {"random mover": random_mover, "random base": random_base, "random marking": random_marking}
_NEARLY_EQUAL, _COPY = 0.82, 0.97


def random_shape_names(count: int, family: Literal["mover", "base", "marking"]) -> tuple[str, ...]:
    return tuple(f"random {family} {seed}" for seed in range(count))


@lru_cache(maxsize=2048)
def get_shape(name: str, height: float = 1.0) -> Shape:
    """`height` is a factor. A random shape is drawn again until it is unlike every held-out one."""
    if height != 1:
        return get_shape(name).scaled(1, height)
    if name in CATALOGUE:
        return CATALOGUE[name](name)
    family, seed = name.rsplit(" ", 1)
    rng = default_rng(int(seed))
    while _like_held_out(shape := _INVENTORS[family](name, rng)):
        pass
    return shape


def _like_held_out(shape: Shape) -> bool:
    """A copy of a seen shape passes: a plain disc is a bowl, though a pan overlaps it well."""
    own = imprint(shape)
    overlaps = {name: overlap(own, _imprint(name)) for name in (MOVERS if shape.movable else CONTAINERS)}
    nearest = max(overlaps, key=lambda name: overlaps[name])
    if nearest not in HELD_OUT and overlaps[nearest] >= _COPY:
        return False
    return any(overlaps.get(name, 0) >= _NEARLY_EQUAL for name in HELD_OUT)


@cache
def _imprint(name: str) -> Floats:
    return imprint(get_shape(name))

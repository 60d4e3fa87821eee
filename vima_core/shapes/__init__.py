"""Shapes by name: the catalogue, and endless random ones for training."""

from functools import lru_cache

from numpy.random import default_rng

from vima_core.shapes.catalogue import CATALOGUE, CONTAINERS, MARKINGS, MOVERS
from vima_core.shapes.invented import random_base, random_mover
from vima_core.shapes.shape import Shape

__all__ = ["CATALOGUE", "CONTAINERS", "MARKINGS", "MOVERS", "Shape", "get_shape", "random_shape_names"]

_INVENTORS = {"random mover": random_mover, "random base": random_base}


def random_shape_names(count: int, movable: bool) -> tuple[str, ...]:
    return tuple(f"random {'mover' if movable else 'base'} {seed}" for seed in range(count))


@lru_cache(maxsize=2048)
def get_shape(name: str) -> Shape:
    if name in CATALOGUE:
        return CATALOGUE[name](name)
    family, seed = name.rsplit(" ", 1)
    return _INVENTORS[family](name, default_rng(int(seed)))

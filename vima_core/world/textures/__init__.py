"""Textures by name: the catalogue, and coined and endless random ones for training."""

import re
from functools import cache, lru_cache

import numpy as np
from numpy.random import default_rng

from vima_core.utils.arrays import Floats, Pixels
from vima_core.world.textures.catalogue import CATALOGUE, LIGHT
from vima_core.world.textures.partition import HELD_OUT
from vima_core.world.textures.patterns import SIZE
from vima_core.world.textures.random_textures import random_texture
from vima_core.world.textures.recoloured import COINED, DARK_COINED

__all__ = [
    "CATALOGUE",
    "LIGHT",
    "NAMED",
    "SIZE",
    "coined_texture_names",
    "get_texture",
    "has_dark",
    "is_invented",
    "random_texture_names",
]

_RANDOM = "random texture "
NAMED = CATALOGUE | COINED | DARK_COINED
"""The textures that a prompt can call by name."""
_NEARLY_EQUAL = 20
"""A mean difference between two palettes, in levels of 255."""


def random_texture_names(count: int) -> tuple[str, ...]:
    return tuple(f"{_RANDOM}{seed}" for seed in range(count))


def is_invented(name: str) -> bool:
    return name in NAMED or bool(re.fullmatch(rf"{_RANDOM}[0-9]{{1,4}}", name))


@cache
def coined_texture_names() -> tuple[str, ...]:
    return tuple(name for name in COINED if not _like_held_out(get_texture(name)))


@cache
def has_dark(name: str) -> bool:
    dark = f"dark {name}"
    return dark in CATALOGUE or (dark in DARK_COINED and not _like_held_out(get_texture(dark)))


@lru_cache(maxsize=4096)
def get_texture(name: str) -> Pixels:
    """Return the image, uint8 (SIZE, SIZE, 3). A random one is unlike every held-out one."""
    if name in NAMED:
        image = NAMED[name](default_rng(0))
    else:
        rng = default_rng(int(name.removeprefix(_RANDOM)))
        while _like_held_out(image := random_texture(rng)):
            pass
    return image.round().clip(0, 255).astype(np.uint8)


def _palette(image: Floats | Pixels) -> Floats:
    """Each channel's values in order, which ignores how the pattern lies."""
    return np.sort(image[::7, ::3].reshape(-1, 3).astype(np.float32), axis=0)[::16]


def _like_held_out(image: Floats | Pixels) -> bool:
    return bool(np.abs(_held_out_palettes() - _palette(image)).mean(axis=(1, 2)).min() < _NEARLY_EQUAL)


@cache
def _held_out_palettes() -> Floats:
    return np.stack([_palette(get_texture(name)) for name in HELD_OUT])

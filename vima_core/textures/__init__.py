"""Textures by name: the catalogue, and endless random ones for training."""

from functools import lru_cache

import numpy as np
from numpy.random import default_rng

from vima_core.arrays import Pixels
from vima_core.textures.catalogue import CATALOGUE, LIGHT
from vima_core.textures.invented import random_texture
from vima_core.textures.patterns import SIZE

__all__ = ["CATALOGUE", "LIGHT", "SIZE", "get_texture", "random_texture_names"]

_RANDOM = "random texture "


def random_texture_names(count: int) -> tuple[str, ...]:
    return tuple(f"{_RANDOM}{seed}" for seed in range(count))


@lru_cache(maxsize=4096)
def get_texture(name: str) -> Pixels:
    """Return the image, uint8 (SIZE, SIZE, 3)."""
    if name in CATALOGUE:
        image = CATALOGUE[name](default_rng(0))
    else:
        image = random_texture(default_rng(int(name.removeprefix(_RANDOM))))
    return image.round().clip(0, 255).astype(np.uint8)

"""Masks, swaps or spoils a share of a prompt's words. Its pictures and punctuation stay."""

import math
import re
from collections.abc import Iterable
from typing import TypeVar

import numpy as np
from numpy.random import Generator

from vima_core.analysis.sweep import Perturbation
from vima_core.prompt.text import Slot, escaped, split_text

Other = TypeVar("Other")

_WORD = re.compile(r"(\w+(?:['\u2019-]\w+)*)")
_MASK = "_"


def whole_number(mean: float, rng: Generator) -> int:
    """One of the two nearest, so that it is right on average."""
    return math.floor(mean + rng.random())


def garbled(prompt: Iterable[str | Other], how: Perturbation, rng: Generator) -> list[str | Other]:
    """With the same `rng`, a larger share hits the words of a smaller one, and more."""
    parts: list[list[str] | Other] = [_WORD.split(it) if isinstance(it, str) else it for it in prompt]
    places = [(it, index) for it in parts if isinstance(it, list) for index in range(1, len(it), 2)]
    order = [places[index] for index in rng.permutation(len(places))]
    if how.name == "swap_words":
        pairs = whole_number(how.value * len(order) / 2, rng)
        for (one, i), (other, j) in zip(order[: 2 * pairs : 2], order[1::2], strict=False):
            one[i], other[j] = other[j], one[i]
    else:
        for run, index in order[: whole_number(how.value * len(order), rng)]:
            run[index] = _MASK if how.name == "mask_words" else _nonsense(len(run[index]), rng)
    return ["".join(it) if isinstance(it, list) else it for it in parts]


def garbled_text(text: str, how: Perturbation, rng: Generator) -> str:
    return "".join(
        f"{{{it.name}}}" if isinstance(it, Slot) else escaped(it)
        for it in garbled(split_text(text), how, rng)
    )


def _nonsense(length: int, rng: Generator) -> str:
    """As long as the word, so that the prompt stays within its limit."""
    letters = np.array([rng.choice([*sounds], length) for sounds in ("fjkqvxz", "uy")])
    return "".join(letters[np.arange(length) % 2, np.arange(length)])

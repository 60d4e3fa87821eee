"""The pools that tasks draw from: VIMA-Bench's levels, and the wider one that we train on."""

from dataclasses import dataclass
from typing import Literal

from vima_core import shapes, textures

Level = Literal["L1", "L2", "L3", "L4"]
Names = tuple[str, ...]


@dataclass(frozen=True)
class Split:
    """A name that stands in a pool twice is drawn twice as often.

    A `wide` split also asks each task for harder tables and other wordings.
    """

    movers: Names
    bases: Names
    asymmetric: Names
    mover_textures: Names
    base_textures: Names
    free_textures: Names
    """For the movers of tasks that have no base."""
    wide: bool = False


def _names(text: str, suffix: str = "") -> Names:
    return tuple(name + suffix for name in text.split(", "))


_ASYMMETRIC = (*(f"letter {letter}" for letter in "AEGMTV"), "heart", "L-shaped block")
_SEEN_MOVERS = (*_ASYMMETRIC, *_names("block, cross, triangle, flower, ring, pentagon"))
_SEEN_BASES = _names("bowl, frame, container, square")
_NEW_MOVERS = _names("letter R, diamond, hexagon, round, star")
_SET_1 = (
    *_names("red, green, yellow, granite, polka dot, tiger, rainbow"),
    *_names("red and yellow, yellow and green", " stripe"),
    *_names("red and yellow, red and green, red and blue, yellow and blue, green and blue", " polka dot"),
    *_names("red, green", " swirl"),
    *_names("red, yellow, green", " paisley"),
)
_SET_2 = (
    *_names("blue, purple, cyan, olive, tiles, wooden, plastic, checkerboard, blue paisley"),
    *_names("red and blue, yellow and blue", " stripe"),
    *_names("red, yellow, green, blue", " and purple stripe"),
    *_names("yellow, green, blue", " and purple polka dot"),
    *_names("purple, blue", " swirl"),
)
_LIGHT = tuple(textures.LIGHT)
_HALF_1 = (
    *_names("brick, tiles, wooden, granite, plastic, polka dot, checkerboard, tiger, magma, rainbow"),
    *(name for name in _LIGHT if name.endswith("stripe") or name.startswith("red and")),
)
_HALF_2 = tuple(name for name in _LIGHT if name not in _HALF_1)

LEVELS: dict[str, Split] = {
    "L1": Split(_SEEN_MOVERS, _SEEN_BASES, _ASYMMETRIC, _SET_1, _SET_2, _SET_1),
    "L2": Split(_SEEN_MOVERS, _SEEN_BASES, _ASYMMETRIC, _SET_2, _SET_1, _SET_2),
    "L3": Split(_NEW_MOVERS, ("pallet", "pan"), ("letter R",), _HALF_1, _HALF_2, _LIGHT),
}


def wide_split(invented: bool) -> Split:
    """The whole catalogue in every role and, if `invented`, one random shape or texture in five."""
    movers, bases = tuple(shapes.MOVERS) * 20, tuple(shapes.CONTAINERS) * 20 + tuple(shapes.MARKINGS) * 3
    looks = (_LIGHT + tuple(textures.CATALOGUE)) * 10
    if invented:
        movers += shapes.random_shape_names(len(movers) // 4, "mover")
        bases += shapes.random_shape_names(len(bases) // 4, "base")
        looks += textures.random_texture_names(len(looks) // 4)
    return Split(movers, bases, movers, looks, looks, looks, wide=True)

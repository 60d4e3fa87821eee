"""The pools that tasks draw from: VIMA-Bench's partitions, and the wider ones that we train on."""

from dataclasses import dataclass, replace
from functools import cache

from vima_core.world import shapes, textures
from vima_core.world.shapes.similarity import shows_turns
from vima_core.world.textures.partition import HALF_1, HALF_2, SET_1, SET_2

Names = tuple[str, ...]


@dataclass(frozen=True)
class Split:
    """A name that stands in a pool twice is drawn twice as often."""

    movers: Names
    bases: Names
    asymmetric: Names
    mover_textures: Names
    base_textures: Names
    baseless_textures: Names
    """For the movers of tasks that have no base."""
    stray_textures: Names = tuple(textures.LIGHT)
    """For the distractor of `rearrange`."""
    wide: bool = False
    """Asks each task for harder tables and other wordings."""
    held_out: bool = False
    """Allows also the widenings that would teach a held-out task."""


def _names(text: str) -> Names:
    return tuple(text.split(", "))


_ASYMMETRIC = (*(f"letter {letter}" for letter in "AEGMTV"), "heart", "L-shaped block")
_SEEN_MOVERS = (*_ASYMMETRIC, *_names("block, cross, triangle, flower, ring, pentagon"))
_SEEN_BASES = _names("bowl, frame, container, square")
_NEW_MOVERS, _NEW_BASES = _names("letter R, diamond, hexagon, round, star"), ("pallet", "pan")
_LIGHT = tuple(textures.LIGHT)

LEVELS: dict[str, Split] = {
    "L1": Split(_SEEN_MOVERS, _SEEN_BASES, _ASYMMETRIC, SET_1, SET_2, SET_1),
    "L2": Split(_SEEN_MOVERS, _SEEN_BASES, _ASYMMETRIC, SET_2, SET_1, SET_2),
    "L3": Split(_NEW_MOVERS, _NEW_BASES, ("letter R",), HALF_1, HALF_2, _LIGHT),
    "L4": Split(
        _SEEN_MOVERS + _NEW_MOVERS,
        _SEEN_BASES + _NEW_BASES,
        (*_ASYMMETRIC, "letter R"),
        HALF_1,
        HALF_2,
        _LIGHT,
    ),
}
TRAINING = replace(LEVELS["L1"], stray_textures=SET_1 + SET_2)
"""VIMA-Bench's training partition, less the held-out textures that it gives to one distractor."""


@cache
def widened(held_out: bool) -> Split:
    """The training partition or, if `held_out`, the whole catalogue in every role; and invented objects."""
    movers = tuple(shapes.MOVERS) if held_out else (*_SEEN_MOVERS, "shorter block")
    bases = tuple(shapes.CONTAINERS) if held_out else _SEEN_BASES
    asymmetric = LEVELS["L4" if held_out else "L1"].asymmetric
    every = _LIGHT + tuple(name for name in textures.CATALOGUE if name != "grey")
    share = 0.2 if held_out else 0.45
    invented = shapes.random_shape_names(200, "mover")
    looks = textures.coined_texture_names() + textures.random_texture_names(150)
    mover_textures = _mixed(every if held_out else SET_1, looks, share)
    return Split(
        _mixed(movers, invented, share),
        _mixed(bases, shapes.random_shape_names(60, "base"), share),
        _mixed(asymmetric, tuple(name for name in invented if shows_turns(shapes.get_shape(name))), share),
        mover_textures,
        _mixed(every if held_out else SET_2, looks, share),
        mover_textures,
        mover_textures,
        wide=True,
        held_out=held_out,
    )


def _mixed(known: Names, invented: Names, share: float) -> Names:
    return known * round(len(invented) * (1 - share) / share / len(known)) + invented

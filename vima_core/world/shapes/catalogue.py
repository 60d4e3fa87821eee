"""VIMA-Bench's shapes, by name and at their published sizes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
import shapely

from vima_core.world.shapes import builders
from vima_core.world.shapes.builders import block, boxes, dish, fence, flat_base, open_box, rectangle, tile
from vima_core.world.shapes.outlines import OUTLINES, fit
from vima_core.world.shapes.shape import Shape

# Extents x, y and z; symmetry; the angle of the texture's grain.
_TILES = {
    "letter A": (0.090, 0.103, 0.033, 1, 0),
    "letter E": (0.058, 0.103, 0.033, 1, 0),
    "letter G": (0.082, 0.103, 0.033, 1, 0),
    "letter M": (0.092, 0.097, 0.031, 1, 0),
    "letter R": (0.073, 0.103, 0.033, 1, 0),
    "letter T": (0.108, 0.108, 0.033, 1, 90),
    "letter V": (0.085, 0.103, 0.033, 1, 0),
    "L-shaped block": (0.096, 0.096, 0.029, 1, 90),
    "heart": (0.103, 0.095, 0.033, 1, 90),
    "triangle": (0.096, 0.096, 0.029, 1, -27),
    "cross": (0.096, 0.096, 0.029, 4, 0),
    "diamond": (0.120, 0.096, 0.029, 2, 50),
    "flower": (0.108, 0.108, 0.033, 4, 45),
    "pentagon": (0.103, 0.098, 0.033, 5, 18),
    "hexagon": (0.094, 0.108, 0.033, 6, 60),
    "star": (0.104, 0.109, 0.033, 5, 36),
    "ring": (0.096, 0.096, 0.029, 0, 0),
    "round": (0.096, 0.096, 0.029, 0, 105),
}


def _tile(name: str) -> Shape:
    depth, width, height, symmetry, grain = _TILES[name]
    return tile(name, fit(OUTLINES[name](), depth, width), height, symmetry, grain)


def _frame(name: str) -> Shape:
    outline = rectangle(0, 0, 0.18, 0.18) - rectangle(0, 0, 0.162, 0.162)
    return replace(flat_base(name, outline, 0.0015, 0.7, 0.225), symmetry=4)


def _pallet(name: str) -> Shape:
    pitch = 0.21 / 7.68
    slats = shapely.union_all([rectangle(x, 0, 0.68 * pitch, 0.175) for x in (np.arange(8) - 3.5) * pitch])
    bearers = shapely.union_all([rectangle(0, y, 0.21, 0.005) for y in (-0.085, 0, 0.085)])
    return replace(builders.decked(name, slats, bearers, 0.026), symmetry=2)


def _pan(name: str) -> Shape:
    grip = shapely.LineString([(0.143, 0), (0.196, 0)]).buffer(0.012, quad_segs=3)
    slot = shapely.LineString([(0.168, 0), (0.192, 0)]).buffer(0.003, quad_segs=2)
    handle = (grip | shapely.box(0.0815, -0.009, 0.148, 0.009)) - slot
    return dish(name, floor=0.06, rim=0.0845, height=0.041, span=0.45, nominal=0.204, handles=[handle])


# Blocks weigh more than in VIMA-Bench: the solver squeezes a 1 g block out from under a 100 g letter.
MOVERS: dict[str, Callable[[str], Shape]] = {
    **dict.fromkeys(_TILES, _tile),
    "block": partial(block, side=0.07, height=0.07, mass=0.1),
    "shorter block": partial(block, side=0.07, height=0.03, mass=0.1),
    "small block": partial(block, side=0.03, height=0.03, mass=0.05, friction=0.5),
}
CONTAINERS: dict[str, Callable[[str], Shape]] = {
    "bowl": partial(dish, floor=0.058, rim=0.1, height=0.069, span=0.7, nominal=0.17),
    "frame": _frame,
    "square": partial(boxes, parts=fence(0.2, 0.2, 0.04, 0.001), nominal=0.2, symmetry=4),
    "container": partial(open_box, side=0.16, height=0.045),
    "pallet": _pallet,
    "pan": _pan,
}
MARKINGS: dict[str, Callable[[str], Shape]] = {
    "three-sided rectangle": partial(builders.open_rectangle, depth=0.27, width=0.27),
    "shallow three-sided rectangle": partial(builders.open_rectangle, depth=0.172, width=0.3),
    "line": partial(builders.line, length=0.3375),
    "short line": partial(builders.line, length=0.188),
}
BLOCKS = ("block", "shorter block", "small block")
CATALOGUE = MOVERS | CONTAINERS | MARKINGS
HELD_OUT = ("letter R", "diamond", "hexagon", "round", "star", "pallet", "pan")
"""The shapes that VIMA-Bench keeps out of training."""

"""The families of shapes. The catalogue and the random generator both build on them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from vima_core.utils.arrays import Floats
from vima_core.world.shapes.mesh import Mesh, extrude, join, lathe
from vima_core.world.shapes.shape import Shape

Box = tuple[float, float, float, float, float]
"""Centre x and y, then extents x, y and z."""

BAR = 0.04
"""The width of the markings that are painted on the table."""
THINNEST_WALL = 0.005
"""Thinner walls collide as if they were this thick, so that nothing tunnels through."""


def prism_hull(outline: shapely.Geometry, top: float) -> Floats:
    points = shapely.get_coordinates(outline.convex_hull.simplify(0.0004))[:-1]
    return np.concatenate([np.insert(points, 2, z, axis=1) for z in (0.0, top)])


def rectangle(x: float, y: float, depth: float, width: float) -> shapely.Geometry:
    return shapely.box(x - depth / 2, y - width / 2, x + depth / 2, y + width / 2)


def tile(name: str, outline: shapely.Geometry, height: float, symmetry: int = 1, grain: float = 0.0) -> Shape:
    """A mover cut from a slab, with its texture turned by `grain` degrees."""
    mesh = extrude(outline, height).retextured(0.27, grain, (0.3, 0.42))
    hull = prism_hull(outline, height)
    return Shape(name, mesh, (hull,), outline.convex_hull, 0.1, height / 0.029 * 0.128, symmetry)


def box_mesh(box: Box) -> Mesh:
    """A box whose top shows the last quarter of each texture axis, stretched to fit."""
    x, y, depth, width, height = box
    mesh = extrude(rectangle(0, 0, depth, width), height)
    unit = mesh.corners / [depth, width, height] + [0.5, 0.5, 0]
    facing = np.abs(mesh.normals).argmax(axis=-1)[..., None]
    uv = np.where(facing == 2, unit[..., :2], np.where(facing == 0, unit[..., 1:], unit[..., ::2]))
    return replace(mesh, uv=0.75 + uv[..., ::-1] * 0.249).moved((x, y, 0))


def block(name: str, side: float, height: float, mass: float, friction: float = 1.0) -> Shape:
    outline = rectangle(0, 0, side, side)
    mesh = box_mesh((0, 0, side, side, height))
    return Shape(name, mesh, (prism_hull(outline, height),), outline, mass, side, 4, friction)


def blade() -> Shape:
    """The spatula's blade. It faces along x, and is heavy enough not to give way."""
    outline = rectangle(0, 0, 0.005, 0.05)
    return Shape("blade", extrude(outline, 0.07), (prism_hull(outline, 0.07),), outline, 5.0, 0.05, 2, 0.5)


def boxes(name: str, parts: Sequence[Box], nominal: float, symmetry: int, solid: bool = True) -> Shape:
    """A base made of boxes."""
    hulls = tuple(
        prism_hull(rectangle(x, y, max(depth, THINNEST_WALL), max(width, THINNEST_WALL)), height)
        for x, y, depth, width, height in parts
    )
    footprint = shapely.union_all([rectangle(*part[:4]) for part in parts]).convex_hull
    mesh = join([box_mesh(part) for part in parts])
    return Shape(name, mesh, hulls if solid else (), footprint, 0.0, nominal, symmetry)


def fence(side: float, length: float, bar: float, height: float) -> list[Box]:
    """Four bars whose centre lines form a square."""
    across = [(0.0, sign * side / 2, length, bar, height) for sign in (-1, 1)]
    return [*across, *((sign * side / 2, 0.0, bar, length, height * 1.02) for sign in (-1, 1))]


def open_box(name: str, side: float, height: float) -> Shape:
    floor = (0.0, 0.0, side, side, 0.002)
    return boxes(name, [floor, *fence(side - 0.002, side, 0.002, height / 1.02)], side, 4)


def flat_base(name: str, outline: shapely.Geometry, height: float, span: float, nominal: float) -> Shape:
    """A base cut from a slab. Its gaps carry things as its solid parts do."""
    mesh = extrude(outline, height).retextured(span, 90, (0.3, 0.3))
    return Shape(name, mesh, (prism_hull(outline, height),), outline.convex_hull, 0.0, nominal)


def open_rectangle(name: str, depth: float, width: float) -> Shape:
    """Three painted bars, open towards +x. The sizes are between the bars' centre lines."""
    arms = [(0.0, side * width / 2, depth, BAR, 0.0006) for side in (-1, 1)]
    return boxes(name, [*arms, (-depth / 2, 0.0, BAR, width, 0.0007)], max(depth, width), 1, solid=False)


def line(name: str, length: float) -> Shape:
    return boxes(name, [(0.0, 0.0, BAR, length, 0.0009)], 0.7 * length, 2, solid=False)


def decked(name: str, deck: shapely.Geometry, bearers: shapely.Geometry, height: float) -> Shape:
    """A raised deck with gaps, through which its bearers show."""
    mesh = join([extrude(deck, height, height - 0.005), extrude(bearers, height - 0.005)])
    base = flat_base(name, deck.convex_hull, height, 0.45, deck.bounds[2] - deck.bounds[0])
    return replace(base, mesh=mesh.retextured(0.45, 90, (0.3, 0.3)))


def dish(
    name: str,
    floor: float,
    rim: float,
    height: float,
    span: float,
    nominal: float,
    handles: Sequence[shapely.Geometry] = (),
) -> Shape:
    """A round vessel with a flat `floor` and a `rim` of these radii."""
    sole = 0.006
    arc = np.linspace(0, 1.25, 5)
    wall = np.stack(
        [
            floor + (rim - 0.004 - floor) * np.sin(arc) / np.sin(arc[-1]),
            sole + (height - sole) * (1 - np.cos(arc)) / (1 - np.cos(arc[-1])),
        ],
        axis=1,
    )
    outside = wall + np.linspace([0.002, -sole], [0.004, 0], len(wall))
    meshes = [lathe(np.concatenate([[[0, 0]], outside, wall[::-1], [[0, sole]]]), 28)]
    disc = shapely.Point(0, 0).buffer(rim)
    hulls = [prism_hull(shapely.Point(0, 0).buffer(rim * 0.9, quad_segs=3), sole)]
    # One straight wall from the foot of the curve to the rim is close enough to collide with.
    section = [(wall[1, 0] + 0.006, sole), (rim - 0.004, height), (rim + 0.002, height), (rim, 0.0)]
    for start in np.arange(12) * np.pi / 6:
        angles = (start, start + np.pi / 6)
        hulls.append(np.array([(r * np.cos(a), r * np.sin(a), z) for r, z in section for a in angles]))
    for handle in handles:
        meshes.append(extrude(handle, height - 0.001, height - 0.011))
        hulls.append(prism_hull(handle, height - 0.001))
    mesh = join(meshes).retextured(span, 20, (0.3, 0.35))
    return Shape(name, mesh, tuple(hulls), disc, 0.0, nominal, 1 if handles else 0)

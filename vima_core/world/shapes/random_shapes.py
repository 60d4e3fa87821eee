"""Random shapes, so that the models learn to compare forms and not to recall a catalogue."""

import numpy as np
import shapely
from numpy.random import Generator

from vima_core.world.shapes import builders
from vima_core.world.shapes.mesh import rotation_2d
from vima_core.world.shapes.outlines import fit, lobes, radial
from vima_core.world.shapes.shape import Shape


def random_mover(name: str, rng: Generator) -> Shape:
    outline = _random_outline(rng)
    size = rng.uniform(0.07, 0.125)
    outline = fit(outline, size * rng.uniform(0.62, 1), size)
    # Unlike a bounding box, this centre can be found again at any yaw.
    centre = shapely.get_coordinates(shapely.minimum_bounding_circle(outline).centroid)
    outline = shapely.transform(outline, lambda points: points - centre)
    return builders.tile(name, outline, rng.uniform(0.025, 0.036), grain=rng.uniform(0, 360))


def random_marking(name: str, rng: Generator) -> Shape:
    if rng.random() < 0.5:
        return builders.line(name, rng.uniform(0.12, 0.42))
    return builders.open_rectangle(name, rng.uniform(0.14, 0.32), rng.uniform(0.2, 0.36))


def random_base(name: str, rng: Generator) -> Shape:
    size = rng.uniform(0.16, 0.23)
    match rng.choice(4, p=[0.42, 0.28, 0.08, 0.22]):
        case 0:
            floor, height = size * rng.uniform(0.27, 0.38), rng.uniform(0.025, 0.075)
            angles = rng.uniform(0, 360) + rng.uniform(60, 150, rng.choice([0, 2, 2, 2, 2, 3])).cumsum()
            tabs = [_tab(rng, size / 2, angle) for angle in angles]
            return builders.dish(name, floor, size / 2, height, rng.uniform(0.3, 0.8), size, tabs)
        case 1:
            return _grate(name, rng, _plate(rng, size))
        case 2:
            return builders.open_box(name, size * 0.9, rng.uniform(0.02, 0.06))
        case _:
            outline = _plate(rng, size)
            if rng.random() < 0.8:
                outline -= outline.buffer(-rng.uniform(0.007, 0.04))
            return builders.flat_base(name, outline, 0.0015, rng.uniform(0.3, 0.8), size)


def _plate(rng: Generator, size: float) -> shapely.Geometry:
    corners = int(rng.choice([4, 4, 5, 6, 8, 24]))
    return fit(radial([1.0] * corners, 180 / corners), size, size * rng.uniform(0.75, 1))


def _tab(rng: Generator, rim: float, angle: float) -> shapely.Geometry:
    """Something that sticks out from a rim: a lug, a spout or a stalk."""
    length, near, far = rng.uniform(0.05, 0.14), *rng.uniform(0.006, 0.025, 2)
    corners = np.array([(rim - 0.003, near), (rim + length, far), (rim + length, -far), (rim - 0.003, -near)])
    return shapely.Polygon(corners @ rotation_2d(angle))


def _grate(name: str, rng: Generator, plate: shapely.Geometry) -> Shape:
    """A plate with one or two sets of gaps, which run aslant."""

    def bars(pitch: float, share: float, angle: float) -> shapely.Geometry:
        strips = [builders.rectangle(x, 0, pitch * share, 1) for x in np.arange(-0.2, 0.2, pitch)]
        turned = shapely.transform(shapely.union_all(strips), lambda points: points @ rotation_2d(angle))
        return turned & plate

    angle = rng.uniform(15, 75)
    deck = bars(rng.uniform(0.018, 0.06), rng.uniform(0.45, 0.8), angle)
    crossing = bars(rng.uniform(0.03, 0.1), rng.uniform(0.05, 0.25), angle + 90)
    bearers = crossing | plate - plate.buffer(-0.005)
    return builders.decked(
        name, deck | bearers if rng.random() < 0.3 else deck, bearers, rng.uniform(0.012, 0.035)
    )


def _random_outline(rng: Generator) -> shapely.Geometry:
    match rng.integers(8):
        case 6 | 7:  # a solid convex shape, with sharp or round corners
            corners = radial(rng.uniform(rng.choice([0.5, 0.9]), 1, rng.integers(3, 10)), rng.uniform(0, 90))
            return corners.convex_hull.buffer(rng.choice([0, 0, 0.3, 1.5]), quad_segs=3)
        case 0:  # a jagged polygon
            outline = radial(rng.uniform(0.45, 1, rng.integers(4, 12)), rng.uniform(0, 90))
        case 1:  # a star or a cog
            outline = radial(np.tile(rng.uniform(0.35, 1, rng.integers(2, 4)), rng.integers(3, 8)))
        case 2:  # a blob
            angles = np.linspace(0, 2 * np.pi, 40, endpoint=False)
            waves = [rng.uniform(0, 0.3) * np.cos(k * angles + rng.uniform(0, 7)) for k in range(2, 6)]
            outline = radial(np.exp(np.sum(waves, axis=0)))
        case 3:  # a clover with a stalk
            stalk = shapely.LineString([(0, 0), rng.uniform(-2, 2, 2)]).buffer(0.4, quad_segs=2)
            outline = lobes(int(rng.integers(3, 8)), rng.uniform(0.5, 0.9)) | stalk
        case _:  # a glyph: bold strokes between the points of a 3 x 3 grid
            grid = np.array([(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)])
            stroke = shapely.LineString(rng.permutation(grid)[: rng.integers(4, 8)])
            if rng.random() < 0.5:
                return stroke.buffer(rng.uniform(0.24, 0.36), quad_segs=3)
            return stroke.buffer(rng.uniform(0.24, 0.36), cap_style="square", join_style="bevel")
    if rng.random() < 0.25:
        outline -= outline.buffer(-rng.uniform(0.3, 0.5))
    return outline

"""Random shapes, so that the models learn to compare forms and not to recall a catalogue."""

import numpy as np
import shapely
from numpy.random import Generator

from vima_core.shapes import builders
from vima_core.shapes.outlines import fit, lobes, radial
from vima_core.shapes.shape import Shape


def random_mover(name: str, rng: Generator) -> Shape:
    outline = _random_outline(rng)
    size = rng.uniform(0.07, 0.125)
    outline = fit(outline, size * rng.uniform(0.7, 1), size)
    # Unlike a bounding box, this centre can be found again at any yaw.
    centre = shapely.get_coordinates(shapely.minimum_bounding_circle(outline).centroid)
    outline = shapely.transform(outline, lambda points: points - centre)
    return builders.tile(name, outline, rng.uniform(0.025, 0.036), grain=rng.uniform(0, 360))


def random_base(name: str, rng: Generator) -> Shape:
    size = rng.uniform(0.16, 0.23)
    match rng.integers(6):
        case 0 | 1:
            handle = size / 2 + rng.uniform(0.08, 0.13) if rng.random() < 0.5 else 0.0
            floor, height = size * rng.uniform(0.27, 0.38), rng.uniform(0.025, 0.075)
            return builders.dish(name, floor, size / 2, height, rng.uniform(0.3, 0.8), size, handle)
        case 2:
            slats = int(rng.integers(4, 11))
            return builders.pallet(name, size, size * rng.uniform(0.75, 1), rng.uniform(0.012, 0.035), slats)
        case 3:
            return builders.open_box(name, size * 0.9, rng.uniform(0.02, 0.06))
        case _:
            outline = fit(radial([1.0] * int(rng.choice([4, 5, 6, 8, 24]))), size, size * rng.uniform(0.8, 1))
            if rng.random() < 0.8:
                outline -= outline.buffer(-rng.uniform(0.007, 0.04))
            return builders.flat_base(name, outline, 0.0015, rng.uniform(0.3, 0.8), size)


def _random_outline(rng: Generator) -> shapely.Geometry:
    match rng.integers(6):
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

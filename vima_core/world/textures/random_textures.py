"""Random textures, so that the models learn to compare looks and not to recall a catalogue."""

from colorsys import hsv_to_rgb

import numpy as np
from numpy.random import Generator

from vima_core.utils.arrays import Floats
from vima_core.world.textures import patterns as p
from vima_core.world.textures.catalogue import BLACK, WHITE, plain


def random_texture(rng: Generator) -> Floats:
    colours = np.array([_colour(rng) for _ in range(6)])
    ink, ground = colours[:2]
    if rng.random() < 0.25:
        ink = np.array(WHITE if rng.random() < 0.6 else BLACK)

    def count(low: int, high: int) -> int:
        return int(rng.integers(low, high + 1))

    match rng.integers(11):
        case 0:
            return plain(ground, rng)
        case 1:
            return p.paint(p.stripes(count(5, 16), rng.uniform(0.25, 0.6)), ink, ground)
        case 2:
            warp = rng.uniform(0.1, 0.5) * p.noise(rng, count(5, 18))
            return p.paint(p.stripes(count(8, 20), rng.uniform(0.3, 0.6), warp), ink, ground)
        case 3:
            rows = count(7, 16)
            return p.paint(p.dots(rows, rows * rng.uniform(0.55, 1), rng.uniform(0.1, 0.35)), ink, ground)
        case 4:
            return p.paint(p.swirl(count(6, 22), rng.uniform(3, 14)), ink, ground)
        case 5:
            return p.paint(p.motifs(rng, rng.uniform(0.2, 0.5), count(10, 40)), ink, ground)
        case 6:
            return p.paint(p.checks(2 * count(2, 8)), ink, ground)
        case 7:
            return p.paint(p.joints(count(8, 24), count(4, 12), rng.uniform(0.006, 0.016)), ink, ground)
        case 8:
            return p.discs(rng, count(7, 18), colours[2 : count(3, 6)], ink)
        case 9:
            return p.ramp(p.gradient(count(1, 3)), colours[: count(3, 6)])
        case _:
            field = 0.5 + 0.22 * p.noise(rng, count(8, 110), count(8, 110))
            return p.ramp(field, [ink, ground, *colours[2 : count(2, 3)]])


def _colour(rng: Generator) -> Floats:
    return 255 * np.array(hsv_to_rgb(rng.random(), rng.random() ** 0.7, rng.uniform(0.1, 1) ** 0.6))

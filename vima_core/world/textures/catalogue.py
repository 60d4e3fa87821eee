"""VIMA-Bench's 49 textures and 33 dark variants, by name and in their published colours."""

from collections.abc import Callable
from functools import partial
from itertools import combinations

import numpy as np
from numpy.random import Generator

from vima_core.utils.arrays import Floats
from vima_core.world.textures import patterns as p

Painter = Callable[[Generator], Floats]

WHITE, BLACK = (255, 255, 255), (8, 8, 8)
COLOURS = {
    "red": (255, 87, 89),
    "yellow": (237, 201, 72),
    "green": (89, 169, 79),
    "blue": (78, 121, 167),
    "purple": (176, 122, 161),
    "orange": (242, 142, 43),
    "pink": (255, 157, 167),
    "cyan": (118, 183, 178),
    "olive": (128, 128, 0),
}
PATTERN_COLOURS = list(COLOURS)[:5]


def plain(colour: p.Colour, _: Generator) -> Floats:
    return np.full((p.SIZE, p.SIZE, 3), colour, np.float32)


def stripe(ink: p.Colour, ground: p.Colour, _: Generator) -> Floats:
    return p.paint(p.stripes(), ink, ground)


def polka_dot(ink: p.Colour, ground: p.Colour, _: Generator) -> Floats:
    return p.paint(p.dots(), ink, ground)


def swirl(colour: p.Colour, _: Generator) -> Floats:
    return p.paint(p.swirl(), WHITE, colour)


def paisley(colour: p.Colour, rng: Generator) -> Floats:
    return p.paint(p.motifs(rng), WHITE, colour)


def _brick(rng: Generator) -> Floats:
    clay = p.paint(0.5 + 0.25 * p.noise(rng, 20, 40), (196, 122, 102), (162, 92, 76))
    return p.paint(p.joints(24, 8, 0.007), (208, 182, 166), clay)


def _tiles(rng: Generator) -> Floats:
    colours = [(168, 168, 158), (172, 142, 136), (122, 148, 142), (150, 156, 146)]
    return p.discs(rng, 15, colours, (72, 70, 66)) + 5 * p.noise(rng, 90)[..., None]


def _wooden(rng: Generator) -> Floats:
    grain = 0.5 + 0.16 * p.noise(rng, 110, 7) + 0.1 * p.noise(rng, 14)
    return p.paint(grain, (234, 196, 150), (198, 150, 100))


def _granite(rng: Generator) -> Floats:
    field = 0.68 + 0.13 * p.noise(rng, 100) + 0.08 * p.noise(rng, 36)
    return p.ramp(field, [(10, 18, 24), (40, 52, 58), (150, 164, 160), (188, 200, 196), (222, 228, 222)])


def _plastic(rng: Generator) -> Floats:
    creases = np.exp(-5 * np.abs(p.noise(rng, 7, 16)))
    return p.paint(0.5 + 0.15 * p.noise(rng, 12) - 0.3 * creases, (244, 242, 242), (208, 206, 206))


def _tiger(rng: Generator) -> Floats:
    bands = p.stripes(17, 0.4, 0.3 * p.noise(rng, 16, 8))
    return p.paint(bands, BLACK, p.paint(0.5 + 0.2 * p.noise(rng, 8), (232, 160, 42), (214, 140, 28)))


def _magma(rng: Generator) -> Floats:
    veins = np.exp(-4 * np.abs(p.noise(rng, 20))) + 0.12 * p.noise(rng, 70)
    return p.ramp(veins, [(14, 6, 6), (52, 12, 8), (150, 32, 8), (250, 130, 20)])


def _rainbow(_: Generator) -> Floats:
    hues = [
        (230, 0, 200),
        (20, 0, 170),
        (0, 215, 255),
        (0, 170, 50),
        (250, 245, 0),
        (255, 110, 0),
        (240, 0, 0),
    ]
    return p.ramp(p.gradient(), hues)


def dark(painter: Painter, rng: Generator) -> Floats:
    return p.darken(painter(rng))


_PAIRS = [(f"{a} and {b}", COLOURS[a], COLOURS[b]) for a, b in combinations(PATTERN_COLOURS, 2)]
_WITH_DARK: dict[str, Painter] = {
    **{name: partial(plain, colour) for name, colour in COLOURS.items() if name != "olive"},
    **{f"{name} stripe": partial(stripe, a, b) for name, a, b in _PAIRS},
    **{f"{name} polka dot": partial(polka_dot, a, b) for name, a, b in _PAIRS},
    **{f"{name} swirl": partial(swirl, COLOURS[name]) for name in PATTERN_COLOURS},
}
LIGHT: dict[str, Painter] = {
    **_WITH_DARK,
    **{f"{name} paisley": partial(paisley, COLOURS[name]) for name in PATTERN_COLOURS},
    "olive": partial(plain, COLOURS["olive"]),
    "brick": _brick,
    "tiles": _tiles,
    "wooden": _wooden,
    "granite": _granite,
    "plastic": _plastic,
    "polka dot": partial(polka_dot, BLACK, WHITE),
    "checkerboard": lambda _: p.paint(p.checks(), (77, 77, 72), (190, 184, 169)),
    "tiger": _tiger,
    "magma": _magma,
    "rainbow": _rainbow,
}
CATALOGUE: dict[str, Painter] = {
    **LIGHT,
    **{f"dark {name}": partial(dark, painter) for name, painter in _WITH_DARK.items()},
    "grey": partial(plain, (186, 176, 172)),
}
"""Grey is for prompts that picture a shape alone."""

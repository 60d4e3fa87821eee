"""The catalogue's patterns in further colours, under names that say so. They teach colour words."""

from functools import partial
from itertools import combinations

from vima_core.world.textures.catalogue import (
    COLOURS,
    PATTERN_COLOURS,
    Painter,
    dark,
    paisley,
    plain,
    polka_dot,
    stripe,
    swirl,
)

_FURTHER = {
    "brown": (130, 82, 45),
    "white": (250, 250, 250),
    "black": (15, 15, 15),
    "navy": (20, 30, 120),
    "lime": (150, 240, 40),
    "magenta": (225, 30, 200),
}
_ALL = COLOURS | _FURTHER
_PAIRS = [
    pair[:: 1 if index % 2 else -1]
    for index, pair in enumerate(combinations(_ALL, 2))
    if not set(pair) <= set(PATTERN_COLOURS) and set(pair) != {"black", "white"}
]
_ON_WHITE = [name for name in _ALL if name not in (*PATTERN_COLOURS, "white")]

COINED: dict[str, Painter] = {
    **{name: partial(plain, colour) for name, colour in _FURTHER.items()},
    **{f"{a} and {b} stripe": partial(stripe, _ALL[a], _ALL[b]) for a, b in _PAIRS},
    **{f"{a} and {b} polka dot": partial(polka_dot, _ALL[a], _ALL[b]) for a, b in _PAIRS},
    **{f"{name} swirl": partial(swirl, _ALL[name]) for name in _ON_WHITE},
    **{f"{name} paisley": partial(paisley, _ALL[name]) for name in _ON_WHITE},
}
DARK_COINED: dict[str, Painter] = {
    f"dark {name}": partial(dark, painter)
    for name, painter in COINED.items()
    if not {"white", "black", "navy"} & set(name.split())
}

"""How VIMA-Bench divides its textures. Training has set 1 on movers and set 2 on bases."""

from vima_core.world.textures.catalogue import CATALOGUE, LIGHT


def _names(text: str, suffix: str = "") -> tuple[str, ...]:
    return tuple(name + suffix for name in text.split(", "))


SET_1 = (
    *_names("red, green, yellow, granite, polka dot, tiger, rainbow"),
    *_names("red and yellow, yellow and green", " stripe"),
    *_names("red and yellow, red and green, red and blue, yellow and blue, green and blue", " polka dot"),
    *_names("red, green", " swirl"),
    *_names("red, yellow, green", " paisley"),
)
SET_2 = (
    *_names("blue, purple, cyan, olive, tiles, wooden, plastic, checkerboard, blue paisley"),
    *_names("red and blue, yellow and blue", " stripe"),
    *_names("red, yellow, green, blue", " and purple stripe"),
    *_names("yellow, green, blue", " and purple polka dot"),
    *_names("purple, blue", " swirl"),
)
HALF_1 = (
    *_names("brick, tiles, wooden, granite, plastic, polka dot, checkerboard, tiger, magma, rainbow"),
    *(name for name in LIGHT if name.endswith("stripe") or name.startswith("red and")),
)
HALF_2 = tuple(name for name in LIGHT if name not in HALF_1)

DARK_SET_1 = tuple(f"dark {name}" for name in SET_1 if f"dark {name}" in CATALOGUE)
SEEN = (*SET_1, *SET_2, *DARK_SET_1, "grey")
HELD_OUT = tuple(name for name in CATALOGUE if name not in SEEN)

"""What words for surfaces and forms mean, and how well each fits an object."""

from enum import IntEnum
from functools import cache
from itertools import combinations

from vima_core.world import shapes, textures
from vima_core.world.render.mesh_batch import is_plain

Surface = frozenset[str]
"""Colours, a pattern and `dark`, as they make up the names of textures. The empty one fits all."""
ANY_SURFACE: Surface = frozenset()
STRANGE_COLOUR: Surface = frozenset({"strange colour"})
PLAIN, PATTERNED = frozenset({"plain"}), frozenset({"patterned"})
ANY_FORM = "object"
EXTREMES = ("back", "front", "left", "right", "small", "large", "short", "tall")
"""The two ends of x, y, volume and height."""
PATTERNS = ("stripe", "dot", "swirl", "paisley")


class Fit(IntEnum):
    """A description means the objects that fit it best: red is "red swirl" only if nothing is plain red."""

    UNKNOWN = -1
    NO = 0
    LOOSE = 1
    EXACT = 2


_KIN = {
    "navy": "blue",
    "cyan": "blue",
    "lime": "green",
    "olive": "green",
    "magenta": "pink",
    "wooden": "brown",
    "brick": "brown",
    "plastic": "white",
    "granite": "grey",
    "tiles": "grey",
    "tiger": "stripe orange",
    "magma": "black",
    "checkerboard": "grey",
}
_STAND_INS = {"magenta": ("pink", "purple"), "navy": ("blue",), "lime": ("green",)}
"""What people mean by these colours on a table that lacks them."""
_LETTERS = [name for name in shapes.MOVERS if name.startswith("letter ")]
_BLOCKS = [*shapes.BLOCKS]
_ZONES = ["three-sided rectangle", "shallow three-sided rectangle"]
FORMS: dict[str, tuple[list[str], list[str]]] = {
    ANY_FORM: (list(shapes.CATALOGUE), []),
    **{name: ([name], []) for name in shapes.MOVERS | shapes.CONTAINERS},
    "letter": (_LETTERS, ["L-shaped block"]),
    "block": (["block"], [*_BLOCKS, "L-shaped block"]),
    "cube": (["block", "small block"], _BLOCKS),
    "round": (["round"], ["ring"]),
    "square": (["square"], [*_BLOCKS, "frame", "container"]),
    "frame": (["frame"], ["square", *_ZONES]),
    "container": (["container"], list(shapes.CONTAINERS)),
    "box": (["container"], [*_BLOCKS, "square"]),
    "zone": (_ZONES, ["frame", "square"]),
    "line": (["line", "short line"], []),
    "strange noun": ([], []),
    "strange place": ([], []),
}
"""For each noun, the shapes that it fits exactly, and those that it fits loosely."""


@cache
def surface_of(texture: str) -> Surface:
    return frozenset(texture.split()) - {"and", "polka"}


@cache
def _suggested(texture: str) -> Surface:
    own = surface_of(texture)
    return own.union(*(_KIN.get(word, "").split() for word in own))


@cache
def surfaces_for(texture: str) -> tuple[Surface, ...]:
    """The ways to describe a texture, whole or in part."""
    if texture not in textures.NAMED:
        return (ANY_SURFACE,)
    words = sorted(surface_of(texture))
    parts = (frozenset(part) for size in range(len(words) + 1) for part in combinations(words, size))
    return tuple(part for part in parts if "dark" not in part or len(part) == len(words))


@cache
def all_surfaces() -> dict[Surface, int]:
    found = dict.fromkeys(surface for texture in textures.NAMED for surface in surfaces_for(texture))
    return {surface: index for index, surface in enumerate([*found, STRANGE_COLOUR, PLAIN, PATTERNED])}


@cache
def forms_for(shape: str) -> tuple[str, ...]:
    """The nouns that people would use for a shape."""
    exact = [form for form, (fitting, _) in FORMS.items() if shape in fitting or form == ANY_FORM]
    loose = {"container": shapes.CONTAINERS, "block": _BLOCKS}
    return tuple(dict.fromkeys([*exact, *(form for form, fitting in loose.items() if shape in fitting)]))


@cache
def surface_fit(surface: Surface, texture: str) -> Fit:
    if not surface:
        return Fit.EXACT
    if texture not in textures.NAMED and surface != STRANGE_COLOUR:
        return Fit.UNKNOWN
    if surface in (PLAIN, PATTERNED):
        return Fit.EXACT if (surface == PLAIN) == is_plain(textures.get_texture(texture)) else Fit.NO
    if surface == surface_of(texture):
        return Fit.EXACT
    stands_in = len(surface) == 1 and texture in _STAND_INS.get(min(surface), ())
    return Fit.LOOSE if stands_in or surface <= _suggested(texture) else Fit.NO


@cache
def form_fit(form: str, shape: str) -> Fit:
    exact, loose = FORMS[form]
    if form == ANY_FORM or shape in exact:
        return Fit.EXACT
    if exact and shape not in shapes.CATALOGUE:  # an invented shape may resemble any of its family
        return Fit.UNKNOWN if shapes.get_shape(shape).movable == (exact[0] in shapes.MOVERS) else Fit.NO
    return Fit.LOOSE if shape in loose else Fit.NO


def share_a_colour(first: str, second: str) -> bool:
    return bool((_suggested(first) & _suggested(second)) - {"dark", *PATTERNS})

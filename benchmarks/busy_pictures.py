"""Things on busy backgrounds, composed by code, each with its true mask: a frozen cut-out test set.

Even numbers show a drawing of `drawings`, and odd ones a solid from our renderer. Each has a shadow, other
things behind it, uneven light, blur, grain and JPEG's faults. The first 20 are the test; tune on later ones.
"""

import io
from collections.abc import Callable

import numpy as np
import scipy
from drawings import THINGS, draw
from numpy.random import Generator
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from vima_core.prompt.document import Thing
from vima_core.utils.arrays import Floats, Mask
from vima_core.world.render.display import Camera, MeshRenderer
from vima_core.world.render.mesh_batch import parts_of
from vima_core.world.workspace import CENTRE

SIZE = (800, 600)
_DRAWINGS: tuple[str, ...] = (
    "mug",
    "apple",
    "banana",
    "key",
    "car",
    "fish",
    "leaf",
    "penguin",
    "house",
    "butterfly",
)
_DRAWINGS += ("cherries", "cat", "pig", "smiley", "rocket")
_SOLIDS = ("bowl", "pan", "block", "star", "heart", "letter A", "ring", "flower", "container", "cross")
_SKINS = ("red", "wooden", "tiger", "blue and purple stripe", "yellow", "granite", "rainbow")


def _noise(rng: Generator, blur: float | tuple[float, float]) -> Floats:
    smooth = scipy.ndimage.gaussian_filter(rng.standard_normal(SIZE[::-1]), blur)
    return smooth / smooth.std()


def _mixed(share: Floats, first: Floats, second: Floats) -> Image.Image:
    return Image.fromarray((first + share.clip(0, 1)[..., None] * (second - first)).astype(np.uint8))


def _wood(rng: Generator) -> Image.Image:
    rows = np.indices(SIZE[::-1])[0]
    grain = 0.3 * np.sin(rows / 4 + 3 * _noise(rng, (25, 90))) + 0.15 * _noise(rng, (0.7, 14))
    light = np.array([214, 160, 100]) * rng.uniform(0.7, 1.1)
    return _mixed(0.4 + grain + (rows % 140 < 4), light, 0.4 * light)


def _gingham(rng: Generator) -> Image.Image:
    stripes = (np.indices(SIZE[::-1]) + 9 * _noise(rng, 60)) // rng.integers(18, 45) % 2
    return _mixed(stripes.mean(0) + 0.06 * _noise(rng, 0.6), np.full(3, 240.0), rng.uniform(20, 200, 3))


def _granite(rng: Generator) -> Image.Image:
    flecks = 0.5 + 0.3 * _noise(rng, 1.5) + 0.25 * _noise(rng, 7)
    return _mixed(flecks, rng.uniform(170, 230, 3), rng.uniform(20, 70, 3))


def _newsprint(rng: Generator) -> Image.Image:
    pen, top = ImageDraw.Draw(page := Image.new("RGB", SIZE, "#e6e1d3")), 0
    while top < SIZE[1]:
        height, words = int(rng.choice([14, 14, 18, 44])), " ".join(rng.choice([*THINGS], 24))
        pen.text((-9, top), words, str(rng.choice(["#222", "#222", "#a22"])), ImageFont.load_default(height))
        top += height + 3
    return page


def _pebbles(rng: Generator) -> Image.Image:
    pen = ImageDraw.Draw(ground := Image.new("RGB", SIZE))
    for corner in rng.uniform(-40, SIZE, (2500, 2)):
        colour = tuple(int(each) for each in rng.uniform(40, 190) + rng.uniform(0, 60, 3))
        pen.ellipse([*corner, *(corner + rng.uniform(20, 60, 2))], colour, "#222")
    return ground


_GROUNDS: list[Callable[[Generator], Image.Image]] = [_wood, _gingham, _granite, _newsprint, _pebbles]


def _thing(number: int, side: int, rng: Generator) -> Image.Image:
    if number % 2 == 0:
        drawn = draw(THINGS[_DRAWINGS[number // 2 % len(_DRAWINGS)]], 2 * side).resize((side, side))
        return drawn.rotate(rng.uniform(-40, 40), Image.Resampling.BICUBIC, expand=True)
    shape = _SOLIDS[number // 2 % len(_SOLIDS)]
    body = Thing(shape=shape, texture=str(rng.choice(_SKINS)), yaw=rng.uniform(0, 360)).body()
    target, width = (*CENTRE, body.shape.height / 2), 2.2 * np.hypot(body.shape.radius, body.shape.height / 2)
    camera = Camera((side, side), target, width, rng.uniform(35, 70), distance=0.8, shows_table=False)
    return Image.fromarray(MeshRenderer(parts_of([body]), camera).draw([body.pose.matrix]))


def _lay(picture: Image.Image, thing: Image.Image, middle: Floats) -> Mask:
    left, top = (middle - np.divide(thing.size, 2)).astype(int).tolist()
    layer, shadow = Image.new("RGBA", SIZE), Image.new("L", SIZE)
    layer.paste(thing, (left, top))
    shadow.paste(140, (left + 12, top + 14), thing)
    picture.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(8)))
    picture.paste(layer, mask=layer)
    return np.asarray(layer.getchannel("A")) > 127


def picture(number: int) -> tuple[bytes, Mask]:
    """A JPEG file and the thing's mask, the same on every call."""
    rng = np.random.default_rng(number)
    scene = _GROUNDS[number % len(_GROUNDS)](rng)
    middle = rng.uniform(0.42, 0.58, 2) * SIZE
    for angle in rng.uniform(0, 2 * np.pi, 3):
        beside = middle + rng.uniform(150, 260) * np.array([np.cos(angle), np.sin(angle)])
        _lay(scene, _thing(int(rng.integers(100)), int(rng.integers(140, 240)), rng), beside)
    mask = _lay(scene, _thing(number, int(rng.integers(240, 400)), rng), middle)
    lit = np.asarray(scene.filter(ImageFilter.GaussianBlur(0.9))) * (0.9 + 0.08 * _noise(rng, 90))[..., None]
    grainy = (lit + rng.normal(0, 4, lit.shape)).clip(0, 255).astype(np.uint8)
    Image.fromarray(grainy).save(file := io.BytesIO(), "jpeg", quality=80)
    return file.getvalue(), mask

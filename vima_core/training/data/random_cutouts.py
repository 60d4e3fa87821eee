"""Random drawings, made into objects as users' pictures are, so that the detector takes each as one."""

import string
from functools import cache

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw, ImageFont

from vima_core.utils.seeds import Stream
from vima_core.world.pictures.cutout import sticker_of
from vima_core.world.pictures.opening import png_uri
from vima_core.world.pictures.traced import traced
from vima_core.world.shapes import Shape
from vima_core.world.textures import get_texture

COUNT = 700
_SIDE = 160


@cache
def random_sticker(number: int) -> Shape:
    rng = Stream.STICKERS.rng(number)
    picture = Image.new("RGBA", (_SIDE, _SIDE))
    pen, centred = ImageDraw.Draw(picture), rng.random() < 0.35
    edge = (20, 20, 20) if rng.random() < 0.3 else None
    for reach in 65 * rng.uniform(0.5, 0.95, rng.integers(1, 7)).cumprod():
        x, y = _SIDE / 2 + rng.uniform(-1, 1, 2) * (65 - reach) * (not centred)
        across, down = reach * rng.permutation([1, 1 if centred else rng.uniform(0.25, 1)])
        box = x - across, y - down, x + across, y + down
        match rng.choice(5, p=[0.35, 0.2, 0.25, 0.1, 0.1]):
            case 0:
                pen.ellipse(box, _colour(rng), edge, 3)
            case 1:
                pen.rectangle(box, _colour(rng), edge, 3)
            case 2:
                pen.regular_polygon(
                    (x, y, reach), int(rng.integers(3, 7)), rng.uniform(0, 90), _colour(rng), edge
                )
            case 3:
                pen.line(rng.uniform(15, 145, 8).tolist(), _colour(rng), int(rng.integers(3, 16)), "curve")
            case _:
                letters = "".join(rng.choice(list(string.ascii_letters), rng.integers(1, 4)))
                pen.text((x, y), letters, _colour(rng), ImageFont.load_default(max(1.3 * reach, 30)), "mm")
    rgba = np.array(picture)
    grain = get_texture(f"random texture {number}")[:_SIDE, :_SIDE]
    rgba[..., :3] = rgba[..., :3] + (grain.astype(float) - rgba[..., :3]) * rng.choice([0, 0, 0.2, 0.5])
    return traced(png_uri(sticker_of(rgba, rgba[..., 3] > 127)))


def _colour(rng: Generator) -> tuple[int, ...]:
    return tuple(np.resize(rng.integers(0, 256, 1 if rng.random() < 0.25 else 3), 3).tolist())

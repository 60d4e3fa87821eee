"""Encodes pictures as PNG or JPEG."""

import base64
import io
from typing import Literal

import numpy as np
from PIL import Image

from vima_core.utils.arrays import Pixels

Kind = Literal["png", "jpeg"]


def encode(pixels: Pixels, kind: Kind) -> bytes:
    """JPEG takes RGBA and ignores the alpha."""
    buffer = io.BytesIO()
    if kind == "jpeg":
        Image.frombuffer("RGBX", pixels.shape[1::-1], pixels, "raw", "RGBX", 0, 1).save(
            buffer, kind, quality=88
        )
    else:
        Image.fromarray(pixels).save(buffer, kind, compress_level=3)
    return buffer.getvalue()


def as_jpeg(rgb: Pixels, quality: int = 75) -> Pixels:
    """As it reads back from a JPEG file. The default quality is Pillow's, which VIMA's published data has."""
    Image.fromarray(rgb).save(buffer := io.BytesIO(), "jpeg", quality=quality)
    return np.array(Image.open(buffer))


def data_uri(pixels: Pixels, kind: Kind) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(encode(pixels, kind)).decode()}"

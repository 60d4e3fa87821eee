"""Draws a prompt, with its chips, as the caption of a video."""

import re
from importlib.metadata import distribution

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from vima_core.prompt import Document
from vima_core.prompt.chips import chip_of
from vima_core.prompt.text import Slot
from vima_core.utils.arrays import Pixels

_FONT = "gradio/templates/frontend/static/fonts/IBMPlexSans/IBMPlexSans-Regular.woff2"
_MARGIN = 14


def caption(document: Document, width: int, scale: int = 1) -> Pixels:
    """Return RGBA of even height. A long prompt is set smaller."""
    line, margin = scale * (44 if len(document.spelt_out()) < 200 else 26), scale * _MARGIN
    font = ImageFont.truetype(str(distribution("gradio").locate_file(_FONT)), line * 0.46)
    items: list[str | Image.Image] = []
    for part in document.parts():
        if isinstance(part, Slot):
            chip = Image.fromarray(chip_of(document, part.name))
            items.append(
                chip.resize((chip.width * (line - 4) // chip.height, line - 4), Image.Resampling.LANCZOS)
            )
        else:
            items += re.findall(r"\S{1,30} ?| ", re.sub(r"\s+", " ", part))
    places, x, y = [], margin, margin // 2
    for item in items:
        length = round(font.getlength(item)) if isinstance(item, str) else item.width
        if x + length > width - margin and x > margin:
            x, y = margin, y + line
        places.append((x, y))
        x += length
    band = Image.new("RGBA", (width, y + line + margin // 2), "#1b1f2a")
    pen = ImageDraw.Draw(band)
    for item, (x, y) in zip(items, places, strict=True):
        if isinstance(item, str):
            pen.text((x, y + line / 2), item, "white", font, "lm")
        else:
            pen.rounded_rectangle((x, y + 2, x + item.width - 1, y + line - 3), line // 7, "#dfe3eb")
            band.alpha_composite(item, (x, y + 2))
    return np.asarray(band)

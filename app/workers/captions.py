"""Draws a prompt, with its chips, as the caption of a video. Typst shapes, orders and breaks every script."""

import io
import json
import re
import unicodedata
from functools import cache
from importlib.resources import files

import numpy as np
import typst
from PIL import Image

from vima_core.prompt import Document
from vima_core.prompt.chips import chip_of
from vima_core.prompt.text import Slot
from vima_core.utils.arrays import Pixels
from vima_core.world.render.encoding import encode

_FONT_PACKAGES = (
    "fontpkg_noto_sans",
    "justmytype_intl_africa",
    "justmytype_intl_rtl",
    "justmytype_intl_sea",
    "justmytype_intl_south_asia",
    "noto_cjk_sans_jp_regular",
)


@cache
def _fonts() -> typst.Fonts:
    """This computer's own fonts serve for the scripts that those packages lack."""
    return typst.Fonts(
        include_embedded_fonts=False, font_paths=[str(files(package)) for package in _FONT_PACKAGES]
    )


def _runs_leftwards(words: str) -> bool:
    """By its first letter, as Unicode's bidirectional algorithm has it."""
    return next((way for way in map(unicodedata.bidirectional, words) if way in ("L", "R", "AL")), "L") != "L"


def _breakable(words: str) -> str:
    return re.sub(r"\S{30}(?=\w|[!-~])", "\\g<0>\u200b", re.sub(r"\s+", " ", words))


def caption(document: Document, width: int, scale: int = 1) -> Pixels:
    """Return RGBA of even height. A long prompt is set smaller."""
    parts, names = document.parts(), [*dict.fromkeys(document.slots())]
    given = {
        "width": width / scale,
        "line": 44 if len(document.spelt_out()) < 200 else 26,
        "leftwards": _runs_leftwards("".join(part for part in parts if isinstance(part, str))),
        "parts": [names.index(part.name) if isinstance(part, Slot) else _breakable(part) for part in parts],
        "chips": [[*encode(chip_of(document, name), "png")] for name in names],
    }
    png = typst.compile(
        files(__package__).joinpath("caption.typ").read_bytes(),
        font_paths=_fonts(),
        format="png",
        ppi=72 * scale,
        sys_inputs={"caption": json.dumps(given)},
    )
    band = np.asarray(Image.open(io.BytesIO(png)).convert("RGBA"))
    return band[: len(band) // 2 * 2]


def captions(document: Document, width: int, scale: int = 1) -> list[Pixels]:
    """One for each prompt of a conversation, all of one height."""
    bands = [caption(prompt, width, scale) for prompt in document.prompts()]
    return [np.pad(band, ((0, max(map(len, bands)) - len(band)), (0, 0), (0, 0)), "edge") for band in bands]

"""The picture that chat programs and social sites show for a link."""

import threading
from dataclasses import replace

import numpy as np

from vima_core.prompt import Document
from vima_core.render.files import encode
from vima_core.render.showcase import CAMERAS, Stage
from vima_core.workspace import HOME

from ..captions import caption
from ..library import Entry

SIZE = (1200, 630)
_LENS = replace(CAMERAS["front"], size=SIZE, target=(0.42, 0.0, 0.06), width=1.6)
_drawing = threading.Lock()


def card(entry: Entry) -> bytes:
    """The robot at the prompt's table, with the prompt over the foot of the picture."""
    document = Document.model_validate(entry.document)
    table = document.table()
    with _drawing:  # one at a time, as a crawler may ask for many
        picture = Stage(table, document.tool, _LENS).draw(HOME, table)
    band = caption(document, SIZE[0], scale=2)[: SIZE[1] // 2]
    return encode(np.vstack([picture[: -len(band)], band]), "jpeg")

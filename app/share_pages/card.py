"""The picture that chat programs and social sites show for a link."""

import threading
from dataclasses import replace

import numpy as np

from vima_core.prompt import Document
from vima_core.world.render.display import CAMERAS, SceneRenderer
from vima_core.world.render.encoding import encode
from vima_core.world.workspace import HOME

from ..library import Entry
from ..workers.captions import caption

SIZE = (1200, 630)
_LENS = replace(CAMERAS["front"], size=SIZE, target=(0.42, 0.0, 0.06), width=1.6)
_drawing = threading.Lock()


def card(entry: Entry) -> bytes:
    """The robot at the prompt's table, with the prompt over the foot of the picture."""
    document = Document.model_validate(entry.document)
    table = document.table()
    with _drawing:  # one at a time, as a crawler may ask for many
        picture = SceneRenderer(table, document.tool, _LENS).draw(HOME, table)
    band = caption(document, SIZE[0], scale=2)[: SIZE[1] // 2]
    return encode(np.vstack([picture[: -len(band)], band]), "jpeg")

"""The picture that stands for a slot of a prompt, for people to see."""

from collections.abc import Mapping
from html import escape
from typing import Any, Protocol

import numpy as np

from vima_core.prompt.text import split_text
from vima_core.utils.arrays import Pixels
from vima_core.world.pictures.opening import content_of, open_picture
from vima_core.world.render.display import Camera, MeshRenderer, chip_picture
from vima_core.world.render.encoding import data_uri
from vima_core.world.render.mesh_batch import parts_of
from vima_core.world.scene import Scene
from vima_core.world.workspace import CENTRE

_PLAN = Camera((192, 96), (*CENTRE, 0.0), 1.0)


class _Document(Protocol):
    """`Document` shows itself with these functions, so they cannot import it."""

    @property
    def objects(self) -> Mapping[str, Any]: ...
    @property
    def frames(self) -> Mapping[str, Any]: ...
    @property
    def photos(self) -> Mapping[str, Any]: ...
    def frame(self, name: str) -> Scene: ...


def with_chips(document: _Document, text: str) -> str:
    """A text as HTML, with a picture for each `{name}`."""

    def chip(name: str) -> str:
        if name not in {*document.objects, *document.frames, *document.photos}:
            return escape(name)
        source, style = (
            data_uri(chip_of(document, name), "png"),
            "display: inline; height: 2.2em; vertical-align: middle",
        )
        return f'<img src="{source}" alt="{escape(name)}" title="{escape(name)}" style="{style}">'

    return "".join(escape(part) if isinstance(part, str) else chip(part.name) for part in split_text(text))


def chip_of(document: _Document, name: str) -> Pixels:
    """Return RGBA."""
    if name in document.frames:
        bodies = document.frame(name).values()
        return MeshRenderer(parts_of(bodies), _PLAN).draw([body.pose.matrix for body in bodies])
    uri = document.photos[name].top if name in document.photos else document.objects[name].image
    if uri:
        return np.asarray(open_picture(content_of(uri), _PLAN.size[0]))
    return chip_picture(document.objects[name].body())

"""The picture that stands for a slot of a prompt, for people to see."""

import numpy as np

from vima_core.prompt import Document
from vima_core.utils.arrays import Pixels
from vima_core.world.pictures.opening import content_of, open_picture
from vima_core.world.render.display import Camera, MeshRenderer, chip_picture
from vima_core.world.render.mesh_batch import parts_of
from vima_core.world.workspace import CENTRE

_PLAN = Camera((192, 96), (*CENTRE, 0.0), 1.0)


def chip_of(document: Document, name: str) -> Pixels:
    """Return RGBA."""
    if name in document.frames:
        bodies = document.frame(name).values()
        return MeshRenderer(parts_of(bodies), _PLAN).draw([body.pose.matrix for body in bodies])
    uri = document.photos[name].top if name in document.photos else document.objects[name].image
    if uri:
        return np.asarray(open_picture(content_of(uri), _PLAN.size[0]))
    return chip_picture(document.objects[name].body())

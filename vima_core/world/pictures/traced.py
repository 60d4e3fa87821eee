"""Raises a cut-out into an object. At yaw 0 it stands upright in the top view."""

import hashlib
from dataclasses import replace
from functools import lru_cache

import numpy as np
import scipy
import shapely
from PIL import Image

from vima_core.world.pictures.cutout import SIDE, solid
from vima_core.world.pictures.opening import content_of, open_picture
from vima_core.world.shapes import Shape
from vima_core.world.shapes.builders import tile
from vima_core.world.textures import SIZE

WIDTH = 0.135
"""The metres that a cut-out's square covers."""
_HEIGHT = 0.03


@lru_cache(maxsize=128)
def traced(cut_out: str, height: float = 1.0, size: float = 1.0) -> Shape:
    if (height, size) != (1, 1):
        return traced(cut_out).scaled(size, height)
    picture = open_picture(content_of(cut_out), SIDE)
    mask = solid(picture)
    rows, columns = np.nonzero(np.diff(mask, prepend=False, append=False))
    runs = shapely.box(rows[::2], columns[::2], rows[::2] + 1, columns[1::2])
    outline = shapely.transform(shapely.union_all(runs).simplify(1.0), lambda at: (at / SIDE - 0.5) * WIDTH)
    shape = tile(f"picture {hashlib.sha256(cut_out.encode()).hexdigest()[:12]}", outline, _HEIGHT)
    # The walls take the colours that lie just within the edge.
    nearest = scipy.ndimage.distance_transform_edt(
        ~scipy.ndimage.binary_erosion(mask, iterations=2), return_indices=True
    )[1]
    skin = Image.fromarray(np.asarray(picture)[..., :3][tuple(nearest)]).resize((SIZE, SIZE))
    uv = (shape.mesh.corners[..., 1::-1] / WIDTH + 0.5).clip(0.002, 0.998)
    return replace(shape, mesh=replace(shape.mesh, uv=uv), skin=np.asarray(skin))

"""Checks that two pictures are the top and front views of the table, in this world or in VIMA-Bench."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from vima_core.errors import UserError
from vima_core.utils.arrays import Pixels
from vima_core.world.pictures.opening import content_of, open_picture, png_uri
from vima_core.world.workspace import BARE_TABLE, COLUMNS, ROWS, Views

WORKING_SIDE = 8 * COLUMNS
_ADVICE = (
    f"A frame is the two camera pictures of the simulated table, from above and from the front, {COLUMNS} by "
    f"{ROWS} pixels each, as this studio or VIMA-Bench takes them. A photo of a real room cannot be one."
)


def camera_pair(contents: Sequence[bytes]) -> tuple[str, str]:
    """Return data URIs of the top and the front view, from two files in any order or from one with both."""
    pictures = [half for content in contents[:3] for half in _halves(open_picture(content, WORKING_SIDE))]
    views = {_view_of(pixels): pixels for pixels in map(_at_camera_size, pictures)}
    if None in views:
        raise UserError(f"This is not a camera picture of the table. {_ADVICE}")
    if len(pictures) != 2 or len(views) != 2:
        raise UserError(f"Give one view from above and one from the front, together. {_ADVICE}")
    return png_uri(Image.fromarray(views[0])), png_uri(Image.fromarray(views[1]))


def views_of(top: str, front: str) -> Views:
    return Views(np.stack([_at_camera_size(open_picture(content_of(uri), COLUMNS)) for uri in (top, front)]))


def _halves(picture: Image.Image) -> list[Image.Image]:
    width, height = picture.size
    if width == height:
        return [picture.crop((0, top, width, top + height // 2)) for top in (0, height // 2)]
    if width == 4 * height:
        return [picture.crop((left, 0, left + width // 2, height)) for left in (0, width // 2)]
    return [picture]


def _at_camera_size(picture: Image.Image) -> Pixels:
    if abs(picture.width - 2 * picture.height) > 0.02 * picture.width:
        raise UserError(f"This is not a camera picture of the table. {_ADVICE}")
    return np.asarray(picture.convert("RGB").resize((COLUMNS, ROWS), Image.Resampling.NEAREST))


def _view_of(pixels: Pixels) -> int | None:
    """Objects hide much of the table, but never most of it, nor most of the floor around it."""
    bare = np.abs(pixels.astype(int) - BARE_TABLE).max(-1) < 16
    floor = BARE_TABLE[..., 0] > 128
    fits = [min(own[around].mean(), own[~around].mean()) for own, around in zip(bare, floor, strict=True)]
    return next((view for view in (1, 0) if fits[view] > (0.35, 0.45)[view]), None)

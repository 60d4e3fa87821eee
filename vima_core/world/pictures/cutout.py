"""Turns a picture into a cut-out: a small square PNG of one piece, with a white rim as a sticker has.

The rim keeps a dark thing in sight, and tells the detector that many colours are one object.
"""

import numpy as np
import scipy
import shapely
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from vima_core.utils.arrays import Mask, Pixels
from vima_core.world.pictures.foreground import foreground
from vima_core.world.pictures.opening import open_picture, png_uri

SIDE = 128
WORKING_SIDE = 400
_MARK = "vima-studio"
_THIN = 5
"""Half the width, in the cut-out's pixels, of what the policy's cameras barely show."""
_RIM = 5
_WHITE = (250, 250, 248, 255)


def cut_out(content: bytes) -> str:
    """Return a data URI. A cut-out that is cut out again stays as it is."""
    picture = open_picture(content, WORKING_SIDE)
    if picture.info.get(_MARK) != "cut-out" or picture.size != (SIDE, SIDE) or not _is_sturdy(solid(picture)):
        rgba = np.array(picture)
        picture = sticker_of(rgba, foreground(rgba))
    return finished(picture)


def finished(picture: Image.Image) -> str:
    """The data URI of a sticker, which says that it is cut out already."""
    info = PngInfo()
    info.add_text(_MARK, "cut-out")
    return png_uri(picture, pnginfo=info)


def solid(picture: Image.Image) -> Mask:
    return np.asarray(picture.getchannel("A")) > 127


def _backing(pixels: Pixels) -> tuple[int, int, int, int]:
    return (120, 130, 150, 255) if pixels[:, :3].mean() > 215 else _WHITE


def _centred(rgba: Pixels, mask: Mask) -> tuple[Pixels, Mask]:
    """The smallest circle around the thing becomes nine tenths of the square."""
    circle = shapely.minimum_bounding_circle(shapely.linestrings(np.argwhere(mask)[:, ::-1] + 0.5))
    left, top, right, bottom = np.round(
        circle.buffer(0.065 * (circle.bounds[2] - circle.bounds[0]) + 1).bounds
    )
    nearest = scipy.ndimage.distance_transform_edt(
        ~scipy.ndimage.binary_fill_holes(mask), return_indices=True
    )[1]
    colours, cover = (
        np.array(Image.fromarray(layer).crop((left, top, right, bottom)).resize((SIDE, SIDE)))
        for layer in (rgba[tuple(nearest)], mask * np.uint8(255))
    )
    return colours, cover > 60


def _grown(mask: Mask, by: float) -> Mask:
    """Or shrunk, by a negative amount."""
    padded = np.pad(mask, SIDE // 2)
    changed = (
        scipy.ndimage.distance_transform_edt(padded) > -by
        if by < 0
        else scipy.ndimage.distance_transform_edt(~padded) <= by
    )
    return np.asarray(changed[SIDE // 2 : -SIDE // 2, SIDE // 2 : -SIDE // 2])


def _is_sturdy(mask: Mask) -> bool:
    core = _grown(mask, -_THIN)
    one_piece = scipy.ndimage.label(mask)[1] == 1 and scipy.ndimage.label(_grown(mask, -2))[1] == 1
    return bool(
        one_piece and core.mean() > 0.07 and (_grown(core, _THIN + 2) & mask).sum() > 0.88 * mask.sum()
    )


def sticker_of(rgba: Pixels, mask: Mask) -> Image.Image:
    """Large holes stay. Separate parts and thin lines get as much backing as they need."""
    backing = _backing(rgba[mask])
    rgba = np.where((rgba[..., 3:] < 128) & ~mask[..., None], backing, rgba).astype(np.uint8)
    rgba[..., 3] = 255
    rgba, mask = _centred(rgba, mask)
    filled = scipy.ndimage.binary_fill_holes(mask)
    holes, _ = scipy.ndimage.label(filled & ~mask)
    body = own = mask | (filled & (np.bincount(holes.ravel()) < 0.07 * filled.sum())[holes])
    if _grown(own, -_THIN).sum() < 0.3 * own.sum():
        body = own = filled
    for reach in (8, 16, 32, 60):
        if _is_sturdy(_grown(body, _RIM)):
            break
        body = scipy.ndimage.binary_fill_holes(_grown(_grown(own, reach), -reach * 0.85) | own)
    if not _is_sturdy(_grown(body, _RIM)):
        body = np.hypot(*np.indices(own.shape) - (SIDE - 1) / 2) < SIDE / 2 - _RIM
    rgba[~own], rgba[~body] = backing, _WHITE
    rgba[..., 3] = 255
    return Image.fromarray(rgba * _grown(body, _RIM)[..., None])

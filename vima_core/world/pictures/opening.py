"""Opens picture files, within limits."""

import base64
import binascii
import io
import math
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from PIL import Image, ImageOps, UnidentifiedImageError

from vima_core.errors import UserError
from vima_core.utils.cancellation import stop_if_cancelled

MAX_PICTURE_BYTES = 30_000_000
MAX_PIXELS = 64_000_000
_MAX_WEBP_PIXELS = 25_000_000
"""Its decoder holds four copies."""
_LONGEST_SIDE, _MAX_SCANS, _STRIP_PIXELS = 65_535, 1000, 2_000_000
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_unpacking = threading.Lock()
"""A large picture takes hundreds of megabytes, so they go one at a time."""
# Once smaller blocks are freed, malloc keeps them for the thread that had them.
Image.core.set_block_size(2**26)  # type: ignore[attr-defined]


def open_picture(content: bytes, side: int) -> Image.Image:
    """Return RGBA, upright, and no longer than `side`. The content tells the format, whatever the name."""
    with _opened(content, side) as (file, pixels), _unpacking if pixels > _STRIP_PIXELS else nullcontext():
        stop_if_cancelled()
        picture = ImageOps.exif_transpose(_reduced(file, side))
        file.close()  # it frees the pixels
    picture.thumbnail((side, side), Image.Resampling.LANCZOS)
    return picture


def unpacked_pixels(content: bytes, side: int) -> int:
    """What `open_picture` would have to unpack, by the header alone."""
    with _opened(content, side) as (_, pixels):
        return pixels


@contextmanager
def _opened(content: bytes, side: int) -> Iterator[tuple[Image.Image, int]]:
    if len(content) > MAX_PICTURE_BYTES:
        raise UserError(f"The picture is too large. A picture may hold {MAX_PICTURE_BYTES // 10**6} MB.")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(content), formats=_FORMATS) as file,
        ):
            pixels, progressive = file.width * file.height, file.info.get("progressive")
            if (
                pixels > (_MAX_WEBP_PIXELS if file.format == "WEBP" else MAX_PIXELS)
                or max(file.size) > _LONGEST_SIDE
            ):
                raise Image.DecompressionBombError
            if progressive and content.count(b"\xff\xda") > _MAX_SCANS:  # each is a pass over all its pixels
                raise ValueError
            file.draft(None, (side, side))
            yield file, pixels if progressive else file.width * file.height
    except Image.DecompressionBombError as error:
        raise UserError(
            f"The picture is too large. It may have {MAX_PIXELS // 10**6} megapixels, or "
            f"{_MAX_WEBP_PIXELS // 10**6} as WebP, and {_LONGEST_SIDE:,} pixels on a side."
        ) from error
    except UnidentifiedImageError as error:
        raise UserError("This is not a PNG, JPEG, WebP or GIF picture. Save it as one of these.") from error
    except (OSError, SyntaxError, ValueError) as error:
        raise UserError("The picture is cut short or damaged. Save it again.") from error


def _reduced(file: Image.Image, side: int) -> Image.Image:
    """A large picture is shrunk strip by strip, so that there is never a second copy of it."""
    (width, height), factor = file.size, max(file.size) // side
    if width * height <= _STRIP_PIXELS or factor < 2:
        return _as_rgba(file)
    rows = factor * max(_STRIP_PIXELS // (width * factor), 1)
    small = Image.new("RGBA", (math.ceil(width / factor), math.ceil(height / factor)))
    for top in range(0, height, rows):
        strip = _as_rgba(file.crop((0, top, width, min(top + rows, height))))
        small.paste(strip.reduce(factor), (0, top // factor))
    small.info = strip.info
    return small


def _as_rgba(picture: Image.Image) -> Image.Image:
    return (picture.point(lambda value: value / 257) if picture.mode == "I;16" else picture).convert("RGBA")


def content_of(uri: str) -> bytes:
    try:
        return base64.b64decode(uri.partition(",")[2])
    except (binascii.Error, ValueError) as error:
        raise UserError("The picture's data is not base64.") from error


def png_uri(picture: Image.Image, **options: object) -> str:
    buffer = io.BytesIO()
    picture.save(buffer, "png", **options)
    return f"data:image/png;base64,{base64.b64encode(buffer.getvalue()).decode()}"

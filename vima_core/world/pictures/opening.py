"""Opens picture files, within limits."""

import base64
import binascii
import io
import warnings

from PIL import Image, ImageOps, UnidentifiedImageError

from vima_core.errors import UserError

MOST_PICTURE_BYTES = 30_000_000
MOST_PIXELS = 64_000_000
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")


def open_picture(content: bytes, side: int) -> Image.Image:
    """Return RGBA, upright, and no longer than `side`. The content tells the format, whatever the name."""
    if len(content) > MOST_PICTURE_BYTES:
        raise UserError(f"The picture is too large. A picture may hold {MOST_PICTURE_BYTES // 10**6} MB.")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(content), formats=_FORMATS) as file,
        ):
            if file.width * file.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            file.draft(None, (side, side))
            picture = file.point(lambda value: value / 257) if file.mode == "I;16" else file
            picture = ImageOps.exif_transpose(picture).convert("RGBA")
    except Image.DecompressionBombError as error:
        raise UserError(
            f"The picture is too large. It may have {MOST_PIXELS // 10**6} megapixels."
        ) from error
    except UnidentifiedImageError as error:
        raise UserError("This is not a PNG, JPEG, WebP or GIF picture. Save it as one of these.") from error
    except (OSError, SyntaxError, ValueError) as error:
        raise UserError("The picture is cut short or damaged. Save it again.") from error
    picture.thumbnail((side, side), Image.Resampling.LANCZOS)
    return picture


def content_of(uri: str) -> bytes:
    try:
        return base64.b64decode(uri.partition(",")[2])
    except (binascii.Error, ValueError) as error:
        raise UserError("The picture's data is not base64.") from error


def png_uri(picture: Image.Image, **options: object) -> str:
    buffer = io.BytesIO()
    picture.save(buffer, "png", **options)
    return f"data:image/png;base64,{base64.b64encode(buffer.getvalue()).decode()}"

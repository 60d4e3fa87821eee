"""Encodes pictures and video."""

import base64
import inspect
import io
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal

import imageio_ffmpeg
from PIL import Image

from vima_core.arrays import Pixels

Kind = Literal["png", "jpeg"]

_CODECS = {
    ".mp4": ("libx264", "yuv420p", "-preset superfast -crf 21 -g 25 -movflags +faststart"),
    ".gif": (
        "gif",
        "pal8",
        "-vf fps=12.5,split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:bayer_scale=4",
    ),
}


def encode(pixels: Pixels, kind: Kind) -> bytes:
    """JPEG takes RGBA and ignores the alpha."""
    buffer = io.BytesIO()
    if kind == "jpeg":
        Image.frombuffer("RGBX", pixels.shape[1::-1], pixels, "raw", "RGBX", 0, 1).save(
            buffer, kind, quality=88
        )
    else:
        Image.fromarray(pixels).save(buffer, kind, compress_level=3)
    return buffer.getvalue()


def data_uri(pixels: Pixels, kind: Kind) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(encode(pixels, kind)).decode()}"


@contextmanager
def video_writer(path: Path, size: tuple[int, int], rate: int) -> Iterator[Callable[[Pixels], None]]:
    """Yield a function that adds an RGBA frame to an MP4 or a GIF. If the block fails, no file is left."""
    path.parent.mkdir(parents=True, exist_ok=True)
    codec, pixels, options = _CODECS[path.suffix]
    frames = imageio_ffmpeg.write_frames(
        str(path),
        size,
        "rgba",
        pixels,
        fps=rate,
        codec=codec,
        quality=None,
        macro_block_size=1,
        output_params=[*options.split(), "-threads", "1"],
    )

    def add(frame: Pixels) -> None:
        """ffmpeg starts with the first frame, as it complains of a video that has none."""
        if inspect.getgeneratorstate(frames) == inspect.GEN_CREATED:
            next(frames)
        frames.send(frame)

    try:
        with closing(frames):
            yield add
    except BaseException:
        path.unlink(missing_ok=True)
        raise

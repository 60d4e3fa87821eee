"""Encodes pictures and video."""

import base64
import io
import itertools
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from fractions import Fraction
from pathlib import Path
from typing import Any, Literal

from PIL import Image

from vima_core.arrays import Pixels

Kind = Literal["png", "jpeg"]

VIDEO_SIZE = (640, 360)
_X264 = {
    "preset": "ultrafast",
    "tune": "zerolatency",
    "crf": "23",
    "g": "25",
    "x264-params": "deblock=0,0:cabac=1",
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
    import av

    path.parent.mkdir(parents=True, exist_ok=True)
    gif, numbers = path.suffix == ".gif", itertools.count()
    try:
        with av.open(str(path), "w", options={} if gif else {"movflags": "+faststart"}) as file:
            stream: Any = file.add_stream("gif" if gif else "libx264", rate, {} if gif else _X264)
            stream.width, stream.height = size
            stream.pix_fmt, stream.thread_count = "pal8" if gif else "yuv420p", 1
            palette = _palette_filter(size, rate) if gif else None

            def add(pixels: Pixels) -> None:
                frame = av.VideoFrame.from_numpy_buffer(pixels.copy() if palette else pixels, "rgba")
                frame.pts, frame.time_base = next(numbers), Fraction(1, rate)
                if not palette:
                    file.mux(stream.encode(frame))
                elif frame.pts % 2 == 0:
                    palette.push(frame)

            yield add
            if palette:
                palette.push(None)
                with suppress(av.EOFError):
                    while True:
                        file.mux(stream.encode(palette.pull()))
            file.mux(stream.encode())
    except BaseException:
        path.unlink(missing_ok=True)
        raise


def _palette_filter(size: tuple[int, int], rate: int) -> Any:
    """It chooses one palette for all the frames, once it has the last."""
    from av.filter import Graph

    graph = Graph()
    source = graph.add_buffer(width=size[0], height=size[1], format="rgba", time_base=Fraction(1, rate))
    split, choose = graph.add("split"), graph.add("palettegen")
    use, sink = graph.add("paletteuse", "dither=bayer:bayer_scale=4"), graph.add("buffersink")
    for first, second, output, inlet in (
        (source, split, 0, 0),
        (split, use, 0, 0),
        (split, choose, 1, 0),
        (choose, use, 0, 1),
        (use, sink, 0, 0),
    ):
        first.link_to(second, output, inlet)
    graph.configure()
    return graph

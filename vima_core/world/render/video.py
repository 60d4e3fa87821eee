"""Writes MP4 and GIF files, and joins MP4s."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

import av
import imageio.v3 as iio
import numpy as np

from vima_core.utils.arrays import Ints, Pixels
from vima_core.world.render.raster import as_words, kernel

_X264 = {
    "threads": "1",
    "preset": "ultrafast",
    "tune": "zerolatency",
    "qp": "21",
    "g": "25",
    "x264-params": "deblock=0,0",
}
"""A constant quantiser spares x264 the analysis of each frame, which is a third of its time."""
_RED_BLUE = 0x00FF00FF
_MP4_LAYOUT = {"movflags": "+faststart"}
_GIF_FILTERS = (
    {
        "halve": ("select", "not(mod(n,2))"),
        "split": ("split", ""),
        "choose": ("palettegen", ""),
        "use": ("paletteuse", "dither=bayer:bayer_scale=4"),
    },
    [
        ("video_in", "halve", 0, 0),
        ("halve", "split", 0, 0),
        ("split", "use", 0, 0),
        ("split", "choose", 1, 0),
        ("choose", "use", 0, 1),
        ("use", "video_out", 0, 0),
    ],
)
"""Every second frame, in one palette that is chosen from all of them."""


AddFrame = Callable[[Pixels], None]


@contextmanager
def video_writer(path: Path, size: tuple[int, int], rate: int) -> Iterator[AddFrame]:
    """Yield a function that adds an RGBA frame to an MP4 or a GIF. If the block fails, no file is left."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with (_gif if path.suffix == ".gif" else _mp4)(path, size, rate) as add:
            yield add
    except BaseException:
        path.unlink(missing_ok=True)
        raise


@contextmanager
def _mp4(path: Path, size: tuple[int, int], rate: int) -> Iterator[AddFrame]:
    with av.open(path, "w", "mp4", options=_MP4_LAYOUT) as video:
        stream = video.add_stream("libx264", rate, options=dict(_X264))
        stream.width, stream.height = size

        def add(pixels: Pixels) -> None:
            planes = yuv420(as_words(pixels))
            video.mux(stream.encode(av.VideoFrame.from_numpy_buffer(planes, "yuv420p")))

        yield add
        video.mux(stream.encode())


@kernel
def yuv420(rgba: Ints) -> Pixels:
    """BT.601's planes, from `as_words` of a frame. FFmpeg takes ten times as long over this."""
    rows, columns = rgba.shape
    planes = np.empty((rows * 3 // 2, columns), np.uint8)
    chroma = planes[rows:].reshape(2, rows // 2, columns // 2)
    for row in range(rows):
        line, luma = rgba[row], planes[row]
        for x in range(columns):
            luma[x] = (
                66 * (line[x] & 255) + 129 * (line[x] >> 8 & 255) + 25 * (line[x] >> 16 & 255) + 4224
            ) >> 8
    for row in range(rows // 2):
        upper, lower, u, v = rgba[2 * row], rgba[2 * row + 1], chroma[0, row], chroma[1, row]
        for x in range(columns // 2):
            a, b, c, d = upper[2 * x], upper[2 * x + 1], lower[2 * x], lower[2 * x + 1]
            both = (a & _RED_BLUE) + (b & _RED_BLUE) + (c & _RED_BLUE) + (d & _RED_BLUE)
            red, blue = both & 0xFFFF, both >> 16
            green = (a >> 8 & 255) + (b >> 8 & 255) + (c >> 8 & 255) + (d >> 8 & 255)
            u[x] = (112 * blue - 38 * red - 74 * green + 131584) >> 10
            v[x] = (112 * red - 94 * green - 18 * blue + 131584) >> 10
    return planes


@contextmanager
def _gif(path: Path, size: tuple[int, int], rate: int) -> Iterator[AddFrame]:
    with iio.imopen(path, "w", plugin="pyav") as video:
        video.init_video_stream("gif", fps=rate, pixel_format="pal8")
        # imageio has no argument for the size, and filters would get 640 x 480. So its version is capped.
        stream = video._video_stream
        assert stream
        stream.width, stream.height = size
        video.set_video_filter(filter_graph=_GIF_FILTERS)
        yield lambda pixels: video.write_frame(pixels, pixel_format="rgba")


def join_videos(parts: Mapping[Path, int], path: Path) -> None:
    """Copy so many frames from the start of each of `video_writer`'s MP4s, without encoding them again."""
    with av.open(path, "w", options=_MP4_LAYOUT) as joined:
        stream, frames = None, 0
        for part, count in parts.items():
            with av.open(part) as source:
                stream = stream or joined.add_stream_from_template(source.streams.video[0])
                for packet in islice(source.demux(video=0), count):  # no frame leans on a later one
                    packet.pts = packet.dts = frames * (packet.duration or 0)
                    packet.stream, frames = stream, frames + 1
                    joined.mux(packet)

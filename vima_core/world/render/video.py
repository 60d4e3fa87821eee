"""Writes MP4 and GIF files, through imageio, and joins MP4s."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

import av
import imageio.v3 as iio
from imageio.plugins.pyav import PyAVPlugin

from vima_core.utils.arrays import Pixels

_X264 = {
    "threads": "1",
    "preset": "ultrafast",
    "tune": "zerolatency",
    "crf": "23",
    "g": "25",
    "x264-params": "deblock=0,0:cabac=1",
}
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


class _Plugin(PyAVPlugin):
    """It reaches into imageio's plugin, whose version is capped for that reason."""

    def close(self) -> None:
        """imageio's own collects all garbage, which takes 0.3 s beside torch. Only a filter needs that."""
        if self._video_filter:
            super().close()
        elif self._container and self._video_stream:
            self._flush_writer()  # type: ignore[no-untyped-call]
            self._container.close()
            self.request.finish()

    def set_encoder(self, size: tuple[int, int], options: dict[str, str]) -> None:
        """imageio has no arguments for these. Without them x264 is far slower, and filters get 640 x 480."""
        stream = self._video_stream
        assert stream
        stream.width, stream.height, stream.options = *size, dict(options)


@contextmanager
def video_writer(path: Path, size: tuple[int, int], rate: int) -> Iterator[Callable[[Pixels], None]]:
    """Yield a function that adds an RGBA frame to an MP4 or a GIF. If the block fails, no file is left."""
    gif = path.suffix == ".gif"
    layout = {} if gif else _MP4_LAYOUT
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        # Unbuffered, as FFmpeg reads an MP4 back by its name to move the index to the front.
        with (
            path.open("wb", buffering=0) as file,
            iio.imopen(file, "w", plugin=_Plugin, extension=path.suffix, options=layout) as video,
        ):
            assert isinstance(video, _Plugin)
            video.init_video_stream(
                "gif" if gif else "libx264", fps=rate, pixel_format="pal8" if gif else "yuv420p"
            )
            video.set_encoder(size, {} if gif else _X264)
            if gif:
                video.set_video_filter(filter_graph=_GIF_FILTERS)
            yield lambda pixels: video.write_frame(pixels, pixel_format="rgba")
    except BaseException:
        path.unlink(missing_ok=True)
        raise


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

import av
import numpy as np
import pytest

from vima_core.world.render.raster import as_words
from vima_core.world.render.video import video_writer, yuv420


def write(path, fail=False):
    with video_writer(path, (64, 38), 25) as add:
        for shade in range(0, 200, 20):
            add(np.full((38, 64, 4), (shade, 0, 200, 255), np.uint8))
        if fail:
            raise KeyboardInterrupt


@pytest.mark.parametrize(("kind", "step"), [("mp4", 20), ("gif", 40)])
def test_a_video_has_its_frames_at_their_size(tmp_path, kind, step):
    write(path := tmp_path / f"a.{kind}")
    with av.open(path) as file:
        frames = np.stack([frame.to_ndarray(format="rgb24") for frame in file.decode(video=0)])
    assert frames.shape[1:] == (38, 64, 3)
    assert frames[..., 0].mean(axis=(1, 2)) == pytest.approx(range(0, 200, step), abs=6)


@pytest.mark.parametrize("seed", range(20))
def test_colours_are_converted_as_ffmpeg_converts_them(seed):
    rgba = np.full((8, 16, 4), np.random.default_rng(seed).choice([0, 40, 128, 200, 255], 4), np.uint8)
    theirs = av.VideoFrame.from_ndarray(rgba, "rgba").to_ndarray(format="yuv420p")
    assert np.abs(yuv420(as_words(rgba)) - theirs.astype(int)).max() <= 1


def test_an_mp4_is_encoded_fast_and_plays_while_it_loads(tmp_path):
    write(path := tmp_path / "a.mp4")
    content = path.read_bytes()
    assert b"me=dia subme=0" in content  # x264 notes its settings
    assert content.index(b"moov") < content.index(b"mdat")


def test_a_failed_video_leaves_no_file(tmp_path):
    with pytest.raises(KeyboardInterrupt):
        write(tmp_path / "videos" / "a.mp4", fail=True)
    assert [*(tmp_path / "videos").iterdir()] == []

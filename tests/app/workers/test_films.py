"""Captions in any script, 720p, and free cameras."""

import imageio.v3 as iio
import numpy as np
import pytest
from support import document

from vima_core.errors import UserError
from vima_studio.home import Home
from vima_studio.studio import Studio
from vima_studio.workers.captions import caption


def band(text):
    return caption(document(text=text), 640)


def inked_columns(pixels):
    return np.flatnonzero((pixels[..., :3].min(-1) > 128).any(0))


@pytest.mark.parametrize(
    "letters", ["ặữ", "Ωψ", "жя", "星碗", "ボに", "별을", "ضع", "שם", "कख", "তর", "நட", "ดว", "ኮከ"]
)
def test_two_letters_of_a_script_look_unlike_each_other_and_unlike_a_missing_one(letters):
    assert len({band(each).tobytes() for each in (*letters, "\U0010fffd")}) == 3


def test_arabic_joins_its_letters_and_runs_leftwards_with_its_chips():
    assert np.ptp(inked_columns(band("سسسس"))) < 0.85 * np.ptp(inked_columns(band("\u200c".join("سسسس"))))
    red, _, blue, _ = band("ضع {star} في {bowl}").astype(int).transpose(2, 0, 1)
    star, bowl = (np.nonzero(difference > 60)[1].mean() for difference in (red - blue, blue - red))
    assert 320 < bowl < star


def test_markup_is_only_text_and_long_words_wrap():
    assert np.ptp(inked_columns(band('#panic("no") // $x$ <a> @b `c` /* *d*'))) > 300
    for text in ("w" * 1500, "星" * 1500, "ж" * 1500, "{star}" * 32, "a\x00\n\u202eb"):
        pixels = band(text)
        assert (len(pixels) % 2, pixels.shape[1]) == (0, 640)
        assert inked_columns(pixels).max() < 630


@pytest.fixture(scope="module")
def still(tmp_path_factory):
    """A studio, and a run without a step, which is quick to film."""
    studio = Studio(Home(tmp_path_factory.mktemp("home")))
    return studio, studio.run(document([{"idle": True}]), "expert", video=False, save=False).record


def test_720p_from_a_free_camera_is_the_same_view_twice_as_large(still):
    studio, record = still
    small, large, front = (
        iio.imread(studio.film(record, camera=camera, size=size), index=0, plugin="pyav").astype(int)
        for camera, size in (("70,40,1.2", "360p"), ("70,40,1.2", "720p"), ("front", "360p"))
    )
    assert large.shape == (2 * len(small), 1280, 3)
    assert np.abs(large[::2, ::2] - small).mean() < 5 < np.abs(front - small).mean()


def test_the_caption_of_a_conversation_follows_its_turns(still):
    studio, _ = still
    turns = [{"text": "Now rest. " * 9, "goal": [{"idle": True}]}]
    talk = document([{"inside": ["star", "bowl"]}]).model_dump() | {"turns": turns}
    record = studio.run(talk, "expert", video=False, save=False).record
    film, end = iio.imread(studio.film(record), plugin="pyav"), record.turns[0].last_frame
    widths = [inked_columns(film[index, 364:]).max() for index in (0, end, end + 1)]
    assert max(widths[:2]) < 100 < 500 < widths[2]


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"camera": "frnt"}, "Did you mean"),
        ({"camera": "1,2"}, "azimuth,elevation,width"),
        ({"camera": "0,40,1,0.5"}, "azimuth,elevation,width"),
        ({"camera": "0,5,1"}, "elevation from 15 to 89"),
        ({"camera": "nan,40,1"}, "azimuth from"),
        ({"size": "4k"}, "720p"),
        ({"kind": "gif", "size": "720p"}, "20 seconds"),
    ],
)
def test_a_film_that_cannot_be_made_is_refused(still, options, told):
    studio, record = still
    with pytest.raises(UserError, match=told):
        studio.film(record.model_copy(update={"frames": 501}), **options)

"""Cutting a marked thing out of a busy background, and offering its chip."""

import io

import numpy as np
import pytest
from pages import drawing
from PIL import Image
from support import document

from vima_core.analysis.advice import advise
from vima_core.analysis.named_objects import named_objects
from vima_core.errors import UserError
from vima_core.models.segmenter import segment
from vima_core.world.pictures.cutout import cut_out
from vima_core.world.pictures.marks import Marks, cut_out_marked, marked_thing
from vima_core.world.pictures.opening import content_of

HOUSE = Image.open(io.BytesIO(drawing(ground=None)))
BOX = {"box": [0.22, 0.1, 0.8, 0.9]}


def busy():
    """The house on coloured blotches, stored on its side as a phone does."""
    picture = Image.fromarray(np.random.default_rng(0).integers(0, 255, (24, 30, 3), np.uint8)).resize(
        HOUSE.size
    )
    picture.paste(HOUSE, mask=HOUSE)
    exif = Image.Exif()
    exif[0x0112] = 6
    picture.rotate(90, expand=True).save(file := io.BytesIO(), "jpeg", exif=exif, quality=95)
    return file.getvalue()


def found(marks):
    _, part, (left, top, right, bottom) = marked_thing(busy(), Marks.read(marks), segment)
    mask = np.zeros(HOUSE.size[::-1], bool)
    mask[top:bottom, left:right] = part
    return mask


def test_a_rough_box_finds_what_no_plain_ground_gives_away():
    with pytest.raises(UserError, match="mark the thing"):
        cut_out(busy())
    mask, truth = found(BOX), np.asarray(HOUSE)[..., 3] > 0
    assert (mask & truth).sum() / (mask | truth).sum() > 0.85


@pytest.mark.slow
def test_points_keep_and_drop_parts():
    mask = found({"keep": [[0.5, 0.65]], "drop": [[0.5, 0.33]]})
    assert (mask[115:195, 105:195].mean() > 0.95, mask[:105].any()) == (True, False)


@pytest.mark.parametrize("box", [[0, 0, 1, 1], [0.95, 0.95, 1, 1], [0, 0.4, 1, 0.42]])
def test_any_box_gives_a_cut_out_that_stays_as_it_is(box):
    image = cut_out_marked(busy(), Marks(box=box), lambda part, *_: np.ones(part.size[::-1], bool))
    assert cut_out(content_of(image)) == image


def test_finding_nothing_is_told():
    with pytest.raises(UserError, match="Draw a box closely"):
        cut_out_marked(busy(), Marks.read(BOX), lambda part, *_: np.zeros(part.size[::-1], bool))


@pytest.mark.parametrize(
    ("marks", "told"),
    [
        ("{", "Invalid JSON"),
        ({}, "give a box"),
        ({"drop": [[0.5, 0.5]]}, "give a box"),
        ({"box": [0.8, 0.1, 0.2, 0.9]}, "is not left, top"),
        ({"box": [10, 10, 200, 200]}, "marks.box.0"),
        ({"keep": [[float("nan"), 0]]}, "marks.keep.0.0"),
        ({"keep": [[0.5, 0.5]] * 21}, "at most 20"),
        (BOX | {"boxes": []}, "marks.boxes"),
    ],
)
def test_bad_marks_are_refused(marks, told):
    with pytest.raises(UserError, match=told):
        Marks.read(marks)


@pytest.mark.parametrize(
    ("name", "text", "offered"),
    [
        (
            "cup",
            "Put the Cup in {bowl}, {{then}} turn the cup.",
            "Put the {cup} in {bowl}, {{then}} turn the {cup}.",
        ),
        ("coffee_cup", "the coffee cup, or the cup", "the {coffee_cup}, or the {coffee_cup}"),
        ("杯子", "把杯子放进碗里", "把{杯子}放进碗里"),
        ("a+b (1)", "move a+b (1)", "move {a+b (1)}"),
        ("cup", "the cupboard and the teacup", None),
        ("cup", "the cup {cup}", None),
        ("my bowl", "the star in the bowl", None),
    ],
)
def test_an_own_object_that_the_words_name_is_offered_as_a_chip(name, text, offered):
    prompt = document(text=text, **{name: {"image": cut_out(drawing()), "at": [0.35, 0]}})
    assert [*named_objects(prompt)] == ([(name, offered)] if offered else [])
    fixes = [each.document.text for each in advise(prompt, "studio") if each.fix == "Use its chip"]
    assert fixes == ([offered] if offered else [])

"""Own pictures: cutting out, tracing, prompt files that name them, and camera pictures as frames."""

import io
import struct
import zlib

import numpy as np
import pytest
from numpy.random import default_rng
from pages import drawing
from PIL import Image, ImageDraw, ImageFilter
from support import ROOT, by_expert, document

from vima_core.errors import UserError
from vima_core.prompt import read_document
from vima_core.prompt.writing import to_yaml
from vima_core.training.data.random_cutouts import random_sticker
from vima_core.world.pictures.cutout import cut_out
from vima_core.world.pictures.opening import content_of, open_picture
from vima_core.world.pictures.photos import camera_pair, views_of
from vima_core.world.render.encoding import encode
from vima_core.world.render.policy_views import table_views

RECORDED = sorted((ROOT.parent / "shared" / "vimabench" / "episodes").rglob("*.npz"))[::9]


def pixels(content):
    return np.asarray(open_picture(content_of(cut_out(content)), 128)).astype(int)


def saved(picture, kind, **options):
    buffer = io.BytesIO()
    picture.save(buffer, kind, **options)
    return buffer.getvalue()


def phone_photo():
    """It lies on its side, on unevenly lit paper, with a shadow and noise."""
    thing = Image.open(io.BytesIO(drawing(ground=None)))
    shadow = np.roll(np.asarray(thing.getchannel("A").filter(ImageFilter.GaussianBlur(9))), 9, (0, 1))
    light = np.linspace(1, 0.82, 300) * (1 - 0.3 * shadow / 255) + default_rng(0).normal(
        0, 0.01, shadow.shape
    )
    paper = Image.fromarray((light[..., None] * (236, 230, 218)).astype(np.uint8))
    paper.paste(thing, mask=thing)
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(paper.resize((3000, 2400)).rotate(90, expand=True), "jpeg", exif=exif)


@pytest.mark.parametrize(
    "make",
    [
        lambda: drawing("jpeg"),
        lambda: drawing("gif", "navy"),
        lambda: drawing("webp", "black"),
        lambda: drawing("webp", None),
        lambda: saved(Image.open(io.BytesIO(drawing())).convert("CMYK"), "jpeg"),
        lambda: saved(Image.open(io.BytesIO(drawing(ground=None))).quantize(), "png"),
        phone_photo,
    ],
)
def test_every_way_to_save_a_picture_gives_the_same_cut_out(make):
    clean, other = pixels(drawing(ground=None)), pixels(make())
    assert clean[40, 64].tolist() == [0, 128, 0, 255]
    assert (np.abs(clean - other).max(-1) > 70).mean() < 0.09


def test_a_cut_out_stays_as_it_is():
    once = cut_out(drawing())
    assert cut_out(content_of(once)) == once


def huge_png():
    header = b"IHDR" + struct.pack(">IIBBBBB", 9000, 9000, 8, 2, 0, 0, 0)
    return drawing()[:12] + header + struct.pack(">I", zlib.crc32(header)) + drawing()[33:]


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: drawing("jpeg")[:900], "cut short"),
        (lambda: drawing("webp")[:300], "cut short|not a PNG"),
        (lambda: drawing("bmp"), "not a PNG"),
        (lambda: b"", "not a PNG"),
        (huge_png, "64 megapixels"),
        (lambda: bytes(30_000_001), "30 MB"),
        (lambda: saved(Image.new("RGB", (90, 90), "teal"), "png"), "nothing stands out"),
        (lambda: saved(Image.new("RGBA", (90, 90)), "png"), "nothing stands out"),
        (lambda: encode(default_rng(0).integers(0, 255, (90, 90, 3), np.uint8), "png"), "not plain"),
    ],
)
def test_what_cannot_be_an_object_says_why(make, words):
    with pytest.raises(UserError, match=words):
        cut_out(make())


@pytest.mark.parametrize("number", range(12))
def test_any_drawing_is_one_piece_that_the_cameras_see(number):
    shape = random_sticker(10_000 + number)
    assert 0.04 < shape.radius < 0.08
    assert shape.footprint.area > 0.001


def test_separate_dots_become_one_object():
    picture = Image.new("RGBA", (200, 200))
    for x, y in ((20, 20), (160, 30), (90, 160)):
        ImageDraw.Draw(picture).ellipse((x, y, x + 20, y + 20), "blue")
    mine = {"image": cut_out(saved(picture, "png")), "at": [0.35, 0]}
    assert by_expert(document([{"inside": ["mine", "bowl"]}], mine=mine)).faults == []


def test_a_prompt_file_takes_in_the_picture_beside_it(tmp_path):
    (folder := tmp_path / "prompts").mkdir()
    for each in (folder, tmp_path):
        (each / "my logo.png").write_bytes(drawing())

    def reading(fields):
        (folder / "a.yaml").write_text(f"text: '{{logo}}'\nobjects:\n  logo: {{{fields}, at: [0.5, 0]}}")
        return read_document(folder / "a.yaml")

    prompt = reading("image: my logo.png")
    top = table_views(prompt.table().values()).rgb[0]
    assert (top[57, 128].argmax(), top[70, 128].argmax()) == (1, 0)  # the roof is at the back
    (tmp_path / "alone.yaml").write_text(to_yaml(prompt))
    assert read_document(tmp_path / "alone.yaml") == prompt
    for fields, words in (
        ("image: ../my logo.png", "outside the prompt file's folder"),
        ("image: absent.png", "objects.logo.image: 'absent.png' cannot be read"),
        ("image: my logo.png, shape: star", "cannot go with an `image`"),
    ):
        with pytest.raises(UserError, match=words):
            reading(fields)


def test_a_prompt_that_is_no_file_cannot_name_one():
    with pytest.raises(UserError, match="did not come with the prompt"):
        document(logo={"image": str(ROOT / "docs" / "studio.png")})


def test_camera_pictures_come_in_any_order_size_or_arrangement():
    rgb = table_views(document().table().values()).rgb
    top, front = (encode(view, "png") for view in rgb)
    doubled = encode(np.hstack([*rgb]).repeat(2, 0).repeat(2, 1), "png")
    for files in ([top, front], [front, top], [encode(np.vstack([*rgb]), "png")], [doubled]):
        assert np.array_equal(views_of(*camera_pair(files)).rgb, rgb)
    for files, words in (
        ([top], "one from the front"),
        ([top, top], "one from"),
        ([drawing(size=(256, 128))], "real room"),
    ):
        with pytest.raises(UserError, match=words):
            camera_pair(files)


@pytest.mark.parametrize("path", RECORDED, ids=lambda path: path.stem)
def test_vima_benchs_camera_pictures_are_a_frame(path):
    with np.load(path) as episode:
        rgb = np.stack([episode[f"rgb_{view}"][0] for view in ("top", "front")])
    assert np.array_equal(views_of(*camera_pair([encode(view, "png") for view in rgb[::-1]])).rgb, rgb)

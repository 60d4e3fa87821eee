"""Input past a limit is refused before the work, and what is accepted reads back."""

import base64
import io

import numpy as np
import pytest
from PIL import Image, ImageFile

from vima_core.errors import UserError
from vima_core.prompt import PromptError, parse_document, yaml_syntax
from vima_core.prompt.reading import load_document
from vima_core.world.pictures.opening import open_picture

STAR = {"shape": "star", "texture": "red"}


def saved(picture, kind, **options):
    picture.save(buffer := io.BytesIO(), kind, **options)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"text: &a {'x' * 100_000}\ngoal: [{'*a,' * 4000}]", "4,000,000 characters"),
        (f"goal: [{'1,' * 200_000}]", "20,000 values"),
        (
            "a: &a {b: 1}\n"
            + "".join(f"a{n}: &a{n} {{<<: [*a{n - 1 or ''}, *a{n - 1 or ''}]}}\n" for n in range(1, 40)),
            "values",
        ),
        ("goal: &a [*a]", "values"),
        ("goal: " + "[" * 100, "too deeply"),
        ("\n" * 200_000, "lines"),
        ("goal: [" + "\u201ca, " * 50_000, "curly quotes"),
    ],
    ids=lambda value: value[:12],
)
def test_yaml_is_measured_before_anything_is_built(monkeypatch, text, cause):
    monkeypatch.setattr(yaml_syntax._Loader, "get_single_node", None)
    with pytest.raises(PromptError, match=cause):
        load_document(text.encode())


def test_a_prompts_pictures_are_measured_before_any_is_unpacked(monkeypatch):
    uri = "data:image/png;base64," + base64.b64encode(saved(Image.new("1", (8000, 8000)), "png")).decode()
    monkeypatch.setattr(ImageFile.ImageFile, "load", None)
    with pytest.raises(PromptError, match=r"objects\.2\.image: .*128 megapixels"):
        parse_document({"text": "Go.", "objects": {f"{n}": {"image": uri} for n in range(24)}})
    with pytest.raises(UserError, match="on a side"):
        open_picture(saved(Image.new("1", (1, 70_000)), "png"), 400)


@pytest.mark.parametrize("mode", ["1", "P", "RGBA", "I;16"])
def test_a_large_picture_is_shrunk_in_strips_to_the_same_upright_picture(mode):
    small = Image.new("L", (50, 30))
    small.paste(255, (5, 5, 30, 12))
    exif = Image.Exif()
    exif[0x0112] = 6
    large = small.resize((2500, 1500), Image.Resampling.NEAREST)
    large = Image.fromarray(np.asarray(large) * np.uint16(257)) if mode == "I;16" else large.convert(mode)
    found = open_picture(saved(large, "png", exif=exif), 50).convert("L")
    assert np.abs(np.asarray(found, int) - np.rot90(small, -1)).max() < 60


def test_a_text_is_measured_as_it_will_be_stored():
    with pytest.raises(PromptError, match="text: has 1,501 characters"):
        parse_document({"text": "{ß}" + "x" * 1497, "objects": {"ss": STAR}})

"""Thirty model-drawn pictures of single things, as people might upload them: a frozen cut-out test set."""

import io
import sys
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont
from scipy.interpolate import splev, splprep

HOLE, INK = "#00000000", "#17161a"
SIDE = 1600  # Things are drawn this large, then scaled down for antialiasing.

# A thing is "kind colour numbers" steps on a 100 x 100 grid, y down; the colour "-" erases. Kinds:
# disc x y r | oval x0 y0 x1 y1 | box x0 y0 x1 y1 radius | poly points | blob points (smooth, closed) |
# line width points | curve width points (smooth) | text x y size word | shade x y strength (light at x y).
THINGS = {
    "apple": """curve #5b3a1e 3 50 32 51 18 56 7; blob #4c9a2a 54 19 63 8 80 7 71 19;
        blob #d3222a 50 29 68 23 87 37 86 66 67 92 50 90 33 92 14 66 13 37 32 23;
        blob #f58f86 23 45 29 34 36 34 29 43; shade 35 40 .5""",
    "banana": """line #6d6526 5 84 26 86 12;
        blob #f4cf35 8 66 30 65 56 55 73 38 81 23 89 26 88 48 69 73 40 83 16 77;
        curve #d2a51f 1 10 70 40 74 68 61 85 28; disc #4a3517 8 68 2.5; disc #8a6420 52 76 .8;
        disc #8a6420 70 52 .6; shade 50 55 .4""",
    "cherries": """curve #5d7a2b 1.6 28 62 38 32 58 9; curve #5d7a2b 1.6 72 66 68 36 58 9;
        blob #3c8d35 58 9 72 4 90 14 73 19; disc #b3122e 27 73 18; disc #8f0d28 72 77 18;
        oval #f4b6bf 17 63 24 71; oval #f4b6bf 62 67 69 75; shade 30 55 .25""",
    "cat": """curve k 5 64 91 84 86 88 70 83 57 89 48; blob k 38 38 56 38 69 62 71 88 52 95 30 93 30 66;
        oval k 26 16 62 46; poly k 27 30 27 4 43 18; poly k 61 30 61 4 45 18;
        line k .5 30 35 13 32; line k .5 30 38 14 41; line k .5 58 35 75 32; line k .5 58 38 74 41""",
    "fish": """poly #f2a01d 68 50 96 28 90 50 96 72; poly #f2a01d 30 33 52 15 62 39;
        poly #f2a01d 38 68 54 83 58 63; blob #2384d1 5 51 22 33 48 30 76 50 48 71 22 68;
        curve #ffe14d 4 40 33 44 50 40 68; curve #ffe14d 3 55 36 58 50 55 65; disc white 20 46 4.5;
        disc k 19 46 2.3; shade 30 38 .35""",
    "penguin": """oval k 24 85 49 97; oval k 51 85 76 97; oval #f79b1e 26 87 47 95; oval #f79b1e 53 87 74 95;
        blob k 29 38 14 54 10 70 28 60; blob k 71 38 86 54 90 70 72 60; oval k 23 26 77 91; disc k 50 24 20;
        oval white 32 39 68 87; disc white 42 22 5; disc white 58 22 5; disc k 43 23 2; disc k 57 23 2;
        poly #f79b1e 43 29 57 29 50 37""",
    "pig": """poly k 17 41 12 7 44 20; poly k 83 41 88 7 56 20; poly #f48fae 19 35 15 11 39 21;
        poly #f48fae 81 35 85 11 61 21; oval k 9 17 91 92; oval #fbb9cb 11 19 89 90; oval k 33 53 67 77;
        oval #f48fae 35 55 65 75; oval k 41 60 46 70; oval k 54 60 59 70; disc k 33 44 4; disc k 67 44 4""",
    "butterfly": """blob #ef7d14 49 48 34 20 8 15 10 42; blob #ef7d14 51 48 66 20 92 15 90 42;
        blob #7b3fb5 49 50 20 54 17 78 38 81; blob #7b3fb5 51 50 80 54 83 78 62 81; disc white 21 30 6;
        disc white 79 30 6; disc #ffd93b 29 68 5; disc #ffd93b 71 68 5; oval k 46 30 54 76;
        curve k .8 49 33 46 19 40 11; curve k .8 51 33 54 19 60 11""",
    "smiley": """disc #ffcc33 50 50 47; shade 40 30 .25; oval #5c3b10 30 28 41 46; oval #5c3b10 59 28 70 46;
        blob #5c3b10 24 58 50 61 76 58 66 77 50 83 34 77; box white 32 62 68 68 3""",
    "angry_face": """poly #7c3bb8 14 36 9 4 38 18; poly #7c3bb8 86 36 91 4 62 18; disc #9b55d6 50 55 41;
        shade 40 35 .3; line k 4 26 38 43 47; line k 4 74 38 57 47; disc k 35 53 5; disc k 65 53 5;
        curve k 4 34 78 50 70 66 78""",
    "mug": """oval #1f7f8c 55 31 95 75; oval - 63 39 87 67; box #2593a1 10 20 70 88 9;
        oval #dfe9e8 10 13 70 31; oval #42260f 14 17 66 29; text #fdf6e3 40 57 17 TEA; shade 25 40 .5""",
    "key": """disc #c39a3b 20 50 17; box #c39a3b 30 45 97 55 3; disc - 14 50 5;
        poly #c39a3b 58 54 62 62 67 57 72 63 77 57 83 62 88 57 92 60 96 53; line #85651f 1.2 40 49 93 49;
        shade 25 40 .45""",
    "leaf": """blob #3f8b2f 50 3 60 16 74 40 69 66 50 80 31 66 26 40 40 16;
        curve #9bbb59 1.5 50 10 50 55 51 82 56 98; line #9bbb59 .7 33 33 50 47 67 33;
        line #9bbb59 .7 31 52 50 65 69 52; line #9bbb59 .7 41 20 50 29 59 20; shade 40 30 .45""",
    "car": """poly #d92b2b 22 48 33 30 65 30 79 48; box #d92b2b 3 46 97 68 7; shade 45 35 .3;
        poly #bfe3f5 28 46 35 33 48 33 48 46; poly #bfe3f5 51 46 51 33 63 33 73 46; disc k 24 68 10;
        disc k 76 68 10; disc #c4c7cc 24 68 5; disc #c4c7cc 76 68 5; oval #ffe98a 90 50 96 56""",
    "house": """box #8a4b35 66 12 76 36 0; box #f1d9a7 17 44 83 92 0; poly #b5382b 5 47 50 8 95 47;
        box #6b4122 42 63 58 92 1; box #7ec4ea 22 55 37 70 0; box #7ec4ea 63 55 78 70 0;
        line white 1 29.5 55 29.5 70; line white 1 70.5 55 70.5 70; disc #f5cf4a 55 79 1""",
    "rocket": """blob #ff8a1c 50 70 59 80 50 98 41 80; blob #ffe45c 50 72 54 80 50 90 46 80;
        poly #e03a3a 38 50 22 68 22 82 41 71; poly #e03a3a 62 50 78 68 78 82 59 71;
        blob #e4e8ee 50 5 61 20 66 46 60 73 50 75 40 73 34 46 39 20; poly #e03a3a 38 21 43 9 50 1 57 9 62 21;
        disc #55627a 50 38 8; disc #6fd0f7 50 38 6; shade 42 40 .2""",
    "pinwheel_logo": """poly #e8412f 50 50 50 4 76 24; poly #fbbc12 50 50 96 50 76 76;
        poly #2fa853 50 50 50 96 24 76; poly #3b7df0 50 50 4 50 24 24; poly #a82718 50 50 76 24 73 50;
        poly #d18f00 50 50 76 76 50 73; poly #1c7538 50 50 24 76 27 50; poly #2252ad 50 50 24 24 50 27""",
    "parts_logo": """disc #f0476b 20 34 13; box #14b8a6 38 21 63 47 4; poly #f9a825 67 47 81 20 95 47;
        text #26324d 50 66 25 triplo""",
    "rings_logo": """disc #1565c0 29 50 26; disc - 29 50 18; disc #ef6c00 71 50 26; disc - 71 50 18;
        curve #1565c0 8 46 36 50 43 51 50""",
    "badge": """poly #b71c2c 30 62 20 96 34 90 42 99 50 68; poly #b71c2c 70 62 80 96 66 90 58 99 50 68;
        disc #e2b13c 50 40 37; disc #1b2f63 50 40 31; text white 50 32 18 BEST; text #e2b13c 50 51 17 DAD""",
    "flower_doodle": """curve k 1.1 50 26 58 32 55 41 45 41 42 32 51 26; curve k 1.1 45 27 42 11 55 8 55 27;
        curve k 1.1 57 29 73 20 78 33 58 37; curve k 1.1 57 39 70 52 59 59 51 43;
        curve k 1.1 48 43 37 58 27 49 43 38; curve k 1.1 42 35 23 31 28 19 43 28;
        curve k 1.1 50 44 48 66 52 95; curve k 1.1 50 82 60 69 73 68 65 79 52 83""",
    "ghost": """disc #fafafa 50 38 31; poly #fafafa 19 38 81 38 84 92 72 82 61 93 50 82 39 93 28 82 16 92;
        oval k 35 28 44 43; oval k 56 28 65 43; oval k 45 51 55 63; shade 40 30 .12""",
    "doughnut": """disc #d59b56 50 50 45; blob #f277ab 50 9 74 17 89 38 85 62 72 83 47 86 24 81 11 55 19 25;
        disc #d59b56 50 50 18; disc - 50 50 14; line white 2 30 27 36 24; line #ffe14d 2 64 22 69 27;
        line #49b8ec 2 76 50 78 57; line white 2 57 76 63 73; line #6fd36a 2 26 62 30 68;
        line #ffe14d 2 20 46 25 42; shade 35 30 .3""",
    "scissors": """poly #9aa1a9 33 64 48 40 76 3 58 44 39 67; poly #b4bac1 67 64 52 40 24 3 42 44 61 67;
        oval #e8551c 14 60 46 96; oval #e8551c 54 60 86 96; oval - 20 66 40 90; oval - 60 66 80 90;
        disc #4a4e55 50 45 2; shade 35 35 .3""",
    "pencil": """box #ee8f9c 1 47 10 53 1.5; box #aeb2b8 7 47 12 53 0; box #f5b91e 12 47 87 53 0;
        line #d6950c .6 13 49 86 49; line #d6950c .6 13 51 86 51; poly #e5c398 87 47 99 50 87 53;
        poly k 95 49 99 50 95 51""",
    "guitar": """disc #c97c2e 50 79 19; disc #c97c2e 50 56 14; shade 42 60 .5; box #4a2c17 47.5 10 52.5 56 0;
        box #6b3f1d 45.5 1 54.5 14 2; disc k 50 62 5.5; box #4a2c17 43 80 57 83 1;
        line #ddd .25 49 8 49 81; line #ddd .25 51 8 51 81; line #999 1 43 5 57 5; line #999 1 43 10 57 10""",
    "balloon": """curve #666 .5 50 60 47 72 53 85 49 99; poly #d61f69 50 56 46 63 54 63;
        blob #e62975 50 2 70 13 71 38 50 59 29 38 30 13; oval #fbc0d8 35 12 42 24; shade 40 18 .4""",
    "tree": """poly #6e4523 44 50 56 50 58 90 64 100 36 100 42 90; disc #2e7d32 28 44 20;
        disc #2e7d32 72 44 20; disc #388e3c 50 26 24; disc #43a047 50 47 19; disc #e53935 30 42 3;
        disc #e53935 58 20 3; disc #e53935 70 50 3; shade 35 20 .25""",
    "heart": """disc #e5243b 29 33 24; disc #e5243b 71 33 24; poly #e5243b 11 49 50 30 89 49 50 92;
        oval #ff9aa6 17 20 31 32""",
    "star": """poly #ffc21a 50 4 62 36 97 38 70 59 79 93 50 74 21 93 30 59 3 38 38 36; shade 45 35 .3""",
}

# File name (its stem names the thing) -> options. "ground" is absent for a transparent background; "at" is
# the thing's centre as fractions of the picture; "fill" is its grid's side over the picture's shorter side.
PICTURES: dict[str, dict[str, Any]] = {
    "smiley.png": {"size": (512, 512), "fill": 1.0},
    "heart.png": {"size": (48, 48), "fill": 1.0},
    "rocket.png": {"size": (800, 800), "turn": -40},
    "pinwheel_logo.png": {"size": (400, 400), "mode": "P"},
    "parts_logo.png": {"size": (900, 600), "fill": 1.0},
    "badge.png": {"size": (640, 760), "shadow": 0.5},
    "star.png": {"size": (500, 500), "fill": 0.75, "glow": True},
    "butterfly.png": {"size": (1000, 700), "fill": 0.6, "at": (0.3, 0.38), "turn": 15, "soft": 2.0},
    "penguin.png": {"size": (600, 720), "ground": "white"},
    "cherries.webp": {"size": (600, 600)},
    "angry_face.gif": {"size": (160, 160), "mode": "P"},
    "apple.jpg": {
        "size": (3000, 4000),
        "ground": "#ebe6da",
        "photo": True,
        "shadow": 0.4,
        "fill": 0.65,
        "exif": 6,
    },
    "key.jpg": {
        "size": (4000, 3000),
        "ground": "#e6e5e1",
        "photo": True,
        "shadow": 0.35,
        "turn": 24,
        "exif": 3,
    },
    "mug.jpg": {
        "size": (3000, 4000),
        "ground": "#ddd5c6",
        "photo": True,
        "shadow": 0.45,
        "at": (0.52, 0.6),
        "exif": 8,
    },
    "leaf.jpg": {
        "size": (1200, 1600),
        "ground": "#efece4",
        "photo": True,
        "shadow": 0.25,
        "turn": -25,
        "fill": 0.95,
    },
    "flower_doodle.jpg": {"size": (960, 1280), "ground": "#e9e6df", "photo": True, "turn": 4},
    "banana.jpg": {"size": (1280, 960), "ground": "#5f8fb8", "photo": True, "shadow": 0.4, "turn": -12},
    "scissors.jpg": {"size": (900, 900), "ground": "#f4f4f4", "shadow": 0.2, "turn": 30, "mode": "L"},
    "rings_logo.jpg": {"size": (1000, 700), "ground": "white", "fill": 1.0, "mode": "CMYK"},
    "car.jpg": {"size": (1024, 576), "ground": "white", "fill": 1.35, "shadow": 0.3},
    "pig.jpg": {"size": (360, 340), "ground": "white", "quality": 45},
    "ghost.jpg": {"size": (720, 900), "ground": "#15172b"},
    "guitar.jpg": {"size": (700, 1100), "ground": "black", "fill": 1.45, "turn": -14},
    "tree.jpg": {"size": (800, 800), "ground": "#cfeaf9", "fill": 0.9, "at": (0.5, 0.57)},
    "doughnut.webp": {"size": (700, 700), "ground": "#aee5d3", "shadow": 0.3},
    "pencil.webp": {"size": (1200, 500), "ground": "white", "fill": 2.1, "turn": 11},
    "balloon.webp": {"size": (1200, 800), "ground": "#fff4cc", "fill": 0.7, "at": (0.8, 0.42), "turn": -8},
    "cat.gif": {"size": (420, 480), "ground": "white"},
    "fish.gif": {"size": (480, 320), "ground": "black", "fill": 1.1},
    "house.gif": {"size": (500, 400), "ground": "#8fd0f0", "at": (0.42, 0.5)},
}


def _smooth(points: np.ndarray, closed: bool) -> np.ndarray:
    if closed:
        points = np.vstack([points, points[:1]])
    spline = splprep(points.T, s=0, per=closed, k=min(3, len(points) - 1))[0]
    return np.array(splev(np.linspace(0, 1, 160), spline)).T


def _falloff(size: tuple[int, int], x: float, y: float, strength: float) -> Image.Image:
    """A mask that grows with distance from a light at (x, y), given as fractions of the size."""
    rows, columns = np.mgrid[0:1:96j, 0:1:96j]
    dark = np.clip(((columns - x) ** 2 + (rows - y) ** 2) * 2 * strength, 0, strength)
    return Image.fromarray((dark * 255).astype(np.uint8)).resize(size, Image.Resampling.BILINEAR)


def draw(steps: str, side: int) -> Image.Image:
    image = Image.new("RGBA", (side, side))
    pen, unit = ImageDraw.Draw(image), side / 100
    for step in steps.split(";"):
        kind, colour, *words = step.split()
        if kind == "shade":
            alpha = image.getchannel("A")
            image.paste(
                "black", mask=_falloff(image.size, int(colour) / 100, int(words[0]) / 100, float(words[1]))
            )
            image.putalpha(alpha)
            continue
        colour = {"-": HOLE, "k": INK}.get(colour, colour)
        n = [float(word) * unit for word in (words[:3] if kind == "text" else words)]
        if kind == "text":
            pen.text(
                (n[0], n[1]),
                words[3],
                colour,
                ImageFont.load_default(n[2]),
                "mm",
                stroke_width=round(n[2] / 40),
            )
        elif kind == "disc":
            pen.circle((n[0], n[1]), n[2], colour)
        elif kind == "oval":
            pen.ellipse(n, colour)
        elif kind == "box":
            pen.rounded_rectangle([round(v) for v in n[:4]], round(n[4]), colour)
        elif kind == "poly":
            pen.polygon(n, colour)
        elif kind == "blob":
            pen.polygon(_smooth(np.reshape(n, (-1, 2)), True).ravel().tolist(), colour)
        else:
            points = np.reshape(n[1:], (-1, 2))
            points = _smooth(points, False) if kind == "curve" else points
            pen.line(points.ravel().tolist(), colour, round(n[0]))
            for x, y in points:
                pen.circle((x, y), n[0] / 2, colour)
    return image


def _halo(thing: Image.Image, colour: str, strength: float, blur: float, shift: int) -> Image.Image:
    """The thing's blurred outline, moved down and right: a shadow or a glow."""
    small = thing.getchannel("A").reduce(4).filter(ImageFilter.GaussianBlur(blur / 4))
    alpha = small.point(lambda value: round(value * strength)).resize(thing.size, Image.Resampling.BILINEAR)
    halo = Image.new("RGBA", thing.size, colour)
    halo.putalpha(alpha.rotate(0, translate=(shift, shift * 3 // 2)))
    return halo


def _scene(steps: str, options: dict[str, Any], rng: np.random.Generator) -> Image.Image:
    full = options["size"]
    # Phone photos are composed small and enlarged, which also gives them a lens's softness.
    width, height = (round(v / 2.5) for v in full) if "exif" in options else full
    side = round(min(width, height) * options.get("fill", 0.82))
    drawn = draw(steps, min(SIDE, max(400, side * 3)))
    if "turn" in options:
        turned = drawn.rotate(options["turn"], Image.Resampling.BILINEAR, expand=True)
        drawn, side = turned, round(side * turned.width / drawn.width)
    x, y = options.get("at", (0.5, 0.5))
    image = Image.new("RGBA", (width, height))
    image.paste(
        drawn.resize((side, side), Image.Resampling.HAMMING),
        (round(x * width - side / 2), round(y * height - side / 2)),
    )
    if "soft" in options:
        image = image.convert("RGBa").filter(ImageFilter.GaussianBlur(options["soft"])).convert("RGBA")
    if "shadow" in options:
        image = Image.alpha_composite(_halo(image, "black", options["shadow"], side / 45, side // 50), image)
    if "glow" in options:
        image = Image.alpha_composite(_halo(image, "#ffe066", 1.0, side / 18, 0), image)
    if "ground" not in options:
        return image
    image = Image.alpha_composite(Image.new("RGBA", image.size, options["ground"]), image).convert("RGB")
    if "photo" in options:
        light_x, light_y, strength = rng.uniform((0.1, 0.1, 0.16), (0.6, 0.4, 0.3))
        image.paste("#1d160c", mask=_falloff(image.size, light_x, light_y, strength))
        grain = rng.standard_normal((height, width, 1), np.float32) * 3.5
        speckle = rng.integers(-3, 4, (height, width, 3), np.int8)
        image = Image.fromarray(np.clip(np.asarray(image) + grain + speckle, 0, 255).astype(np.uint8))
    return image.resize(full, Image.Resampling.BILINEAR)


def _encode(image: Image.Image, suffix: str, options: dict[str, Any]) -> bytes:
    kind = {"png": "PNG", "jpg": "JPEG", "webp": "WEBP", "gif": "GIF"}[suffix]
    extra: dict[str, Any] = {"quality": options.get("quality", 85)} if kind in ("JPEG", "WEBP") else {}
    if "exif" in options:  # Stored as the sensor saw it; the tag turns it upright again.
        turn = {3: Image.Transpose.ROTATE_180, 6: Image.Transpose.ROTATE_90, 8: Image.Transpose.ROTATE_270}
        image = image.transpose(turn[options["exif"]])
        extra["exif"] = Image.Exif()
        extra["exif"][0x0112] = options["exif"]
    if options.get("mode") == "P":
        if kind == "GIF":  # GIF transparency is all or nothing.
            clear = image.getchannel("A").point(lambda value: 255 * (value < 128))
            image = image.convert("RGB").quantize(255)
            image.paste(255, mask=clear)
            extra["transparency"] = 255
        else:
            image = image.quantize(64, Image.Quantize.FASTOCTREE)
    elif "mode" in options:
        image = image.convert(options["mode"])
    out = io.BytesIO()
    image.save(out, kind, **extra)
    return out.getvalue()


def pictures() -> dict[str, bytes]:
    """File name -> encoded file, the same on every call."""
    files = {}
    for seed, (name, options) in enumerate(PICTURES.items()):
        thing, suffix = name.split(".")
        files[name] = _encode(_scene(THINGS[thing], options, np.random.default_rng(seed)), suffix, options)
    return files


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: drawings.py FOLDER")
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for file_name, data in pictures().items():
        (folder / file_name).write_bytes(data)

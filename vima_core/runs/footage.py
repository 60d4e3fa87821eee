"""The camera pictures of a recorded episode: stored, shown to a policy again, and filmed."""

from collections.abc import Iterator, Mapping

import numpy as np
from PIL import Image, ImageDraw

from vima_core.prompt import Document
from vima_core.runs.record import ObjectState, RunRecord, Shot
from vima_core.utils.arrays import Pixels, Point
from vima_core.world.pictures.opening import content_of, open_picture, png_uri
from vima_core.world.pictures.photos import views_of
from vima_core.world.render.display import VIDEO_SIZE
from vima_core.world.scene import Scene
from vima_core.world.workspace import COLUMNS, ROWS, TOP_CAMERA, Views

FRAMES_PER_STEP, FRAMES_AT_END = 30, 15
_ZOOM = VIDEO_SIZE[0] / COLUMNS
_TOP = round(VIDEO_SIZE[1] - _ZOOM * ROWS) // 2
_INK = "#ff842b"


def shot_of(views: Views) -> Shot:
    assert views.masks is not None
    rgb, masks = ([png_uri(Image.fromarray(each)) for each in pair] for pair in (views.rgb, views.masks))
    return Shot(rgb=(rgb[0], rgb[1]), masks=(masks[0], masks[1]))


def views_in(shot: Shot) -> Views:
    masks = [
        open_picture(content_of(uri), COLUMNS).resize((COLUMNS, ROWS)).getchannel("R") for uri in shot.masks
    ]
    return Views(views_of(*shot.rgb).rgb, np.stack([*map(np.asarray, masks)]))


def scene_of(document: Document, states: Mapping[str, ObjectState]) -> Scene:
    return {name: document.objects[name].body().posed(it.at, it.yaw, it.z) for name, it in states.items()}


def footage_frames(record: RunRecord) -> Iterator[Pixels]:
    """The view from above, with each action drawn as a line that grows."""
    assert record.footage
    for index, shot in enumerate(record.footage.shots):
        still = Image.new("RGBA", VIDEO_SIZE, (239, 239, 239))
        top = Image.fromarray(views_of(*shot.rgb).rgb[0])
        still.paste(top.resize((VIDEO_SIZE[0], round(_ZOOM * ROWS)), Image.Resampling.BICUBIC), (0, _TOP))
        if index == len(record.steps):
            yield from [np.asarray(still)] * FRAMES_AT_END
            return
        start, end = _on_screen(record.steps[index].pose0), _on_screen(record.steps[index].pose1)
        for share in np.linspace(-0.3, 1.3, FRAMES_PER_STEP).clip(0, 1):
            pen, tip = ImageDraw.Draw(frame := still.copy()), start + share * (end - start)
            pen.line([*start, *tip], _INK, 4)
            pen.circle(tuple(start), 9, outline=_INK, width=3)
            pen.circle(tuple(tip), 6, "white", _INK, 2)
            yield np.asarray(frame)


def _on_screen(at: Point) -> Pixels:
    return (TOP_CAMERA[:2] @ (*at, 0, 1) + 0.5) * _ZOOM + (0, _TOP)

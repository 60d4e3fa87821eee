"""What the page's scripts send, and what they are told, so that they need no geometry of their own."""

import numpy as np
import shapely
from pydantic import BaseModel

from vima_core.arrays import Point
from vima_core.prompt import Document, parse_document
from vima_core.prompt.reading import load_document
from vima_core.record import RunRecord
from vima_core.render.showcase import sprite_width
from vima_core.scene import Scene

from ..service import video_url


class Sprite(BaseModel):
    name: str
    shape: str
    texture: str
    at: Point
    yaw: float
    width: float
    outline: list[Point]
    """About the object's origin, at yaw 0."""


class PromptView(BaseModel):
    source: str
    """The document as JSON text. Parsed, JavaScript would reorder names like "1", and with them a pile."""
    title: str
    text: str
    scored: bool
    looks: dict[str, tuple[str, str, float]]
    """Each object's shape, texture and height."""
    table: list[Sprite]
    frames: dict[str, list[Sprite]]


class Draft(BaseModel):
    """What the page holds: the document that it started from, and the text and title as they are now."""

    source: str
    text: str
    title: str | None = None

    def document(self) -> Document:
        """Other words or chips ask for something else, so the goal and the title no longer apply."""
        before = origin(self.source)
        title = before.title if self.title is None else self.title
        edited = parse_document({**before.model_dump(), "text": self.text, "title": title})
        if edited.text == before.text:
            return edited
        return edited.model_copy(update={"goal": [], "title": "" if self.title is None else edited.title})


class RunView(BaseModel):
    record: RunRecord
    video: str | None
    token: str | None = None
    """Set while the run is held for saving."""


def origin(source: str) -> Document:
    return load_document(source.encode(errors="replace"), is_json=True)


def prompt_view(document: Document) -> PromptView:
    return PromptView(
        source=document.model_dump_json(),
        title=document.title,
        text=document.text,
        scored=bool(document.goal),
        looks={name: (thing.shape, thing.texture, thing.height) for name, thing in document.objects.items()},
        table=_sprites(document.table()),
        frames={name: _sprites(document.frame(name)) for name in document.frames},
    )


def held_run(token: str, record: RunRecord) -> RunView:
    return RunView(record=record, video=video_url(f"{token}.mp4"), token=token)


def _sprites(scene: Scene) -> list[Sprite]:
    """From the lowest to the highest, which is the order to draw them in."""
    return [
        Sprite(
            name=name,
            shape=body.shape.name,
            texture=body.texture,
            at=body.at,
            yaw=body.pose.yaw,
            width=sprite_width(body.shape),
            outline=np.round(shapely.get_coordinates(body.shape.silhouette.simplify(0.001)), 4).tolist(),
        )
        for name, body in sorted(scene.items(), key=lambda item: (item[1].shape.movable, item[1].pose.z))
    ]

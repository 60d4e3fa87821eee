"""The pictures that the page asks for: chips, sprites, and the robot waiting at a table."""

from functools import lru_cache
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Body, HTTPException, Response

from vima_core.prompt import parse_document
from vima_core.prompt.document import Thing
from vima_core.prompt.fields import Height
from vima_core.world import textures
from vima_core.world.render.display import CAMERAS, SceneRenderer, chip_picture, sprite_picture
from vima_core.world.render.encoding import data_uri, encode
from vima_core.world.workspace import HOME

from .auth import Caller
from .page_data import is_shape
from .routing import ThreadedRoute

Kind = Literal["chip", "sprite"]


def picture_routes() -> APIRouter:
    router = APIRouter(include_in_schema=False, route_class=ThreadedRoute)

    @router.get("/{kind}.png")
    def picture(kind: Kind, shape: str, texture: str, height: Height = 1.0) -> Response:
        if not (is_shape(shape) and textures.is_invented(texture)):
            raise HTTPException(404)
        return Response(
            _png(kind, shape, texture, height),
            media_type="image/png",
            headers={"Cache-Control": "max-age=86400"},
        )

    @router.post("/still")
    def still(_: Caller, prompt: Annotated[dict[str, Any], Body()], camera: Annotated[str, Body()]) -> str:
        if camera not in CAMERAS:
            raise HTTPException(404)
        document = parse_document(prompt)
        table = document.table()
        return data_uri(SceneRenderer(table, document.tool, camera).draw(HOME, table), "jpeg")

    return router


@lru_cache(maxsize=512)
def _png(kind: Kind, shape: str, texture: str, height: float) -> bytes:
    draw = chip_picture if kind == "chip" else sprite_picture
    return encode(draw(Thing(shape=shape, texture=texture, height=height).body()), "png")

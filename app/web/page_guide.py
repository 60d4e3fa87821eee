"""What the page explains itself with: the chapters of "How VIMA works", and things to try on a table."""

from functools import cache
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Path

from vima_core.prompt import Document

from ..library.curated import id_of
from ..library.examples import guide
from ..studio.suggestions import Suggestion, suggestions
from .api.parameters import Prompt
from .auth import Caller
from .routing import ThreadedRoute


@cache
def guide_constants() -> dict[str, Any]:
    chapters = [
        {
            "title": it.document().title,
            "notes": it.notes,
            "policy": it.policy,
            "inspect": it.inspect,
            "file": it.file,
        }
        for it in guide().examples
    ]
    return {"title": guide().title, "collection": id_of(guide().name), "chapters": chapters}


def guide_routes() -> APIRouter:
    router = APIRouter(include_in_schema=False, route_class=ThreadedRoute)

    @router.get("/guide/{chapter}")
    def chapter(chapter: Annotated[int, Path(ge=1)]) -> Document:
        if chapter > len(guide().examples):
            raise HTTPException(404)
        return guide().examples[chapter - 1].document()

    @router.post("/suggestions")
    def suggest(_: Caller, prompt: Prompt) -> list[Suggestion]:
        return [*suggestions(prompt)]

    return router

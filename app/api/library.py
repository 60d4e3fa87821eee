"""Saved prompts, collections, and the links to both."""

from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Body, Query
from fastapi.responses import HTMLResponse, RedirectResponse
from pydantic import BaseModel

from vima_core.prompt import Document

from ..library import Collection, Entry
from ..service import Service, video_url
from .shared import Prompt

Count = Annotated[int, Query(ge=0, le=10**9)]


class Saved(BaseModel):
    id: str
    created: datetime
    title: str
    notes: str
    source: str | None
    document: Document
    policy: str | None
    verdict: str | None
    video: str | None

    @classmethod
    def of(cls, entry: Entry) -> "Saved":
        return cls.model_validate({**vars(entry), "video": entry.video and video_url(entry.video)})


class Shelf(BaseModel):
    id: str
    title: str
    items: list[Saved]

    @classmethod
    def of(cls, collection: Collection) -> "Shelf":
        return cls(id=collection.id, title=collection.title, items=[*map(Saved.of, collection.items)])


class Contents(BaseModel):
    title: str
    prompts: list[str] = []


def library_routes(service: Service) -> APIRouter:
    router, library = APIRouter(tags=["library"]), service.library

    @router.get("/api/library")
    def summaries() -> list[dict[str, str | None]]:
        """The same as `library list --json`."""
        return [entry.summary() for entry in library.entries()]

    @router.get("/api/prompts")
    def prompts(offset: Count = 0, limit: Annotated[int, Query(ge=1, le=100)] = 24) -> list[Saved]:
        """Newest first."""
        return [*map(Saved.of, library.entries(limit, offset))]

    @router.post("/api/prompts")
    def save(
        prompt: Prompt,
        run: Annotated[str | None, Body()] = None,
        source: Annotated[str | None, Body()] = None,
    ) -> Saved:
        """Save a prompt, with the run if that is one of this very prompt. `source` makes it a fork."""
        return Saved.of(service.studio.save(prompt, run, source))

    @router.get("/api/prompts/{prompt}")
    def saved(prompt: str) -> Saved:
        return Saved.of(library.entry(prompt))

    @router.put("/api/prompts/{prompt}/notes")
    def annotate(prompt: str, notes: Annotated[str, Body(embed=True)]) -> Saved:
        return Saved.of(library.annotate(prompt, notes))

    @router.get("/api/collections")
    def collections() -> list[Shelf]:
        return [*map(Shelf.of, library.collections.all())]

    @router.post("/api/collections")
    def collect(contents: Contents) -> Shelf:
        return Shelf.of(library.collections.save(contents.title, contents.prompts))

    @router.put("/api/collections/{collection}")
    def rearrange(collection: str, contents: Contents) -> Shelf:
        return Shelf.of(library.collections.save(contents.title, contents.prompts, collection))

    @router.delete("/api/collections/{collection}")
    def delete(collection: str) -> None:
        library.collections.delete(collection)

    @router.get("/p/{prompt}", response_class=RedirectResponse)
    def link(prompt: str) -> str:
        """Opens a saved prompt, with its run, in the studio."""
        return f"/?p={library.entry(prompt).id}"

    @router.get("/c/{collection}", response_class=HTMLResponse)
    def present(collection: str, offline: bool = False) -> str:
        """Steps through a collection. An `offline` page holds its videos."""
        return service.studio.present(collection, offline)

    return router

"""Ordered collections of saved prompts."""

from datetime import datetime

from fastapi import APIRouter
from pydantic import BaseModel, Field

from ..caller import Caller, SignedIn
from ..library import Collection, Standing
from ..library.access import Visibility
from .prompts import Saved
from .shared import Count

router = APIRouter(prefix="/api/collections", tags=["library"])


class Shelf(BaseModel):
    id: str
    created: datetime
    title: str
    notes: str
    author: str
    curated: bool
    visibility: Visibility
    featured: bool
    deleted: bool
    editable: bool
    count: int
    items: list[Saved]

    @classmethod
    def of(cls, collection: Collection) -> "Shelf":
        return cls.model_validate({**vars(collection), "items": [*map(Saved.of, collection.items)]})


class Contents(BaseModel):
    title: str
    prompts: list[str] = Field([], description="The ids of prompts, or of the runs to pin.")
    notes: str | None = None
    was: list[str] | None = Field(
        None, description="Its prompts before. If they have changed since, it is refused."
    )


@router.get("")
def collections(
    caller: Caller, offset: Count = 0, limit: Count = 10**9, items: Count = 10**9, deleted: bool = False
) -> list[Shelf]:
    """The featured ones, and then the newest, each with at most so many `items`."""
    return [*map(Shelf.of, caller.studio.library.collections.all(limit, offset, items, deleted))]


@router.post("")
def collect(studio: SignedIn, contents: Contents) -> Shelf:
    return Shelf.of(studio.library.collections.save(contents.title, contents.prompts, notes=contents.notes))


@router.get("/{collection}")
def collection(caller: Caller, collection: str) -> Shelf:
    return Shelf.of(caller.studio.library.collections.get(collection))


@router.put("/{collection}")
def rearrange(studio: SignedIn, collection: str, contents: Contents) -> Shelf:
    return Shelf.of(
        studio.library.collections.save(
            contents.title, contents.prompts, collection, contents.notes, contents.was
        )
    )


@router.delete("/{collection}")
def delete(studio: SignedIn, collection: str) -> None:
    """Put it in the bin. Its prompts stay."""
    studio.library.collections.delete(collection)


@router.put("/{collection}/standing")
def stand(studio: SignedIn, collection: str, standing: Standing) -> Shelf:
    """Share, publish, feature, delete or restore it."""
    return Shelf.of(studio.library.collections.set_standing(collection, standing))

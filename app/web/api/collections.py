"""Ordered collections of saved prompts."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from ...library import Collection, Standing
from ...library.collections import MAX_ITEMS
from ...library.search import Within
from ..auth import Caller, SignedIn
from ..routing import ThreadedRoute
from .parameters import Count, Key
from .prompts import all_served

router = APIRouter(prefix="/api/collections", tags=["library"], route_class=ThreadedRoute)

Refs = Annotated[list[str], Field(max_length=MAX_ITEMS)]


def _served(collection: Collection) -> Collection:
    return replace(collection, items=all_served(collection.items))


class Contents(BaseModel):
    title: str
    prompts: Refs = Field([], description="The ids of prompts, or of the runs to pin.")
    notes: str | None = None
    was: Refs | None = Field(
        None, description="Its prompts before. If they have changed since, it is refused."
    )
    key: Key = None


class Changes(BaseModel, extra="forbid"):
    """What is left out stays as it is. An item is named by its `ref` or its prompt's `id`."""

    title: str | None = None
    notes: str | None = None
    was_notes: str | None = Field(
        None, description="If the notes have changed since they were these, it is refused."
    )
    add: Refs = Field([], description="A prompt that is in it already is not added again.")
    remove: Refs = []
    pin: dict[str, str] = Field(
        {}, max_length=MAX_ITEMS, description="From an item to the run that it is to show."
    )
    order: Refs = Field([], description="These trade places, and the others stay where they are.")


@router.get("")
def collections(
    caller: Caller,
    offset: Count = 0,
    limit: Count = 10**9,
    items: Count = 10**9,
    deleted: bool = False,
    text: str = "",
    within: Within = "all",
) -> list[Collection]:
    """The featured ones, and then the newest, each with at most so many `items`."""
    return [*map(_served, caller.studio.library.collections.all(limit, offset, items, deleted, text, within))]


@router.post("")
def collect(studio: SignedIn, contents: Contents) -> Collection:
    return _served(
        studio.library.collections.save(
            contents.title, contents.prompts, notes=contents.notes, key=contents.key
        )
    )


@router.get("/{collection}")
def collection(caller: Caller, collection: str) -> Collection:
    return _served(caller.studio.library.collections.get(collection))


@router.put("/{collection}")
def rearrange(studio: SignedIn, collection: str, contents: Contents) -> Collection:
    return _served(
        studio.library.collections.save(
            contents.title, contents.prompts, collection, contents.notes, contents.was
        )
    )


@router.patch("/{collection}")
def change(studio: SignedIn, collection: str, changes: Changes) -> Collection:
    """Change a part of it, and leave alone what others have changed meanwhile."""
    return _served(studio.library.collections.change(collection, **dict(changes)))


@router.delete("/{collection}")
def delete(studio: SignedIn, collection: str) -> None:
    """Put it in the bin. Its prompts stay."""
    studio.library.collections.delete(collection)


@router.put("/{collection}/standing")
def stand(studio: SignedIn, collection: str, standing: Standing) -> Collection:
    """Share, publish, feature, delete or restore it."""
    return _served(studio.library.collections.set_standing(collection, standing))

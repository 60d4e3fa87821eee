"""Ordered collections of saved prompts."""

from dataclasses import replace

from fastapi import APIRouter
from pydantic import BaseModel, Field

from ...library import Collection, Standing
from ..auth import Caller, SignedIn
from .parameters import Count
from .prompts import served

router = APIRouter(prefix="/api/collections", tags=["library"])


def _served(collection: Collection) -> Collection:
    return replace(collection, items=[*map(served, collection.items)])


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
) -> list[Collection]:
    """The featured ones, and then the newest, each with at most so many `items`."""
    return [*map(_served, caller.studio.library.collections.all(limit, offset, items, deleted))]


@router.post("")
def collect(studio: SignedIn, contents: Contents) -> Collection:
    return _served(studio.library.collections.save(contents.title, contents.prompts, notes=contents.notes))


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


@router.delete("/{collection}")
def delete(studio: SignedIn, collection: str) -> None:
    """Put it in the bin. Its prompts stay."""
    studio.library.collections.delete(collection)


@router.put("/{collection}/standing")
def stand(studio: SignedIn, collection: str, standing: Standing) -> Collection:
    """Share, publish, feature, delete or restore it."""
    return _served(studio.library.collections.set_standing(collection, standing))

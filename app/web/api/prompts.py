"""Saved prompts: finding, saving, their versions, and who sees them."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Body, Depends
from pydantic import BaseModel, Field

from ...errors import StorageError
from ...library import Entry, Query, Standing
from ...studio.comparison import Difference
from ..auth import Caller, SignedIn
from ..routing import ThreadedRoute
from ..service import video_url
from .parameters import Checked, Count, Key, PageSize, Prompt

router = APIRouter(prefix="/api", tags=["library"], route_class=ThreadedRoute)


def served(entry: Entry) -> Entry:
    """With the address of its video, and with the fields that an older document lacks."""
    document = entry.parsed().model_dump(mode="json")
    return replace(entry, document=document, video=entry.video and video_url(entry.video))


def all_served(entries: Iterable[Entry]) -> list[Entry]:
    """A damaged one is left out, and `library check` names it."""
    found = []
    for entry in entries:
        with suppress(StorageError):
            found.append(served(entry))
    return found


class Save(BaseModel):
    prompt: Checked
    run: str | None = Field(None, description="It is saved too, if it is a run of this very prompt.")
    source: str | None = Field(None, description="What the prompt was made from. This makes it a fork.")
    task: str | None = None
    key: Key = None
    edit: bool = Field(False, description="Make a version of the `source`, if that is the caller's to edit.")
    revert: bool = Field(False, description="Make an earlier version the latest, even if it is unchanged.")


class Details(BaseModel):
    """What is left out stays as it is."""

    title: str | None = None
    notes: str | None = None
    tags: list[str] | None = Field(None, max_length=100)


@router.get("/library")
def summaries(caller: Caller, query: Annotated[Query, Depends()]) -> list[dict[str, Any]]:
    """The same as `library list --json`."""
    return [entry.summary() for entry in caller.working().library.entries(query=query)]


@router.get("/prompts")
def prompts(
    caller: Caller, query: Annotated[Query, Depends()], offset: Count = 0, limit: PageSize = 24
) -> list[Entry]:
    """Newest first."""
    return all_served(caller.studio.library.entries(limit, offset, query))


@router.post("/prompts")
def save(studio: SignedIn, asked: Save) -> Entry:
    """Save a prompt. The answer is the version and the run that were sent, and tells what was `added`."""
    return served(studio.save(asked.prompt, **{name: value for name, value in asked if name != "prompt"}))


@router.get("/prompts/{ref}")
def saved(caller: Caller, ref: str) -> Entry:
    return served(caller.studio.library.entry(ref))


@router.put("/prompts/{ref}")
def revise(studio: SignedIn, ref: str, prompt: Prompt, run: Annotated[str | None, Body()] = None) -> Entry:
    """Save an edit as a new version."""
    return served(studio.revise(ref, prompt, run))


@router.patch("/prompts/{ref}")
def describe(studio: SignedIn, ref: str, details: Details) -> Entry:
    """Change the title, the notes or the tags, as a new version."""
    return served(studio.library.edit(ref, **dict(details)))


@router.put("/prompts/{ref}/notes")
def annotate(studio: SignedIn, ref: str, notes: Annotated[str, Body(embed=True)]) -> Entry:
    return served(studio.library.annotate(ref, notes))


@router.delete("/prompts/{ref}")
def delete(studio: SignedIn, ref: str) -> None:
    """Put it in the bin."""
    studio.library.set_standing(ref, Standing(deleted=True))


@router.put("/prompts/{ref}/standing")
def stand(studio: SignedIn, ref: str, standing: Standing) -> Entry:
    """Share, publish, feature, delete or restore it."""
    return served(studio.library.set_standing(ref, standing))


@router.get("/prompts/{ref}/versions")
def versions(caller: Caller, ref: str) -> list[Entry]:
    return all_served(caller.studio.library.versions(ref))


@router.get("/prompts/{ref}/runs")
def runs(caller: Caller, ref: str) -> list[Entry]:
    return all_served(caller.studio.library.runs(ref))


@router.get("/prompts/{ref}/diff/{other}")
def diff(caller: Caller, ref: str, other: str) -> Difference:
    return caller.studio.diff(ref, other)


@router.post("/prompts/{ref}/revert")
def revert(studio: SignedIn, ref: str) -> Entry:
    """Go back to this version, by making a new one like it."""
    return served(studio.library.revert(ref))


@router.post("/prompts/{ref}/measure")
def measure(
    caller: Caller, studio: SignedIn, ref: str, policy: str | None = None, masks: str | None = None
) -> Entry:
    """Run it on 20 new layouts, and keep its success rate."""
    return served(studio.measure(ref, caller.service.policy(policy), caller.service.mask_source(masks)))


@router.delete("/bin")
def empty_bin(studio: SignedIn) -> int:
    """Remove what is in it for good, and answer how much that was."""
    return studio.library.empty_bin()

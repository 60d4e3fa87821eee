"""Saved prompts: finding, saving, their versions, and who sees them."""

from datetime import datetime
from typing import Annotated, Any

from fastapi import APIRouter, Body, Depends
from pydantic import BaseModel

from vima_core.prompt import Document

from ..caller import Caller, SignedIn
from ..comparison import Difference
from ..library import Entry, Query, Standing
from ..library.access import Visibility
from ..library.entries import Rate
from ..service import video_url
from .shared import Count, PageSize, Prompt

router = APIRouter(prefix="/api", tags=["library"])

Optional = Annotated[str | None, Body()]


class Saved(BaseModel):
    """One version of a prompt, with one of its runs if it has any."""

    id: str
    created: datetime
    author: str
    curated: bool
    visibility: Visibility
    featured: bool
    deleted: bool
    editable: bool
    task: str | None
    fork: bool
    source: str | None
    source_version: str | None
    version: str
    number: int
    parent: int | None
    latest: bool
    edited: datetime
    title: str
    notes: str
    tags: list[str]
    document: Document
    rate: Rate | None
    run: str | None
    ran: datetime | None
    policy: str | None
    verdict: str | None
    video: str | None

    @classmethod
    def of(cls, entry: Entry) -> "Saved":
        return cls.model_validate({**vars(entry), "video": entry.video and video_url(entry.video)})


class Details(BaseModel):
    """What is left out stays as it is."""

    title: str | None = None
    notes: str | None = None
    tags: list[str] | None = None


@router.get("/library")
def summaries(caller: Caller, query: Annotated[Query, Depends()]) -> list[dict[str, Any]]:
    """The same as `library list --json`."""
    return [entry.summary() for entry in caller.working().library.entries(query=query)]


@router.get("/prompts")
def prompts(
    caller: Caller, query: Annotated[Query, Depends()], offset: Count = 0, limit: PageSize = 24
) -> list[Saved]:
    """Newest first."""
    return [*map(Saved.of, caller.studio.library.entries(limit, offset, query))]


@router.post("/prompts")
def save(
    studio: SignedIn, prompt: Prompt, run: Optional = None, source: Optional = None, task: Optional = None
) -> Saved:
    """Save a new prompt, with the run if that is one of this very prompt. `source` makes it a fork."""
    return Saved.of(studio.save(prompt, run, source, task))


@router.get("/prompts/{ref}")
def saved(caller: Caller, ref: str) -> Saved:
    return Saved.of(caller.studio.library.entry(ref))


@router.put("/prompts/{ref}")
def revise(studio: SignedIn, ref: str, prompt: Prompt, run: Optional = None) -> Saved:
    """Save an edit as a new version."""
    return Saved.of(studio.revise(ref, prompt, run))


@router.patch("/prompts/{ref}")
def describe(studio: SignedIn, ref: str, details: Details) -> Saved:
    """Change the title, the notes or the tags, as a new version."""
    return Saved.of(studio.library.edit(ref, **dict(details)))


@router.put("/prompts/{ref}/notes")
def annotate(studio: SignedIn, ref: str, notes: Annotated[str, Body(embed=True)]) -> Saved:
    return Saved.of(studio.library.annotate(ref, notes))


@router.delete("/prompts/{ref}")
def delete(studio: SignedIn, ref: str) -> None:
    """Put it in the bin."""
    studio.library.set_standing(ref, Standing(deleted=True))


@router.put("/prompts/{ref}/standing")
def stand(studio: SignedIn, ref: str, standing: Standing) -> Saved:
    """Share, publish, feature, delete or restore it."""
    return Saved.of(studio.library.set_standing(ref, standing))


@router.get("/prompts/{ref}/versions")
def versions(caller: Caller, ref: str) -> list[Saved]:
    return [*map(Saved.of, caller.studio.library.versions(ref))]


@router.get("/prompts/{ref}/runs")
def runs(caller: Caller, ref: str) -> list[Saved]:
    return [*map(Saved.of, caller.studio.library.runs(ref))]


@router.get("/prompts/{ref}/diff/{other}")
def diff(caller: Caller, ref: str, other: str) -> Difference:
    return caller.studio.diff(ref, other)


@router.post("/prompts/{ref}/revert")
def revert(studio: SignedIn, ref: str) -> Saved:
    """Go back to this version, by making a new one like it."""
    return Saved.of(studio.library.revert(ref))


@router.post("/prompts/{ref}/measure")
def measure(
    caller: Caller, studio: SignedIn, ref: str, policy: str | None = None, masks: str | None = None
) -> Saved:
    """Run it on 20 new layouts, and keep its success rate."""
    return Saved.of(studio.measure(ref, caller.service.policy(policy), caller.service.mask_source(masks)))


@router.delete("/bin")
def empty_bin(studio: SignedIn) -> int:
    """Remove what is in it for good, and answer how much that was."""
    return studio.library.empty_bin()

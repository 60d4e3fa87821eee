"""The routes that the page's scripts call. They are not part of the public API."""

import secrets
from typing import Annotated

from fastapi import APIRouter, Body, Query
from pydantic import Base64Bytes, BaseModel

from vima_core.advice import warnings
from vima_core.errors import UserError
from vima_core.prompt import Document
from vima_core.prompt.reading import load_document
from vima_core.record import RunRecord
from vima_core.seeds import Stream
from vima_core.tasks import TASKS, tasks_of
from vima_core.tasks.shuffle import shuffled

from ..examples import writing_example, writing_examples
from ..library import Entry
from ..service import Service, video_url
from .views import Draft, PromptView, RunView, held_run, origin, prompt_view

_CARDS_PER_PAGE = 24


class Example(BaseModel):
    task: str
    number: int
    title: str
    levels: tuple[str, ...]


class Card(BaseModel):
    id: str
    created: str
    title: str
    verdict: str | None
    policy: str | None
    video: str | None
    prompt: PromptView


class Shelf(BaseModel):
    cards: list[Card]
    more: bool


def page_routes(service: Service) -> APIRouter:
    router, library = APIRouter(), service.library

    @router.get("/examples")
    def examples() -> list[Example]:
        return [
            Example(task=name, number=each.number, title=each.title, levels=each.levels)
            for name, each in TASKS.items()
        ]

    @router.get("/examples/{task}")
    def example(task: str, level: str, seed: Annotated[int | None, Query(ge=0)] = None) -> PromptView:
        tasks_of(level, [task])
        rng = Stream.EXAMPLES.rng(secrets.randbits(32) if seed is None else seed)
        return prompt_view(TASKS[task].example(rng, level))

    @router.get("/writing")
    def writings() -> dict[str, str]:
        return {name: document.title for name, document in writing_examples().items()}

    @router.get("/writing/{name}")
    def writing(name: str) -> PromptView:
        return prompt_view(writing_example(name))

    @router.post("/open")
    def open_file(name: Annotated[str, Body()], content: Annotated[Base64Bytes, Body()]) -> PromptView:
        try:
            return prompt_view(load_document(content, is_json=name.lower().endswith(".json")))
        except UserError as error:
            raise UserError(f"{name}: {error}") from error

    @router.post("/shuffle")
    def shuffle(source: Annotated[str, Body(embed=True)]) -> PromptView:
        return prompt_view(shuffled(origin(source), Stream.EXAMPLES.rng(secrets.randbits(32))))

    @router.post("/check")
    def check(draft: Draft, policy: Annotated[str, Body()]) -> dict[str, list[str]]:
        """A draft is often invalid while it is typed, so that is an answer and not an error."""
        try:
            return {"warnings": warnings(draft.document(), service.policy(policy)), "errors": []}
        except UserError as error:
            return {"warnings": [], "errors": [str(error)]}

    @router.get("/runs/{token}")
    def held(token: str) -> RunView:
        return held_run(token, service.studio.unsaved.record(token))

    @router.post("/library")
    def save(draft: Draft, token: Annotated[str | None, Body()] = None) -> Card:
        return _card(service.studio.save(draft.document(), token))

    @router.get("/library")
    def shelf(offset: Annotated[int, Query(ge=0, le=10**9)] = 0) -> Shelf:
        entries = library.entries(_CARDS_PER_PAGE + 1, offset)
        return Shelf(
            cards=[_card(entry) for entry in entries[:_CARDS_PER_PAGE]], more=len(entries) > _CARDS_PER_PAGE
        )

    @router.get("/library/{entry_id}/run")
    def saved(entry_id: str) -> RunView | None:
        entry = library.entry(entry_id)
        if stored := library.record_json(entry):
            return RunView(
                record=RunRecord.model_validate_json(stored), video=entry.video and video_url(entry.video)
            )
        return None

    return router


def _card(entry: Entry) -> Card:
    return Card(
        id=entry.id,
        created=entry.created.isoformat(),
        title=entry.title,
        verdict=entry.verdict,
        policy=entry.policy,
        video=entry.video and video_url(entry.video),
        prompt=prompt_view(Document.model_validate(entry.document)),
    )

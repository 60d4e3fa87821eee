"""Running a prompt, and looking into a run."""

from collections.abc import Generator
from contextlib import closing
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Body, Depends, Query, Request, Response
from fastapi import Path as PathParameter
from fastapi.responses import FileResponse, JSONResponse
from pydantic import BaseModel

from vima_core.prompt import Document
from vima_core.prompt.document import MAX_STEPS
from vima_core.prompt.reading import load_document
from vima_core.runs.demonstration import Move
from vima_core.runs.record import Answer, Blame, Ending, Refusal, Removal, RunRecord, Verdict, WhatIf
from vima_core.utils.arrays import Point

from ...errors import MissingError
from ...library import VISITOR
from ...library.unsaved import TOKEN_LENGTH
from ...studio import HeldRun, Result, Studio
from ...studio.comparison import Comparison
from ...workers.run_job import Update
from ..auth import Caller
from ..routing import ThreadedRoute
from ..service import video_url
from .parameters import Prompt, raw_body
from .streaming import Lines


class Place(BaseModel):
    at: Point
    z: float
    yaw: float


class Step(BaseModel):
    pose0: Point
    pose1: Point
    turn: float
    prompt: int
    sure: float | None
    objects: dict[str, Place]


class Turn(BaseModel):
    verdict: Verdict
    ended: Ending
    faults: list[str]
    declined: Refusal | None


class Event(BaseModel):
    index: int
    after: int
    prompt: int


class Summary(BaseModel):
    id: str | None
    run: str
    verdict: Verdict
    ended: Ending
    sure: float | None
    confidence: float | None
    declined: Refusal | None
    faults: list[str]
    blame: Blame | None
    traceback: str | None
    warnings: list[str]
    steps: list[Step]
    objects: dict[str, Place]
    turns: list[Turn]
    events: list[Event]
    video: str | None


class Run(BaseModel):
    id: str
    record: RunRecord
    video: str | None

    @classmethod
    def of(cls, held: HeldRun) -> "Run":
        return cls(id=held.token, record=held.record, video=video_url(f"{held.token}.mp4"))


class Progress(BaseModel):
    """It has one of these."""

    update: Update | None = None
    finished: Run | None = None


router = APIRouter(tags=["runs"], route_class=ThreadedRoute)


async def _posted(caller: Caller, request: Request) -> Document:
    """The prompt to run. This is in the request's own thread, like all of a `ThreadedRoute`."""
    caller.running()
    return load_document(await request.body(), "json" in request.headers.get("content-type", ""))


Posted = Annotated[Document, Depends(_posted)]
FromFrame = Annotated[int, Query(ge=0, description="The first frame to send, in a run that goes on.")]
Patches = Annotated[bool, Query(description="Send only the part of each frame that has changed.")]
After = Annotated[str | None, Query(description="The id of the run that it goes on from, to save time.")]
Moves = Annotated[list[Move], Body(max_length=MAX_STEPS)]
_PROMPT_FILE = raw_body("application/yaml", "application/json")


@router.get("/healthz")
async def health(request: Request) -> JSONResponse:
    status = request.app.state.service.status()
    return JSONResponse({"status": status}, 200 if status == "ready" else 503)


@router.post("/api/run", response_model=Summary, openapi_extra=_PROMPT_FILE)
def run(
    caller: Caller,
    prompt: Posted,
    policy: str | None = None,
    masks: str | None = None,
    video: bool = True,
    save: bool = True,
) -> dict[str, Any]:
    """Run the prompt file in the body. A visitor's run is not saved."""
    studio, service = caller.studio, caller.service
    result = studio.run(
        prompt, service.policy(policy), service.mask_source(masks), video, save and caller.user != VISITOR
    )
    return _summary(studio, result)


def _summary(studio: Studio, result: Result) -> dict[str, Any]:
    return {
        **result.summary(),
        "run": studio.hold(result),
        "video": result.video and video_url(result.video.name),
    }


@router.post("/api/watch", response_model=Progress, openapi_extra=_PROMPT_FILE)
def watch(
    caller: Caller,
    prompt: Posted,
    policy: str | None = None,
    masks: str | None = None,
    from_frame: FromFrame = 0,
    after: After = None,
    patches: Patches = False,
) -> Lines:
    """Run it live: a line of JSON for each place in the queue and each few frames. Leaving stops the run."""
    policy, masks = caller.service.policy(policy), caller.service.mask_source(masks)
    return _progress(
        caller.studio.watch(prompt, policy, masks, from_frame=from_frame, after=after, patches=patches)
    )


@router.post("/api/demonstrate", response_model=Summary)
def demonstrate(
    caller: Caller, prompt: Prompt, moves: Moves, video: bool = True, save: bool = True
) -> dict[str, Any]:
    """Take the arm: make these moves on the prompt's table."""
    studio = caller.running()
    return _summary(studio, studio.demonstrate(prompt, moves, video, save and caller.user != VISITOR))


@router.post("/api/demonstrate/watch", response_model=Progress)
def watch_demonstration(
    caller: Caller,
    prompt: Prompt,
    moves: Moves,
    from_frame: FromFrame = 0,
    after: After = None,
    patches: Patches = False,
) -> Lines:
    """The same live, as `/api/watch` tells it."""
    studio = caller.running()
    person = studio.person(prompt, moves)
    return _progress(studio.watch(prompt, person, from_frame=from_frame, after=after, patches=patches))


def _progress(events: Generator[Update | HeldRun]) -> Lines:
    def lines() -> Generator[str]:
        with closing(events):
            for event in events:
                told = (
                    Progress(update=event) if isinstance(event, Update) else Progress(finished=Run.of(event))
                )
                yield told.model_dump_json()

    return Lines(lines())


@router.get("/api/runs/{run}")
def record(caller: Caller, run: str) -> Run:
    """All that was recorded: detections, attention, heat maps and runners-up."""
    found, video = caller.studio.record(run), caller.studio.video(run)
    return Run(id=run, record=found, video=video_url(video.name) if video else None)


@router.get("/api/runs/{run}/as-prompt")
def as_prompt(caller: Caller, run: str, keep_text: bool = False) -> Document:
    """A prompt with demo frames and a goal that ask for what the run did."""
    return caller.studio.as_prompt(caller.studio.record(run), keep_text)


@router.post("/api/runs/{run}/inspect")
def inspect(caller: Caller, run: str, policy: str | None = None, masks: str | None = None) -> Run:
    """Show a recorded episode to a policy. The answer is a new run, with what it sees and decides."""
    return Run.of(
        caller.running().inspect(run, caller.service.policy(policy), caller.service.mask_source(masks))
    )


@router.post("/api/runs/{run}/what-if")
def what_if(caller: Caller, run: str, question: WhatIf) -> Answer:
    """Decide one step again, with other masks or without some detections."""
    found, service = caller.studio.record(run), caller.service
    question.masks = service.mask_source(question.masks or found.masks)
    return caller.working().what_if(found, question, service.policy(_decider(found)))


@router.get("/api/runs/{run}/evidence")
def evidence(caller: Caller, run: str, step: int = 0, prompt: int = 0) -> list[Removal]:
    """Decide one step again without each word and chip in turn."""
    return [*_removals(caller, run, step, prompt)]


@router.get("/api/runs/{run}/evidence/watch", response_model=Removal)
def watch_evidence(caller: Caller, run: str, step: int = 0, prompt: int = 0) -> Lines:
    """The same, with a line of JSON for each as it is found."""
    return Lines(each.model_dump_json() for each in _removals(caller, run, step, prompt))


def _removals(caller: Caller, run: str, step: int, prompt: int) -> Generator[Removal]:
    found, service = caller.studio.record(run), caller.service
    policy = service.policy(_decider(found))
    return caller.working().watch_evidence(found, step, policy, service.mask_source(found.masks), prompt)


def _decider(record: RunRecord) -> str | None:
    """A run without decisions is refused later, with the reason."""
    return record.decider if record.decisions else None


@router.get("/api/runs/{run}/video.{kind}", response_class=FileResponse)
def film(
    caller: Caller,
    run: str,
    kind: Literal["mp4", "gif"],
    camera: str = "front",
    caption: bool = True,
    size: str = "360p",
) -> Response:
    """The run from the front, close, top or side camera or from a free one, with the prompt beneath it."""
    return FileResponse(caller.working().film(caller.studio.record(run), kind, camera, caption, size))


@router.get("/api/runs/{run}/compare/{other}")
def compare(caller: Caller, run: str, other: str) -> Comparison:
    return caller.studio.compare(*map(caller.studio.record, (run, other)))


@router.get("/videos/{name}.mp4", response_class=FileResponse)
def video(
    caller: Caller, name: Annotated[str, PathParameter(pattern="^[0-9a-f]{32}([0-9a-f]{32})?$")]
) -> Response:
    studio = caller.studio
    if path := studio.video(name) if len(name) == TOKEN_LENGTH else studio.library.video(f"{name}.mp4"):
        return FileResponse(path, headers={"Cache-Control": "private, max-age=31536000, immutable"})
    raise MissingError("There is no such video.")

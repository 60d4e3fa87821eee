"""Running a prompt, and looking into a run."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Request, Response
from fastapi import Path as PathParameter
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse, JSONResponse
from pydantic import BaseModel

from vima_core.arrays import Point
from vima_core.prompt.reading import load_document
from vima_core.record import Answer, Blame, Ending, Removal, RunRecord, Verdict, WhatIf

from ..comparison import Comparison
from ..service import Service, video_url
from .shared import raw_body

_FOR_GOOD = {"Cache-Control": "private, max-age=31536000, immutable"}


class Place(BaseModel):
    at: Point
    z: float
    yaw: float


class Step(BaseModel):
    pose0: Point
    pose1: Point
    turn: float
    objects: dict[str, Place]


class Summary(BaseModel):
    id: str | None
    run: str
    verdict: Verdict
    ended: Ending
    sure: float | None
    faults: list[str]
    blame: Blame | None
    warnings: list[str]
    steps: list[Step]
    objects: dict[str, Place]
    video: str | None


class Run(BaseModel):
    id: str
    record: RunRecord
    video: str | None


def run_routes(service: Service) -> APIRouter:
    router, studio = APIRouter(tags=["runs"]), service.studio

    @router.get("/healthz")
    async def health() -> JSONResponse:
        status = service.status()
        return JSONResponse({"status": status}, 200 if status == "ready" else 503)

    @router.post(
        "/api/run", response_model=Summary, openapi_extra=raw_body("application/yaml", "application/json")
    )
    async def run(
        request: Request,
        policy: str | None = None,
        masks: str = "detector",
        video: bool = True,
        save: bool = True,
    ) -> dict[str, Any]:
        """Run the prompt file in the body."""
        content, is_json = await request.body(), "json" in request.headers.get("content-type", "")

        def work() -> dict[str, Any]:
            result = studio.run(load_document(content, is_json), service.policy(policy), masks, video, save)
            return {
                **result.summary(),
                "run": studio.hold(result),
                "video": result.video and video_url(result.video.name),
            }

        return await run_in_threadpool(work)

    @router.get("/api/runs/{run}")
    def record(run: str) -> Run:
        """All that was recorded: detections, attention, heat maps and runners-up."""
        found, video = studio.record(run), studio.video(run)
        return Run(id=run, record=found, video=video_url(video.name) if video else None)

    @router.post("/api/runs/{run}/what-if")
    def what_if(run: str, question: WhatIf) -> Answer:
        """Decide one step again, with other masks or without some detections."""
        found = studio.record(run)
        return studio.what_if(found, question, service.policy(found.policy))

    @router.get("/api/runs/{run}/evidence")
    def evidence(run: str, step: int = 0) -> list[Removal]:
        """Decide one step again without each word and chip in turn."""
        found = studio.record(run)
        return studio.evidence(found, step, service.policy(found.policy))

    @router.get("/api/runs/{run}/video.{kind}", response_class=FileResponse)
    def film(run: str, kind: Literal["mp4", "gif"], camera: str = "front", caption: bool = True) -> Response:
        """The run from the front, close, top or side camera, with the prompt beneath it."""
        return FileResponse(studio.film(studio.record(run), kind, camera, caption), headers=_FOR_GOOD)

    @router.get("/api/runs/{run}/compare/{other}")
    def compare(run: str, other: str) -> Comparison:
        return studio.compare(studio.record(run), studio.record(other))

    @router.get("/videos/{name}.mp4", response_class=FileResponse)
    def video(name: Annotated[str, PathParameter(pattern="^[0-9a-f]{32,64}$")]) -> Response:
        for path in (service.library.media.path(f"{name}.mp4"), studio.unsaved.video(name)):
            if path.exists():
                return FileResponse(path, headers=_FOR_GOOD)
        return JSONResponse({"error": "There is no such video."}, 404)

    return router

"""The HTTP API for users' programs."""

from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from fastapi import Path as PathParameter
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse, JSONResponse

from vima_core.prompt.reading import load_document
from vima_core.workspace import mask_source

from .service import Service, video_url


def api_routes(service: Service) -> APIRouter:
    router = APIRouter()

    @router.get("/healthz")
    async def health() -> JSONResponse:
        status = service.status()
        return JSONResponse({"status": status}, 200 if status == "ready" else 503)

    @router.post("/api/run")
    async def run(
        request: Request,
        policy: str | None = None,
        masks: str = "detector",
        video: bool = True,
        save: bool = True,
    ) -> dict[str, Any]:
        content, is_json = await request.body(), "json" in request.headers.get("content-type", "")

        def work() -> dict[str, Any]:
            document = load_document(content, is_json)
            result = service.studio.run(document, service.policy(policy), mask_source(masks), video, save)
            return {**result.summary(), "video": result.video and video_url(result.video.name)}

        return await run_in_threadpool(work)

    @router.get("/api/library")
    def library() -> list[dict[str, str | None]]:
        return [entry.summary() for entry in service.library.entries()]

    @router.get("/videos/{name}.mp4")
    def video(name: Annotated[str, PathParameter(pattern="^[0-9a-f]{32,64}$")]) -> Response:
        for path in (service.library.media.path(f"{name}.mp4"), service.studio.unsaved.video(name)):
            if path.exists():
                return FileResponse(path, headers={"Cache-Control": "private, max-age=31536000, immutable"})
        return JSONResponse({"error": "There is no such video."}, 404)

    return router

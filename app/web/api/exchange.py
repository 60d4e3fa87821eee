"""Bundles and static sites, out and in."""

import shutil
from pathlib import Path
from typing import Annotated

import anyio
from fastapi import APIRouter, Query, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse
from starlette.background import BackgroundTask

from vima_core.errors import UserError

from ...errors import TooLargeError, storing
from ...exchange.importing import Imported
from ...library import Collection, Library
from ..auth import Caller, SignedIn
from ..routing import ThreadedRoute, in_thread
from .parameters import raw_body

router = APIRouter(prefix="/api", tags=["library"], route_class=ThreadedRoute)

MAX_OFFLINE_BYTES = 100_000_000

Ids = Annotated[list[str], Query(default_factory=list, max_length=200)]


def _download(path: Path, name: str) -> FileResponse:
    return FileResponse(path, filename=name, background=BackgroundTask(path.unlink))


def check_offline_size(library: Library, collection: Collection) -> None:
    """A page that holds its runs is made in memory."""
    names = [name for entry in collection.items for name in (entry.record, entry.video) if name]
    if sum(map(library.media.unpacked_size, names)) > MAX_OFFLINE_BYTES:
        raise TooLargeError(
            f"Its runs and videos hold over {MAX_OFFLINE_BYTES // 10**6} MB. Split the collection, or use "
            "the command `vima-studio library site`."
        )


@router.get("/export", response_class=FileResponse)
def export(caller: Caller, prompt: Ids, collection: Ids, experiment: Ids) -> FileResponse:
    """A bundle of these prompts, collections and experiments or, with none, of all of one's own work."""
    studio = caller.working()
    studio.export(path := studio.unsaved.scratch(".zip"), prompt, collection, experiment)
    return _download(path, "vima-studio-bundle.zip")


@router.get("/collections/{collection}/site.zip", response_class=FileResponse)
def site(caller: Caller, collection: str) -> FileResponse:
    """The collection as a static site."""
    studio = caller.working()
    check_offline_size(studio.library, studio.library.collections.get(collection))
    studio.export_site(collection, path := studio.unsaved.scratch(".zip"))
    return _download(path, "vima-studio-site.zip")


@router.post("/import", openapi_extra=raw_body("application/octet-stream"))
async def take_in(request: Request, studio: SignedIn, name: str = "bundle.zip") -> Imported:
    """The body is a bundle, a prompt file or a recorded episode. The end of its `name` tells which."""
    suffix = next((each for each in (".zip", ".npz", ".json") if name.lower().endswith(each)), ".yaml")
    # A folder of its own, so that a prompt file finds no pictures in it.
    folder = await run_in_threadpool(studio.unsaved.scratch, ".upload")
    path = folder / f"upload{suffix}"
    try:
        with storing("the data folder"):
            folder.mkdir()
            async with await anyio.open_file(path, "wb") as file:
                async for chunk in request.stream():
                    await file.write(chunk)
        return await in_thread(request, lambda: studio.import_upload(path))
    except UserError as error:
        error.args = (f"{name[:80]}: {error}",)
        raise
    finally:
        await run_in_threadpool(shutil.rmtree, folder, ignore_errors=True)

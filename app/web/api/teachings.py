"""Teaching a policy, which goes on in the background."""

from functools import partial

from fastapi import APIRouter
from fastapi.responses import FileResponse
from pydantic import BaseModel, Field

from vima_core.teaching.course import Course
from vima_core.teaching.report import MAX_LESSONS

from ...errors import ConflictError
from ...studio.teachings import Teaching
from ..auth import Caller, SignedIn
from ..routing import ThreadedRoute
from .parameters import Checked


class NewTeaching(BaseModel, extra="forbid"):
    name: str = Field(max_length=100)
    prompts: list[Checked] = Field(max_length=MAX_LESSONS)
    policy: str | None = Field(None, description="The one to start from. The default is the server's.")


router = APIRouter(prefix="/api/teachings", tags=["teaching"], route_class=ThreadedRoute)


@router.post("")
def begin(caller: Caller, studio: SignedIn, asked: NewTeaching) -> Teaching:
    if f"{asked.name}.safetensors" in caller.service.policies:
        raise ConflictError(f"There is a policy called {asked.name} already. Choose another name.")
    course = Course.of(asked.prompts, caller.service.policy(asked.policy))
    titles = [name for name, _ in course.lessons]
    return caller.service.teachings.begin(caller.user, asked.name, titles, partial(studio.teaching, course))


@router.get("")
def own(caller: Caller, _: SignedIn) -> list[Teaching]:
    return caller.service.teachings.of(caller.user)


@router.get("/{name}/checkpoint", response_class=FileResponse)
def checkpoint(caller: Caller, _: SignedIn, name: str) -> FileResponse:
    path = caller.service.teachings.checkpoint(caller.user, name)
    return FileResponse(path, filename=path.name, media_type="application/octet-stream")


@router.delete("/{name}")
def delete(caller: Caller, _: SignedIn, name: str) -> None:
    """Cancel it, or delete its checkpoint for good."""
    caller.service.teachings.delete(caller.user, name)

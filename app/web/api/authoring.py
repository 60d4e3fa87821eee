"""Making and checking prompts."""

import secrets
from typing import Annotated

from fastapi import APIRouter, Body, Response, UploadFile
from pydantic import BaseModel

from vima_core.analysis.advice import Advice
from vima_core.errors import UserError
from vima_core.prompt import Document
from vima_core.prompt.document import Photo
from vima_core.prompt.pictures import no_files
from vima_core.prompt.reading import load_document
from vima_core.prompt.writing import to_yaml
from vima_core.runs.record import ReadBackRecord

from ..auth import Caller
from ..routing import ThreadedRoute
from .parameters import Prompt


class CutOut(BaseModel):
    image: str


router = APIRouter(prefix="/api", tags=["authoring"], route_class=ThreadedRoute)


@router.post("/cut-out")
def cut_out(caller: Caller, file: UploadFile, marks: str | None = None) -> CutOut:
    """Cut a thing out of a picture. The answer's data URI can be an object's `image`.

    On a busy background it needs `marks`, as JSON: `{"box": [0.2, 0.1, 0.8, 0.9]}`.
    """
    studio, content = caller.working(), file.file.read()
    return CutOut(image=studio.cut_out_marked(content, marks) if marks else studio.cut_out(content))


@router.post("/photo")
def photo(caller: Caller, file: list[UploadFile]) -> Photo:
    """Check the two camera pictures of a frame. The answer can be one of a prompt's `photos`."""
    return caller.working().photo([each.file.read() for each in file])


@router.post("/read")
def read(caller: Caller, file: list[UploadFile]) -> Document:
    """Read a prompt file, which comes with the pictures that it names."""
    caller.working()
    files = {each.filename or "": each.file.read() for each in file}
    name = next(
        (each for each in files if each.lower().endswith((".yaml", ".yml", ".json"))), next(iter(files))
    )

    def picture(path: str) -> bytes:
        return files.get(path.replace("\\", "/").rpartition("/")[2]) or no_files(path)

    try:
        return load_document(files[name], name.lower().endswith(".json"), picture)
    except UserError as error:
        raise UserError(f"{name}: {error}") from error


@router.post("/write", response_class=Response)
def write(_: Caller, prompt: Prompt) -> Response:
    """The prompt as a YAML file that holds its pictures."""
    return Response(to_yaml(prompt), media_type="application/yaml")


@router.post("/advise")
def advise(caller: Caller, prompt: Prompt, policy: Annotated[str | None, Body()] = None) -> list[Advice]:
    return caller.studio.advise(prompt, caller.service.policy(policy))


@router.post("/read-back")
def read_back(
    caller: Caller,
    prompt: Prompt,
    policy: Annotated[str | None, Body()] = None,
    masks: Annotated[str | None, Body()] = None,
) -> ReadBackRecord | None:
    """What each phrase means to the policy, and whether it would decline. It gives way to all other work."""
    return caller.reading().read_back(
        prompt, caller.service.policy(policy), caller.service.mask_source(masks)
    )


@router.post("/shuffle")
def shuffle(caller: Caller, prompt: Prompt, seed: Annotated[int | None, Body(ge=0)] = None) -> Document:
    return caller.studio.shuffle(prompt, secrets.randbits(32) if seed is None else seed)


@router.post("/take-frame")
def take_frame(
    caller: Caller, prompt: Prompt, run: Annotated[str, Body()], steps: Annotated[int, Body()]
) -> Document:
    """Add a frame of a run's table, as it was after so many steps."""
    return caller.studio.take_frame(prompt, caller.studio.record(run), steps)

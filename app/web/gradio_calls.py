"""Lets `gradio_client` run a prompt, as the same caller and under the same limits as `POST /api/run`."""

import json
from collections.abc import Callable
from typing import Annotated, Any

import gradio as gr
from fastapi import FastAPI, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import AfterValidator, BaseModel, Field, StrictBool, ValidationError
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from vima_core.errors import UserError
from vima_core.prompt.reading import load_document

from ..workers.pool import WorkerError
from .api import runs
from .auth import caller_of
from .routing import MAX_VALUES
from .security import GRADIO_JOIN

_Name = Annotated[str, Field(max_length=200)]
_Prompt = str | Annotated[dict[str, Any], AfterValidator(json.dumps)]


class _Call(BaseModel):
    """Gradio would take a dictionary for a file to fetch or to open, so it is given none."""

    data: tuple[_Prompt, _Name, _Name, StrictBool, StrictBool]
    fn_index: int
    session_hash: _Name


class PlainCallsMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("path") != GRADIO_JOIN:
            return await self._app(scope, receive, send)
        if not (body := await run_in_threadpool(_plain, await Request(scope, receive).body())):
            refusal = {"error": "Give a prompt as text or as a dictionary, two names and two booleans."}
            return await JSONResponse(refusal, 400)(scope, receive, send)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_plain() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, receive_plain, send)


def _plain(body: bytes) -> bytes | None:
    try:
        if sum(map(body.count, b",[{")) <= MAX_VALUES:
            return json.dumps(dict(_Call.model_validate_json(body))).encode()
    except ValidationError:
        pass
    return None


def run_call(app: FastAPI) -> Callable[..., object]:
    async def run(
        request: gr.Request,
        prompt: str,
        policy: str = "",
        masks: str = "",
        video: bool = True,
        save: bool = True,
    ) -> dict[str, Any]:
        """Run a prompt file's text, or a dictionary. A visitor's run is not saved."""

        def work() -> dict[str, Any]:
            assert request.request
            caller = caller_of(Request({**request.request.scope, "app": app}))
            caller.running()
            document = load_document(prompt.encode(errors="replace"), prompt.lstrip().startswith('{"'))
            return runs.run(caller, document, policy, masks, video, save)

        try:
            return await run_in_threadpool(work)
        except (UserError, WorkerError) as error:
            raise gr.Error(str(error), print_exception=False) from error

    return run

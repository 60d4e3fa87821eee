"""Keeps each request's work off the event loop, and cancels it when the caller leaves.

FastAPI parses a body, validates it and encodes the answer on the loop, even for a route that is not `async`.
"""

import asyncio
import json
import threading
from collections.abc import Callable, Coroutine
from contextlib import nullcontext
from inspect import iscoroutinefunction
from tempfile import SpooledTemporaryFile
from typing import IO, Any, TypeVar

from fastapi import HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.routing import APIRoute
from starlette.types import Message, Receive

from vima_core.utils.cancellation import cancelled_when

from ..errors import TooLargeError, storing

Value = TypeVar("Value")

MAX_VALUES = 60_000
"""Python parses JSON without a pause, and each value takes time and memory."""
_MAX_FIELDS, _LARGE_BYTES, _CHUNK_BYTES = 200, 1_000_000, 65_536
_large_requests = asyncio.Semaphore(4)
"""The others wait with their bodies on disk."""


class _Request(Request):
    async def json(self) -> Any:
        return json.loads(await self.body(), object_hook=_narrow)


def _narrow(fields: dict[str, Any]) -> dict[str, Any]:
    """Each unknown field would get an error of its own."""
    if len(fields) > _MAX_FIELDS:
        raise HTTPException(413, f"That is too large. A JSON object may have {_MAX_FIELDS} fields.")
    return fields


class ThreadedRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_in_thread(request: Request) -> Response:
            with SpooledTemporaryFile(_LARGE_BYTES) as body:
                size = await _spool(request, body)
                again = _Request(request.scope, _replaying(body))
                async with _large_requests if size > _LARGE_BYTES else nullcontext():
                    return await in_thread(request, lambda: asyncio.run(handle(again)))

        return handle if iscoroutinefunction(self.endpoint) else handle_in_thread


async def in_thread(request: Request, work: Callable[[], Value]) -> Value:
    """Call it once the body has been read. The scope's event `left` is what cancels the work."""
    left = request.scope["left"] = threading.Event()
    watching = asyncio.create_task(set_on_leaving(request.receive, left))
    try:
        with cancelled_when(left.is_set):
            return await run_in_threadpool(work)
    finally:
        watching.cancel()


async def set_on_leaving(receive: Receive, left: threading.Event) -> None:
    while (await receive())["type"] != "http.disconnect":  # it also comes when the answer is whole
        pass
    left.set()


async def _spool(request: Request, body: IO[bytes]) -> int:
    is_json, values = "json" in request.headers.get("content-type", "").lower(), 0
    async for chunk in request.stream():
        values += sum(map(chunk.count, b",[{")) if is_json else 0
        if values > MAX_VALUES:
            raise TooLargeError(f"That is too large. A request may hold {MAX_VALUES:,} values.")
        with storing("the temporary folder"):
            body.write(chunk)
    return body.tell()


def _replaying(body: IO[bytes]) -> Receive:
    async def receive() -> Message:
        chunk = body.read(_CHUNK_BYTES)
        return {"type": "http.request", "body": chunk, "more_body": bool(chunk)}

    body.seek(0)
    return receive

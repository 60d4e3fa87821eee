"""Answers with a line of JSON for each thing that happens."""

import json
from collections import deque
from collections.abc import Generator
from contextlib import closing, suppress

import anyio
from anyio import from_thread, to_thread
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from vima_core.errors import UserError
from vima_core.utils.cancellation import CancelledError, cancelled_when, stop_if_cancelled

from ...workers.pool import WorkerError
from ..routing import set_on_leaving

_AHEAD, _PATIENCE_SECONDS = 200, 30
_MAX_UNSENT = 20_000_000
"""Characters that may wait for a slow reader."""
_HEADERS = [
    (b"content-type", b"application/x-ndjson"),
    (b"x-accel-buffering", b"no"),
    (b"cache-control", b"no-store"),
]


class Lines(Response):
    """A slow reader does not hold up the work, and one who leaves or stalls stops it.

    A fault before the first line is an ordinary refusal, and a later one is a last line with an `error`.
    """

    def __init__(self, lines: Generator[str]) -> None:
        super().__init__()
        self._lines, self._first = lines, next(lines, "")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        inlet, outlet = anyio.create_memory_object_stream[str](_AHEAD)
        unsent = deque([len(self._first)])

        async def offer(line: str) -> None:
            with anyio.fail_after(_PATIENCE_SECONDS):
                while sum(unsent) > _MAX_UNSENT:
                    stop_if_cancelled()
                    await anyio.sleep(0.05)
                unsent.append(len(line))
                await inlet.send(line)

        def pump() -> None:
            with (
                cancelled_when(scope["left"].is_set),
                closing(self._lines),
                suppress(anyio.BrokenResourceError, CancelledError, TimeoutError),
            ):
                try:
                    for line in self._lines:
                        from_thread.run(offer, line)
                except (UserError, WorkerError) as error:
                    from_thread.run(offer, json.dumps({"error": str(error)}))

        async def produce() -> None:
            with inlet, anyio.CancelScope(shield=True):
                await to_thread.run_sync(pump)

        async def deliver() -> None:
            with outlet:
                await send({"type": "http.response.start", "status": 200, "headers": [*_HEADERS]})
                async for line in outlet:
                    await send(
                        {"type": "http.response.body", "body": f"{line}\n".encode(), "more_body": True}
                    )
                    unsent.popleft()
            await send({"type": "http.response.body"})

        inlet.send_nowait(self._first)
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(produce)
            tasks.start_soon(deliver)
            await set_on_leaving(receive, scope["left"])
            tasks.cancel_scope.cancel()

"""Gives every refusal one form: `{"error": …}`, or a page for a browser that followed a link."""

import re
import reprlib
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse, Response
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from vima_core.errors import PromptError, UserError
from vima_core.utils.cancellation import CancelledError

from ..errors import BusyError
from ..share_pages import refusal_page
from ..workers.pool import WorkerError

_KINDS = {
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "string": "text",
    "list": "a list",
    "dict": "a JSON object",
    "model": "a JSON object",
    "dataclass": "a JSON object",
}


def add_error_handlers(app: FastAPI) -> None:
    for kind in (UserError, WorkerError, RequestValidationError, HTTPException, MemoryError):
        app.add_exception_handler(kind, _refuse)
    for left in (CancelledError, ClientDisconnect):  # nobody reads this answer
        app.add_exception_handler(left, lambda *_: Response(status_code=499))


def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        error = _explained(error.errors()[0])
    elif isinstance(error, MemoryError):
        error = BusyError("The server is short of memory. Try again in a moment.")
    if isinstance(error, HTTPException):
        status, fields, headers = error.status_code, {"error": f"{error.detail.rstrip('.')}."}, error.headers
    else:
        status = getattr(error, "status", 400) if isinstance(error, UserError) else 500
        fields, headers = {"error": str(error)}, None
    if isinstance(error, PromptError) and error.field:
        fields |= {"field": error.field, "plain": error.plain}
    fields = {key: text.encode(errors="replace").decode() for key, text in fields.items()}
    if request.headers.get("accept", "").startswith("text/html") and not request.url.path.startswith("/api"):
        return HTMLResponse(refusal_page(fields["error"]), status, headers)
    return JSONResponse(fields, status, headers)


def _explained(fault: Mapping[str, Any]) -> PromptError:
    field = ".".join(str(step)[:80] for step in fault["loc"][1:] or fault["loc"])
    kind, value = fault["type"], reprlib.repr(fault["input"])
    if kind == "json_invalid":
        return PromptError("body", "is not valid JSON", "")
    if kind in ("missing", "extra_forbidden"):
        return PromptError(field, "is missing" if kind == "missing" else "is not a known field", "")
    if found := re.fullmatch(rf"({'|'.join(_KINDS)})_(\w*type|parsing|from_float)", kind):
        return PromptError(field, f"{value} is not {_KINDS[found[1]]}", "")
    return PromptError.not_allowed(field, value, fault["msg"])

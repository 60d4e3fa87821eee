"""openpi's websocket protocol: the server sends its metadata, and then answers each observation.

Messages are msgpack with NumPy arrays, and a text message is the server's traceback.
"""

import weakref
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import Any

import msgpack
import numpy as np
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from vima_core.external.calls import Client, PolicyError, checked, timeout, within
from vima_core.external.names import public_name
from vima_core.external.replies import Reply

MAX_MESSAGE_BYTES = 200_000_000


def pack(message: object) -> bytes:
    def packed(value: object) -> dict[bytes, object]:
        if isinstance(value, np.ndarray):
            shape = {b"shape": value.shape}
            return {
                b"__ndarray__": True,
                b"data": value.tobytes(),
                b"dtype": _plain(value.dtype).str,
                **shape,
            }
        if isinstance(value, np.generic):
            return {b"__npgeneric__": True, b"data": value.item(), b"dtype": _plain(value.dtype).str}
        raise TypeError(f"a {type(value).__name__} cannot be sent")

    return msgpack.packb(message, default=packed)


def unpack(message: bytes) -> Any:
    """Raises ValueError."""

    def unpacked(fields: dict[Any, Any]) -> object:
        if b"__ndarray__" in fields:
            return np.frombuffer(fields[b"data"], _plain(fields[b"dtype"])).reshape(fields[b"shape"])
        if b"__npgeneric__" in fields:
            return _plain(fields[b"dtype"]).type(fields[b"data"])
        return fields

    try:
        return msgpack.unpackb(message, object_hook=unpacked)
    except (KeyError, OverflowError, TypeError, ValueError) as error:
        raise ValueError("the message is not msgpack with NumPy arrays") from error


def _plain(name: Any) -> np.dtype[Any]:
    if (dtype := np.dtype(name)).kind not in "biufSU":
        raise TypeError(f"an array of {dtype} cannot be sent")
    return dtype


class WebsocketClient(Client):
    """The protocol has no reset, so each request holds the prompt, and the first is marked."""

    def __init__(self, url: str) -> None:
        self._url, self._prompt = url, dict[str, Any]()
        self._connect()

    def _connect(self) -> None:
        with self._failing("cannot be reached"):
            connection = connect(
                self._url,
                compression=None,
                proxy=None,
                ping_interval=None,  # openpi's server answers no ping while it infers
                close_timeout=1,
                max_size=MAX_MESSAGE_BYTES,
            )
            self._socket = (stack := ExitStack()).enter_context(connection)
            self._close = weakref.finalize(self, stack.close)
            metadata = self._exchange("the connection", None)
        self.stops = not isinstance(metadata, dict) or bool(metadata.get("stops", True))

    @contextmanager
    def _failing(self, fate: str) -> Iterator[None]:
        try:
            yield
        except (OSError, WebSocketException) as error:
            raise PolicyError(f"The policy {public_name(self._url)} {fate}.", f"{error}\n") from None

    def _exchange(self, call: str, request: bytes | None) -> Any:
        def work() -> str | bytes:
            if request:
                socket.send(request)
            return socket.recv()

        socket = self._socket
        try:
            if isinstance(answer := within(timeout(), call, work), str):
                raise PolicyError(f"The policy's server reports an error in {call}.", answer[-20_000:])
        except BaseException:
            self._close()
            raise
        try:
            return unpack(answer)
        except ValueError as error:
            raise PolicyError(f"The policy's answer is no action: {error}.") from None

    def reset(self, prompt: str, prompt_assets: Mapping[str, Any], follow_up: bool) -> None:
        if not self._close.alive:
            self._connect()
        self._prompt = {"prompt": prompt, "prompt_assets": prompt_assets}
        self._prompt |= {"reset": not follow_up, "follow_up": follow_up}

    def act(self, obs: Mapping[str, Any]) -> Reply:
        request = pack({**obs, **self._prompt})
        self._prompt |= {"reset": False, "follow_up": False}
        with self._failing("closed the connection"):
            return checked(self._exchange("act", request))

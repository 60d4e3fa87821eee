"""Calls into a user's policy, which may raise, hang or answer nonsense."""

import logging
import math
import os
import re
import sys
import threading
import traceback
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future, wait
from contextlib import contextmanager
from typing import Any, Protocol, TypeVar

from vima_core.errors import UserError
from vima_core.external.replies import Reply, read_reply
from vima_core.utils.cancellation import stop_if_cancelled

Value = TypeVar("Value")

TIMEOUT_VARIABLE = "VIMA_STUDIO_POLICY_TIMEOUT"
_TIMEOUT_SECONDS, _TICK_SECONDS, _MAX_LOGGED = 60, 0.1, 10


class CodeError(UserError):
    """Anyone may read the message. The `traceback` can tell of files and secrets, and is for the owner."""

    who: str

    def __init__(self, message: str, traceback: str = "") -> None:
        super().__init__(message)
        self.traceback = traceback
        self.add_note(traceback)


class PolicyError(CodeError):
    who = "The policy"


class ErrorLog:
    """Logs each of a policy's errors once, however many runs it ends."""

    def __init__(self) -> None:
        self._seen = set[str]()

    def add(self, message: str, traceback: str) -> None:
        if (text := f"{message}\n{traceback}".strip()) not in self._seen and len(self._seen) < _MAX_LOGGED:
            self._seen.add(text)
            logging.getLogger(__name__).error("%s", re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "?", text))


class AgentLike(Protocol):
    """What users write."""

    def reset(self, prompt: str, prompt_assets: Any, /) -> object: ...

    def act(self, obs: Any, /) -> object: ...


class Client(ABC):
    """Reaches a user's policy, wherever that runs. Its only error is PolicyError."""

    stops = True

    @abstractmethod
    def reset(self, prompt: str, prompt_assets: Mapping[str, Any], follow_up: bool) -> None: ...

    @abstractmethod
    def act(self, obs: Mapping[str, Any]) -> Reply: ...


def timeout() -> float:
    """The seconds that a policy has for each call."""
    try:
        seconds = float(text := os.environ.get(TIMEOUT_VARIABLE) or str(_TIMEOUT_SECONDS))
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= 10**6:
        raise UserError(f"{TIMEOUT_VARIABLE}: {text!r} is not a number of seconds, above 0 and up to 1e6.")
    return seconds


def too_slow(call: str, seconds: float, stack: str = "") -> PolicyError:
    return PolicyError(f"The policy gave no answer to {call} within {seconds:g} s.", stack)


@contextmanager
def users_code(call: str, kind: type[CodeError] = PolicyError) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        told = traceback.TracebackException.from_exception(error)
        own = [frame for frame in told.stack if not _is_plumbing(frame.filename)]
        told.stack = traceback.StackSummary.from_list(own)
        raise kind(f"{kind.who} raised {type(error).__name__} in {call}.", "".join(told.format())) from None


def _is_plumbing(file: str) -> bool:
    return file.startswith((__file__.removesuffix("calls.py"), "<frozen")) or file.endswith("contextlib.py")


def checked(answer: object) -> Reply:
    try:
        return read_reply(answer)
    except (TypeError, ValueError) as error:
        raise PolicyError(f"The policy's answer is no action: {error}.") from None


def within(seconds: float, call: str, work: Callable[[], Value]) -> Value:
    """Wait for it in a thread of its own, which is left behind if time runs out or the run is cancelled."""

    def run() -> None:
        try:
            result.set_result(work())
        except BaseException as error:
            result.set_exception(error)

    result = Future[Value]()
    (thread := threading.Thread(target=run, daemon=True)).start()
    for _ in range(math.ceil(seconds / _TICK_SECONDS)):
        if wait([result], _TICK_SECONDS).done:
            return result.result()
        stop_if_cancelled()
    frame = sys._current_frames().get(thread.ident or 0)
    raise too_slow(call, seconds, "".join(traceback.format_stack(frame)) if frame else "")


class DirectClient(Client):
    """For an object in this process, with no limit of time."""

    def __init__(self, agent: AgentLike) -> None:
        if isinstance(agent, type):
            raise UserError(f"Give an object, {agent.__name__}(), and not its class.")
        if missing := [name for name in ("reset", "act") if not callable(getattr(agent, name, None))]:
            raise UserError(
                f"{type(agent).__name__} has no method {missing[0]}. "
                "A policy needs reset(prompt, prompt_assets) and act(obs)."
            )
        self._agent, self.stops = agent, bool(getattr(agent, "stops", True))

    def reset(self, prompt: str, prompt_assets: Mapping[str, Any], follow_up: bool) -> None:
        call = "follow_up" if follow_up and hasattr(self._agent, "follow_up") else "reset"
        with users_code(call):
            getattr(self._agent, call)(prompt, prompt_assets)

    def act(self, obs: Mapping[str, Any]) -> Reply:
        with users_code("act"):
            answer = self._agent.act(obs)
        return checked(answer)


class ThreadClient(DirectClient):
    """The same, with the limit."""

    def reset(self, prompt: str, prompt_assets: Mapping[str, Any], follow_up: bool) -> None:
        within(timeout(), "reset", lambda: DirectClient.reset(self, prompt, prompt_assets, follow_up))

    def act(self, obs: Mapping[str, Any]) -> Reply:
        return within(timeout(), "act", lambda: DirectClient.act(self, obs))

"""Lets long work stop when nobody waits for it any more. The work asks at the points where it can stop."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_conditions: ContextVar[tuple[Callable[[], bool], ...]] = ContextVar("conditions", default=())


class CancelledError(Exception):
    pass


@contextmanager
def cancelled_when(condition: Callable[[], bool]) -> Iterator[None]:
    """It adds to the conditions of the blocks around it."""
    token = _conditions.set((*_conditions.get(), condition))
    try:
        yield
    finally:
        _conditions.reset(token)


def stop_if_cancelled() -> None:
    if any(condition() for condition in _conditions.get()):
        raise CancelledError

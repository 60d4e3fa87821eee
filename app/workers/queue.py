"""The queue for workers: bounded, and fair among people."""

import itertools
import threading
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Generic, NamedTuple, TypeVar

from ..errors import BusyError

Worker = TypeVar("Worker")

MAX_WAITING, MAX_EACH = 64, 16


class Priority(IntEnum):
    INTERACTIVE = 0
    EXPERIMENT = 1
    IDLE = 2


class Ticket(NamedTuple):
    """`who` is empty for the owner, who may fill the queue."""

    who: str = ""
    priority: Priority = Priority.INTERACTIVE


@dataclass(order=True)
class QueuedJob(Generic[Worker]):
    priority: Priority
    turn: int
    """Each further job of one person is a turn later, so nobody waits for more than one of another's."""
    arrival: int
    who: str = field(compare=False)
    worker: Worker | None = field(default=None, compare=False)


class JobQueue(Generic[Worker]):
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._idle: list[Worker] = []
        self._places: list[QueuedJob[Worker]] = []
        self._turns, self._arrivals = dict.fromkeys(Priority, 0), itertools.count()
        self._closed: str | None = None

    def join(self, ticket: Ticket) -> QueuedJob[Worker]:
        with self._changed:
            alike = [place for place in self._places if place.priority == ticket.priority]
            own = [place for place in alike if place.who == ticket.who]
            if self._closed:
                raise BusyError(self._closed)
            if sum(place.worker is None for place in alike) >= MAX_WAITING:
                raise BusyError(f"The studio is busy: {MAX_WAITING} runs are waiting. Try again in a moment.")
            if ticket.who and sum(place.worker is None for place in own) >= MAX_EACH:
                raise BusyError(
                    f"{MAX_EACH} runs of yours are waiting already. Try again when they are done."
                )
            turn = max([self._turns[ticket.priority], *(place.turn + 1 for place in own)])
            self._places.append(
                place := QueuedJob[Worker](ticket.priority, turn, next(self._arrivals), ticket.who)
            )
            self._assign()
            return place

    def wait(self, place: QueuedJob[Worker], seconds: float) -> int:
        """Return its position, where 1 is next; or 0 once it has its worker."""
        with self._changed:
            self._changed.wait_for(lambda: place.worker is not None or self._closed, seconds)
            if place.worker is not None:
                return 0
            if self._closed:
                raise BusyError(self._closed)
            return sum(other.worker is None and other <= place for other in self._places)

    def leave(self, place: QueuedJob[Worker]) -> None:
        """After this it gets no worker. One that it has must still be offered again."""
        with self._changed:
            self._places.remove(place)

    def offer(self, worker: Worker) -> None:
        with self._changed:
            self._idle.append(worker)
            self._assign()

    def withdraw(self, worker: Worker) -> None:
        with self._changed:
            self._idle = [other for other in self._idle if other is not worker]

    def close(self, reason: str) -> None:
        with self._changed:
            self._closed = reason
            self._changed.notify_all()

    @property
    def waiting(self) -> int:
        with self._changed:
            return sum(place.worker is None and place.priority != Priority.IDLE for place in self._places)

    def _assign(self) -> None:
        for place in sorted(place for place in self._places if place.worker is None)[: len(self._idle)]:
            place.worker, self._turns[place.priority] = self._idle.pop(), place.turn
        self._changed.notify_all()

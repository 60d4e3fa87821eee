"""Warm processes that perform jobs, so that a slow or crashing run never takes the page down."""

import logging
import multiprocessing
import queue
import signal
import threading
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from multiprocessing.connection import Connection
from typing import Any

from vima_core.errors import UserError

from .jobs import Events, Job, Performer, Update, Value, perform

_PATIENCE_SECONDS = 300
"""How long a worker may be silent. Its first job ever compiles the renderer, and may download T5."""
_CANCEL_SECONDS = 10
_CANCEL = "cancel"

log = logging.getLogger(__name__)


class WorkerError(Exception):
    """A run failed through no fault of its prompt."""


class _Worker:
    """Answers each job with updates, and then exactly one of a result, an error or _CANCEL."""

    def __init__(self, rehearsals: Sequence[Job]) -> None:
        context = multiprocessing.get_context("spawn")
        self.connection, far_end = context.Pipe()
        self.process = context.Process(target=_work, args=(far_end, rehearsals), daemon=True)
        self.process.start()
        far_end.close()

    def receive(self, seconds: float = _PATIENCE_SECONDS) -> object:
        if not self.connection.poll(seconds):
            raise TimeoutError
        return self.connection.recv()

    def kill(self) -> None:
        self.process.kill()
        self.process.join()


def _work(connection: Connection, rehearsals: Sequence[Job]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server shuts its workers down itself
    for rehearsal in rehearsals:
        try:
            list(perform(rehearsal))
        except UserError as error:  # the library and the other policies still work
            log.error("%s", error)
    with suppress(EOFError, ConnectionError):
        connection.send(None)
        while True:
            if (job := connection.recv()) != _CANCEL:  # a cancellation can arrive after its job's end
                connection.send(_answer(connection, job))


def _answer(connection: Connection, job: Job | Callable[[], object]) -> object:
    try:
        if not isinstance(job, Job):
            return [Performer().call(job)]
        with closing(perform(job)) as events:
            while isinstance(event := next(events), Update):
                connection.send(event)
                if connection.poll():
                    return _CANCEL
            return [event]
    except UserError as error:
        return UserError(str(error))


class Workers(Performer):
    def __init__(self, count: int, rehearsals: Sequence[Job] = ()) -> None:
        """Each worker performs the `rehearsals` before it takes jobs, to load models and compiled code."""
        self.count, self._rehearsals = count, rehearsals
        self._idle: queue.Queue[_Worker] = queue.Queue()
        self._all: set[_Worker] = set()
        self._warm: set[_Worker] = set()
        for _ in range(count):
            self._hire()

    @property
    def ready(self) -> bool:
        return bool(self._warm)

    def perform(self, job: Job) -> Events:
        return self._send(job)

    def call(self, errand: Callable[[], Value]) -> Value:
        """The errand and its result must pickle."""
        result: Value = [*self._send(errand)][-1]
        return result

    def _send(self, job: object) -> Generator[Any]:
        """Waits for a free worker."""
        worker, answer = self._take(), None
        try:
            worker.connection.send(job)
            while isinstance(message := worker.receive(), Update):
                yield message
            answer = message
        except (EOFError, OSError) as error:
            raise WorkerError(
                "The run's process stopped unexpectedly and was replaced. Run again."
            ) from error
        finally:
            self._release(worker, busy=answer is None)
        if isinstance(answer, UserError):
            raise answer
        assert isinstance(answer, list)
        yield from answer

    def close(self) -> None:
        workers, self._all, self.count = self._all, set(), 0
        for worker in workers:
            worker.kill()

    def _take(self) -> _Worker:
        while True:
            try:
                worker = self._idle.get(timeout=1)
            except queue.Empty:
                if not self._all:
                    raise WorkerError("No worker could start. The server's log tells why.") from None
                continue
            if worker.process.is_alive():
                return worker
            self._replace(worker)

    def _release(self, worker: _Worker, busy: bool) -> None:
        try:
            if busy:
                worker.connection.send(_CANCEL)
                while isinstance(worker.receive(_CANCEL_SECONDS), Update):
                    pass
            self._idle.put(worker)
        except (EOFError, OSError):
            self._replace(worker)

    def _replace(self, worker: _Worker) -> None:
        worker.kill()
        if self.count:
            self._hire()
        self._all.discard(worker)
        self._warm.discard(worker)

    def _hire(self) -> None:
        worker = _Worker(self._rehearsals)
        self._all.add(worker)
        threading.Thread(target=self._welcome, args=(worker,), daemon=True).start()

    def _welcome(self, worker: _Worker) -> None:
        try:
            worker.connection.recv()
        except (EOFError, OSError):
            self._all.discard(worker)
            if self.count:
                log.error("A worker stopped while it was starting.")
        else:
            self._warm.add(worker)
            self._idle.put(worker)

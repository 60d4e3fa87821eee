"""Warm processes that run jobs, so that a slow or crashing run never takes the page down."""

import logging
import multiprocessing
import signal
import threading
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, suppress
from ctypes import c_long
from multiprocessing.connection import Connection, wait
from typing import Any, NamedTuple

from vima_core.errors import UserError
from vima_core.external.calls import PolicyError
from vima_core.utils.cancellation import CancelledError, cancelled_when, stop_if_cancelled

from .executor import Executor, Value
from .queue import JobQueue, Priority, Ticket
from .run_job import Events, RunJob, Update
from .running import WarmUp, loading, run_job

SILENT_SECONDS, RESULT_SECONDS = 20, 300
"""How long a worker may go without a heartbeat, and without a result: a first job may download T5."""
_CANCEL_SECONDS, _TICK_SECONDS, _MAX_FAILED_STARTS = 5, 0.2, 3
_IDLE_TICK_SECONDS = 0.01
_CANCEL = "cancel"

log = logging.getLogger(__name__)


class WorkerError(Exception):
    """A run failed through no fault of its prompt."""


class _PreemptedError(Exception):
    pass


class _Stream(NamedTuple):
    job: Callable[[], Iterator[object]]


class _Part(NamedTuple):
    """Of a `_Stream`'s results."""

    value: Any


class _Worker:
    """Answers each job with updates or parts, and then exactly one of a result, an error or _CANCEL."""

    def __init__(self, warm_up: WarmUp | None) -> None:
        context = multiprocessing.get_context("spawn")
        self.connection, far_end = context.Pipe()
        self._beats, self._ending = context.RawValue(c_long), threading.Lock()
        self.process = context.Process(target=_work, args=(far_end, self._beats, warm_up), daemon=True)
        self.process.start()
        far_end.close()

    def receive(
        self,
        seconds: int = RESULT_SECONDS,
        meanwhile: Callable[[], None] = lambda: None,
        tick: float = _TICK_SECONDS,
    ) -> object:
        """Time is counted tick by tick, so a machine that stalls or sleeps uses up only one."""
        beats, silent = self._beats.value, 0
        for _ in range(round(seconds / tick)):
            meanwhile()
            if self.connection.poll(tick):
                return self.connection.recv()
            beats, silent = self._beats.value, (silent + 1) * (beats == self._beats.value)
            if silent * tick >= SILENT_SECONDS:
                break
        raise TimeoutError

    def kill(self) -> None:
        with self._ending:
            self.process.kill()
            self.process.join()


def _work(connection: Connection, beats: c_long, warm_up: WarmUp | None) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):  # the server ends its workers, once their runs are saved
        signal.signal(number, signal.SIG_IGN)
    threading.Thread(target=_beat, args=(beats,), daemon=True).start()
    fault = None
    try:
        with loading():
            if warm_up:
                warm_up.run()
    except UserError as error:  # the library and the other policies still work
        log.error("%s", fault := str(error))
    with suppress(EOFError, ConnectionError):
        connection.send(fault)
        while True:
            if (job := connection.recv()) != _CANCEL:  # a cancellation can arrive after its job's end
                connection.send(_answer(connection, job))


def _beat(beats: c_long) -> None:
    while True:
        beats.value += 1
        time.sleep(0.5)


def _answer(connection: Connection, job: RunJob | _Stream | Callable[[], object]) -> object:
    try:
        with cancelled_when(connection.poll):  # nothing else is sent during a job
            if isinstance(job, _Stream):
                for value in Executor().stream(job.job):
                    connection.send(_Part(value))
                return []
            if not isinstance(job, RunJob):
                return [Executor().call(job)]
            with closing(run_job(job)) as events:
                while isinstance(event := next(events), Update):
                    connection.send(event)
                    stop_if_cancelled()
                return [event]
    except CancelledError:
        return _CANCEL
    except PolicyError as error:
        log.error("%s\n%s", error, error.traceback)
        return error
    except UserError as error:
        return type(error)(*error.args) if hasattr(error, "status") else UserError(str(error))


class WorkerPool(Executor):
    def __init__(self, count: int, warm_up: WarmUp | None = None) -> None:
        """Each worker runs the `warm_up` before it takes jobs."""
        self.count, self.warm_up = count, warm_up
        self.queue = JobQueue[_Worker]()
        self.fault: str | None = None
        """Why the last warm-up failed, if it did."""
        self._all: set[_Worker] = set()
        self._warm: set[_Worker] = set()
        self._lock = threading.RLock()
        self._unstarted = count - 1
        """The others start once the first is warm, as they would slow it down."""
        self._spawn()

    @property
    def ready(self) -> bool:
        return bool(self._warm)

    def run(self, job: RunJob, ticket: Ticket | None = None) -> Events:
        try:
            yield from self._send(job, ticket)
        except (CancelledError, WorkerError):
            if job.video:
                job.video.unlink(missing_ok=True)
            raise

    def call(self, job: Callable[[], Value], ticket: Ticket | None = None) -> Value:
        """The job and its result must pickle. An idle one gives way to any other, and begins again."""
        while True:
            with suppress(_PreemptedError):
                result: Value = [*self._send(job, ticket)][-1]
                return result

    def stream(self, job: Callable[[], Iterator[Value]], ticket: Ticket | None = None) -> Generator[Value]:
        with closing(self._send(_Stream(job), ticket)) as answers:
            yield from (each.value for each in answers if isinstance(each, _Part))

    def refuse_new_jobs(self) -> None:
        """Refuse the jobs that wait, and new ones. Those that have begun go on."""
        self.queue.close("The server is shutting down. Run again when it is back.")

    def close(self) -> None:
        self.refuse_new_jobs()
        with self._lock:
            workers, self._all, self.count = self._all, set(), 0
        for worker in workers:
            worker.kill()

    def _send(self, job: object, ticket: Ticket | None) -> Generator[Any]:
        place, busy = self.queue.join(ticket or Ticket()), False
        try:
            seconds = 0.0
            while position := self.queue.wait(place, seconds):
                yield Update(position=position)
                stop_if_cancelled()
                seconds = _TICK_SECONDS
            assert place.worker
            busy = True
            place.worker.connection.send(job)
            gives_way = place.priority == Priority.IDLE and not isinstance(job, RunJob)
            watch = (self._give_way, _IDLE_TICK_SECONDS) if gives_way else (stop_if_cancelled, _TICK_SECONDS)
            while isinstance(answer := place.worker.receive(RESULT_SECONDS, *watch), Update | _Part):
                yield answer
            busy = False
            if (
                isinstance(answer, list)
                and isinstance(job, RunJob)
                and (job.policy, job.masks) == self.warm_up
            ):
                self.fault = None
        except (EOFError, OSError) as error:
            assert place.worker
            place.worker.kill()
            fate = "stopped answering" if isinstance(error, TimeoutError) else "stopped unexpectedly"
            raise WorkerError(f"The run's process {fate} and was replaced. Run again.") from error
        finally:
            self.queue.leave(place)
            if place.worker:
                self._release(place.worker, busy)
        if isinstance(answer, UserError):
            raise answer
        assert isinstance(answer, list)
        yield from answer

    def _give_way(self) -> None:
        stop_if_cancelled()
        if self.queue.waiting:
            raise _PreemptedError

    def _release(self, worker: _Worker, busy: bool) -> None:
        try:
            if busy:
                worker.connection.send(_CANCEL)
                while isinstance(worker.receive(_CANCEL_SECONDS), Update | _Part):
                    pass
        except (EOFError, OSError):
            worker.kill()
        with self._lock:
            if worker in self._warm and worker.process.is_alive():
                self.queue.offer(worker)

    def _spawn(self, failed_starts: int = 0) -> None:
        with self._lock:
            if self.count:
                self._all.add(worker := _Worker(self.warm_up))
                threading.Thread(target=self._watch, args=(worker, failed_starts), daemon=True).start()

    def _watch(self, worker: _Worker, failed_starts: int) -> None:
        """Put a worker to work once it is warm, and replace it as soon as it ends, busy or idle."""
        try:
            fault = worker.receive(10 * RESULT_SECONDS)
        except (EOFError, OSError):
            failed_starts += 1
        else:
            self.fault, failed_starts = fault if isinstance(fault, str) else None, 0
            self._warm.add(worker)
            self.queue.offer(worker)
            with self._lock:
                for _ in range(self._unstarted):
                    self._spawn()
                self._unstarted = 0
            wait([worker.process.sentinel])
        with self._lock:
            self._warm.discard(worker)
            self._all.discard(worker)
            self.queue.withdraw(worker)
            worker.kill()
            if failed_starts < _MAX_FAILED_STARTS:
                self._spawn(failed_starts)
            elif not self._all:
                self.queue.close("No worker could start. The server's log tells why.")

"""Runs jobs in this process, as the command line and Python do. The server uses `pool.WorkerPool`."""

import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from typing import TypeVar

from vima_core.parallel import Pool, cluster
from vima_core.utils.cancellation import cancelled_when

from .queue import Ticket
from .run_job import Events, RunJob
from .running import run_job

Value = TypeVar("Value")


class Executor:
    count = 1
    """How much it can do at once."""

    def run(self, job: RunJob, ticket: Ticket | None = None) -> Events:
        return run_job(job)

    def call(self, job: Callable[[], Value], ticket: Ticket | None = None) -> Value:
        from vima_core.models.device import use_one_thread

        use_one_thread()
        return job()

    def stream(self, job: Callable[[], Iterator[Value]], ticket: Ticket | None = None) -> Generator[Value]:
        """Closing the generator stops the job."""
        yield from self.call(job)

    @contextmanager
    def pool(self, ticket: Ticket, ray: str | None, files: Sequence[str]) -> Iterator[Pool]:
        """For many jobs. A Ray cluster is sent those of the `files` that are paths."""
        if ray:
            with cluster(ray, files) as pool:
                yield pool
            return
        closed = threading.Event()

        def call(job: Callable[[], Value]) -> Value:
            with cancelled_when(closed.is_set):
                return self.call(job, ticket)

        with ThreadPoolExecutor(self.count) as threads:
            try:
                yield Pool(lambda job: threads.submit(copy_context().run, call, job), self.count)
            finally:
                closed.set()

"""Runs many jobs at once: on this computer's cores, or on a Ray cluster. Both give the same results."""

import hashlib
import logging
import multiprocessing
import os
import signal
import socket
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import psutil
from platformdirs import user_cache_path

from vima_core.errors import UserError
from vima_core.external.names import file_of, is_external
from vima_core.models import checkpoint
from vima_core.utils.files import write_atomically

Value = TypeVar("Value")

_AHEAD, _RETRIES, _PROCESS_BYTES = 4, 5, 750_000_000
_connecting = threading.Lock()


@dataclass(frozen=True)
class Pool:
    """A job takes no arguments, and it and its result must pickle."""

    submit: Callable[[Callable[[], Any]], Future[Any]]
    lanes: int

    def results(self, jobs: Iterable[Callable[[], Value]]) -> Iterator[Value]:
        """Yield them in order. Leaving early drops the jobs that have not begun."""
        waiting, begun = iter(jobs), deque[Future[Value]]()
        try:
            while True:
                begun.extend(map(self.submit, islice(waiting, _AHEAD * self.lanes - len(begun))))
                if not begun:
                    return
                yield begun.popleft().result()
        finally:
            for future in begun:
                future.cancel()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def pool_at(ray: str | None, files: Sequence[str] = ()) -> AbstractContextManager[Pool]:
    return cluster(ray, files) if ray else processes(files)


@contextmanager
def processes(files: Sequence[str] = ()) -> Iterator[Pool]:
    """One for each core, as far as memory allows each its own copy of these files. A policy comes first."""
    sizes = (
        checkpoint.locate(name).stat().st_size
        for name in files
        if name in checkpoint.PAPER or Path(name).is_file()
    )
    lanes = max(min(cores(), psutil.virtual_memory().available // (_PROCESS_BYTES + 2 * sum(sizes))), 1)
    networks = not any(name == checkpoint.EXPERT or is_external(name) for name in files[:1])
    executor = ProcessPoolExecutor(lanes, multiprocessing.get_context("spawn"), _start_process, (networks,))
    try:
        yield Pool(executor.submit, lanes)
    except BrokenProcessPool as error:
        raise UserError(
            "A worker process was killed, most likely for want of memory. Run it on fewer cores."
        ) from error
    finally:
        executor.shutdown(cancel_futures=True)


def _start_process(networks: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if networks:  # torch takes seconds to import
        from vima_core.models.device import use_one_thread

        use_one_thread()


@contextmanager
def cluster(address: str, files: Sequence[str]) -> Iterator[Pool]:
    """A job whose node dies is run again on another. Those `files` that are paths travel with it."""
    ray = connect(address)
    contents = {name: Path(name).read_bytes() for name in map(file_of, files) if Path(name).is_file()}
    carried = {name: (hashlib.sha256(each).hexdigest(), ray.put(each)) for name, each in contents.items()}
    task = ray.remote(num_cpus=1, max_retries=_RETRIES)(_on_node)

    def submit(job: Callable[[], Any]) -> Future[Any]:
        def settle(sent: Future[Any]) -> None:
            if not answer.set_running_or_notify_cancel():
                return
            fault = sent.exception() or sent.result()
            if isinstance(fault, UserError):
                answer.set_exception(fault)
            elif isinstance(fault, BaseException):
                last = str(fault).strip().rpartition("\n")[2]
                answer.set_exception(UserError(f"--ray: a job failed on the cluster ({last})."))
            else:
                answer.set_result(sent.result())

        answer = Future[Any]()
        task.remote(job, carried).future().add_done_callback(settle)
        return answer

    yield Pool(submit, max(int(ray.cluster_resources().get("CPU", 1)), 1))


def connect(address: str) -> Any:
    """Return the module `ray`, joined to that cluster."""
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    try:
        import ray
    except ImportError as error:
        raise UserError("--ray: Ray is not installed. Run `pip install 'vima-studio[ray]'`.") from error
    with _connecting:
        try:
            if not ray.is_initialized():
                if address != "auto":  # Ray would try for many minutes
                    parts = urlsplit(address if "://" in address else f"//{address}")
                    socket.create_connection((parts.hostname or "", parts.port or 0), timeout=5).close()
                ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
        except (OSError, ValueError) as error:
            raise UserError(
                f"--ray: no cluster answers at {address!r}. Give HOST:PORT as `ray start --head` prints it."
            ) from error
        except Exception as error:  # such as a wrong token, or another version of Ray or Python
            raise UserError(f"--ray: the cluster refuses: {' '.join(str(error).split())[:400]}") from error
    return ray


def _on_node(job: Callable[[], object], carried: dict[str, tuple[str, Any]]) -> object:
    import ray

    from vima_core.models.device import use_one_thread

    use_one_thread()
    checkpoint.STAND_INS.clear()
    for name, (digest, content) in carried.items():
        path = checkpoint.STAND_INS[name] = (
            user_cache_path("vima-studio", appauthor=False) / digest / Path(name).name
        )
        if not path.exists():
            write_atomically(path, ray.get(content))
    try:
        return job()
    except UserError as error:
        return UserError(str(error))

"""Runs the curated prompts once, while nobody else needs a worker, so that the gallery has their videos."""

import logging
import threading
from contextlib import closing

from vima_core.errors import UserError

from ..library import Entry, Query
from ..library.curated import policy_of
from ..studio import HeldRun, Studio
from ..workers.pool import WorkerError, WorkerPool
from ..workers.queue import Priority, Ticket

log = logging.getLogger(__name__)


class Previews:
    def __init__(self, studio: Studio, workers: WorkerPool, policy: str | None, wanted: bool = True) -> None:
        """Without a `policy`, each prompt is run by the one that its notes tell of."""
        self._policy = policy
        self._studio, self._workers = studio.acting_as(studio.user, Ticket("", Priority.IDLE)), workers
        self._started, self._wanted = threading.Lock(), list[Entry]()
        if not wanted:
            self._started.acquire()

    def request(self) -> int:
        """Begin, if that has not happened yet. Return how many are still to be made."""
        if self._started.acquire(blocking=False):
            curated = self._studio.library.entries(query=Query(author="VIMA Studio", verdict="none"))
            self._wanted = curated[::-1]
            threading.Thread(target=self._make, daemon=True).start()
        return len(self._wanted)

    def _make(self) -> None:
        try:
            while self._wanted:
                if self._film(self._wanted[-1]):
                    self._wanted.pop()
        except (UserError, WorkerError) as error:
            log.info("The previews stop: %s", error)
            self._wanted = []

    def _film(self, entry: Entry) -> bool:
        """Give way, and return False, as soon as someone waits."""
        studio = self._studio
        if studio.library.entry(entry.id).run:  # another server has made it
            return True
        with closing(studio.watch(entry.parsed(), self._policy or policy_of(entry.id), live=False)) as events:
            for event in events:
                if isinstance(event, HeldRun):
                    studio.library.add_run(entry.version, event.record, studio.video(event.token))
                    studio.unsaved.drop(event.token)
                    return True
                if not event.position and self._workers.queue.waiting:
                    break
        return False

"""Does a run's job, with its live frames and its video."""

import gc
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import NamedTuple

from vima_core.prompt import read_document
from vima_core.runs.record import RunRecord
from vima_core.world.workspace import MaskSource

from ..errors import storing
from ..library.examples import FOLDER
from .run_job import Events, RunJob


def run_job(job: RunJob) -> Events:
    """The run goes ahead of its frames. Each is drawn once, for both the live view and the video."""
    # These take seconds to import, which the server's own process is spared.
    from vima_core.models.device import release_memory, use_one_thread
    from vima_core.runs.recent import record_and_keep
    from vima_core.runs.recorder import record

    from .run_film import RunFilm
    from .teller import Teller

    use_one_thread()
    with storing("the data folder"), ExitStack() as stack:
        film = RunFilm(job.video, job.document.tool, stack)
        teller = Teller(job, film)
        for event in (record_and_keep if job.live else record)(job.document, job.policy, job.masks):
            yield from teller.take(event)
        assert isinstance(event, RunRecord)
        yield from teller.finish()
        film.finish(event, job.earlier)
    release_memory()
    yield event


class WarmUp(NamedTuple):
    """Loads a policy and the compiled code, so that the first real run is as quick as the rest."""

    policy: str
    masks: MaskSource

    def run(self) -> None:
        document = read_document(FOLDER / "star-into-bowl.yaml").model_copy(update={"max_steps": 1})
        list(run_job(RunJob(document, *self)))
        with closing(run_job(RunJob(document, *self, live=True, patches=True))) as events:
            next(events)


@contextmanager
def loading() -> Iterator[None]:
    """What is imported and loaded here lives for good, so the collector need never look at it."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.set_threshold(700)
        gc.enable()

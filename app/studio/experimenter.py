"""Runs experiments on the workers or on a cluster, and keeps their cells in the library."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass
from functools import partial

from vima_core.models.perception import mask_sources
from vima_core.runs.policies import PolicyLike
from vima_core.runs.record import Attempt

from ..library import Library
from ..library.experiment_record import Setup
from ..workers import jobs
from ..workers.executor import Executor
from ..workers.queue import Priority, Ticket
from .experiments import Cell, by_name, check_setup, scored


@dataclass(frozen=True)
class Experimenter:
    library: Callable[[], Library]
    """It is opened only for an experiment that is kept."""
    executor: Executor
    ticket: Ticket
    ray: str | None

    def conduct(
        self,
        setup: Setup,
        experiment_id: str | None,
        resume: bool = False,
        policies: Mapping[str, PolicyLike] | None = None,
    ) -> Generator[Cell]:
        """Run an experiment, and keep each cell under that id. To `resume` it, the kept cells come first."""
        named = policies or by_name(setup.policies)
        check_setup(setup, named.values())
        masks, ticket = mask_sources.check(setup.masks), self.ticket._replace(priority=Priority.EXPERIMENT)
        kept = self.library().experiments.cells(experiment_id) if experiment_id and resume else ()

        def attempts() -> Generator[Attempt]:
            done = 0
            for attempt in setup.unpack(kept):
                done += 1
                yield attempt
            wanted = (
                partial(jobs.attempt, setup.prompts[prompt], setup.seed, layout, named[policy], masks, how)
                for layout, how, prompt, policy in setup.grid()[done:]
            )
            with self.executor.pool(ticket, self.ray, [*setup.policies, masks]) as pool:
                for position, attempt in enumerate(pool.results(wanted), done):
                    if experiment_id:
                        self.library().experiments.add_cell(experiment_id, setup, position, attempt)
                    yield attempt

        return scored(setup, attempts())

    def cells(self, experiment_id: str) -> Generator[Cell]:
        """Those of a kept experiment."""
        experiments = self.library().experiments
        setup = experiments.setup(experiment_id)
        return scored(setup, setup.unpack(experiments.cells(experiment_id)))

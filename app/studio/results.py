"""What running a prompt, or an experiment, gives."""

from collections.abc import Generator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from vima_core.runs.record import ObjectState, RunRecord

from ..library.experiment_record import Setup
from .experiments import Cell
from .notebook import experiment_html, run_html


@dataclass(frozen=True)
class Result:
    record: RunRecord
    warnings: list[str]
    id: str | None
    video: Path | None
    run: str | None = None
    """The id of the run in the library, as `id` is that of its prompt."""

    def _repr_html_(self) -> str:
        return run_html(self.record, self.video)

    def summary(self) -> dict[str, Any]:
        """The public form, which `run --json` prints and `POST /api/run` answers."""

        def public(states: Mapping[str, ObjectState]) -> dict[str, Any]:
            return {name: {"at": each.at, "z": each.z, "yaw": each.yaw} for name, each in states.items()}

        steps = [
            {
                **step.model_dump(include={"pose0", "pose1", "turn", "prompt"}),
                "sure": self.record.sureness_of_step(index),
                "objects": public(step.objects),
            }
            for index, step in enumerate(self.record.steps)
        ]
        return {
            "id": self.id,
            "verdict": self.record.verdict,
            "ended": self.record.ended,
            "sure": self.record.sureness_of_stop(),
            "confidence": self.record.confidence,
            "declined": self.record.declined and self.record.declined.model_dump(),
            "faults": self.record.faults,
            "blame": self.record.blame and self.record.blame.model_dump(),
            "traceback": self.record.traceback or None,
            "warnings": self.warnings,
            "steps": steps,
            "objects": public(self.record.states()[-1]),
            "turns": [
                turn.model_dump(include={"verdict", "ended", "faults", "declined"})
                for turn in self.record.turns
            ],
            "events": [
                event.model_dump(include={"index", "after", "prompt"}) for event in self.record.events
            ],
            "video": self.video and str(self.video),
        }


class Experiment(Generator[Cell]):
    """It runs as its cells are asked for, and closing it cancels. A notebook runs it to show its table."""

    def __init__(self, setup: Setup, cells: Generator[Cell]) -> None:
        self._setup, self._coming, self._done, self._given = setup, cells, list[Cell](), 0
        self.runs = setup.runs()

    def send(self, _: None) -> Cell:
        if self._given == len(self._done):
            self._done.append(next(self._coming))
        self._given += 1
        return self._done[self._given - 1]

    def throw(self, *error: Any) -> Cell:
        self._given = len(self._done)
        return self._coming.throw(*error)

    def __repr__(self) -> str:
        return f"Experiment({len(self._done)} of {self.runs} runs made)"

    def _repr_html_(self) -> str:
        self._done += self._coming
        return experiment_html(self._setup, self._done)

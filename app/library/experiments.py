"""Kept experiments. `experiment_record` gives their prompts and cells a form; here they are plain data."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from .access import by_id
from .entries import Heading, heading
from .history import LONGEST_TITLE, default_title, storable
from .search import Within
from .tables import CellRow, ExperimentRow, UserRow, now
from .works import Works

if TYPE_CHECKING:  # listing the library needs no geometry, which is slow to import
    from vima_core.runs.record import Attempt

    from .experiment_record import Setup


@dataclass(frozen=True)
class Experiment(Heading):
    texts: list[str]
    """Each prompt's text, or the name of its task."""
    layouts: int
    policies: list[str]
    masks: str
    seed: int
    perturb: dict[str, Any] | None
    done: int
    total: int
    successes: int
    judged: int
    prompts: list[dict[str, Any]] | None
    """A list of experiments leaves them out."""


class Experiments(Works[ExperimentRow, Experiment]):
    _table, _noun = ExperimentRow, "experiment"

    def all(
        self, limit: int | None = None, offset: int = 0, text: str = "", within: Within = "all"
    ) -> list[Experiment]:
        with self._database.reading() as session:
            return [
                self._whole(session, row, brief=True)
                for row in self._found(session, text, within, limit, offset)
            ]

    def rename(self, experiment_id: str, title: str) -> Experiment:
        self._user.require("author")
        with self._database.writing() as session:
            self._user.require_editor(row := self._row(session, experiment_id))
            row.title = _title(title, row.texts)
            return self._whole(session, row)

    def setup(self, experiment_id: str, to_change: bool = False) -> "Setup":
        with self._database.reading() as session:
            row = self._row(session, experiment_id)
            if to_change:
                self._user.require_editor(row)
            return setup_of(row)

    def cells(self, experiment_id: str) -> Iterator[dict[str, Any]]:
        """In order, as `Setup.pack` made them. No transaction stays open while the caller reads."""
        with self._database.reading() as session:
            key = self._row(session, experiment_id).id
        position = 0
        while True:
            query = select(CellRow.attempt).where(CellRow.experiment_id == key, CellRow.position >= position)
            with self._database.reading() as session:
                batch = session.scalars(query.order_by(CellRow.position).limit(100)).all()
            if not batch:
                return
            yield from batch
            position += len(batch)

    def add_cell(self, experiment_id: str, setup: "Setup", position: int, attempt: "Attempt") -> None:
        """The first cell makes the experiment."""
        self._user.require("author")
        with self._database.writing() as session:
            if position == 0 and not by_id(session, ExperimentRow, experiment_id):
                new_experiment(session, self._user.id, setup, id=experiment_id, created=now())
            self._user.require_keeper(self._row(session, experiment_id))
            put_cell(session, experiment_id, position, setup.pack(attempt))

    def _whole(self, session: Session, row: ExperimentRow, brief: bool = False) -> Experiment:
        verdicts = Counter(session.scalars(select(CellRow.verdict).where(CellRow.experiment_id == row.id)))
        settings: dict[str, Any] = {"perturb": None, **row.settings}
        values = len(settings["perturb"]["values"]) if settings["perturb"] else 1
        return Experiment(
            **heading(self._user, row, row.title),
            **settings,
            texts=row.texts,
            done=verdicts.total(),
            total=len(row.texts) * settings["layouts"] * len(settings["policies"]) * values,
            successes=verdicts["success"],
            judged=verdicts["success"] + verdicts["failure"],
            prompts=None if brief else row.prompts,
        )


def setup_of(row: ExperimentRow) -> "Setup":
    from .experiment_record import Setup

    return Setup.model_validate({"title": row.title, "prompts": row.prompts, **row.settings})


def new_experiment(session: Session, author: str, setup: "Setup", **fields: object) -> None:
    settings, texts = setup.model_dump(mode="json"), setup.texts()
    fields |= {"title": _title(settings.pop("title"), texts), "prompts": settings.pop("prompts")}
    session.add(
        ExperimentRow(**fields, settings=settings, texts=texts, author=session.get_one(UserRow, author))
    )
    session.flush()


def put_cell(session: Session, experiment_id: str, position: int, attempt: dict[str, Any]) -> None:
    """A cell that is there stays, as two callers may resume one experiment."""
    if not session.get(CellRow, (experiment_id, position)):
        session.add(
            CellRow(
                experiment_id=experiment_id, position=position, verdict=attempt["verdict"], attempt=attempt
            )
        )


def _title(title: str, texts: list[str]) -> str:
    return storable("title", title.strip() or default_title(texts[0]), LONGEST_TITLE)

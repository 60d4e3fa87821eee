"""What collections and experiments share: finding them, and changing who sees them."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import islice
from typing import Generic, TypeVar

from sqlalchemy import select, true
from sqlalchemy.orm import Session

from ..errors import MissingError
from .access import Standing, User, by_id
from .database import Database
from .search import Within, matches
from .tables import CollectionRow, ExperimentRow

Row = TypeVar("Row", CollectionRow, ExperimentRow)
View = TypeVar("View")


class Works(ABC, Generic[Row, View]):
    _table: type[Row]
    _noun: str

    def __init__(self, database: Database, user: User) -> None:
        self._database, self._user = database, user

    def get(self, work_id: str) -> View:
        with self._database.reading() as session:
            return self._whole(session, self._row(session, work_id))

    def set_standing(self, work_id: str, standing: Standing) -> View:
        self._user.require("author")
        with self._database.writing() as session:
            standing.apply(self._user, row := self._row(session, work_id))
            return self._whole(session, row)

    def delete(self, work_id: str) -> None:
        """Put it in the bin."""
        self.set_standing(work_id, Standing(deleted=True))

    @abstractmethod
    def _whole(self, session: Session, row: Row) -> View: ...

    def _row(self, session: Session, work_id: str) -> Row:
        row = by_id(session, self._table, work_id)
        if row and self._user.may_read(row):
            return row
        raise MissingError(f"The library has no {self._noun} {work_id[:40]!r}, or it is private.")

    def _found(
        self, session: Session, text: str, within: Within, limit: int | None, offset: int
    ) -> Iterator[Row]:
        """The featured ones, and then the newest."""
        table = self._table
        own = table.author_id == self._user.id
        kept = true() if self._user.role == "owner" else own
        scopes = {
            "all": kept | (table.visibility == "public"),
            "mine": own,
            "featured": table.featured,
            "bin": kept,
        }
        rows = session.scalars(
            select(table)
            .where(table.deleted == (within == "bin"), scopes[within])
            .order_by(table.featured.desc(), table.created.desc(), table.id)
        ).all()
        found = filter(lambda row: matches(text, row.searched), rows) if text.strip() else rows
        return islice(found, offset, None if limit is None else offset + limit)

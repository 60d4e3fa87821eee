"""Ordered collections of saved prompts. Each item pins the run that its prompt had when it was added."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import Engine, select
from sqlalchemy.orm import Session

from vima_core.errors import UserError

from .database import writing
from .entries import Entry, entry_of, prompt_row
from .tables import CollectionRow, ItemRow

MOST_ITEMS, _LONGEST_TITLE = 200, 200


@dataclass(frozen=True)
class Collection:
    id: str
    title: str
    items: list[Entry]


class Collections:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def all(self) -> list[Collection]:
        with Session(self._engine) as session:
            return [*map(_collection, session.scalars(select(CollectionRow).order_by(CollectionRow.created)))]

    def get(self, collection_id: str) -> Collection:
        with Session(self._engine) as session:
            return _collection(_row(session, collection_id))

    def save(self, title: str, prompts: Sequence[str], collection_id: str | None = None) -> Collection:
        """Make a collection, or give one another title and other items."""
        if not 0 < len(title.strip()) <= _LONGEST_TITLE or len(prompts) > MOST_ITEMS:
            raise UserError(
                f"Give a title of 1 to {_LONGEST_TITLE} characters, and at most {MOST_ITEMS} prompts."
            )
        with writing(self._engine) as session:
            new = CollectionRow(id=secrets.token_hex(6), created=datetime.now(UTC).replace(tzinfo=None))
            row = _row(session, collection_id) if collection_id else new
            pins = {item.prompt_id: item.pinned_run_id for item in row.items}
            row.title, row.items = title.strip(), []
            session.add(row)
            session.flush()
            for position, prompt in enumerate([prompt_row(session, each) for each in prompts]):
                pinned = pins.get(prompt.id) or entry_of(prompt).run
                row.items.append(ItemRow(position=position, prompt=prompt, pinned_run_id=pinned))
            return _collection(row)

    def delete(self, collection_id: str) -> None:
        """Its prompts stay in the library."""
        with writing(self._engine) as session:
            session.delete(_row(session, collection_id))


def _row(session: Session, collection_id: str) -> CollectionRow:
    if row := session.get(CollectionRow, collection_id):
        return row
    raise UserError(f"The library has no collection {collection_id!r}.")


def _collection(row: CollectionRow) -> Collection:
    return Collection(row.id, row.title, [entry_of(item.prompt, item.pinned_run_id) for item in row.items])

"""Ordered collections of saved prompts. An item pins a run or, without one, follows its prompt."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import or_, select, true
from sqlalchemy.orm import Session

from vima_core.errors import UserError

from ..errors import MissingError
from .access import CURATED, Standing, User, by_id
from .database import Database
from .entries import Entry, Shown, entry_of, find
from .history import LONGEST_TITLE, MOST_NOTES, storable
from .tables import CollectionRow, ItemRow, PromptRow, UserRow, new_id, now

MOST_ITEMS = 200


@dataclass(frozen=True)
class Collection:
    id: str
    created: datetime
    title: str
    notes: str
    author: str
    curated: bool
    visibility: str
    featured: bool
    deleted: bool
    editable: bool
    count: int
    items: list[Entry]


class Collections:
    def __init__(self, database: Database, user: User) -> None:
        self._database, self._user = database, user

    def all(
        self, limit: int | None = None, offset: int = 0, items: int | None = None, deleted: bool = False
    ) -> list[Collection]:
        """The featured ones, and then the newest. Each brings at most so many `items`."""
        own = true() if self._user.role == "owner" else CollectionRow.author_id == self._user.id
        query = (
            select(CollectionRow)
            .where(
                CollectionRow.deleted == deleted,
                own if deleted else or_(own, CollectionRow.visibility == "public"),
            )
            .order_by(CollectionRow.featured.desc(), CollectionRow.created.desc(), CollectionRow.id)
        )
        with self._database.reading() as session:
            return [
                self._whole(session, row, items) for row in session.scalars(query.limit(limit).offset(offset))
            ]

    def get(self, collection_id: str) -> Collection:
        with self._database.reading() as session:
            return self._whole(session, self._row(session, collection_id))

    def save(
        self,
        title: str,
        prompts: Sequence[str],
        collection_id: str | None = None,
        notes: str | None = None,
        was: Sequence[str] | None = None,
    ) -> Collection:
        """Make a collection, or give one another title and other items.

        The id of a run pins that run. That of a prompt keeps its pin, or else pins its newest run.
        If the ids of the prompts that it had are given as `was`, it is refused when they have changed since.
        """
        self._user.require("author")
        if not title.strip() or len(prompts) > MOST_ITEMS:
            raise UserError(f"Give a title, and at most {MOST_ITEMS} prompts.")
        with self._database.writing() as session:
            row = (
                self._row(session, collection_id) if collection_id else new_collection(session, self._user.id)
            )
            self._user.require_editor(row)
            if was is not None and [*was] != [item.prompt_id for item in row.items if self._shows(row, item)]:
                raise UserError("The collection was changed elsewhere meanwhile. Make your change again.")
            row.title = storable("title", title.strip(), LONGEST_TITLE)
            row.notes = row.notes if notes is None else storable("notes", notes, MOST_NOTES)
            pins = {item.prompt_id: item.pinned for item in row.items}
            chosen = [self._item(session, row, ref) for ref in prompts]
            chosen = [
                each._replace(run=pins.get(ref) or each.run)
                for ref, each in zip(prompts, chosen, strict=True)
            ]
            # What is in the bin or no longer shared keeps its place, for when it comes back.
            for place, item in enumerate(row.items):
                if not self._shows(row, item):
                    chosen.insert(place, Shown(item.prompt, item.prompt.head, item.pinned))
            if len(chosen) > MOST_ITEMS:
                raise UserError(f"A collection holds {MOST_ITEMS} prompts, with those that are in the bin.")
            fill(session, row, chosen)
            return self._whole(session, row)

    def set_standing(self, collection_id: str, standing: Standing) -> Collection:
        self._user.require("author")
        with self._database.writing() as session:
            standing.apply(self._user, row := self._row(session, collection_id))
            return self._whole(session, row)

    def delete(self, collection_id: str) -> None:
        """It goes to the bin, and its prompts stay in the library."""
        self.set_standing(collection_id, Standing(deleted=True))

    def _row(self, session: Session, collection_id: str) -> CollectionRow:
        row = by_id(session, CollectionRow, collection_id)
        if row and self._user.may_read(row):
            return row
        raise MissingError(f"The library has no collection {collection_id[:40]!r}, or it is private.")

    def _item(self, session: Session, row: CollectionRow, ref: str) -> Shown:
        shown = find(session, self._user, ref)
        if not _lends(row, shown.prompt) and all(item.prompt is not shown.prompt for item in row.items):
            raise UserError(
                f"“{shown.version.title}” is in the bin, or its author has not shared it so widely. Fork it, "
                "and add the fork."
            )
        return shown

    def _shows(self, row: CollectionRow, item: ItemRow) -> bool:
        return _lends(row, item.prompt) or (self._user.keeps(item.prompt) and not item.prompt.deleted)

    def _whole(self, session: Session, row: CollectionRow, most: int | None = None) -> Collection:
        shown = [item for item in row.items if self._shows(row, item)]
        return Collection(
            id=row.id,
            created=row.created.replace(tzinfo=UTC),
            title=row.title,
            notes=row.notes,
            author=row.author.name,
            curated=row.author_id == CURATED,
            visibility=row.visibility,
            featured=row.featured,
            deleted=row.deleted,
            editable=self._user.may_edit(row),
            count=len(shown),
            items=[
                entry_of(session, self._user, Shown.of(item.prompt, item.pinned)) for item in shown[:most]
            ],
        )


def _lends(row: CollectionRow, prompt: PromptRow) -> bool:
    """A collection shows its own author's prompts, and those that others have shared as widely."""
    enough = ("public",) if row.visibility == "public" else ("public", "link")
    return not prompt.deleted and (prompt.author_id == row.author_id or prompt.visibility in enough)


def new_collection(session: Session, author: str, **fields: object) -> CollectionRow:
    row = CollectionRow(**{"id": new_id(), "created": now(), "title": ""} | fields, items=[])
    row.author = session.get_one(UserRow, author)
    session.add(row)
    session.flush()
    return row


def fill(session: Session, row: CollectionRow, items: Sequence[Shown]) -> None:
    row.items = []
    session.flush()
    row.items = [
        ItemRow(position=place, prompt=each.prompt, pinned=each.run) for place, each in enumerate(items)
    ]
    session.flush()

"""Ordered collections of saved prompts. An item pins a run or, without one, follows its prompt."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from sqlalchemy.orm import Session

from vima_core.errors import UserError

from ..errors import ConflictError
from .entries import Entry, Heading, Shown, entry_of, find, heading
from .history import LONGEST_TITLE, MAX_NOTES, storable
from .search import Within
from .tables import CollectionRow, ItemRow, PromptRow, UserRow, new_id, now
from .works import Works

MAX_ITEMS = 200


@dataclass(frozen=True)
class Collection(Heading):
    notes: str
    count: int
    hidden: int
    """How many of its items those whom it is shared with will not see."""
    items: list[Entry]


class Collections(Works[CollectionRow, Collection]):
    _table, _noun = CollectionRow, "collection"

    def all(
        self,
        limit: int | None = None,
        offset: int = 0,
        items: int | None = None,
        deleted: bool = False,
        text: str = "",
        within: Within = "all",
    ) -> list[Collection]:
        """The featured ones, and then the newest. Each brings at most so many `items`."""
        with self._database.reading() as session:
            rows = self._found(session, text, "bin" if deleted else within, limit, offset)
            return [self._whole(session, row, items) for row in rows]

    def save(
        self,
        title: str,
        prompts: Sequence[str],
        collection_id: str | None = None,
        notes: str | None = None,
        was: Sequence[str] | None = None,
        key: str | None = None,
    ) -> Collection:
        """Make a collection, or give one another title and other items.

        The id of a run pins that run. That of a prompt keeps its pin, or else pins its newest run.
        If the ids of the prompts that it had are given as `was`, it is refused when they have changed since.
        A second call with the same `key` finds the collection that the first made.
        """
        self._user.require("author")
        _check_count(prompts)
        with self._database.writing() as session:
            if collection_id:
                row = self._row(session, collection_id)
            else:
                own = self._database.derived_id(self._user.id, f"collection {key}") if key else new_id()
                row = session.get(CollectionRow, own) or new_collection(session, self._user.id, id=own)
            self._user.require_editor(row)
            if was is not None and [*was] != [
                item.prompt_id for item in row.items if self._shows(row, item.prompt)
            ]:
                raise UserError("The collection was changed elsewhere meanwhile. Make your change again.")
            _describe(row, title, notes)
            pins = {item.prompt_id: item.pinned for item in row.items}
            chosen = [
                (shown := self._item(session, row, ref))._replace(run=pins.get(ref) or shown.run)
                for ref in prompts
            ]
            # What is in the bin or no longer shared keeps its place, for when it comes back.
            for place, item in enumerate(items_of(row)):
                if not self._shows(row, item.prompt):
                    chosen.insert(place, item)
            fill(session, row, chosen)
            return self._whole(session, row)

    def change(
        self,
        collection_id: str,
        *,
        title: str | None = None,
        notes: str | None = None,
        was_notes: str | None = None,
        add: Sequence[str] = (),
        remove: Sequence[str] = (),
        pin: Mapping[str, str] | None = None,
        order: Sequence[str] = (),
    ) -> Collection:
        """Change just what is given. An item is named by its `ref`, its run or its prompt.

        A prompt that is in it is not added again. The items in `order` trade places, and the others stay.
        """
        self._user.require("author")
        _check_count(add)
        with self._database.writing() as session:
            self._user.require_editor(row := self._row(session, collection_id))
            if notes is not None and was_notes is not None:
                known = (storable("notes", each, MAX_NOTES) for each in (notes, was_notes))
                if row.notes not in known:
                    raise ConflictError("The notes were changed elsewhere meanwhile.")
            _describe(row, title, notes)
            items = [item for item in items_of(row) if _names(item).isdisjoint(remove)]
            for ref in add:
                shown = self._item(session, row, ref)
                items += [shown] * all(item.prompt is not shown.prompt for item in items)
            for name, run in (pin or {}).items():
                if (place := _place(items, name)) is not None:
                    if (shown := find(session, self._user, run)).prompt is not items[place].prompt:
                        raise UserError(f"pin: {run!r} is a run of another prompt.")
                    items[place] = shown
            places = [
                place for place in dict.fromkeys(_place(items, name) for name in order) if place is not None
            ]
            moved = dict(zip(sorted(places), places, strict=True))
            fill(session, row, [items[moved.get(place, place)] for place in range(len(items))])
            return self._whole(session, row)

    def _item(self, session: Session, row: CollectionRow, ref: str) -> Shown:
        shown = find(session, self._user, ref)
        if not self._shows(row, shown.prompt):
            raise UserError(
                f"“{shown.version.title}” is in the bin, or its author has not shared it so widely. Fork it, "
                "and add the fork."
            )
        return shown

    def _shows(self, row: CollectionRow, prompt: PromptRow) -> bool:
        return not prompt.deleted and (self._user.keeps(prompt) or not _why_hidden(row, prompt))

    def _whole(self, session: Session, row: CollectionRow, most: int | None = None) -> Collection:
        shown = [item for item in row.items if self._shows(row, item.prompt)]
        return Collection(
            **heading(self._user, row, row.title),
            notes=row.notes,
            count=len(shown),
            hidden=sum(bool(_why_hidden(row, item.prompt)) for item in shown),
            items=[
                replace(
                    entry_of(session, self._user, Shown.of(item.prompt, item.pinned)),
                    hidden=_why_hidden(row, item.prompt),
                )
                for item in shown[:most]
            ],
        )


def _why_hidden(row: CollectionRow, prompt: PromptRow) -> str | None:
    """A collection shows its own author's prompts, and those that others have shared as widely."""
    if prompt.author_id == row.author_id or prompt.visibility == "public":
        return None
    if row.visibility == "public":
        return f"Visitors will not see this: it is {prompt.author.name}'s, and is not published."
    if prompt.visibility == "private":
        return f"Visitors will not see this: it is {prompt.author.name}'s, and is private."
    return None


def _describe(row: CollectionRow, title: str | None, notes: str | None) -> None:
    row.title = row.title if title is None else storable("title", title, LONGEST_TITLE).strip()
    row.notes = row.notes if notes is None else storable("notes", notes, MAX_NOTES)
    if not row.title:
        raise UserError("Give the collection a title.")


def _names(item: Shown) -> set[str]:
    shown = Shown.of(item.prompt, item.run)
    return {shown.prompt.id, shown.version.id, shown.ref}


def _place(items: Sequence[Shown], name: str) -> int | None:
    return next((place for place, item in enumerate(items) if name in _names(item)), None)


def _check_count(items: Sequence[object]) -> None:
    if len(items) > MAX_ITEMS:
        raise UserError(f"A collection holds {MAX_ITEMS} prompts, with those that are in the bin.")


def new_collection(session: Session, author: str, **fields: object) -> CollectionRow:
    row = CollectionRow(**{"id": new_id(), "created": now(), "title": ""} | fields, items=[])
    row.author = session.get_one(UserRow, author)
    session.add(row)
    session.flush()
    return row


def items_of(row: CollectionRow) -> list[Shown]:
    """As `fill` takes them: with a run only where one is pinned."""
    return [Shown(item.prompt, item.prompt.head, item.pinned) for item in row.items]


def fill(session: Session, row: CollectionRow, items: Sequence[Shown]) -> None:
    """A prompt may stand twice, but only with different runs."""
    pairs = [*dict.fromkeys((each.prompt, each.run) for each in items)]
    _check_count(pairs)
    row.items = []
    session.flush()
    row.items = [
        ItemRow(position=place, prompt=prompt, pinned=run) for place, (prompt, run) in enumerate(pairs)
    ]
    session.flush()

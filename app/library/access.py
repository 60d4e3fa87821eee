"""Who may do what. Every read and write of the library goes through these rules."""

import re
from dataclasses import dataclass
from typing import Literal, TypeVar, get_args

from sqlalchemy.orm import Session

from vima_core.errors import UserError

from ..errors import ForbiddenError, SignInError
from .tables import Base, Work

Role = Literal["visitor", "author", "curator", "owner"]
Visibility = Literal["private", "link", "public"]
Row = TypeVar("Row", bound=Base)

CURATED = "curated"
"""The author of what the studio ships."""
ID = "[0-9a-z]{1,31}"
"""The ids of runs that are not saved are longer."""


@dataclass(frozen=True)
class User:
    id: str
    name: str
    role: Role

    def require(self, least: Role) -> None:
        if get_args(Role).index(self.role) >= get_args(Role).index(least):
            return
        if self.role == "visitor":
            raise SignInError("Sign in to do that.")
        raise ForbiddenError(f"Only {'the owner' if least == 'owner' else f'a {least}'} can do that.")

    def keeps(self, work: Work) -> bool:
        """Whether it is theirs to share and to delete."""
        return self.role == "owner" or work.author_id == self.id

    def may_read(self, work: Work) -> bool:
        return self.keeps(work) or is_shared(work)

    def may_edit(self, work: Work) -> bool:
        return self.keeps(work) and work.author_id != CURATED and not work.deleted

    def require_keeper(self, work: Work) -> None:
        self.require("author")
        if not self.keeps(work):
            raise ForbiddenError("That is someone else's work. Fork it to make your own.")

    def require_editor(self, work: Work) -> None:
        self.require_keeper(work)
        if work.author_id == CURATED:
            raise ForbiddenError("That comes with the studio, and upgrades refresh it. Fork it to change it.")
        if work.deleted:
            raise UserError("That is in the bin. Restore it first.")


OWNER, VISITOR = User("owner", "owner", "owner"), User("", "visitor", "visitor")


@dataclass(frozen=True)
class Standing:
    """A change to who sees a piece of work. None leaves a field as it is."""

    visibility: Visibility | None = None
    featured: bool | None = None
    deleted: bool | None = None

    def apply(self, user: User, work: Work) -> None:
        user.require("author")
        if self.visibility not in (None, *get_args(Visibility)):
            raise UserError(f"visibility: give private, link or public, not {self.visibility!r}.")
        if self.visibility or self.deleted is not None:
            user.require_keeper(work)
            work.visibility = self.visibility or work.visibility
            if self.deleted is None and work.deleted and self.visibility != "private":
                raise UserError("That is in the bin, where no link shows it. Restore it first.")
            work.deleted = work.deleted if self.deleted is None else self.deleted
        if self.featured is not None:
            user.require("curator")
            if self.featured and work.visibility != "public":
                raise UserError("Only published work can be featured.")
            work.featured = self.featured
        work.featured &= work.visibility == "public"


def is_shared(work: Work) -> bool:
    return work.visibility != "private" and not work.deleted


def take_from_bin(work: Work) -> bool:
    """Return whether it was there. What a save or an import brings back is private."""
    if not work.deleted or work.author_id == CURATED:
        return False
    work.deleted, work.featured, work.visibility = False, False, "private"
    return True


def by_id(session: Session, table: type[Row], key: str) -> Row | None:
    return session.get(table, key) if re.fullmatch(ID, key) else None

"""The tables as they are now. Each change to them needs a file in `migrations/versions`.

Times are in UTC.
"""

import secrets
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import JSON, BigInteger, DateTime, ForeignKey, MetaData, String, Text, false
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship

_OWNED = "all, delete-orphan"


def new_id() -> str:
    """Whoever has an id has the link, so it cannot be guessed."""
    return secrets.token_hex(10)


def now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


class Base(DeclarativeBase):
    # SQLite can only alter constraints that have names.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "ix": "ix_%(table_name)s_%(column_0_name)s",
        }
    )


class SettingRow(Base):
    __tablename__ = "settings"

    name: Mapped[str] = mapped_column(String(32), primary_key=True)
    value: Mapped[str] = mapped_column(Text)


class UserRow(Base):
    __tablename__ = "users"

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    name: Mapped[str] = mapped_column(Text)
    folded: Mapped[str] = mapped_column(String(200), unique=True, index=True)
    role: Mapped[str] = mapped_column(String(16))
    password: Mapped[str | None] = mapped_column(Text)
    """An Argon2 hash."""
    epoch: Mapped[str] = mapped_column(String(32), default=new_id)
    """Tokens and sessions hold it, so a new one ends them all."""


class RevokedTokenRow(Base):
    """A token that was signed out, until it would have expired."""

    __tablename__ = "revoked_tokens"

    digest: Mapped[str] = mapped_column(String(64), primary_key=True)
    revoked: Mapped[datetime] = mapped_column(DateTime)


class Work(Base):
    """What prompts, collections and experiments share."""

    __abstract__ = True

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    created: Mapped[datetime] = mapped_column(DateTime, index=True)
    author_id: Mapped[str] = mapped_column(String(32), server_default="owner")
    visibility: Mapped[str] = mapped_column(String(16), default="private", server_default="private")
    featured: Mapped[bool] = mapped_column(default=False, server_default=false())
    deleted: Mapped[bool] = mapped_column(default=False, server_default=false())


class VersionRow(Base):
    """What it holds never changes. Its number does when an import brings earlier versions."""

    __tablename__ = "versions"

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    prompt_id: Mapped[str] = mapped_column(ForeignKey("prompts.id"), index=True)
    number: Mapped[int]
    parent: Mapped[int | None]
    """The number of the version that its author began from."""
    created: Mapped[datetime] = mapped_column(DateTime)
    title: Mapped[str] = mapped_column(Text)
    document: Mapped[dict[str, Any]] = mapped_column(JSON)
    """JSON and not JSONB, as the order of the objects is their order in a pile."""
    content: Mapped[str] = mapped_column(String(64))
    """A hash of the document less its title. Versions that agree in it share their runs and rates."""
    notes: Mapped[str] = mapped_column(Text)
    tags: Mapped[list[str]] = mapped_column(JSON)


class RunRow(Base):
    __tablename__ = "runs"

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    prompt_id: Mapped[str] = mapped_column(ForeignKey("prompts.id"), index=True)
    content: Mapped[str] = mapped_column(String(64), server_default="")
    created: Mapped[datetime] = mapped_column(DateTime)
    policy: Mapped[str] = mapped_column(Text)
    verdict: Mapped[str] = mapped_column(String(16))
    record: Mapped[str] = mapped_column(String(80))
    """The name of a media file; likewise `video`."""
    video: Mapped[str | None] = mapped_column(String(80), index=True)


class RateRow(Base):
    """The last measurement of a prompt on new layouts."""

    __tablename__ = "rates"

    prompt_id: Mapped[str] = mapped_column(ForeignKey("prompts.id"), primary_key=True)
    content: Mapped[str] = mapped_column(String(64), primary_key=True)
    policy: Mapped[str] = mapped_column(Text)
    successes: Mapped[int]
    judged: Mapped[int]


class PromptRow(Work):
    __tablename__ = "prompts"

    head_id: Mapped[str | None] = mapped_column(String(32))
    task: Mapped[str | None] = mapped_column(String(64))
    source_id: Mapped[str | None] = mapped_column(String(32))
    """The prompt that this one is a fork of, and `source_version` the id of its version."""
    source_version: Mapped[str | None] = mapped_column(String(32))

    author: Mapped[UserRow] = relationship(
        primaryjoin="foreign(PromptRow.author_id) == UserRow.id", lazy="joined"
    )
    head: Mapped[VersionRow] = relationship(
        primaryjoin="foreign(PromptRow.head_id) == VersionRow.id", post_update=True, lazy="joined"
    )
    versions: Mapped[list[VersionRow]] = relationship(order_by=VersionRow.number, cascade=_OWNED)
    runs: Mapped[list[RunRow]] = relationship(lazy="selectin", order_by=RunRow.created, cascade=_OWNED)
    rates: Mapped[list[RateRow]] = relationship(lazy="selectin", cascade=_OWNED)


class TermRow(Base):
    """The search index: for each term, its prompts in the order of their age."""

    __tablename__ = "terms"
    __table_args__ = ({"sqlite_with_rowid": False},)

    term: Mapped[str] = mapped_column(String(200), primary_key=True)
    stamp: Mapped[int] = mapped_column(BigInteger, primary_key=True)
    prompt_id: Mapped[str] = mapped_column(String(32), primary_key=True, index=True)


class ItemRow(Base):
    __tablename__ = "collection_items"

    collection_id: Mapped[str] = mapped_column(ForeignKey("collections.id"), primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True)
    prompt_id: Mapped[str] = mapped_column(ForeignKey("prompts.id"), index=True)
    pinned_run_id: Mapped[str | None] = mapped_column(ForeignKey("runs.id"))
    prompt: Mapped[PromptRow] = relationship(lazy="selectin")
    pinned: Mapped[RunRow | None] = relationship()


class CollectionRow(Work):
    __tablename__ = "collections"

    title: Mapped[str] = mapped_column(Text)
    notes: Mapped[str] = mapped_column(Text, default="", server_default="")
    author: Mapped[UserRow] = relationship(
        primaryjoin="foreign(CollectionRow.author_id) == UserRow.id", lazy="joined"
    )
    items: Mapped[list[ItemRow]] = relationship(order_by=ItemRow.position, cascade=_OWNED)

    @property
    def searched(self) -> str:
        return f"{self.title} {self.notes}"


class CellRow(Base):
    """One run of an experiment, in brief. Positions count from 0, and have no gaps."""

    __tablename__ = "cells"

    experiment_id: Mapped[str] = mapped_column(ForeignKey("experiments.id"), primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True)
    verdict: Mapped[str] = mapped_column(String(16))
    attempt: Mapped[dict[str, Any]] = mapped_column(JSON, deferred=True)


class ExperimentRow(Work):
    __tablename__ = "experiments"

    title: Mapped[str] = mapped_column(Text)
    settings: Mapped[dict[str, Any]] = mapped_column(JSON)
    """The layouts, policies, masks and seed."""
    texts: Mapped[list[str]] = mapped_column(JSON)
    prompts: Mapped[list[dict[str, Any]]] = mapped_column(JSON, deferred=True)
    author: Mapped[UserRow] = relationship(
        primaryjoin="foreign(ExperimentRow.author_id) == UserRow.id", lazy="joined"
    )
    cells: Mapped[list[CellRow]] = relationship(cascade=_OWNED)

    @property
    def searched(self) -> str:
        return " ".join([self.title, *self.texts])


WORKS: tuple[type[Work], ...] = (CollectionRow, ExperimentRow, PromptRow)

"""The tables as they are now. Each change to them needs a file in `migrations/versions`."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, DateTime, ForeignKey, Integer, MetaData, String, Text
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship


class Base(DeclarativeBase):
    # SQLite can only alter constraints that have names.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "ix": "ix_%(table_name)s_%(column_0_name)s",
        }
    )


class PromptRow(Base):
    __tablename__ = "prompts"

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    created: Mapped[datetime] = mapped_column(DateTime, index=True)
    """In UTC; likewise for runs."""
    title: Mapped[str] = mapped_column(Text)
    text: Mapped[str] = mapped_column(Text)
    document: Mapped[dict[str, Any]] = mapped_column(JSON)
    """JSON and not JSONB, as the order of the objects is their order in a pile."""
    notes: Mapped[str] = mapped_column(Text, server_default="")
    source_id: Mapped[str | None] = mapped_column(String(32))
    """The prompt that this one is a fork of."""
    runs: Mapped[list["RunRow"]] = relationship(lazy="selectin", order_by="RunRow.created")


class RunRow(Base):
    __tablename__ = "runs"

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    prompt_id: Mapped[str] = mapped_column(ForeignKey("prompts.id"), index=True)
    created: Mapped[datetime] = mapped_column(DateTime)
    policy: Mapped[str] = mapped_column(Text)
    verdict: Mapped[str] = mapped_column(String(16))
    record: Mapped[str] = mapped_column(String(80))
    """The name of a media file; likewise `video`."""
    video: Mapped[str | None] = mapped_column(String(80))


class CollectionRow(Base):
    __tablename__ = "collections"

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    created: Mapped[datetime] = mapped_column(DateTime)
    title: Mapped[str] = mapped_column(Text)
    items: Mapped[list["ItemRow"]] = relationship(
        lazy="selectin", order_by="ItemRow.position", cascade="all, delete-orphan"
    )


class ItemRow(Base):
    __tablename__ = "collection_items"

    collection_id: Mapped[str] = mapped_column(ForeignKey("collections.id"), primary_key=True)
    position: Mapped[int] = mapped_column(Integer, primary_key=True)
    prompt_id: Mapped[str] = mapped_column(ForeignKey("prompts.id"))
    pinned_run_id: Mapped[str | None] = mapped_column(ForeignKey("runs.id"))
    prompt: Mapped[PromptRow] = relationship(lazy="selectin")

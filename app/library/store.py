"""Saves prompts with their runs, and finds them again."""

import gzip
import secrets
import textwrap
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import select
from sqlalchemy.orm import Session

from vima_core.errors import UserError

from ..home import Home
from .collections import Collections
from .database import open_database, writing
from .entries import Entry, entry_of, prompt_row
from .media import Media
from .tables import PromptRow, RunRow

if TYPE_CHECKING:  # listing the library needs no geometry, which is slow to import
    from vima_core.prompt import Document
    from vima_core.record import RunRecord

MOST_NOTES = 5000


class Library:
    def __init__(self, home: Home) -> None:
        self._engine = open_database(home)
        self.collections = Collections(self._engine)
        self.media = Media(home.subfolder("media"))

    def add(
        self,
        document: "Document",
        record: "RunRecord | None" = None,
        video: Path | None = None,
        source: str | None = None,
    ) -> Entry:
        """Files are written before the rows that name them, so no row ever lacks its file."""
        now = datetime.now(UTC).replace(tzinfo=None)
        row = PromptRow(
            id=secrets.token_hex(6),
            created=now,
            title=document.title or _title_from(document),
            text=document.text,
            notes="",
            source_id=source,
            document=document.model_dump(mode="json"),
        )
        if record:
            run = RunRow(id=secrets.token_hex(6), created=now, policy=record.policy, verdict=record.verdict)
            run.record = self.media.add(
                gzip.compress(record.model_dump_json().encode(), 3, mtime=0), ".json.gz"
            )
            run.video = self.media.add(video.read_bytes(), ".mp4") if video else None
            row.runs.append(run)
        with writing(self._engine) as session:
            session.add(row)
            return entry_of(row)

    def entries(self, limit: int | None = None, offset: int = 0) -> list[Entry]:
        """Newest first."""
        query = select(PromptRow).order_by(PromptRow.created.desc(), PromptRow.id).limit(limit).offset(offset)
        with Session(self._engine) as session:
            return [entry_of(row) for row in session.scalars(query)]

    def entry(self, entry_id: str) -> Entry:
        with Session(self._engine) as session:
            return entry_of(prompt_row(session, entry_id))

    def annotate(self, entry_id: str, notes: str) -> Entry:
        if len(notes) > MOST_NOTES:
            raise UserError(f"notes: may have {MOST_NOTES:,} characters.")
        with writing(self._engine) as session:
            row = prompt_row(session, entry_id)
            row.notes = notes
            return entry_of(row)

    def record_json(self, entry: Entry) -> bytes | None:
        return gzip.decompress(self.media.read(entry.record)) if entry.record else None


def _title_from(document: "Document") -> str:
    return next(iter(textwrap.wrap(document.spelt_out(), 100, max_lines=1, placeholder="…")), "Untitled")

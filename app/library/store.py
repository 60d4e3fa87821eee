"""Saves prompts with their runs, and finds them again."""

import gzip
import secrets
import textwrap
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from vima_core.errors import UserError

from ..home import Home
from .database import open_database
from .media import Media
from .tables import PromptRow, RunRow

if TYPE_CHECKING:  # listing the library needs no geometry, which is slow to import
    from vima_core.prompt import Document
    from vima_core.record import RunRecord


@dataclass(frozen=True)
class Entry:
    """A saved prompt. The last four fields are of its newest run, if it has one."""

    id: str
    created: datetime
    title: str
    text: str
    document: dict[str, Any]
    policy: str | None
    verdict: str | None
    record: str | None
    video: str | None

    def summary(self) -> dict[str, str | None]:
        """The public form, which `library list --json` prints and `GET /api/library` answers."""
        fields = {name: getattr(self, name) for name in ("id", "title", "text", "policy", "verdict")}
        return {**fields, "created": self.created.isoformat(timespec="seconds")}


class Library:
    def __init__(self, home: Home) -> None:
        self._engine = open_database(home)
        self.media = Media(home.subfolder("media"))

    def add(
        self, document: "Document", record: "RunRecord | None" = None, video: Path | None = None
    ) -> Entry:
        """Files are written before the rows that name them, so no row ever lacks its file."""
        now = datetime.now(UTC).replace(tzinfo=None)
        row = PromptRow(
            id=secrets.token_hex(6),
            created=now,
            title=document.title or _title_from(document),
            text=document.text,
            document=document.model_dump(mode="json"),
        )
        if record:
            run = RunRow(id=secrets.token_hex(6), created=now, policy=record.policy, verdict=record.verdict)
            run.record = self.media.add(
                gzip.compress(record.model_dump_json().encode(), 3, mtime=0), ".json.gz"
            )
            run.video = self.media.add(video.read_bytes(), ".mp4") if video else None
            row.runs.append(run)
        with Session(self._engine) as session, session.begin():
            session.add(row)
            return _entry(row)

    def entries(self, limit: int | None = None, offset: int = 0) -> list[Entry]:
        """Newest first."""
        query = select(PromptRow).order_by(PromptRow.created.desc(), PromptRow.id).limit(limit).offset(offset)
        with Session(self._engine) as session:
            return [_entry(row) for row in session.scalars(query)]

    def entry(self, entry_id: str) -> Entry:
        with Session(self._engine) as session:
            if row := session.get(PromptRow, entry_id):
                return _entry(row)
        raise UserError(f"The library has no prompt {entry_id!r}.")

    def record_json(self, entry: Entry) -> bytes | None:
        return gzip.decompress(self.media.read(entry.record)) if entry.record else None


def _title_from(document: "Document") -> str:
    return next(iter(textwrap.wrap(document.spelt_out(), 100, max_lines=1, placeholder="…")), "Untitled")


def _entry(row: PromptRow) -> Entry:
    run = row.runs[-1] if row.runs else None
    of_run = (run.policy, run.verdict, run.record, run.video) if run else (None, None, None, None)
    return Entry(row.id, row.created.replace(tzinfo=UTC), row.title, row.text, row.document, *of_run)

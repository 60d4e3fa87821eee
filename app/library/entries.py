"""A saved prompt, as the library hands it out."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from sqlalchemy.orm import Session

from vima_core.errors import UserError

from .tables import PromptRow


@dataclass(frozen=True)
class Entry:
    """A saved prompt. The last five fields are of its newest or its pinned run, if it has one."""

    id: str
    created: datetime
    title: str
    text: str
    notes: str
    source: str | None
    document: dict[str, Any]
    run: str | None
    policy: str | None
    verdict: str | None
    record: str | None
    video: str | None

    def summary(self) -> dict[str, str | None]:
        """The public form, which `library list --json` prints and `GET /api/library` answers."""
        fields = {
            name: getattr(self, name)
            for name in ("id", "title", "text", "notes", "source", "policy", "verdict")
        }
        return {**fields, "created": self.created.isoformat(timespec="seconds")}


def prompt_row(session: Session, entry_id: str) -> PromptRow:
    if row := session.get(PromptRow, entry_id):
        return row
    raise UserError(f"The library has no prompt {entry_id!r}.")


def entry_of(row: PromptRow, pinned: str | None = None) -> Entry:
    run = next((each for each in reversed(row.runs) if pinned in (None, each.id)), None)
    of_run = (run.id, run.policy, run.verdict, run.record, run.video) if run else (None,) * 5
    created = row.created.replace(tzinfo=UTC)
    return Entry(row.id, created, row.title, row.text, row.notes, row.source_id, row.document, *of_run)

"""Adds versions and runs to a prompt."""

import gzip
import hashlib
import io
import json
import textwrap
import unicodedata
from collections.abc import Iterable
from datetime import datetime
from typing import TYPE_CHECKING, Any, NamedTuple

from sqlalchemy.orm import Session

from vima_core.errors import UserError

from .media import RECORD, VIDEO, Media
from .tables import PromptRow, RunRow, UserRow, VersionRow, new_id, now

if TYPE_CHECKING:  # listing the library needs no geometry, which is slow to import
    from vima_core.runs.record import RunRecord

LONGEST_TITLE, MAX_NOTES, MAX_TAGS, LONGEST_TAG = 200, 5000, 12, 40


class Draft(NamedTuple):
    """All that a version holds."""

    document: dict[str, Any]
    notes: str = ""
    tags: Iterable[str] = ()


def storable(field: str, text: str, most: int) -> str:
    """PostgreSQL takes no NUL, and no database takes half a character."""
    if len(text) <= 3 * most:  # no longer one shrinks enough, and normalising can take quadratic time
        text = unicodedata.normalize("NFC", text.encode(errors="replace").decode().replace("\0", ""))
    if len(text) > most:
        raise UserError(f"{field}: may have {most:,} characters.")
    return text


def tidy_tags(tags: Iterable[str]) -> list[str]:
    spelt = (" ".join(storable("tags", tag, LONGEST_TAG).lstrip("# ").split()) for tag in tags)
    unique = list({tag.casefold(): tag for tag in spelt if tag}.values())
    if len(unique) > MAX_TAGS:
        raise UserError(f"tags: a prompt may have {MAX_TAGS}.")
    return unique


def content_of(document: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps({**document, "title": ""}).encode()).hexdigest()


def default_title(text: str) -> str:
    from vima_core.prompt.text import spelt_out

    return "".join(textwrap.wrap(spelt_out(text), 100, max_lines=1, placeholder="…")) or "Untitled"


def new_prompt(session: Session, author: str, **fields: Any) -> PromptRow:
    """It needs a version before it is flushed for the last time."""
    empty: dict[str, Any] = {"id": new_id(), "created": now(), "versions": [], "runs": [], "rates": []}
    session.add(prompt := PromptRow(**empty | fields, author=session.get_one(UserRow, author)))
    return prompt


def add_version(
    prompt: PromptRow,
    draft: Draft,
    parent: int | None = None,
    version_id: str | None = None,
    created: datetime | None = None,
) -> VersionRow:
    version = VersionRow(
        id=version_id or new_id(),
        number=len(prompt.versions) + 1,
        parent=parent,
        created=created or now(),
        title=storable(
            "title", draft.document["title"] or default_title(draft.document["text"]), LONGEST_TITLE
        ),
        document=draft.document,
        content=content_of(draft.document),
        notes=storable("notes", draft.notes, MAX_NOTES),
        tags=tidy_tags(draft.tags),
    )
    prompt.versions.append(version)
    prompt.head = version
    return version


def titled(record: "RunRecord", title: str) -> "RunRecord":
    return record.model_copy(update={"document": record.document.model_copy(update={"title": title})})


def packed(record: "RunRecord") -> bytes:
    """Without the title, which is the version's: a run outlives a renaming."""
    return gzip.compress(titled(record, "").model_dump_json().encode(), 3, mtime=0)


def unpacked(content: bytes) -> "RunRecord":
    from vima_core.runs.record import RunRecord

    return RunRecord.from_json(gzip.decompress(content))


def without_title(content: bytes) -> bytes:
    """An earlier release stored a record with the title that its prompt then had."""
    with gzip.open(io.BytesIO(content)) as file:
        return content if b'"title":"",' in file.read(60) else packed(unpacked(content))


def add_run(
    media: Media, prompt: PromptRow, version: VersionRow, record: bytes, video: bytes | None, **fields: Any
) -> RunRow:
    """`fields` has the policy and the verdict."""
    fields["policy"] = storable("policy", fields["policy"], 255)
    files = {"record": media.add(record, RECORD), "video": media.add(video, VIDEO) if video else None}
    prompt.runs.append(
        run := RunRow(**{"id": new_id(), "created": now()} | fields | files, content=version.content)
    )
    return run

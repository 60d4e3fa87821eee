"""What a save or an edit does to a prompt that exists. Doing one of them twice adds nothing."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .entries import runs_of
from .history import LONGEST_TITLE, Draft, add_run, add_version, content_of, packed, storable, tidy_tags
from .media import RECORD, VIDEO, Media, name_of
from .tables import PromptRow, RunRow, VersionRow

if TYPE_CHECKING:  # listing the library needs no geometry, which is slow to import
    from vima_core.prompt import Document
    from vima_core.runs.record import RunRecord


def save(prompt: PromptRow, base: VersionRow, document: "Document", revert: bool) -> VersionRow:
    """Return the version that holds a document, which its author began from `base`."""
    from vima_core.prompt import Document
    from vima_core.prompt.identity import same_prompt

    known = (each.document for each in (base, prompt.head))
    body = next(
        (each for each in known if same_prompt(Document.model_validate(each), document)),
        document.model_dump(mode="json"),
    )
    if body is base.document and _tidy(document.title) == _tidy(body["title"]):
        if not revert:
            return base
        if base.content != prompt.head.content:
            return make_latest(prompt, Draft(body, prompt.head.notes, prompt.head.tags), base)
    return merge(prompt, base, body, document.title)


def merge(
    prompt: PromptRow,
    base: VersionRow,
    body: dict[str, Any] | None,
    title: str | None,
    notes: str | None = None,
    tags: Sequence[str] | None = None,
) -> VersionRow:
    """Of the latest version, keep what is None here or is as it was in `base`."""
    head = prompt.head
    title = head.document["title"] if title in (None, base.document["title"]) else _tidy(title or "")
    draft = Draft(
        (body or head.document) | {"title": title},
        head.notes if notes in (None, base.notes) else notes or "",
        head.tags if tags is None or tidy_tags(tags) == base.tags else tidy_tags(tags),
    )
    return make_latest(prompt, draft, base)


def make_latest(prompt: PromptRow, draft: Draft, base: VersionRow) -> VersionRow:
    head = prompt.head
    if content_of(draft.document) == head.content and draft == (head.document, head.notes, head.tags):
        return head
    return add_version(prompt, draft, base.number)


def keep_run(
    media: Media,
    prompt: PromptRow,
    version: VersionRow,
    record: "RunRecord",
    video: Path | None,
    run_id: str | None,
) -> RunRow:
    """A version holds a run once. It is known by its id or by its record, whose document is the version's."""
    content = packed(record.model_copy(update={"document": record.document.model_validate(version.document)}))
    name, film = name_of(content, RECORD), video.read_bytes() if video else None
    for run in runs_of(prompt, version):
        if run.id == run_id or run.record == name:
            run.video = run.video or (media.add(film, VIDEO) if film else None)
            return run
    return add_run(media, prompt, version, content, film, policy=record.policy, verdict=record.verdict)


def _tidy(title: str) -> str:
    return storable("title", title.strip(), LONGEST_TITLE)

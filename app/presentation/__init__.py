"""A collection as one web page, which needs no model and can do without the server."""

import base64
from html import escape
from importlib.resources import files
from string import Template

from vima_core.prompt import Document
from vima_core.prompt.text import Slot, split_text
from vima_core.record import RunRecord
from vima_core.render.chips import chip_of
from vima_core.render.files import data_uri

from ..library import Collection, Entry, Library


def _file(name: str) -> str:
    return (files(__name__) / name).read_text(encoding="utf-8")


def presentation(library: Library, collection: Collection, offline: bool) -> str:
    slides = "".join(_slide(library, entry, offline) for entry in collection.items)
    return Template(_file("page.html")).substitute(
        title=escape(collection.title),
        slides=slides or "<section><p>This collection is empty.</p></section>",
        style=_file("page.css"),
        script=_file("page.js"),
    )


def _slide(library: Library, entry: Entry, offline: bool) -> str:
    document, stored = Document.model_validate(entry.document), library.record_json(entry)
    record = RunRecord.model_validate_json(stored) if stored else None

    def with_chips(text: str) -> str:
        return "".join(
            f'<img alt="{escape(part.name)}" src="{data_uri(chip_of(document, part.name), "png")}">'
            if isinstance(part, Slot)
            else escape(part)
            for part in split_text(text)
        )

    video = ""
    if entry.video:
        held = offline and base64.b64encode(library.media.read(entry.video)).decode()
        source = f"data:video/mp4;base64,{held}" if held else f"/videos/{entry.video}"
        video = f'<video src="{source}" controls muted playsinline></video>'
    steps = [with_chips(step.sentence) for step in record.steps] or ["Did nothing"] if record else []
    return Template(_file("slide.html")).substitute(
        title=escape(entry.title),
        prompt=with_chips(document.text),
        video=video,
        verdict=entry.verdict or "not run",
        policy=escape("scripted expert" if entry.policy == "expert" else entry.policy or ""),
        steps="".join(f"<li>{step}</li>" for step in steps),
        faults=escape(" ".join(record.faults if record else [])),
        notes=escape(entry.notes),
        link="" if offline else f'<a href="/p/{entry.id}">Open in the studio</a>',
    )

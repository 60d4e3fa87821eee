"""A link or a collection as one web page, which needs no model and can do without the server."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, PackageLoader

from vima_core.errors import UserError
from vima_core.prompt import Document
from vima_core.prompt.chips import chip_of
from vima_core.prompt.text import Slot, spelt_out, split_text
from vima_core.prompt.writing import to_yaml
from vima_core.runs.transcript import Line, transcript
from vima_core.utils.cancellation import stop_if_cancelled
from vima_core.utils.files import writing_zip
from vima_core.world.render.encoding import data_uri

from ..errors import storing
from ..library import Collection, Entry, Library
from .card import card
from .constants import CONSTANTS
from .inlining import ENTRY, import_map, inline, style

_templates = Environment(
    loader=PackageLoader(__name__, "."), autoescape=True, trim_blocks=True, lstrip_blocks=True
)
_templates.globals |= {"split_text": split_text, "spelt_out": spelt_out}


@dataclass(frozen=True)
class _Slide:
    entry: Entry
    ref: str
    chips: dict[str, str]
    lines: list[Line]
    faults: list[str]
    confidence: float | None
    data: str | None
    """Where the record is; likewise `video`, and the `still` that stands in for a missing video."""
    video: str | None
    still: str


def presentation(library: Library, collection: Collection, offline: bool, site: str = "") -> str:
    def video(name: str) -> str:
        return inline(library.media.read(name), "video/mp4") if offline else f"/videos/{name}"

    slides = [_slide(library, entry, video, offline) for entry in collection.items]
    return _page(collection.title, collection.notes, slides, None if offline else f"{site}/c/{collection.id}")


def link_page(library: Library, ref: str, site: str) -> str:
    entry = library.entry(ref)
    slide = _slide(library, entry, "/videos/{}".format, offline=False, ref=ref)
    return _page(entry.title, "", [slide], f"{site}/p/{ref}", single=True)


def refusal_page(message: str) -> str:
    return _page("Not available", message, [], "/", single=True)


def write_site(library: Library, collection: Collection, path: Path) -> None:
    """A page, its videos and its prompt files, in a new folder or in a zip."""
    slides = [_slide(library, entry, "videos/{}".format, offline=True) for entry in collection.items]
    contents = {"index.html": _page(collection.title, collection.notes, slides, None, sources=True).encode()}
    for number, entry in enumerate(collection.items, 1):
        contents[f"prompts/{number}.yaml"] = to_yaml(Document.model_validate(entry.document)).encode()
        if entry.video:
            contents[f"videos/{entry.video}"] = library.media.read(entry.video)
    if path.suffix == ".zip":
        with storing(path), writing_zip(path) as add:
            for name, content in contents.items():
                add(name, content)
        return
    if path.exists() and (not path.is_dir() or any(path.iterdir())):
        raise UserError(f"{path} is not empty. Give a new folder for the site.")
    with storing(path):
        for name, content in contents.items():
            (path / name).parent.mkdir(parents=True, exist_ok=True)
            (path / name).write_bytes(content)


def _page(title: str, about: str, slides: Sequence[_Slide], url: str | None, **kind: bool) -> str:
    site = url and re.sub(r"/[pc]/\w+$", "", url)
    return _templates.get_template("page.html").render(
        title=title,
        about=about,
        slides=slides,
        url=url,
        site=site,
        style=style(),
        imports=import_map(),
        script=ENTRY,
        constants=CONSTANTS,
        **kind,
    )


def _slide(
    library: Library, entry: Entry, video: Callable[[str], str], offline: bool, ref: str = ""
) -> _Slide:
    """It keeps only the record's words, as a record can be large and a collection long."""
    stop_if_cancelled()
    record, document = library.record(entry), entry.parsed()
    lines, faults = (transcript(record), record.faults) if record else ([], [])
    known = {*document.objects, *document.frames, *document.photos}
    names = {
        name
        for text in (entry.text, *(line.sentence for line in lines))
        for name in _slots(text)
        if name in known
    }
    chips = {name: data_uri(chip_of(document, name), "png") for name in sorted(names)}
    data = entry.run and f"/api/runs/{entry.ref}"
    if record and offline:
        data = inline(b'{"record":%s}' % record.model_dump_json().encode(), "application/json")
    ref = ref or entry.ref
    still = inline(card(entry), "image/jpeg") if offline and not entry.video else f"/p/{ref}/card.jpg"
    confidence = record.confidence if record else None
    return _Slide(
        entry, ref, chips, lines, faults, confidence, data, entry.video and video(entry.video), still
    )


def _slots(text: str) -> list[str]:
    return [part.name for part in split_text(text) if isinstance(part, Slot)]

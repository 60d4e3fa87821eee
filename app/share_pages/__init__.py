"""A link or a collection as one web page, which needs no model and can do without the server."""

import base64
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment, PackageLoader

from vima_core.errors import UserError
from vima_core.prompt import Document
from vima_core.prompt.chips import chip_of
from vima_core.prompt.text import Slot, spelt_out, split_text
from vima_core.prompt.writing import to_yaml
from vima_core.runs.record import RunRecord
from vima_core.utils.files import writing_zip
from vima_core.world.render.encoding import data_uri

from ..errors import storing
from ..library import Collection, Entry, Library

_SHARED = ("attention", "document", "dom", "overlays", "overview", "reading", "server", "text")
"""The studio's own scripts, which draw the detections and the attention here too."""

_templates = Environment(
    loader=PackageLoader(__name__, "."), autoescape=True, trim_blocks=True, lstrip_blocks=True
)
_templates.globals |= {"split_text": split_text, "spelt_out": spelt_out}


@dataclass(frozen=True)
class _Slide:
    entry: Entry
    ref: str
    chips: dict[str, str]
    record: RunRecord | None
    data: str | None
    """Where the record is; likewise `video`."""
    video: str | None


def presentation(library: Library, collection: Collection, offline: bool, site: str = "") -> str:
    def video(name: str) -> str:
        return _uri(library.media.read(name), "video/mp4") if offline else f"/videos/{name}"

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
        style=_style(),
        imports=_imports(),
        **kind,
    )


def _slide(
    library: Library, entry: Entry, video: Callable[[str], str], offline: bool, ref: str = ""
) -> _Slide:
    stored = library.record_json(entry)
    record = RunRecord.model_validate_json(stored) if stored else None
    texts = [entry.text, *(step.sentence for step in (record.steps if record else []))]
    document = Document.model_validate(entry.document)
    known = {*document.objects, *document.frames, *document.photos}
    names = {name for text in texts for name in _slots(text) if name in known}
    chips = {name: data_uri(chip_of(document, name), "png") for name in sorted(names)}
    data = stored and (
        _uri(b'{"record":%s}' % stored, "application/json") if offline else f"/api/runs/{entry.run}"
    )
    return _Slide(
        entry,
        ref or entry.run or entry.version,
        chips,
        record,
        data or None,
        entry.video and video(entry.video),
    )


def _slots(text: str) -> list[str]:
    return [part.name for part in split_text(text) if isinstance(part, Slot)]


def _uri(content: bytes, kind: str) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def _read(package: str, name: str) -> str:
    return (Path(str(files("vima_studio"))) / package / name).read_text(encoding="utf-8")


@cache
def _style() -> str:
    return (
        _read("share_pages", "page.css")
        + _read("ui/static", "base.css")
        + _read("ui/static", "inspector.css")
    )


@cache
def _imports() -> dict[str, str]:
    """Browsers load no module from a file on disk, but they do from a data URI."""
    sources = {name: _read("ui/static", f"{name}.js") for name in _SHARED}
    sources |= {name: _read("share_pages", f"{name}.js") for name in ("pictures", "page")}
    return {
        f"{name}.js": _uri(text.replace('from "./', 'from "').encode(), "text/javascript")
        for name, text in sources.items()
    }

"""Writes a bundle of what a user may see."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from vima_core.utils.files import writing_zip

from ..errors import storing
from ..library import Collection, Entry, Library, Query
from ..library.history import without_title
from ..library.media import RECORD, VIDEO, name_of
from . import manifest as m


def export(
    library: Library,
    path: Path,
    prompts: Sequence[str] = (),
    collections: Sequence[str] = (),
    experiments: Sequence[str] = (),
) -> m.Manifest:
    """With none of the three, it is all of one's own work; the owner's is everything.

    A prompt of one's own brings all its versions and runs. A collection brings only what it shows.
    """
    if prompts or collections or experiments:
        whole, chosen = (
            [*map(library.entry, prompts)],
            [*map(library.collections.get, dict.fromkeys(collections))],
        )
        tried = [*map(library.experiments.get, dict.fromkeys(experiments))]
    else:
        library.user.require("author")
        owner = library.user.role == "owner"
        whole = library.entries(query=Query(within="all" if owner else "mine"))
        chosen = [each for each in library.collections.all() if each.editable]
        tried = [each for each in library.experiments.all() if each.editable]
    entries = [
        *(past for each in whole for past in _history(library, each)),
        *(it for c in chosen for it in c.items),
    ]
    with storing(path), writing_zip(path) as add:
        histories: dict[str, list[Entry]] = {}
        for entry in _with_media(library, entries, add):
            histories.setdefault(entry.id, []).append(entry)
        for version, document in {entry.version: entry.document for entry in entries}.items():
            add(f"prompts/{version}.json", json.dumps(document, ensure_ascii=False).encode())
        manifest = m.Manifest(
            prompts=[*map(_prompt, histories.values())],
            collections=[*map(_collection, chosen)],
            experiments=[m.Experiment.model_validate(vars(each)) for each in tried],
        )
        for experiment in manifest.experiments:
            setup = library.experiments.setup(experiment.id).model_dump_json()
            lines = [setup, *map(json.dumps, library.experiments.cells(experiment.id))]
            add(experiment.file, "\n".join(lines).encode())
        add(m.NAME, manifest.model_dump_json(indent=1).encode())
    return manifest


def _with_media(
    library: Library, entries: Sequence[Entry], add: Callable[[str, bytes], None]
) -> Iterator[Entry]:
    """Write their runs' files, and yield each entry with the name that its record has in the bundle."""
    names: dict[str | None, str] = {}
    for entry in entries:
        for name, suffix in ((entry.record, RECORD), (entry.video, VIDEO)):
            if name and name not in names:
                content = library.media.read(name)
                content = without_title(content) if suffix == RECORD else content
                if (new := name_of(content, suffix)) not in names:
                    add(f"media/{new}", content)
                names[name] = names[new] = new
        yield replace(entry, record=names.get(entry.record))


def _history(library: Library, entry: Entry) -> Iterator[Entry]:
    for version in library.versions(entry.ref):
        yield from (library.runs(version.ref) if version.run else [version])


def _prompt(history: list[Entry]) -> m.Prompt:
    """A run is listed under the first version that it fits."""
    numbered = {entry.number: entry.version for entry in history}
    versions: dict[str, m.Version] = {}
    seen: set[str] = set()
    for entry in sorted(history, key=lambda each: (each.latest, each.number)):
        rate = m.Rate(**vars(entry.rate)) if entry.rate and entry.rate.layouts else None
        fields = {"created": entry.edited, "notes": entry.notes, "tags": entry.tags, "rate": rate}
        version = versions.setdefault(
            entry.version,
            m.Version.model_validate(
                {"id": entry.version, "parent": numbered.get(entry.parent or 0), **fields}
            ),
        )
        if entry.run and entry.run not in seen:
            seen.add(entry.run)
            version.runs.append(m.Run.model_validate({**vars(entry), "id": entry.run, "created": entry.ran}))
    return m.Prompt.model_validate({**vars(history[0]), "versions": [*versions.values()]})


def _collection(collection: Collection) -> m.Collection:
    items = [m.Item(prompt=entry.id, run=entry.run) for entry in collection.items]
    return m.Collection.model_validate({**vars(collection), "items": items})

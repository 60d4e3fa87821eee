"""Writes a bundle of what a user may see."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from vima_core.utils.files import replacing

from ..errors import storing
from ..library import Collection, Entry, Library, Query
from . import manifest as m


def export(
    library: Library, path: Path, prompts: Sequence[str] = (), collections: Sequence[str] = ()
) -> m.Manifest:
    """With neither `prompts` nor `collections`, it is all of one's own work; the owner's is everything.

    A prompt of one's own brings all its versions and runs. A collection brings only what it shows.
    """
    if prompts or collections:
        whole, chosen = [*map(library.entry, prompts)], [*map(library.collections.get, collections)]
    else:
        library.user.require("author")
        owner = library.user.role == "owner"
        whole = library.entries(query=Query(within="all" if owner else "mine"))
        chosen = [each for each in library.collections.all() if each.editable]
    histories: dict[str, list[Entry]] = {}
    for entry in [
        *(past for each in whole for past in _history(library, each)),
        *(it for c in chosen for it in c.items),
    ]:
        histories.setdefault(entry.id, []).append(entry)
    manifest = m.Manifest(
        prompts=[*map(_prompt, histories.values())], collections=[*map(_collection, chosen)]
    )
    entries = [entry for history in histories.values() for entry in history]
    with storing(path), replacing(path) as partial, ZipFile(partial, "w", ZIP_DEFLATED) as bundle:
        bundle.writestr(m.NAME, manifest.model_dump_json(indent=1))
        for version, document in {entry.version: entry.document for entry in entries}.items():
            bundle.writestr(f"prompts/{version}.json", json.dumps(document, ensure_ascii=False))
        for name in sorted({name for entry in entries for name in (entry.record, entry.video) if name}):
            bundle.writestr(f"media/{name}", library.media.read(name), ZIP_STORED)
    return manifest


def _history(library: Library, entry: Entry) -> Iterator[Entry]:
    versions = library.versions(entry.run or entry.version)
    for version in versions:
        yield from (library.runs(version.version) if version.run else [version])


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

"""Opens a bundle, and checks all of it before anything is stored."""

import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import Any
from zipfile import BadZipFile, ZipFile

from pydantic import ValidationError

from vima_core.errors import UserError
from vima_core.prompt import Document, parse_document
from vima_core.prompt.identity import substance
from vima_core.prompt.reading import load_document
from vima_core.prompt.yaml_syntax import MAX_BYTES
from vima_core.runs.record import RunRecord
from vima_core.utils.cancellation import stop_if_cancelled

from ..library.experiment_record import MAX_CELLS, Setup
from ..library.media import name_of
from . import manifest as m

MAX_BUNDLE_BYTES, MAX_FILE_BYTES, _MAX_FILES = 8 * 10**9, 128 * 10**6, 500_000
_MAX_VALUES = 30_000_000
_MAX_GROWTH = 100
"""How many times its own size a bundle of over a megabyte may unpack to."""


class Bundle:
    """`documents` are by the id of their version, and `outcomes` by that of their run."""

    def __init__(self, archive: ZipFile, size: int) -> None:
        self._archive = archive
        self._folder = _checked_folder(archive, size)
        self.manifest = _manifest(_counted(m.NAME, self._read(m.NAME)))
        self.documents: dict[str, dict[str, Any]] = {}
        self.outcomes: dict[str, dict[str, str]] = {}
        _check_ids(self.manifest)
        for version in (each for prompt in self.manifest.prompts for each in prompt.versions):
            self._check(version)
        for experiment in self.manifest.experiments:
            self.experiment(experiment)

    def experiment(self, given: m.Experiment) -> tuple[Setup, list[dict[str, Any]]]:
        """Return it with its cells, as the library keeps them."""
        first, *rest = _counted(given.file, self._read(given.file)).strip().split(b"\n", MAX_CELLS + 1)
        try:
            setup = Setup.model_validate_json(first)
            setup.check_size()
            setup.prompts = [
                parse_document(it.model_dump()) if isinstance(it, Document) else it for it in setup.prompts
            ]
            if len(rest) > setup.runs():
                raise UserError("It has more cells than runs.")
            cells = []
            for attempt in setup.unpack(map(json.loads, rest)):
                attempt.document = parse_document(attempt.document.model_dump())
                cells.append(setup.pack(attempt))
        except UserError as error:
            raise UserError(f"{given.file}: {error}") from error
        except ValueError as error:
            raise UserError(f"{given.file} is not an experiment that this version can read.") from error
        return setup, cells

    def media(self, name: str) -> bytes:
        content = self._read(f"media/{name}")
        if not name.startswith(name_of(content, "")):
            raise UserError(f"media/{name} is damaged.")
        return content

    def _read(self, name: str, most: int = MAX_FILE_BYTES) -> bytes:
        stop_if_cancelled()
        try:
            with self._archive.open(self._folder + name) as file:
                return file.read(most + 1)
        except KeyError as error:
            raise UserError(f"{name} is missing from the bundle.") from error

    def _check(self, version: m.Version) -> None:
        try:
            document = load_document(self._read(version.file, MAX_BYTES), is_json=True, stored=True)
        except UserError as error:
            raise UserError(f"{version.file}: {error}") from error
        self.documents[version.id] = document.model_dump(mode="json")
        for run in version.runs:
            with gzip.open(io.BytesIO(self.media(run.record))) as file:
                content = file.read(MAX_FILE_BYTES + 1)
            try:
                record = RunRecord.from_json(_counted(f"media/{run.record}", content))
            except ValueError as error:
                raise UserError(f"media/{run.record} is not a run that this version can read.") from error
            ran = record.document.model_dump(mode="json")
            if parse_document(ran, stored=True) != record.document or substance(record.document) != substance(
                document
            ):
                raise UserError(f"media/{run.record} is a run of another prompt than {version.file}.")
            if run.video and self.media(run.video)[4:8] != b"ftyp":
                raise UserError(f"media/{run.video} is not an MP4.")
            self.outcomes[run.id] = {"policy": record.policy, "verdict": record.verdict}


@contextmanager
def opened(path: Path) -> Iterator[Bundle]:
    try:
        archive = ZipFile(path)
        bundle = Bundle(archive, path.stat().st_size)
    except (
        BadZipFile,
        EOFError,
        NotImplementedError,
        OSError,
        RuntimeError,
        ValueError,
        zlib.error,
    ) as error:
        raise UserError(
            "is cut short or damaged, or is not a zip file. Export or download it again."
        ) from error
    with archive:
        yield bundle


def _counted(name: str, content: bytes) -> bytes:
    """Parsing JSON takes memory for each value, and ten times as much for a list or an object."""
    if content.count(b",") + 10 * sum(map(content.count, b"[{")) > _MAX_VALUES:
        raise UserError(f"{name} is too large: it has too many values.")
    return content


def _checked_folder(archive: ZipFile, size: int) -> str:
    """Return the folder that holds the manifest, as people unpack bundles and zip them again."""
    members = archive.infolist()
    most = min(MAX_BUNDLE_BYTES, max(size, 10**6) * _MAX_GROWTH)
    sizes = [member.file_size for member in members]
    if len(members) > _MAX_FILES or sum(sizes) > most or max(sizes, default=0) > MAX_FILE_BYTES:
        raise UserError(
            f"is too large. A bundle may unpack to {MAX_BUNDLE_BYTES // 10**9} GB and to {_MAX_GROWTH} "
            f"times its size, and a file in it to {MAX_FILE_BYTES // 10**6} MB."
        )
    for member in members:
        name = member.filename.replace("\\", "/")
        if re.match("/|.:", name) or ".." in name.split("/") or member.external_attr >> 28 == 0o12:
            raise UserError(f"holds {member.filename[:80]!r}, which leads out of the bundle.")
    found = [each.filename for each in members if PurePosixPath(each.filename).name == m.NAME]
    if len(found) != 1:
        raise UserError(f"is not a bundle: it needs one {m.NAME}.")
    return found[0].removesuffix(m.NAME)


def _manifest(content: bytes) -> m.Manifest:
    try:
        data = json.loads(content)
        if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > m.FORMAT:
            raise UserError(f"has bundle format {data['format']}. Upgrade VIMA Studio to open it.")
        manifest = m.Manifest.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
        raise UserError(f"{m.NAME}: {'.'.join(map(str, fault['loc']))}: {fault['msg']}.") from error
    except ValueError as error:
        raise UserError(f"{m.NAME} is not valid JSON.") from error
    if not {"kind", "format"} <= manifest.model_fields_set:
        raise UserError(f"is not a bundle: its {m.NAME} is another program's.")
    return manifest


def _check_ids(manifest: m.Manifest) -> None:
    runs = {it.id: [run.id for version in it.versions for run in version.runs] for it in manifest.prompts}
    ids = [
        each.id for works in (manifest.prompts, manifest.collections, manifest.experiments) for each in works
    ]
    ids += [version.id for prompt in manifest.prompts for version in prompt.versions]
    ids += [run for listed in runs.values() for run in listed]
    if len(set(ids)) < len(ids):
        raise UserError(f"{m.NAME} uses an id twice.")
    for item in (each for collection in manifest.collections for each in collection.items):
        if item.prompt not in runs or item.run not in (None, *runs[item.prompt]):
            raise UserError(f"{m.NAME} has a collection with a prompt or a run that the bundle lacks.")

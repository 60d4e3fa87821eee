"""The prompt files that ship with the studio, in the collections that `collections.yaml` lists."""

import hashlib
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

from vima_core.errors import UserError, suggest
from vima_core.models.checkpoint import DEFAULT_POLICY

if TYPE_CHECKING:  # a library that is up to date opens without reading a prompt
    from vima_core.prompt import Document

FOLDER = Path(str(files("vima_studio.prompts")))


@dataclass(frozen=True)
class Example:
    file: str
    notes: str = ""
    outcome: str = "success"
    """The verdict of its policy."""
    policy: str = DEFAULT_POLICY
    inspect: str | None = None
    """The inspector's view that its notes tell of."""
    tags: list[str] = field(default_factory=list)
    task: str | None = None
    was: str | None = None

    def document(self) -> "Document":
        return _document(FOLDER / self.file)


@dataclass(frozen=True)
class ExampleCollection:
    name: str
    title: str
    notes: str
    examples: list[Example]


@cache
def fingerprint() -> str:
    paths = sorted(path for path in FOLDER.rglob("*") if path.suffix in (".yaml", ".png"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()


@cache
def curated_collections() -> list[ExampleCollection]:
    import yaml

    return [
        ExampleCollection(
            name,
            collection["title"],
            collection["notes"],
            [Example(file, **it) for file, it in collection["prompts"].items()],
        )
        for name, collection in yaml.safe_load((FOLDER / "collections.yaml").read_bytes()).items()
    ]


def guide() -> ExampleCollection:
    return next(each for each in curated_collections() if each.name == "how-vima-works")


@cache
def _document(path: Path) -> "Document":
    from vima_core.prompt import read_document

    return read_document(path)


def writing_examples() -> dict[str, "Document"]:
    """Those of the page "Writing prompts"."""
    return {path.stem: _document(path) for path in sorted((FOLDER / "writing").glob("*.yaml"))}


def writing_example(name: str) -> "Document":
    if name not in writing_examples():
        raise UserError(f"There is no example {name!r}. {suggest(name, writing_examples())}")
    return writing_examples()[name]

"""The prompt files that ship with the studio, in the collections that `collections.yaml` lists."""

import hashlib
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, Any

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
    compared: bool = False
    """Whether it is one of several, each with the same file and another policy."""

    @property
    def key(self) -> str:
        return f"{self.file} {self.policy}" if self.compared else self.was or self.file

    def document(self) -> "Document":
        own = _document(FOLDER / self.file)
        return own.model_copy(update={"title": f"{own.title} ({self.policy})"}) if self.compared else own


def _examples(file: str, compare: dict[str, str] | None = None, **fields: Any) -> list[Example]:
    if not compare:
        return [Example(file, **fields)]
    return [Example(file, **fields, policy=it, outcome=compare[it], compared=True) for it in compare]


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
            [each for file, it in collection["prompts"].items() for each in _examples(file, **it)],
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

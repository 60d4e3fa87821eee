"""The prompt files that show what the policy understands, and where it fails."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from vima_core.errors import UserError, suggest
from vima_core.prompt import Document, read_document


@cache
def writing_examples() -> dict[str, Document]:
    folder = Path(str(files("vima_studio.prompts.writing")))
    return {path.stem: read_document(path) for path in sorted(folder.glob("*.yaml"))}


def writing_example(name: str) -> Document:
    if name not in writing_examples():
        raise UserError(f"There is no example {name!r}. {suggest(name, writing_examples())}")
    return writing_examples()[name]

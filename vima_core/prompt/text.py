"""Prompt text: words, with `{name}` where a picture goes and `{{` for a literal brace."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_PIECE = re.compile(r"\{\{|\}\}|\{[^{}]*\}|[^{}]+|[{}]")


@dataclass(frozen=True)
class Slot:
    name: str


def escaped(words: str) -> str:
    """As prompt text in which no brace begins a slot."""
    return words.replace("{", "{{").replace("}", "}}")


def spelt_out(text: str) -> str:
    """Put each picture's name in its place."""
    return "".join(part if isinstance(part, str) else part.name for part in split_text(text))


def split_text(text: str) -> list[str | Slot]:
    """Return runs of words and the slots between them. Raises ValueError on an unclosed brace."""
    parts: list[str | Slot] = []
    for match in _PIECE.finditer(text):
        piece = match.group()
        if piece == "{":
            raise ValueError(f"the brace in {text[match.start() : match.start() + 20]!r} is never closed")
        if piece in ("{{", "}}"):
            piece = piece[0]
        elif piece.startswith("{"):
            parts.append(Slot(piece[1:-1].strip()))
            continue
        if parts and isinstance(parts[-1], str):
            parts[-1] += piece
        else:
            parts.append(piece)
    return parts


def spans_of(text: str) -> Iterator[range]:
    """Where each character of the words is written, and each slot."""
    for match in _PIECE.finditer(text):
        whole = range(*match.span())
        yield from [whole] if match.group()[0] in "{}" else (range(at, at + 1) for at in whole)


def words_in(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())

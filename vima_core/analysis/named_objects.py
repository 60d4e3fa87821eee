"""Finds a user's own object in a prompt's words. It serves the editor's offer of a chip, and no policy."""

import re
from collections.abc import Iterator

from vima_core.prompt import Document
from vima_core.prompt.text import Slot

_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
"""Scripts in which a word may touch the next."""
_LETTER = rf"[^\W{_UNSPACED}]"


def _words(name: str) -> list[str]:
    return re.findall(r"[^\s_-]+", name.lower())


def _pattern(document: Document, name: str) -> re.Pattern[str]:
    """Its whole name or, as "cup" for "coffee cup", a last word that fits no other object."""
    others = (f"{key} {it.shape} {it.texture}" for key, it in document.objects.items() if key != name)
    words = _words(name) or [name]
    forms = [r"[\s_-]+".join(map(re.escape, words))]
    if words[-1].isalpha() and len(words[-1]) > 2 and words[-1] not in _words(" ".join(others)):
        forms.append(re.escape(words[-1]))
    return re.compile(rf"(?<!{_LETTER})(?:{'|'.join(forms)})(?!{_LETTER})", re.IGNORECASE)


def named_objects(document: Document) -> Iterator[tuple[str, str]]:
    """Yield each own object that the words name and no chip shows, and the text with its chip instead."""
    parts = document.parts()
    for name, thing in document.objects.items():
        if not thing.image or Slot(name) in parts:
            continue
        pattern, chip = _pattern(document, name), f"{{{name}}}"
        if any(isinstance(part, str) and pattern.search(part) for part in parts):
            written = (
                f"{{{part.name}}}"
                if isinstance(part, Slot)
                else chip.join(re.sub(r"[{}]", r"\g<0>\g<0>", words) for words in pattern.split(part))
                for part in parts
            )
            yield name, "".join(written)

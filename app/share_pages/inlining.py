"""Puts scripts and styles into a page, so that it works as one file on disk."""

import base64
import posixpath
import re
from functools import cache
from pathlib import Path

_APP = Path(__file__).parents[1]
_IMPORT = re.compile(r'^((?:import|export)\b[^;"]*?from ?")(\.[^"]+)"', re.MULTILINE)
_STYLES = ("share_pages/page.css", "ui/static/widgets/base.css", "ui/static/inspector/inspector.css")

ENTRY = "share_pages/page.js"


def inline(content: bytes, kind: str) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


@cache
def style() -> str:
    return "".join((_APP / name).read_text(encoding="utf-8") for name in _STYLES)


@cache
def import_map() -> dict[str, str]:
    """The entry script and all that it imports. Browsers load no module from disk, but do from a data URI."""
    modules: dict[str, str] = {}

    def add(name: str) -> str:
        def resolved(found: re.Match[str]) -> str:
            return f'{found[1]}{add(posixpath.normpath(f"{name}/../{found[2]}"))}"'

        if name not in modules:
            modules[name] = ""
            source = _IMPORT.sub(resolved, (_APP / name).read_text(encoding="utf-8"))
            modules[name] = inline(source.encode(), "text/javascript")
        return name

    add(ENTRY)
    return modules

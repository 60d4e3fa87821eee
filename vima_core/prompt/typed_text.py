"""Turns tabs and curly quotes, as people type them, into text that a YAML parser reads as it was meant."""

import re
from itertools import pairwise
from typing import NamedTuple

from vima_core.errors import PromptError

CURLY = "\u201c\u201d\u201e\u2018\u2019\u201a"
_DOUBLE, _SINGLE = CURLY[:3], CURLY[3:]
_CONTINUED = r"\n +(?![^\n]*: )"
_VALUE_GOES_ON = r"(?! *[\n,:\]}#])"
_QUOTATION = re.compile(
    rf"[{_DOUBLE}](?:[^{_DOUBLE}\"\n]++|\"{_VALUE_GOES_ON}|{_CONTINUED})*+[{_DOUBLE}\"]"
    rf"|(?<!\w)[{_SINGLE}](?:[^{_SINGLE}'\"\n]++|(?<=\w)['\u2019]{_VALUE_GOES_ON}|{_CONTINUED})*+[{_SINGLE}']"
)
_WRAPPED = re.compile(rf"[{_DOUBLE}](.*)[{_DOUBLE}\"]|[{_SINGLE}](.*)[{_SINGLE}']", re.DOTALL)
_SYNTAX, _MASKS, _BLANK = ":#,[]{}", "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4\ufdd5\ufdd6", "\ufdd7"
"""Unicode keeps these masks for a program's own use, so no text has them."""


def masked(text: str) -> str:
    """Hide YAML's punctuation between curly quotes, so that the parser takes them for one plain value.

    Also hide the colon of a field that is left blank in brackets, as in `{at:}`, which libyaml refuses.
    """
    return re.sub(
        r":(?=[,\]}])", _BLANK, _QUOTATION.sub(lambda found: _swapped(found[0], _SYNTAX, _MASKS), text)
    )


def unmasked(value: str, plain: bool) -> str:
    """A plain value loses the curly quotes around it, unless they belong to two quotations."""
    if plain and (found := _WRAPPED.fullmatch(value := value.removesuffix(_BLANK))):
        inner = found[1] or found[2] or ""
        if not 0 <= inner.find(CURLY[1]) < inner.find(CURLY[0]):
            value = inner
    return _swapped(value, _MASKS + _BLANK, _SYNTAX + ":")


def _swapped(text: str, old: str, new: str) -> str:
    """`str.translate` is many times slower."""
    for pair in zip(old, new, strict=True):
        text = text.replace(*pair)
    return text


def with_spaces(text: str) -> str:
    """A tab is one level, as wide as the file's own. Tabs may meet spaces only among first-level siblings."""
    lines = [_Line.of(*each) for each in enumerate(text.split("\n"), 1)]
    fields = [line for line in lines if line.rest and not line.rest.startswith("#")]
    width = min([4, *(len(line.indent) for line in fields if line.indent and "\t" not in line.indent)])
    for above, line in pairwise(fields):
        nested = line.indent.startswith(above.indent) or above.indent.startswith(line.indent)
        opens = above.rest.partition(" #")[0].rstrip().endswith(":")
        if not nested and (opens or {above.indent, line.indent} != {"\t", " " * width}):
            tabbed = line if "\t" in line.indent else above
            raise PromptError(
                f"line {tabbed.number}",
                "is indented with a tab, and other lines with spaces, so its depth is unclear",
                "Use spaces alone.",
            )
    return "\n".join(line.indent.expandtabs(width) + line.rest for line in lines)


class _Line(NamedTuple):
    number: int
    indent: str
    rest: str

    @classmethod
    def of(cls, number: int, line: str) -> "_Line":
        """Web pages and word processors give no-break spaces where YAML needs plain ones."""
        rest = line.lstrip(" \t\xa0")
        indent, rest = line[: len(line) - len(rest)], rest.rstrip("\xa0").replace("\t", " ")
        for mark in ":,-":
            rest = rest.replace(f"{mark}\xa0", f"{mark} ")
        return cls(number, indent.replace("\xa0", " "), rest)

"""Reads YAML and JSON as people type them: with tabs, with curly quotes, and in any Unicode encoding."""

import json
import re
from collections.abc import Hashable, Iterator
from typing import Any

import yaml

from vima_core.errors import PromptError

CURLY = "\u201c\u201d\u201e\u2018\u2019\u201a"
_TAB_WIDTHS = (2, 4, 8)
_DOUBLE, _SINGLE = f'[{CURLY[:3]}"]', f"[{CURLY[3:]}']"
_INSIDE = r"((?:[^\n]|\n +(?![^\n]*: ))*?)"
_QUOTED = [
    re.compile(rf"(?:{_DOUBLE}{_INSIDE}{_DOUBLE}|{_SINGLE}{_INSIDE}{_SINGLE})(?= *(?:{end}))")
    for end in (r"[\n\0]|(?<= )#|:[ \n]", r"[\n\0,:\]}]|(?<= )#")
]
"""A value in curly quotes, outside brackets and inside them."""


class _Loader(yaml.SafeLoader):
    """Leaves scalars as text, so that `on`, `no` and `030` mean what they say, and refuses repeated keys."""

    def fetch_plain(self) -> None:
        found = self.peek() in CURLY and _QUOTED[bool(self.flow_level)].match(self.buffer, self.pointer)
        inner = found and (found[1] or found[2] or "")
        if not found or re.match(f"[^{CURLY[0]}]*{CURLY[1]}.*{CURLY[0]}", inner or ""):  # two quotations
            return super().fetch_plain()
        self.save_possible_simple_key()
        self.allow_simple_key, start = False, self.get_mark()
        self.forward(found.end() - found.start())
        return self.tokens.append(
            yaml.ScalarToken(re.sub(" *\n +", " ", inner or ""), False, start, self.get_mark(), '"')
        )

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            if key.value in seen:
                raise _twice(key.value).on_line({key.value.casefold(): key.start_mark.line + 1})
            seen.add(key.value)
        return super().construct_mapping(node, deep)


_Loader.yaml_implicit_resolvers = {
    first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
    for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
}


def parse_text(content: bytes, is_json: bool) -> tuple[object, dict[str, int]]:
    """Return the data and, for YAML, the line of each field by its path in lower case."""
    try:
        text = content.decode(json.detect_encoding(content))
        if is_json:
            try:
                return json.loads(text, object_pairs_hook=unique), {}
            except json.JSONDecodeError as error:
                if text[error.pos : error.pos + 1] not in tuple(CURLY):
                    raise PromptError(
                        f"line {error.lineno}", f"is not valid JSON ({error.msg})", ""
                    ) from error
        return _parse_yaml(re.sub("\r\n?", "\n", text).rstrip().removesuffix("\n---") + "\n")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise PromptError(f"line {line}", "is not UTF-8 text", "Save it as plain text in UTF-8.") from error
    except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError) as error:
        raise PromptError("", "is not a prompt file", "It needs at least `text` and `objects`.") from error


def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if key in mapping:
            raise _twice(key)
        mapping[key] = value
    return mapping


def _twice(key: str) -> PromptError:
    return PromptError(key, "is given twice", "Rename or remove one of the two.")


def _parse_yaml(text: str) -> tuple[object, dict[str, int]]:
    """Where lines are indented both ways, every width of a tab that makes valid YAML must mean the same."""
    tabbed = re.search(r"^ *\t", text, re.MULTILINE)
    widths = _TAB_WIDTHS if tabbed and re.search(r"^\t* +\S", text, re.MULTILINE) else _TAB_WIDTHS[:1]
    readings, faults = [], []
    for width in widths:
        try:
            readings.append(_parse_spaced(_spaced(text, width)))
        except PromptError as error:
            faults.append(error)
    if not readings:
        raise faults[0]
    if tabbed and any(lines != readings[0][1] for _, lines in readings):
        line = text.count("\n", 0, tabbed.start()) + 1
        raise PromptError(
            f"line {line}",
            "is indented with a tab, and other lines with spaces, so its depth is unclear",
            "Use spaces alone.",
        )
    return readings[0]


def _spaced(text: str, width: int) -> str:
    def indent(found: re.Match[str]) -> str:
        return found[0].replace("\xa0", " ").expandtabs(width)

    return re.sub(
        "(?<=[:,-])\xa0|\xa0(?=\n)|\t", " ", re.sub("^[ \t\xa0]+", indent, text, flags=re.MULTILINE)
    )


def _parse_spaced(text: str) -> tuple[object, dict[str, int]]:
    try:
        loader = _Loader(text)
        node = loader.get_single_node()
        return (loader.construct_document(node), dict(_lines(node))) if node else (None, {})
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}" if error.problem_mark else ""
        fix = "Line the fields up, close every bracket, and put the text in quotes."
        raise PromptError(line, f"is not valid YAML ({error.problem})", fix) from error
    except yaml.reader.ReaderError as error:
        line = f"line {text.count(chr(10), 0, error.position) + 1}"
        raise PromptError(line, "holds a control character", "Save it as plain text in UTF-8.") from error


def _lines(root: yaml.Node) -> Iterator[tuple[str, int]]:
    waiting, seen = [("", root)], set()
    while waiting:
        path, node = waiting.pop()
        if id(node) in seen or isinstance(node, yaml.ScalarNode):  # an alias can repeat a node without end
            continue
        seen.add(id(node))
        for place, item in enumerate(node.value):
            key, value = item if isinstance(node, yaml.MappingNode) else (item, item)
            name = (
                f"{path}{key.value if key is not value and isinstance(key.value, str) else place}".casefold()
            )
            yield name, key.start_mark.line + 1
            waiting.append((f"{name}.", value))

"""Reads YAML and JSON in any Unicode encoding, and measures them before anything is built."""

import json
import re
from collections.abc import Hashable, Iterator
from typing import Any

import yaml

from vima_core.errors import PromptError
from vima_core.prompt.typed_text import CURLY, masked, unmasked, with_spaces

MAX_BYTES, MAX_VALUES = 4_000_000, 20_000
_MAX_LINES, _MAX_DEPTH = 100_000, 20
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF")
_LOST_WORDS = re.compile(r" #\S| +# ?\d")
"""A comment that looks like a part of the sentence before it, as in "star #1"."""


class _Loader(yaml.CSafeLoader):
    """Leaves scalars as text, so that `on`, `no` and `030` mean what they say, and refuses repeated keys."""

    def construct_scalar(self, node: yaml.ScalarNode | yaml.MappingNode) -> str:
        return unmasked(str(super().construct_scalar(node)), plain=not getattr(node, "style", None))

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
    if content.startswith(_PICTURES):
        raise PromptError("", "is a picture, and not a prompt file", "A prompt file is YAML or JSON.")
    try:
        text = content.decode(json.detect_encoding(content))
        text = re.sub("\r\n?", "\n", text)
        if text.lstrip().startswith("```"):
            raise PromptError("", "is in a Markdown code block", "Remove the two lines with ```.")
        _check_count("lines", text.count("\n"), _MAX_LINES)
        _check_count("curly quotes", sum(map(text.count, CURLY)), 2 * MAX_VALUES)
        if not is_json:
            return _parse_yaml(masked(with_spaces(text.rstrip().removesuffix("\n---") + "\n")))
        _check_count("values", sum(map(text.count, ",[{")) // 2, MAX_VALUES)  # a text has some of these too
        try:
            return json.loads(text, object_pairs_hook=unique), {}
        except json.JSONDecodeError as error:
            if text[error.pos : error.pos + 1] not in tuple(CURLY):
                raise PromptError(f"line {error.lineno}", f"is not valid JSON ({error.msg})", "") from error
        return _parse_yaml(masked(text.replace("\t", " ")).replace(":", ": "))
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
    return PromptError(key[:80], "is given twice", "Rename or remove one of the two.")


def check_size(values: int, characters: int) -> None:
    _check_count("values", values, MAX_VALUES)
    _check_count("characters", characters, MAX_BYTES)


def _check_count(what: str, count: int, most: int) -> None:
    if count > most:
        raise PromptError("", "is too large", f"A prompt may hold {most:,} {what}.")


def _measure(text: str) -> None:
    """Stop at the first event past a limit. An alias counts as all that it stands for."""
    values = characters = 0
    sizes: dict[str | None, tuple[int, int]] = {}
    opened: list[tuple[str | None, int, int]] = []
    for event in yaml.parse(text, _Loader):
        size = 0, 0
        if isinstance(event, yaml.AliasEvent):
            size = sizes.get(event.anchor, size)
        elif isinstance(event, yaml.ScalarEvent):
            size = sizes[event.anchor] = 1, len(event.value)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values, characters))
            size, sizes[event.anchor] = (1, 0), (MAX_VALUES, 0)  # an alias of it from inside has no end
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, *before = opened.pop()
            sizes[anchor] = values - before[0], characters - before[1]
        values, characters = values + size[0], characters + size[1]
        check_size(values, characters)
        if len(opened) > _MAX_DEPTH:
            raise PromptError(
                "", "is nested too deeply", "A prompt is a mapping with at least `text` and `objects`."
            )


def _check_comments(root: yaml.Node, text: str) -> None:
    for key, node in root.value if isinstance(root, yaml.MappingNode) else ():
        is_sentence = isinstance(node, yaml.ScalarNode) and str(key.value).casefold() in ("text", "title")
        if is_sentence and not node.style and not node.value.startswith(tuple(CURLY)):
            line = text.splitlines()[node.end_mark.line]
            if _LOST_WORDS.match(line, node.end_mark.column):
                lost = unmasked(line[node.end_mark.column :].strip()[:40], plain=False)
                fix = f"Put the {key.value} in quotes. (line {node.end_mark.line + 1})"
                raise PromptError(key.value, f"would lose {lost!r}, as # begins a comment in YAML", fix)


def _parse_yaml(text: str) -> tuple[object, dict[str, int]]:
    try:
        _measure(text)
        loader = _Loader(text)
        if not (node := loader.get_single_node()):
            return None, {}
        _check_comments(node, text)
        return loader.construct_document(node), dict(_lines(node))
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}" if error.problem_mark else ""
        fix = "Line the fields up, close every bracket, and put the text in quotes."
        raise PromptError(line, f"is not valid YAML ({error.problem})", fix) from error
    except yaml.reader.ReaderError as error:
        line = f"line {text.encode().count(10, 0, error.position) + 1}"
        raise PromptError(line, "holds a control character", "Save it as plain text in UTF-8.") from error


def _lines(root: yaml.Node) -> Iterator[tuple[str, int]]:
    waiting = [("", root)]
    while waiting:
        path, node = waiting.pop()
        if isinstance(node, yaml.ScalarNode):
            continue
        for place, item in enumerate(node.value):
            key, value = item if isinstance(node, yaml.MappingNode) else (item, item)
            step = (
                unmasked(key.value[:200], not key.style)
                if key is not value and isinstance(key.value, str)
                else place
            )
            name = f"{path}{step}".casefold()
            yield name, key.start_mark.line + 1
            waiting.append((f"{name}.", value))

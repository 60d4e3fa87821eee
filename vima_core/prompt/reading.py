"""Reads prompt files, and turns every fault into a short message that names the field and the fix."""

import re
import reprlib
import unicodedata
from collections.abc import Callable, Collection, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from vima_core.errors import PromptError, suggest
from vima_core.prompt.document import (
    MAX_CHARACTERS,
    MAX_SLOTS,
    Appearance,
    Document,
    Event,
    Photo,
    Thing,
    Turn,
)
from vima_core.prompt.event_checks import check_events
from vima_core.prompt.fields import Part
from vima_core.prompt.goal_checks import check_goal
from vima_core.prompt.name_case import respelt
from vima_core.prompt.pictures import Files, beside, no_files, with_pictures
from vima_core.prompt.rules import OPTIONS, Rule
from vima_core.prompt.yaml_syntax import MAX_BYTES, check_size, parse_text, unique
from vima_core.world import shapes, textures
from vima_core.world.workspace import X_RANGE, Y_RANGE

_LONGEST_TYPED = 4 * MAX_CHARACTERS
_POINTS = ".\uff0e\u066b"
_NUMBER = rf"[-\u2212\u2013\uff0d]\d+|[-\u2212\u2013\uff0d]?\d*[{_POINTS}]\d+"
_PLACE_FIX = (
    f"Write [x, y] in metres, with x in {X_RANGE[0]}..{X_RANGE[1]} and y in {Y_RANGE[0]}..{Y_RANGE[1]}."
)
_EXAMPLES = {
    "": "A prompt is a mapping with at least `text` and `objects`.",
    "text": 'Write it in quotes: text: "Put the {star} into the {bowl}."',
    "objects": "Write each object as  star: {shape: star, texture: red, at: [0.45, -0.2]}",
    "frames": "List each frame's objects as  star: {at: [0.4, 0.3]}",
    "photos": "Write each as  start: {top: top.png, front: front.png}",
    "goal": "Write each item as  - inside: [star, bowl]  or  - then",
    "turns": 'Write each as  - text: "No, the other one."',
    "events": "Write each as  - {after: 1, move: star, to: [0.4, -0.3]}",
}
_OWNERS: dict[str, type[Part]] = {
    "objects": Thing,
    "frames": Appearance,
    "photos": Photo,
    "goal": Rule,
    "turns": Turn,
    "events": Event,
}


DocumentLike = Document | Mapping[str, Any] | PathLike[str] | str


def as_document(prompt: DocumentLike) -> Document:
    """Take a document, a dictionary in the layout of a prompt file, or the path of one."""
    if isinstance(prompt, Document):
        return prompt
    return read_document(prompt) if isinstance(prompt, str | PathLike) else parse_document(prompt)


def read_document(path: PathLike[str] | str) -> Document:
    path = Path(path)
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise PromptError(
            "", f"cannot be read ({error.strerror})", "Give the path of a prompt file."
        ) from error
    return load_document(content, path.suffix.lower() == ".json", beside(path))


def load_document(
    content: bytes, is_json: bool = False, files: Files = no_files, stored: bool = False
) -> Document:
    if len(content) > MAX_BYTES:
        raise PromptError("", "is too large", f"A prompt file may hold {MAX_BYTES:,} bytes.")
    data, lines = parse_text(content, is_json)
    try:
        return parse_document(data, files, stored)
    except PromptError as error:
        raise error.on_line(lines) from error


def parse_document(data: object, files: Files = no_files, stored: bool = False) -> Document:
    """Check data from outside, and give catalogue names their one spelling.

    What a library has `stored` may have a longer text, as an earlier release measured it before respelling.
    """
    try:
        document = Document.model_validate(_tidied(data, [0, 0]))
    except RecursionError as error:
        raise PromptError("", "is nested too deeply", _EXAMPLES[""]) from error
    except ValidationError as error:
        # A misspelt field is also a missing one, and the misspelling is the more useful to hear of.
        first = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        raise _explained(first) from error
    document = document.model_copy(
        update={
            "objects": _respelt("objects", document.objects),
            "frames": {name: _respelt(f"frames.{name}", frame) for name, frame in document.frames.items()},
        }
    )
    _check_each(document, lambda prompt: _check_length(prompt, _LONGEST_TYPED))
    document = respelt(document)
    _check_each(document, lambda prompt: _check_length(prompt, _LONGEST_TYPED if stored else MAX_CHARACTERS))
    _check_names(document)
    _check_each(document, _check_text)
    check_events(document)
    document = with_pictures(document, files)
    _check_each(document, check_goal)
    if len(document.model_dump_json().encode()) > 0.95 * MAX_BYTES and not stored:  # a file adds its layout
        raise PromptError("", "is too large with its pictures", "Remove some of them.")
    return document


def _check_each(document: Document, check: Callable[[Document], None]) -> None:
    """Check the first prompt and each turn."""
    for index, prompt in enumerate(document.prompts()):
        try:
            check(prompt)
        except PromptError as error:
            path = f"turns.{index - 1}." * bool(index)
            raise PromptError(path + error.field, error.problem, error.fix) from error


def _tidied(data: object, size: list[int]) -> object:
    """Undo what editors do to text. `size` counts the values and the characters so far."""
    size[:] = size[0] + 1, size[1] + (len(data) if isinstance(data, str) else 0)
    check_size(*size)
    if isinstance(data, str):
        text = data.encode(errors="replace").decode().strip()
        if len(text) > _LONGEST_TYPED:  # a picture, or a mistake: normalising it can take quadratic time
            return text
        return _as_number(text) if re.fullmatch(_NUMBER, text) else unicodedata.normalize("NFC", text)
    if isinstance(data, Mapping):
        return unique([(str(_tidied(key, size)), _tidied(value, size)) for key, value in data.items()])
    if isinstance(data, list | tuple):
        return [_tidied(item, size) for item in data]
    return data


def _as_number(text: str) -> str:
    """Give a number in any script, and with any dash, in ASCII."""
    return "".join(str(unicodedata.digit(c)) if c.isdigit() else "." if c in _POINTS else "-" for c in text)


def _explained(fault: ErrorDetails) -> PromptError:
    path = [
        str(step)[:100]
        for step in fault["loc"]
        if not str(step).startswith(("function-", "literal[", "[key]"))
    ]
    section, kind, value = path[0] if path else "", fault["type"], reprlib.repr(fault["input"])
    if section == "turns" and path[2:3] == ["goal"]:
        section = "goal"
    if kind == "extra_forbidden":
        options = OPTIONS.get(path[-2]) if section == "goal" else None
        owner = options or _OWNERS.get(section, Document)
        fix = suggest(path[-1], owner.model_fields)
        return PromptError(".".join(path), "is not a known field", fix)
    if (place := "to" if section == "events" else "at") in path[2:] and section != "goal":
        field = ".".join(path[: path.index(place, 2) + 1])
        problem = "needs two numbers" if kind == "missing" else f"{value} is not a place on the table"
        return PromptError(field, problem, _PLACE_FIX)
    if kind == "missing":
        return PromptError(".".join(path), "is missing", _EXAMPLES.get(section, ""))
    if section == "format":
        return PromptError(
            "format", f"{value} is not known", "This version reads format 1; upgrade for later ones."
        )
    if kind.endswith("_type") and section in _EXAMPLES:
        return PromptError(".".join(path), f"{value} does not fit here", _EXAMPLES[section])
    return PromptError.not_allowed(".".join(path), value, fault["msg"])


def _respelt(field: str, things: Mapping[str, Thing | Appearance]) -> dict[str, Thing | Appearance]:
    return {
        name: thing.model_copy(
            update={
                kind: _catalogue_name(f"{field}.{name}.{kind}", value, catalogue.CATALOGUE)
                for kind, catalogue in (("shape", shapes), ("texture", textures))
                if (value := getattr(thing, kind)) and not catalogue.is_invented(value)
            }
        )
        for name, thing in things.items()
    }


def _catalogue_name(field: str, value: str, names: Collection[str]) -> str:
    def folded(name: str) -> list[str]:
        return re.split(r"[\s_-]+", name.casefold())

    for name in names:
        if folded(name) == folded(value):
            return name
    raise PromptError(field, f"{value!r} is not in the catalogue", suggest(value, names))


def _check_length(document: Document, most: int) -> None:
    if len(document.text) > most:
        fix = f"It should have at most {MAX_CHARACTERS} characters."
        raise PromptError("text", f"has {len(document.text):,} characters", fix)


def _check_names(document: Document) -> None:
    for name, thing in document.objects.items():
        for kind in ("shape", "texture"):
            if thing.image and getattr(thing, kind):
                raise PromptError(
                    f"objects.{name}.{kind}", "cannot go with an `image`", "Remove one of the two."
                )
            if not thing.image and not getattr(thing, kind):
                raise PromptError(f"objects.{name}.{kind}", "is missing", _EXAMPLES["objects"])
    for name in document.photos.keys() & {*document.objects, *document.frames}:
        raise PromptError(f"photos.{name}", "has the name of an object or a frame", "Rename one of the two.")
    for section in ("objects", "frames", "photos"):
        for name in getattr(document, section):
            if set(name) & set("{}"):
                raise PromptError(f"{section}.{name}", "a name cannot hold a brace", "Rename it.")
    for frame, listed in document.frames.items():
        if frame in document.objects:
            raise PromptError(f"frames.{frame}", "has the name of an object", "Rename one of the two.")
        for name, change in listed.items():
            if name not in document.objects:
                raise PromptError(
                    f"frames.{frame}.{name}", "is not an object", suggest(name, document.objects)
                )
            if document.objects[name].image and (change.shape or change.texture):
                raise PromptError(
                    f"frames.{frame}.{name}", "is traced from a picture", "Give only `at` and `yaw`."
                )
            if change.at is None and document.objects[name].at is None:
                raise PromptError(
                    f"frames.{frame}.{name}.at", "is missing, here and on the table", _PLACE_FIX
                )


def _check_text(document: Document) -> None:
    if not document.text:
        raise PromptError("text", "is empty", "Write what the robot should do.")
    try:
        slots = document.slots()
    except ValueError as error:
        raise PromptError("text", str(error), "Close it, or write {{ for a literal brace.") from error
    if len(slots) > MAX_SLOTS:
        raise PromptError("text", f"has {len(slots)} pictures", f"Use at most {MAX_SLOTS}.")
    names = [*document.objects, *document.frames, *document.photos]
    for slot in slots:
        if slot not in names:
            raise PromptError("text", f"{{{slot}}} is neither an object nor a frame", suggest(slot, names))

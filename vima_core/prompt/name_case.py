"""Where a document mentions one of its names in another letter case, this gives it the name's own."""

import re
from collections.abc import Collection

from vima_core.errors import PromptError
from vima_core.prompt.document import Document
from vima_core.prompt.rules import Rule
from vima_core.prompt.yaml_syntax import unique


def respelt(document: Document) -> Document:
    """A name that fits nothing is left for the checks to report."""
    slots = [*document.objects, *document.frames, *document.photos]

    def slot(found: re.Match[str]) -> str:
        name = found[1] and _known("text", found[1].strip(), slots)
        return f"{{{name}}}" if name and name != found[1].strip() else found[0]

    frames = {
        frame: unique(
            [(_known(f"frames.{frame}", name, document.objects), it) for name, it in listed.items()]
        )
        for frame, listed in document.frames.items()
    }
    goal = [
        _rule(f"goal.{place}", it, document) if isinstance(it, Rule) else it
        for place, it in enumerate(document.goal)
    ]
    text = re.sub(r"\{\{|\}\}|\{([^{}]*)\}", slot, document.text)
    return document.model_copy(update={"text": text, "frames": frames, "goal": goal})


def _known(field: str, name: str, names: Collection[str]) -> str:
    alike = [name] if name in names else [each for each in names if each.casefold() == name.casefold()]
    if len(alike) > 1:
        raise PromptError(
            field, f"{name!r} could be {' or '.join(map(repr, alike))}", "Spell it as one of them."
        )
    return alike[0] if alike else name


def _rule(field: str, rule: Rule, document: Document) -> Rule:
    if rule.like:
        return Rule(like=_known(field, rule.like, document.frames))
    return rule.renamed(lambda name: _known(field, name, document.objects))

"""Where a document mentions one of its names in another letter case, this gives it the name's own."""

import re
from collections.abc import Collection

from vima_core.errors import PromptError
from vima_core.prompt.document import Document, Turn
from vima_core.prompt.rules import Rule
from vima_core.prompt.yaml_syntax import unique


def respelt(document: Document) -> Document:
    """A name that fits nothing is left for the checks to report."""
    slots = [*document.objects, *document.frames, *document.photos]

    def words_and_goal(prompt: Document | Turn, path: str) -> dict[str, object]:
        def slot(found: re.Match[str]) -> str:
            name = found[1] and _known(f"{path}text", found[1].strip(), slots)
            return f"{{{name}}}" if name and name != found[1].strip() else found[0]

        goal = [
            _rule(f"{path}goal.{place}", it, document) if isinstance(it, Rule) else it
            for place, it in enumerate(prompt.goal)
        ]
        return {"text": re.sub(r"\{\{|\}\}|\{([^{}]*)\}", slot, prompt.text), "goal": goal}

    frames = {
        frame: unique(
            [(_known(f"frames.{frame}", name, document.objects), it) for name, it in listed.items()]
        )
        for frame, listed in document.frames.items()
    }
    turns = [
        it.model_copy(update=words_and_goal(it, f"turns.{place}.")) for place, it in enumerate(document.turns)
    ]
    events = [
        it.model_copy(update={it.kind: _known(f"events.{place}.{it.kind}", it.name, document.objects)})
        for place, it in enumerate(document.events)
    ]
    return document.model_copy(
        update={**words_and_goal(document, ""), "frames": frames, "turns": turns, "events": events}
    )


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

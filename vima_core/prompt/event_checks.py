"""Refuses events that do not fit their document."""

from vima_core.errors import PromptError, suggest
from vima_core.prompt.document import Document


def check_events(document: Document) -> None:
    at_start = {name for name, thing in document.objects.items() if thing.at}
    added, removed = ({getattr(event, kind) for event in document.events} for kind in ("add", "remove"))
    for index, event in enumerate(document.events):
        field, name = f"events.{index}.{event.kind}", event.name
        if name not in document.objects:
            raise PromptError(field, f"{name!r} is not an object", suggest(name, document.objects))
        if event.add and name in at_start - removed:
            raise PromptError(
                field, f"{name!r} is on the table already", "Use `move`, or leave out its `at`."
            )
        if not event.add and name not in at_start | added:
            raise PromptError(field, f"{name!r} is not on the table", "Give it an `at`, or `add` it.")
        if event.prompt > len(document.turns):
            fix = f"This file has the prompts 0 to {len(document.turns)}."
            raise PromptError(f"events.{index}.prompt", f"{event.prompt} is too high", fix)

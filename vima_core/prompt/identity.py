"""Tells whether two documents are the same prompt."""

from vima_core.prompt.document import Document
from vima_core.world.scene import Scene


def same_prompt(first: Document, second: Document) -> bool:
    """Whether they differ at most in their titles, and in an order or a default that makes no difference."""
    return (first.text, first.objects) == (second.text, second.objects) and substance(first) == substance(
        second
    )


def substance(document: Document) -> dict[str, object]:
    """What a run depends on, however the document spells it."""

    def shown(scene: Scene) -> list[object]:
        return [(name, body.look, body.pose) for name, body in sorted(scene.items())]

    pictured = {name: thing.body().look for name, thing in document.objects.items() if not thing.at}
    return {
        "words": [prompt.text for prompt in document.prompts()],
        "table": (shown(document.table()), pictured),
        "frames": ({name: shown(document.frame(name)) for name in document.frames}, document.photos),
        "goal": ([prompt.goal for prompt in document.prompts()], document.max_steps),
        "events": document.events,
        "tool": document.tool,
    }

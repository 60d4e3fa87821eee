"""Tells whether two documents are the same prompt."""

from vima_core.prompt.document import Document
from vima_core.world.scene import Scene


def substance(document: Document) -> dict[str, object]:
    """What a run depends on, however the document spells it."""

    def shown(scene: Scene) -> list[object]:
        return [(name, body.look, body.pose) for name, body in sorted(scene.items())]

    pictured = {name: thing.body().look for name, thing in document.objects.items() if not thing.at}
    return {
        "words": document.text,
        "table": (shown(document.table()), pictured),
        "frames": ({name: shown(document.frame(name)) for name in document.frames}, document.photos),
        "goal": (document.goal, document.max_steps),
        "tool": document.tool,
    }

"""Changes to a document."""

from collections.abc import Collection, Mapping
from itertools import count

from vima_core.prompt.document import Document
from vima_core.prompt.reading import parse_document
from vima_core.utils.arrays import Point
from vima_core.world.workspace import clamp_to_table


def with_frame(document: Document, source: Document, poses: Mapping[str, tuple[Point, float]]) -> Document:
    """Add a frame that shows objects of `source` at these places and yaws, the lowest first.

    Those that the document lacks become pictured-only objects of it.
    """
    objects, frame = dict(document.objects), {}
    for name, (at, yaw) in poses.items():
        thing = source.objects[name]
        alike = [
            key for key, each in objects.items() if each.body().look == thing.body().look and key not in frame
        ]
        own = (
            name
            if name in alike
            else next(iter(alike), _unused(name, {*objects, *document.frames, *document.photos}))
        )
        objects.setdefault(own, thing.model_copy(update={"at": None}))
        frame[own] = {"at": clamp_to_table(*at), "yaw": yaw}
    name = _unused("frame 1", {*objects, *document.frames, *document.photos})
    fields = document.model_copy(update={"objects": objects}).model_dump()
    return parse_document(fields | {"frames": fields["frames"] | {name: frame}})


def _unused(name: str, taken: Collection[str]) -> str:
    numbered = (f"{name.removesuffix(' 1')[:70]} {number}" for number in count(2))
    return name if name not in taken else next(each for each in numbered if each not in taken)

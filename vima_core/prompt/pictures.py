"""Replaces the picture files that a document names with their content, so that it stands alone."""

import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from vima_core.errors import PromptError, UserError
from vima_core.prompt.document import Document, Photo
from vima_core.world.pictures import cutout, photos
from vima_core.world.pictures.opening import MAX_PICTURE_BYTES, MAX_PIXELS, content_of, unpacked_pixels

MAX_PROMPT_PIXELS = 2 * MAX_PIXELS
_SMALL_BYTES = 200_000

Result = TypeVar("Result")
Files = Callable[[str], bytes]
"""Gives the content of a file that a document names."""


def no_files(name: str) -> bytes:
    raise UserError(f"{name[:80]!r} did not come with the prompt. Add that file, or give it as a data: URI.")


def beside(prompt: Path) -> Files:
    """A prompt file from someone else must not draw in pictures from elsewhere on the computer."""

    def read(name: str) -> bytes:
        try:
            path = (prompt.parent / name.replace("\\", "/")).resolve()
            if not path.exists():  # it was named on a computer that ignores letter case
                alike = [each for each in path.parent.iterdir() if _folded(each.name) == _folded(path.name)]
                path = alike[0].resolve() if len(alike) == 1 else path
            if not path.is_relative_to(prompt.parent.resolve()):
                raise UserError(f"{name!r} is outside the prompt file's folder. Copy it there.")
            with path.open("rb") as file:
                return file.read(MAX_PICTURE_BYTES + 1)
        except (OSError, ValueError) as error:
            raise UserError(
                f"{name[:80]!r} cannot be read. Put that picture beside the prompt file."
            ) from error

    return read


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


@contextmanager
def _blaming(field: str) -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise PromptError(field, str(error).removesuffix("."), "") from error


def with_pictures(document: Document, files: Files) -> Document:
    """All the pictures are measured before any is unpacked."""

    def content(source: str) -> bytes:
        return content_of(source) if source.startswith("data:") else files(source)

    images = {name: thing.image for name, thing in document.objects.items() if thing.image}
    sources = [(f"objects.{name}.image", image, cutout.WORKING_SIDE) for name, image in images.items()]
    sources += [
        (f"photos.{name}", it, photos.WORKING_SIDE)
        for name, pair in document.photos.items()
        for it in (pair.top, pair.front)
    ]
    pixels = 0
    for field, source, side in sources:
        with _blaming(field):
            if (pixels := pixels + unpacked_pixels(content(source), side)) > MAX_PROMPT_PIXELS:
                raise UserError(
                    "The pictures are too large. "
                    f"Together they may have {MAX_PROMPT_PIXELS // 10**6} megapixels."
                )
    objects, pairs = dict(document.objects), {}
    for name, image in images.items():
        with _blaming(f"objects.{name}.image"):
            objects[name] = objects[name].model_copy(update={"image": _cut_out(content(image))})
    for name, photo in document.photos.items():
        with _blaming(f"photos.{name}"):
            top, front = _camera_pair(content(photo.top), content(photo.front))
        pairs[name] = Photo(top=top, front=front)
    return document.model_copy(update={"objects": objects, "photos": pairs})


def _cached_if_small(work: Callable[..., Result]) -> Callable[..., Result]:
    """The page sends the same finished pictures with each edit. A cache of large ones would fill memory."""
    cached = lru_cache(maxsize=128)(work)
    return lambda *contents: (cached if sum(map(len, contents)) < _SMALL_BYTES else work)(*contents)


_cut_out = _cached_if_small(cutout.cut_out)
_camera_pair = _cached_if_small(lambda *contents: photos.camera_pair(contents))

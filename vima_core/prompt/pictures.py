"""Replaces the picture files that a document names with their content, so that it stands alone."""

import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from vima_core.errors import PromptError, UserError
from vima_core.prompt.document import Document, Photo
from vima_core.world.pictures.cutout import cut_out, cut_out_uri
from vima_core.world.pictures.opening import MOST_PICTURE_BYTES, content_of
from vima_core.world.pictures.photos import camera_pair, camera_pair_of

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
                return file.read(MOST_PICTURE_BYTES + 1)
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
    objects, photos = dict(document.objects), dict(document.photos)
    for name, thing in objects.items():
        if thing.image:
            with _blaming(f"objects.{name}.image"):
                image = cut_out_uri(thing.image) if _is_uri(thing.image) else cut_out(files(thing.image))
            objects[name] = thing.model_copy(update={"image": image})
    for name, photo in photos.items():
        sources = photo.top, photo.front
        with _blaming(f"photos.{name}"):
            if all(map(_is_uri, sources)):
                top, front = camera_pair_of(*sources)
            else:
                top, front = camera_pair(
                    [content_of(each) if _is_uri(each) else files(each) for each in sources]
                )
        photos[name] = Photo(top=top, front=front)
    return document.model_copy(update={"objects": objects, "photos": photos})


def _is_uri(source: str) -> bool:
    return source.startswith("data:")

"""Files named by the SHA-256 of their content. A name always means the same bytes."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path

from vima_core.errors import UserError
from vima_core.utils.files import write_atomically

RECORD, VIDEO = ".json.gz", ".mp4"


def name_of(content: bytes, suffix: str) -> str:
    return hashlib.sha256(content).hexdigest() + suffix


class Media:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.on_adding: Callable[[str], None] = lambda name: None

    def add(self, content: bytes, suffix: str) -> str:
        """Call it under the database's write lock. It also mends a damaged file."""
        self.on_adding(name := name_of(content, suffix))
        write_atomically(self.path(name), content, durable=True)
        return name

    def claim(self, database: str, instead_of: str = "") -> None:
        self.path(f".{instead_of}.claim").unlink(missing_ok=True)
        self.path(f".{database}.claim").touch()

    def claims(self) -> set[str]:
        """The databases that have put files here. One of them cannot tell what another needs."""
        return {path.stem[1:] for path in self.folder.glob(".*.claim")}

    def path(self, name: str) -> Path:
        return self.folder / name

    def unpacked_size(self, name: str) -> int:
        """A gzip file ends in the size of its content."""
        if not self.path(name).exists():
            return 0
        with self.path(name).open("rb") as file:
            size = file.seek(0, os.SEEK_END)
            file.seek(max(size - 4, 0))
            return int.from_bytes(file.read(), "little") if name.endswith(RECORD) else size

    def read(self, name: str) -> bytes:
        try:
            content = self.path(name).read_bytes() if self.path(name).exists() else b""
        except OSError as error:
            raise UserError(f"The library's file media/{name} cannot be read ({error.strerror}).") from error
        if not name.startswith(name_of(content, "")):
            raise UserError(
                f"The library's file media/{name} is missing or damaged. Restore it from a backup."
            )
        return content

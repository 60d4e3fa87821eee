"""Files named by the SHA-256 of their content. A name always means the same bytes."""

import hashlib
from pathlib import Path

from vima_core.errors import UserError
from vima_core.files import write_atomically


class Media:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def add(self, content: bytes, suffix: str) -> str:
        name = hashlib.sha256(content).hexdigest() + suffix
        write_atomically(self.path(name), content)
        return name

    def path(self, name: str) -> Path:
        return self.folder / name

    def read(self, name: str) -> bytes:
        content = self.path(name).read_bytes() if self.path(name).exists() else b""
        if not name.startswith(hashlib.sha256(content).hexdigest()):
            raise UserError(
                f"The library's file media/{name} is missing or damaged. Restore it from a backup."
            )
        return content

"""Files named by the SHA-256 of their content. A name always means the same bytes."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from vima_core.errors import UserError
from vima_core.files import write_atomically

RECORD, VIDEO = ".json.gz", ".mp4"


def name_of(content: bytes, suffix: str) -> str:
    return hashlib.sha256(content).hexdigest() + suffix


class Media:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._added, self._database = list[Path](), ""

    def add(self, content: bytes, suffix: str) -> str:
        """Call it under the database's write lock. It also mends a damaged file."""
        path = self.path(name_of(content, suffix))
        if not path.exists():
            self._added.append(path)
        self.claim(self._database)
        write_atomically(path, content, durable=True)
        return path.name

    def claim(self, database: str) -> None:
        self.path(f".{database}.claim").touch()

    def claims(self) -> set[str]:
        """The databases that have put files here. One of them cannot tell what another needs."""
        return {path.stem[1:] for path in self.folder.glob(".*.claim")}

    @contextmanager
    def adding_for(self, database: str) -> Iterator[None]:
        """If the block fails, the files that it added go again."""
        self._added, self._database = [], database
        try:
            yield
        except BaseException:
            for path in self._added:
                path.unlink(missing_ok=True)
            raise

    def path(self, name: str) -> Path:
        return self.folder / name

    def read(self, name: str) -> bytes:
        content = self.path(name).read_bytes() if self.path(name).exists() else b""
        if not name.startswith(name_of(content, "")):
            raise UserError(
                f"The library's file media/{name} is missing or damaged. Restore it from a backup."
            )
        return content

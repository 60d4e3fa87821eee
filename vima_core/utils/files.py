"""Writing files so that an interruption never leaves half of one."""

import os
import stat
import time
import uuid
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from vima_core.utils.cancellation import stop_if_cancelled


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a file to write. It takes the place of `path` if the block succeeds, and goes otherwise."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def writing_zip(path: Path) -> Iterator[Callable[[str, bytes], None]]:
    """Yield a function that adds a file. Left to itself, `zipfile` lets only their owner read them."""

    def add(name: str, content: bytes) -> None:
        stop_if_cancelled()
        member = zipfile.ZipInfo(name, time.localtime()[:6])
        member.external_attr = (stat.S_IFREG | 0o644) << 16
        archive.writestr(
            member, content, zipfile.ZIP_STORED if name.endswith((".gz", ".mp4")) else zipfile.ZIP_DEFLATED
        )

    with replacing(path) as partial, zipfile.ZipFile(partial, "w") as archive:
        yield add


def write_atomically(path: Path, content: bytes, durable: bool = False) -> None:
    """A `durable` file also outlasts a power cut."""
    with replacing(path) as partial, partial.open("wb") as file:
        file.write(content)
        if durable:
            file.flush()
            os.fsync(file.fileno())
    if durable and os.name == "posix":
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)

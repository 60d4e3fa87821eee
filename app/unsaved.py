"""Holds runs that are not in the library, for a week, so that Save still works after a restart."""

import re
import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from vima_core.errors import UserError
from vima_core.files import write_atomically
from vima_core.record import RunRecord

from .home import Home

KEPT_SECONDS = 7 * 24 * 3600
_SWEEP_EVERY_SECONDS = 3600


class Unsaved:
    def __init__(self, home: Home) -> None:
        self.folder = home.subfolder("unsaved")
        self._swept_at = 0.0

    def new_token(self) -> str:
        self._sweep()
        return uuid.uuid4().hex

    def video(self, token: str) -> Path:
        return self.folder / f"{token}.mp4"

    def film(self, name: str, make: Callable[[Path], object]) -> Path:
        """Return the file of that name, and make it if it is not held."""
        path = self.folder / name
        if not path.exists():
            make(unfinished := path.with_stem(self.new_token()))
            unfinished.replace(path)
        return path

    def keep(self, token: str, record: RunRecord) -> None:
        write_atomically(self.folder / f"{token}.json", record.model_dump_json().encode())

    def record(self, token: str) -> RunRecord:
        path = self.folder / f"{token}.json"
        if not re.fullmatch(r"[0-9a-f]{32}", token) or not path.exists():
            raise UserError("That run is no longer held. Run the prompt again.")
        return RunRecord.model_validate_json(path.read_bytes())

    def _sweep(self) -> None:
        now = time.time()
        if now - self._swept_at < _SWEEP_EVERY_SECONDS:
            return
        self._swept_at = now
        for path in self.folder.glob(f"{'[0-9a-f]' * 32}.*"):
            with suppress(FileNotFoundError):  # another process is sweeping too
                if now - path.stat().st_mtime > KEPT_SECONDS:
                    path.unlink()

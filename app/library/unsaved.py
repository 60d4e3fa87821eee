"""Holds runs that are not in the library, so that Save still works after a restart."""

import copy
import hashlib
import re
import secrets
import shutil
import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Self

from vima_core.runs.record import RunRecord
from vima_core.utils.files import write_atomically

from ..errors import MissingError, storing
from ..home import Home

TOKEN_LENGTH = 32
KEPT_SECONDS, MAX_BYTES = 7 * 24 * 3600, 250_000_000
"""Past either, the oldest files go, though none in its first ten minutes."""
VISITORS_RUNS = 4
"""Visitors cannot save, so only their last few runs are held."""
_MAX_VISITORS = 2000
_SPARED_SECONDS, _SWEEP_EVERY_SECONDS = 600, 30


class Unsaved:
    """A token ends in a mark of its `holder`. A visitor's has nobody's, and serves whoever knows it."""

    def __init__(self, home: Home, holder: str) -> None:
        self.folder, self._holder = home.subfolder("unsaved"), holder
        self._swept_at, self._visitor = [0.0], ""
        self._recent, self._noting = OrderedDict[str, list[str]](), threading.Lock()

    def of(self, holder: str, visitor: str = "") -> Self:
        other = copy.copy(self)
        other._holder, other._visitor = holder, visitor
        return other

    def new_token(self) -> str:
        self._sweep()
        return _marked(secrets.token_hex(12), self._holder)

    def video(self, token: str) -> Path:
        return self._path(token, ".mp4")

    def film(self, name: str, make: Callable[[Path], object]) -> Path:
        """Return the file of that name, and make it if it is not held."""
        path = self.folder / name
        if not path.exists():
            make(unfinished := path.with_stem(self.new_token()))
            unfinished.replace(path)
        return path

    def scratch(self, suffix: str) -> Path:
        """A name for a file that is swept away in time, if its maker dies before removing it."""
        return self.folder / f"{self.new_token()}{suffix}"

    def keep(self, token: str, record: RunRecord) -> None:
        with storing("the data folder"):
            write_atomically(self._path(token, ".json"), record.model_dump_json().encode())
        if not self._visitor:
            return
        with self._noting:
            tokens = [*self._recent.pop(self._visitor, []), token]
            self._recent[self._visitor], old = tokens[-VISITORS_RUNS:], tokens[:-VISITORS_RUNS]
            if len(self._recent) > _MAX_VISITORS:
                old += self._recent.popitem(last=False)[1]
        for each in old:
            self.drop(each)

    def record(self, token: str) -> RunRecord:
        try:
            return RunRecord.from_json(self._path(token, ".json").read_bytes())
        except FileNotFoundError as error:
            raise _gone() from error

    def drop(self, token: str) -> None:
        for suffix in (".json", ".mp4"):
            self._path(token, suffix).unlink(missing_ok=True)

    def _path(self, token: str, suffix: str) -> Path:
        if not is_token(token) or not (
            self._holder == "owner" or token in (_marked(token[:24], each) for each in (self._holder, ""))
        ):
            raise _gone()
        return self.folder / f"{token}{suffix}"

    def _sweep(self) -> None:
        now, files, size = time.time(), [], 0
        if now - self._swept_at[0] < _SWEEP_EVERY_SECONDS:
            return
        self._swept_at[0] = now
        for path in self.folder.glob(f"*{'[0-9a-f]' * 32}.*"):
            with suppress(FileNotFoundError):  # another process is sweeping too
                files.append((now - (facts := path.stat()).st_mtime, facts.st_size, path))
        for age, own, path in sorted(files):
            size += own
            if age > KEPT_SECONDS or (size > MAX_BYTES and age > _SPARED_SECONDS):
                shutil.rmtree(path, ignore_errors=True) if path.is_dir() else path.unlink(missing_ok=True)


def is_token(run: str) -> bool:
    """Whether it names a held run, and not one in the library."""
    return bool(re.fullmatch(f"[0-9a-f]{{{TOKEN_LENGTH}}}", run))


def _marked(random: str, holder: str) -> str:
    return random + hashlib.sha256(f"{random} {holder}".encode()).hexdigest()[:8]


def _gone() -> MissingError:
    return MissingError("That run is no longer held. Run the prompt again.")

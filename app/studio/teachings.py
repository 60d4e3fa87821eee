"""The policies that people teach on a server: each a checkpoint in the data folder, beside a note on it."""

import logging
import re
import threading
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from pathlib import Path

from pydantic import BaseModel, Field

from vima_core.errors import UserError
from vima_core.teaching.report import Report, Stage
from vima_core.utils.cancellation import CancelledError, cancelled_when
from vima_core.utils.files import write_atomically

from ..errors import ConflictError, MissingError, TooManyError, storing
from ..library import User

MAX_EACH = 10
NAME = "[a-z0-9][a-z0-9-]{0,39}"
News = Generator[Stage | Report]

log = logging.getLogger(__name__)


class Teaching(BaseModel):
    """It has a `stage` while it goes on, and then a `report` or an `error`."""

    name: str
    policy: str = Field(description="What to give as a run's `policy`, once it has its report.")
    author: str
    lessons: Sequence[str]
    stage: Stage | None = None
    report: Report | None = None
    error: str | None = None


class Teachings:
    def __init__(self, folder: Path) -> None:
        self._folder, self._lock = folder, threading.RLock()
        self._going: dict[str, Teaching] = {}

    def checkpoints(self) -> dict[str, str]:
        return {path.name: str(path) for path in sorted(self._folder.glob("*.safetensors"))}

    def of(self, user: User) -> list[Teaching]:
        """The newest first."""
        with self._lock:
            notes = sorted(self._folder.glob("*.json"), key=lambda path: -path.stat().st_mtime)
            found = (
                self._going.get(it.stem) or Teaching.model_validate_json(it.read_bytes()) for it in notes
            )
            return [each for each in found if user.role == "owner" or each.author == user.id]

    def checkpoint(self, user: User, name: str) -> Path:
        if not (path := self._folder / self._own(user, name).policy).exists():
            raise MissingError("That policy has not been taught to the end.")
        return path

    def begin(
        self, user: User, name: str, lessons: Sequence[str], course: Callable[[Path], News]
    ) -> Teaching:
        """It goes on in a thread, whatever the caller does. It may take the name of one's own that failed."""
        if not re.fullmatch(NAME, name):
            raise UserError("name: use up to 40 small letters, digits and hyphens, such as my-words.")
        teaching = Teaching(name=name, policy=f"{name}.safetensors", author=user.id, lessons=lessons)
        with self._lock:
            own = [each for each in self.of(user) if each.author == user.id]
            if any(each.stage for each in own):
                raise ConflictError("You are teaching a policy already. Wait for it, or cancel it.")
            others = [each for each in own if each.name != name or each.report]
            if self._note(name).exists() and others == own:
                raise ConflictError(f"The name {name} is taken. Choose another.")
            if user.role != "owner" and len(others) >= MAX_EACH:
                raise TooManyError(f"You have taught {MAX_EACH} policies. Delete one first.")
            self._keep(teaching.model_copy(update={"error": "The server stopped meanwhile. Teach it again."}))
            teaching.stage = Stage(doing="Waiting its turn", done=0, total=1)
            self._going[name] = teaching
        threading.Thread(target=self._follow, args=(teaching, course), daemon=True).start()
        return teaching

    def delete(self, user: User, name: str) -> None:
        """It also cancels."""
        with self._lock, storing("the data folder"):
            (self._folder / self._own(user, name).policy).unlink(missing_ok=True)
            self._note(name).unlink()
            self._going.pop(name, None)

    def _own(self, user: User, name: str) -> Teaching:
        if not (found := next((each for each in self.of(user) if each.name == name), None)):
            raise MissingError("You have taught no policy of that name.")
        return found

    def _note(self, name: str) -> Path:
        return self._folder / f"{name}.json"

    def _keep(self, teaching: Teaching) -> None:
        with storing("the data folder"):
            write_atomically(self._note(teaching.name), teaching.model_dump_json().encode())

    def _follow(self, teaching: Teaching, course: Callable[[Path], News]) -> None:
        def dropped() -> bool:
            return self._going.get(teaching.name) is not teaching

        draft, ending = self._folder / f".{id(teaching)}.partial", dict[str, object](stage=None)
        try:
            with suppress(CancelledError), cancelled_when(dropped), storing("the data folder"):
                with closing(course(draft)) as news:
                    while isinstance(latest := next(news), Stage):
                        teaching.stage = latest
                ending["report"] = latest
        except Exception as error:
            if not isinstance(error, UserError):
                log.exception("Teaching %s failed.", teaching.name)
            ending["error"] = (
                str(error) if isinstance(error, UserError) else "It failed. The server's log tells why."
            )
        with self._lock:
            if not dropped():
                del self._going[teaching.name]
                if "report" in ending:
                    draft.replace(self._folder / teaching.policy)
                self._keep(teaching.model_copy(update=ending))
        draft.unlink(missing_ok=True)

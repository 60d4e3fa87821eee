"""Runs a user's class in a process of its own, so that a hang or a crash costs one run and no more."""

import os
import pickle
import subprocess
import sys
import tempfile
import weakref
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from vima_core.errors import UserError
from vima_core.external.calls import Client, PolicyError, timeout, too_slow, within
from vima_core.external.replies import Reply

_START_FACTOR, _GRACE_SECONDS = 4, 30
"""Importing a class and making it may take so many times as long as a call."""


class _Host:
    def __init__(self, name: str) -> None:
        descriptor, log = tempfile.mkstemp(prefix="vima-policy-")
        os.close(descriptor)
        self._log = Path(log)
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.host", name, log],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )
        self._end = weakref.finalize(self, _end, self._process, self._log)
        self.stops, self._source = self.call("its start", seconds=_START_FACTOR * timeout())
        self._modified = self._stamp()

    def _stamp(self) -> int | None:
        with suppress(OSError, TypeError):
            return Path(self._source).stat().st_mtime_ns
        return None

    def is_usable(self) -> bool:
        """It is not once the class's file has been edited."""
        return self._process.poll() is None and self._stamp() == self._modified

    def call(self, call: str, *arguments: object, seconds: float | None = None) -> Any:
        def exchange() -> object:
            assert process.stdin
            assert process.stdout
            pickle.dump((call, arguments, seconds), process.stdin)
            process.stdin.flush()
            return pickle.load(process.stdout)

        process, seconds = self._process, seconds or timeout()
        try:
            answer = within(seconds + _GRACE_SECONDS, call, exchange)
        except (EOFError, OSError, pickle.UnpicklingError):
            stack = self._log.read_text(errors="replace") if self._end.alive else ""
            self._end()
            if stack.startswith("Timeout"):
                raise too_slow(call, seconds, stack) from None
            raise PolicyError(f"The policy's process died in {call}.", stack) from None
        except BaseException:  # its late answer would be taken for that to the next call
            self._end()
            raise
        if isinstance(answer, UserError):
            raise answer
        return answer


def _end(process: "subprocess.Popen[bytes]", log: Path) -> None:
    process.kill()
    process.wait()
    for pipe in (process.stdin, process.stdout):
        assert pipe
        with suppress(OSError):
            pipe.close()
    log.unlink(missing_ok=True)


_idle = defaultdict[tuple[str, Path], list[_Host]](list)


def end_idle_processes() -> None:
    _idle.clear()


class ProcessClient(Client):
    """When it is dropped, its process waits for the next run, so a model is loaded once."""

    def __init__(self, name: str) -> None:
        self._name, idle = name, _idle[name, Path.cwd()]
        try:
            self._held = [idle.pop()]
        except IndexError:
            self._held = [_Host(name)]
        self.stops = self._usable().stops
        weakref.finalize(self, idle.extend, self._held)

    def _usable(self) -> _Host:
        if not self._held[0].is_usable():
            self._held[0] = _Host(self._name)
        return self._held[0]

    def reset(self, prompt: str, prompt_assets: Mapping[str, Any], follow_up: bool) -> None:
        (self._held[0] if follow_up else self._usable()).call("reset", prompt, prompt_assets, follow_up)

    def act(self, obs: Mapping[str, Any]) -> Reply:
        return self._held[0].call("act", obs)

"""Serves the real VIMA-Bench over standard input and output.

It runs as a script under whichever interpreter has the benchmark, so it needs only NumPy, imports
nothing of ours, and keeps to the syntax of Python 3.8. Arrays travel as bytes in JSON, never pickled.
"""

from __future__ import annotations

import base64
import json
import os
import sys
from typing import IO, Any

import numpy as np

_RESETS = 20
_EXTRA_STEPS = 2


def send(stream: IO[str], message: object) -> None:
    def packed(value: object) -> dict[str, object]:
        array = np.asarray(value)
        return {
            "bytes": base64.b64encode(array.tobytes()).decode(),
            "dtype": array.dtype.str,
            "shape": array.shape,
        }

    print(json.dumps(message, default=packed), file=stream, flush=True)


def receive(stream: IO[str]) -> Any:
    """Return the next message, or None when the other side has gone."""

    def unpacked(fields: dict[str, Any]) -> object:
        if "bytes" not in fields:
            return fields
        return np.frombuffer(base64.b64decode(fields["bytes"]), fields["dtype"]).reshape(fields["shape"])

    return json.loads(stream.readline() or "null", object_hook=unpacked)


def _start(benchmark: Any, task: str, partition: str, seed: int, arm: bool) -> tuple[Any, dict[str, Any]]:
    """The benchmark gives up on some seeds when it finds no room, so the following ones are tried."""
    for retry in range(_RESETS):
        settings = benchmark.PARTITION_TO_SPECS["test"][partition][task]
        env = benchmark.make(task, task_kwargs=settings, seed=seed + retry, hide_arm_rgb=not arm)
        limit = env.task.oracle_max_steps + _EXTRA_STEPS
        try:
            obs = env.reset()
        except (ValueError, RuntimeError, AssertionError):
            env.close()
            if retry + 1 == _RESETS:
                raise
        else:
            break
    assets = {name: _without_names(asset) for name, asset in env.prompt_assets.items()}
    return env, {"obs": obs, "prompt": env.prompt, "assets": assets, "limit": limit}


def _without_names(asset: dict[str, Any]) -> dict[str, Any]:
    info = asset["segm"]["obj_info"]
    ids = [{"obj_id": int(record["obj_id"])} for record in ([info] if isinstance(info, dict) else info)]
    return {**asset, "segm": {**asset["segm"], "obj_info": ids}}


def main() -> None:
    # The benchmark prints, also from C, so the replies get a descriptor of their own.
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    import vima_bench

    env = None
    while request := receive(sys.stdin):
        if "task" in request:
            if env:
                env.close()
            env, reply = _start(vima_bench, **request)
        else:
            assert env
            obs, _, done, info = env.step(request)
            reply = {"obs": obs, "done": bool(done), "success": bool(info["success"])}
        send(replies, reply)


if __name__ == "__main__":
    main()

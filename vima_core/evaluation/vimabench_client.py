"""Episodes in the real VIMA-Bench, with its own judge. The benchmark runs in a process of its own."""

import contextlib
import subprocess
import tempfile
from dataclasses import dataclass
from functools import cache
from typing import Any

from vima_core.analysis.perturbing import Perturbed
from vima_core.errors import UserError
from vima_core.evaluation import vimabench_host
from vima_core.evaluation.own_world import Level
from vima_core.evaluation.wrappers import CameraFault, degraded
from vima_core.vimabench import Agent

_PARTITIONS = {
    "L1": "placement_generalization",
    "L2": "combinatorial_generalization",
    "L3": "novel_object_generalization",
    "L4": "novel_task_generalization",
}
_FIX = "Give --python the interpreter of an environment in which `import vima_bench` works."


class Benchmark:
    """It ends by itself when this process does, as its input then closes."""

    def __init__(self, python: str) -> None:
        self._python, self._log = python, tempfile.TemporaryFile("w+", errors="replace")  # noqa: SIM115
        # Run by its path, the script would put its own folder first among the imports.
        command = [
            python,
            "-c",
            "import runpy, sys; runpy.run_path(sys.argv[1], run_name='__main__')",
            vimabench_host.__file__,
        ]
        try:
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._log, text=True
            )
        except OSError as error:
            raise UserError(f"{python} cannot be started ({error.strerror}). {_FIX}") from error

    def ask(self, request: dict[str, Any]) -> dict[str, Any]:
        assert self._process.stdin
        assert self._process.stdout
        with contextlib.suppress(BrokenPipeError):
            vimabench_host.send(self._process.stdin, request)
        try:
            if reply := vimabench_host.receive(self._process.stdout):
                return dict(reply)
        except ValueError as error:
            raise UserError(f"{self._python} prints something of its own when it starts. {_FIX}") from error
        self._process.wait()
        self._log.seek(0)
        last = self._log.read().strip().rpartition("\n")[2]
        raise UserError(f"VIMA-Bench does not run under {self._python} ({last or 'no message'}). {_FIX}")


_benchmark = cache(Benchmark)


def with_fault(source: dict[str, Any], camera: CameraFault) -> dict[str, Any]:
    """An observation or a prompt's asset, as such a camera gives it."""
    pictures = source["rgb"].items()
    return source | {
        "rgb": {view: degraded(it.transpose(1, 2, 0), camera).transpose(2, 0, 1) for view, it in pictures}
    }


@dataclass(frozen=True)
class RealLevel(Level):
    python: str

    def attempt(self, part: str, index: int) -> str | None:
        """Each episode gets a new environment, and the task's own step limit plus 2."""
        config = self.config
        benchmark, seed = _benchmark(self.python), int(config.rng(part, index).integers(10**6, 2**31 - 100))
        state = benchmark.ask(
            {
                "arm": config.camera == "arm",
                "task": part,
                "partition": _PARTITIONS[config.level],
                "seed": seed,
            }
        )
        agent = Agent(
            config.policy,
            config.masks,
            around=Perturbed(config.perturbation, seed).around if config.perturbation else None,
        )
        agent.reset(
            "" if config.blank else state["prompt"],
            {name: with_fault(it, config.camera) for name, it in state["assets"].items()},
        )
        for _ in range(state["limit"]):
            action = agent.act(with_fault(state["obs"], config.camera))
            if action is None:
                return "stopped"
            state = benchmark.ask(action)
            if state["done"]:
                return None if state["success"] else "broke a rule"
        return "limit"

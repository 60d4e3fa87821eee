"""Does each kind of work at its usual size and at ten times that, each in a new process.

python benchmarks/scaling.py

It takes CPU time, so other work on the computer matters little. The exit status is 1 if ten times the
work takes over 12 times as long, which allows for noise, or over 10 times the memory.
"""

import multiprocessing
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from interfaces import prompt

from vima_core.evaluation.config import EvalConfig
from vima_core.evaluation.own_world import Level
from vima_studio.home import Home
from vima_studio.studio import Studio

Work = Callable[[], object]
MAX_TIME, MAX_MEMORY = 12, 10
_INTO = "Put {star} in {bowl}"


def episodes(studio: Studio, folder: Path, size: int) -> Work:
    suite = Level(EvalConfig("L1", size, "studio"))
    tasks = suite.parts()
    return lambda: [suite.attempt(tasks[it % len(tasks)], it) for it in range(size)]


def layouts(studio: Studio, folder: Path, size: int) -> Work:
    document = prompt(4, _INTO, goal={"inside": ["star", "bowl"]})
    return lambda: [*studio.experiment([document], size)]


def turns(studio: Studio, folder: Path, size: int) -> Work:
    document = prompt(4, _INTO, turns=[{"text": ("Undo that.", _INTO)[it % 2]} for it in range(size - 1)])
    return lambda: studio.run(document)


def bundled(studio: Studio, folder: Path, size: int) -> Work:
    for number in range(size):
        studio.run(prompt(2, f"{_INTO} {number}", goal={"inside": ["star", "bowl"]}), "expert", video=False)

    def export_and_import() -> None:
        studio.export(folder / "all.zip")
        Studio(Home(folder / "other")).import_file(folder / "all.zip")

    return export_and_import


CASES = {
    "episodes of eval": (episodes, 52),
    "layouts of an experiment": (layouts, 20),
    "turns, with the video": (turns, 1),
    "prompts exported and imported": (bundled, 50),
}


def measure(name: str, size: int) -> tuple[float, float]:
    """Seconds, after a warm-up, and the peak in megabytes."""
    case, usual = CASES[name]
    for count in (usual // 2 + 1, size):
        with tempfile.TemporaryDirectory() as folder:
            work = case(Studio(Home(Path(folder))), Path(folder), count)
            start = time.process_time()
            work()
            seconds = time.process_time() - start
    return seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3


def main() -> None:
    missed = False
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
        for name, (_, size) in CASES.items():
            (short, small), (long, large) = pool.map(measure, [name] * 2, (size, 10 * size))
            print(
                f"{size} and {10 * size} {name}: {short:.2f} and {long:.2f} s, {long / short:.1f} times; "
                f"{small:.0f} and {large:.0f} MB",
                flush=True,
            )
            missed |= long > MAX_TIME * short or large > MAX_MEMORY * small
    sys.exit(missed)


if __name__ == "__main__":
    main()

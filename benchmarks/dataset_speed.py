"""`dataset --format vima` beside VIMA-Bench's own generator, in CPU time, and its memory as it goes.

python benchmarks/dataset_speed.py PYTHON CHECKOUT [OUR_EPISODES_PER_TASK] [THEIR_EPISODES_PER_TASK]

PYTHON is an interpreter that has VIMA-Bench, and CHECKOUT your copy of its repository.
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import fmean

import psutil

from vima_core.tasks.benchmark import tasks_of

# Its start-up is left out, and a seed that fails is tried once and not 999 times: both are in its favour.
# Its moves time out by the wall clock, which a shared core would trip.
_THEIRS = """
import runpy, sys, time, vima_bench
script, task, count, folder = sys.argv[1:]
time.time, make, began = time.process_time, vima_bench.make, []
vima_bench.make = lambda **options: (make(**options), began.append(time.process_time()))[0]
generate = runpy.run_path(script)["_generate_data_for_one_task"]
generate.__globals__["MAX_TRIES_PER_SEED"] = 1
generate(task, vima_bench.PARTITION_TO_SPECS["train"][task], ["rgb", "segm"], int(count), True, folder, 6, 0)
open(folder + "/seconds", "w").write(str((time.process_time() - began[0]) / int(count)))
"""


def theirs(python: str, checkout: str, task: str, count: str) -> float:
    """Each task needs a process of its own, as in the generator's parallel mode."""
    with tempfile.TemporaryDirectory() as folder:
        script = f"{checkout}/scripts/data_generation/run.py"
        subprocess.run([python, "-c", _THEIRS, script, task, count, folder], check=True, capture_output=True)
        return float(Path(folder, "seconds").read_text())


def ours(count: str) -> float:
    """The whole command with its worker, start-up included."""
    total, shown = int(count) * len(tasks_of("L1")), 0
    with tempfile.TemporaryDirectory() as folder:
        process = psutil.Popen([sys.executable, "-m", "vima_studio", "dataset", folder, "--episodes", count])
        while process.poll() is None:
            time.sleep(1)
            if (
                written := len([*Path(folder).glob("rotate/0*")]) * len(tasks_of("L1"))
            ) > shown + total // 10:
                with suppress(psutil.NoSuchProcess):
                    memory = sum(it.memory_info().rss for it in (process, *process.children()))
                    print(f"{(shown := written)} episodes: {memory / 1e6:.0f} MB", flush=True)
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (used.ru_utime + used.ru_stime) / total


def main(python: str, checkout: str, our_count: str = "1540", their_count: str = "5") -> None:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    os.environ["OMP_NUM_THREADS"] = "1"
    print(f"Ours: {1000 * (own := ours(our_count)):.1f} ms an episode", flush=True)
    mean = fmean(theirs(python, checkout, task, their_count) for task in tasks_of("L1"))
    print(f"The generator: {1000 * mean:.0f} ms, which is {mean / own:.0f} times as long")


if __name__ == "__main__":
    main(*sys.argv[1:])

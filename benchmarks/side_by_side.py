"""Times the original VIMA stack and ours, one after the other, with every library held to one thread.

python benchmarks/side_by_side.py PYTHON CHECKOUT [EPISODES_PER_TASK]

PYTHON is an interpreter that can run the demo in CHECKOUT, which is your copy of vimalabs/VIMA. The
200M gets random weights, which take as long as any. The exit status is 1 if a ratio is missed.
With ATEN_CPU_CAPABILITY=avx2 and ONEDNN_MAX_CPU_ISA=AVX2, both stacks use only what AVX2 has.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import fmean

os.environ["OMP_NUM_THREADS"] = "1"

import original
import serving
import speed

from vima_core.models.device import has_bfloat16
from vima_core.tasks.benchmark import TASKS
from vima_core.utils.seeds import Stream
from vima_studio.home import Home
from vima_studio.library.examples import FOLDER
from vima_studio.studio import Studio

ROWS = (
    ("Scripted episode", "scripted", "scripted", 20),
    ("Both policy views", "views", "views", 20),
    ("640 x 360 frame with arm and shadows", "frame", "frame", 15),
    ("One decision", "decision", "decision", 20 if has_bfloat16() else 15),
    (
        "Episode with our policy, against its scripted one",
        "scripted",
        "episode",
        50 if has_bfloat16() else 30,
    ),
    ("Run pressed until the arm moves", "first", "first", 3),
    ("One-step run with the MP4 saved", "run", "run", 5 if has_bfloat16() else 4),
    ("Peak memory, MB", "memory", "memory", None),
    ("Start until ready", "start", "start", None),
)


def ours(home: Path, episodes: int) -> dict[str, list[float]]:
    timings, studio = speed.measure_all(episodes), Studio(Home(home))
    for seed in range(-1, 8):
        with original.timed("run" if seed >= 0 else "warming"):
            studio.run(TASKS["visual_manipulation"].example(Stream.EXAMPLES.rng(100 + seed)))
    command = [*serving.COMMAND, "run", *map(str, sorted(FOLDER.glob("tasks/*.yaml")))]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, env=serving.environment(home)) as process:
        peak = 0
        while process.poll() is None:  # a child's own `ru_maxrss` would begin at its parent's
            status = Path(f"/proc/{process.pid}/status").read_text()
            peak = max([peak, *map(int, re.findall(r"VmHWM:\s*(\d+)", status))])
            time.sleep(0.05)
    assert process.returncode == 0
    timings["memory"].append(peak * 1024)
    for name in ("warming", "start", "start", "start"):
        with serving.server(home, "--workers", "1") as running:
            timings[name].append(running.ready_seconds)
    with serving.server(home, "--workers", "1") as running, serving.browser_at(running.link) as page:
        for _ in range(8):
            with page.expect_response(re.compile("/page/examples/")):
                page.get_by_role("button", name="L1 new places").click()
            times = serving.frame_times(page)
            timings["first"].append(times[1])
            timings["rate"].append((len(times) - 2) / (times[-1] - times[1]))
    return timings


def main(python: str, checkout: str, episodes: str = "3") -> None:
    with tempfile.TemporaryDirectory() as folder:
        original.run(python, checkout, Path(folder), "start")  # to warm its caches
        theirs = original.run(python, checkout, Path(folder), "speed", episodes)
        own, missed = ours(Path(folder) / "home", int(episodes)), False
    print(f"{'Mean milliseconds':52}{'original':>10}{'ours':>10}{'ratio':>8}{'target':>8}")
    for title, their_key, key, target in ROWS:
        first, second = (
            fmean(each) * (1e-6 if key == "memory" else 1e3) for each in (theirs[their_key], own[key])
        )
        print(f"{title:52}{first:10.1f}{second:10.1f}{first / second:8.1f}{target or '':>8}")
        missed |= first / second < (target or 0)
    print(f"Live motion: {min(own['rate']):.1f} to {max(own['rate']):.1f} frames a second")
    sys.exit(missed)


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Times a scripted episode, a policy decision and a video frame, on one core.

python benchmarks/speed.py [EPISODES_PER_TASK]
"""

import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import fmean, quantiles

from vima_core.checkpoint import DEFAULT_POLICY, EXPERT
from vima_core.compute import use_one_thread
from vima_core.evaluation.exam import Exam
from vima_core.evaluation.own import episode
from vima_core.prompt import Document
from vima_core.render.showcase import Stage
from vima_core.render.views import table_views
from vima_core.rollout import LearnedPilot, load_models, make_pilot, outcome_of, play
from vima_core.sim import Moment
from vima_core.tasks import TASKS

SEED = 7
timings: dict[str, list[float]] = defaultdict(list)


@contextmanager
def timed(name: str) -> Iterator[None]:
    start = time.perf_counter()
    yield
    timings[name].append(1000 * (time.perf_counter() - start))


def measure(task: str, index: int) -> None:
    with timed("Scripted episode: sample, simulate, judge"):
        document: Document = episode(Exam(TASKS[task].levels[0], SEED, EXPERT), task, index)
        history = outcome_of(document, make_pilot(document, EXPERT, "detector")).history
    with timed("Policy episode: read, decide, simulate, judge"):
        outcome_of(document, make_pilot(document, DEFAULT_POLICY, "detector"))
    pilot = LearnedPilot(document, load_models(DEFAULT_POLICY), "detector")
    for scene in history:
        with timed("Both policy views"):
            views = table_views(scene.values())
        with timed("Policy decision, with the detector"):
            pilot.controller.decide(pilot.models.perception.see(views, "detector"), document.tool)
    stage = Stage(document.table(), document.tool)
    moments = [
        each for each in play(document, make_pilot(document, EXPERT, "detector")) if isinstance(each, Moment)
    ]
    for moment in moments[::5]:
        with timed("Video frame, 640 x 360"):
            stage.draw(*moment)


def main(episodes: int = 6) -> None:
    use_one_thread()
    for indices in (range(episodes, episodes + 3), range(episodes)):  # other episodes first, to warm up
        timings.clear()
        for index in indices:
            for task in TASKS:
                measure(task, index)
    print(f"{'Milliseconds':48}{'mean':>8}{'median':>8}{'95%':>8}{'count':>8}")
    for name, values in timings.items():
        cuts = quantiles(values, n=20, method="inclusive")
        print(f"{name:48}{fmean(values):8.1f}{cuts[9]:8.1f}{cuts[18]:8.1f}{len(values):8}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

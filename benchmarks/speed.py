"""Times episodes, views, decisions and video frames over all the tasks, on one core.

python benchmarks/speed.py [EPISODES_PER_TASK]
"""

import sys
from statistics import fmean, quantiles

from original import timed, timings

from vima_core.checkpoint import DEFAULT_POLICY, EXPERT
from vima_core.compute import use_one_thread
from vima_core.evaluation.exam import Exam
from vima_core.evaluation.own import episode
from vima_core.render.showcase import Stage
from vima_core.render.views import table_views
from vima_core.rollout import LearnedPilot, load_models, make_pilot, outcome_of, play, prompt_of
from vima_core.sim import Moment
from vima_core.tasks import TASKS

SEED = 7


def measure(task: str, index: int) -> None:
    exam = Exam(TASKS[task].levels[0], SEED, EXPERT)
    with timed("scripted"):  # with every picture, as VIMA-Bench draws them all
        document = episode(exam, task, index)
        history = outcome_of(document, make_pilot(document, EXPERT, "detector")).history
        prompt_of(document)
        for scene in history:
            table_views(scene.values())
    with timed("episode"):
        other = episode(exam, task, 1000 + index)
        outcome_of(other, make_pilot(other, DEFAULT_POLICY, "detector"))
    pilot = LearnedPilot(document, load_models(DEFAULT_POLICY), "detector")
    for scene in history[:-1]:
        with timed("views"):
            views = table_views(scene.values())
        with timed("decision"):
            pilot.controller.decide(pilot.models.perception.see(views, "detector"), document.tool)
    stage = Stage(document.table(), document.tool)
    moments = [
        it for it in play(document, make_pilot(document, EXPERT, "detector")) if isinstance(it, Moment)
    ]
    for moment in moments[::5]:
        with timed("frame"):
            stage.draw(*moment)


def measure_all(episodes: int) -> dict[str, list[float]]:
    use_one_thread()
    for indices in (range(episodes, episodes + 3), range(episodes)):  # other episodes first, to warm up
        timings.clear()
        for index in indices:
            for task in TASKS:
                measure(task, index)
    return timings


def main(episodes: int = 6) -> None:
    print(f"{'Milliseconds':14}{'mean':>8}{'median':>8}{'95%':>8}{'count':>8}")
    for name, values in measure_all(episodes).items():
        cuts = quantiles([1000 * each for each in values], n=20, method="inclusive")
        print(f"{name:14}{1000 * fmean(values):8.1f}{cuts[9]:8.1f}{cuts[18]:8.1f}{len(values):8}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

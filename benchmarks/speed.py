"""Times episodes, views, decisions and video frames over all the tasks, on one core.

python benchmarks/speed.py [EPISODES_PER_TASK]
"""

import sys
from statistics import fmean, quantiles

from original import timed, timings

from vima_core.evaluation.config import EvalConfig
from vima_core.evaluation.own_world import episode
from vima_core.models.checkpoint import DEFAULT_POLICY, EXPERT
from vima_core.models.device import use_one_thread
from vima_core.models.interface import Observation
from vima_core.models.loading import load_policy
from vima_core.runs.episode import Episode, prompt_of
from vima_core.runs.policies import ExpertPolicy
from vima_core.runs.rollout import outcome_of, play
from vima_core.tasks.benchmark import TASKS
from vima_core.world.render.display import SceneRenderer
from vima_core.world.render.policy_views import table_views
from vima_core.world.sim import Moment

SEED = 7


def measure(task: str, index: int) -> None:
    config = EvalConfig(TASKS[task].levels[0], SEED, EXPERT)
    with timed("scripted"):  # with every picture, as VIMA-Bench draws them all
        document = episode(config, task, index)
        history = outcome_of(document, EXPERT).history
        prompt = list(prompt_of(document))
    with timed("episode"):
        other = episode(config, task, 1000 + index)
        outcome_of(other, DEFAULT_POLICY)
    (policy := load_policy(DEFAULT_POLICY)).reset(prompt)
    for scene in history[:-1]:
        with timed("views"):
            views = table_views(scene.values())
        with timed("decision"):
            policy.act(Observation(views, document.tool))
    renderer = SceneRenderer(document.table(), document.tool)
    with Episode(document) as played:
        moments = [it for it in play(played, ExpertPolicy(played)) if isinstance(it, Moment)]
    for moment in moments[::5]:
        with timed("frame"):
            renderer.draw(*moment)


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

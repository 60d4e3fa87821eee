"""Success rates on fresh episodes, in our world or in the real VIMA-Bench, on all cores or on a cluster."""

from collections import Counter
from collections.abc import Mapping
from functools import partial

from vima_core.evaluation.suite import Suite, Trial, Trials
from vima_core.external.calls import ErrorLog, PolicyError
from vima_core.parallel import Pool, pool_at
from vima_core.runs.policies import prepare_policy
from vima_core.utils.progress import progress_bar


def evaluate(suite: Suite, sizes: Mapping[str, int], ray: str | None = None) -> Trials:
    """Play so many episodes of each of these parts."""
    prepare_policy(suite.config.policy)
    with pool_at(ray, suite.files()) as pool:
        return evaluate_in(pool, suite, sizes)


def evaluate_in(pool: Pool, suite: Suite, sizes: Mapping[str, int]) -> Trials:
    config, errors = suite.config, ErrorLog()
    trials: dict[str, list[Trial]] = {part: [] for part in sizes}
    jobs = [(part, index) for index in range(max(sizes.values())) for part in sizes if index < sizes[part]]
    with progress_bar() as progress:
        played = pool.results(partial(_attempt, suite, *job) for job in jobs)
        for (part, _), (trial, error) in zip(
            jobs, progress.track(played, len(jobs), description=f"{config.title} episodes"), strict=True
        ):
            if error:
                errors.add(str(error), error.traceback)
            trials[part].append(trial)
    return trials


def _attempt(suite: Suite, part: str, index: int) -> tuple[Trial, PolicyError | None]:
    try:
        return suite.trial(part, index), None
    except PolicyError as error:
        return Trial("error"), error


def tally(causes: Mapping[int, str]) -> dict[str, int]:
    return dict(sorted(Counter(causes.values()).items(), key=lambda item: (-item[1], item[0])))

"""Success rates on fresh episodes, in our world or in the real VIMA-Bench, on all cores or on a cluster."""

from collections import Counter
from collections.abc import Mapping
from functools import partial

from vima_core.evaluation.suite import Failures, Suite
from vima_core.models.checkpoint import t5_of
from vima_core.models.hub import fetch
from vima_core.parallel import pool_at
from vima_core.utils.progress import progress_bar


def evaluate(suite: Suite, sizes: Mapping[str, int], ray: str | None = None) -> Failures:
    """Play so many episodes of each of these parts."""
    config = suite.config
    if t5 := t5_of(config.policy):  # fail, or download, once and not in every process
        fetch(t5)
    failures: dict[str, dict[int, str]] = {part: {} for part in sizes}
    jobs = [(part, index) for index in range(max(sizes.values())) for part in sizes if index < sizes[part]]
    with pool_at(ray, [config.policy, config.masks]) as pool, progress_bar() as progress:
        causes = pool.results(partial(suite.attempt, *job) for job in jobs)
        for (part, index), cause in zip(
            jobs, progress.track(causes, len(jobs), description=f"{config.title} episodes"), strict=True
        ):
            if cause:
                failures[part][index] = cause
    return failures


def tally(causes: Mapping[int, str]) -> dict[str, int]:
    return dict(sorted(Counter(causes.values()).items(), key=lambda item: (-item[1], item[0])))

"""Turns a checkpoint's name or path into a policy."""

from functools import lru_cache
from pathlib import Path

from vima_core.models.checkpoint import Checkpoint, is_published, locate
from vima_core.models.learned import LearnedPolicy
from vima_core.models.paper.policy import PaperPolicy
from vima_core.models.planner.policy import PlanningPolicy
from vima_core.models.policy.policy import EndToEndPolicy
from vima_core.world.workspace import MaskSource


def load_policy(name: str, masks: MaskSource = "detector") -> LearnedPolicy:
    """The weights are read once, and again when their file changes."""
    path = locate(name)
    return _loaded(path, path.stat().st_mtime_ns).with_masks(masks)


@lru_cache(maxsize=4)
def _loaded(path: Path, modified: int) -> LearnedPolicy:
    if is_published(path):
        return PaperPolicy(path)
    return PlanningPolicy(path) if Checkpoint(path).holds("reader") else EndToEndPolicy(path)

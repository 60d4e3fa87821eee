"""Measures the detector in both views: on the expert's episodes of every task, and on recorded real frames.

python benchmarks/detection.py [RECORDED_FOLDER] [POLICY] [MASKS]

An object is found if a detection's mask overlaps its own with an IoU of 0.5; other detections are false.
"""

import json
import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from vima_core.evaluation.config import EvalConfig
from vima_core.evaluation.own_world import episode
from vima_core.models.checkpoint import DEFAULT_POLICY, EXPERT, Checkpoint, locate
from vima_core.models.device import use_one_thread
from vima_core.models.perception.pipeline import Perception
from vima_core.runs.rollout import outcome_of
from vima_core.tasks.benchmark import TASKS
from vima_core.world.render.policy_views import table_views
from vima_core.world.workspace import VIEWS, Views

SEED, EPISODES = 11, 12
VISIBLE = 16
"""Pixels; about a quarter of a small block."""


def own_frames() -> Iterator[Views]:
    for name, task in TASKS.items():
        for level in task.levels:
            for index in range(EPISODES):
                document = episode(EvalConfig(level, SEED, EXPERT), name, index)
                for scene in outcome_of(document, EXPERT).history:
                    yield table_views(scene.values())


def recorded_frames(folder: Path) -> Iterator[Views]:
    for path in sorted(folder.rglob("*.npz")):
        with np.load(path) as file:
            ids = [each["id"] for each in json.loads(str(file["meta"]))["objects"]]
            rgb, masks = (np.stack([file[f"{kind}_{view}"] for view in VIEWS], 1) for kind in ("rgb", "segm"))
        yield from map(Views, rgb, masks * np.isin(masks, ids))


def score(perception: Perception, frames: Iterator[Views], masks: str) -> dict[str, object]:
    counts, seconds = Counter[str](), 0.0
    for views in frames:
        assert views.masks is not None
        start, sight = time.perf_counter(), perception.see(views, masks)
        seconds += time.perf_counter() - start
        for truth, found in zip(views.masks, sight.detections, strict=True):
            shared = np.zeros((int(truth.max()) + 1, len(found.scores) + 1))
            np.add.at(shared, (truth[(truth | found.masks) > 0], found.masks[(truth | found.masks) > 0]), 1)
            areas = shared.sum(axis=1, keepdims=True)
            hits = (2 * shared >= np.maximum(areas + shared.sum(axis=0) - shared, 1))[1:, 1:]
            visible = areas[1:, 0] >= VISIBLE
            counts.update(frames=1, objects=int(visible.sum()), found=int(hits[visible].any(axis=1).sum()))
            counts.update(false=int((~hits.any(axis=0)).sum()))
    rates = {
        "recall": counts["found"] / counts["objects"],
        "false a frame": counts["false"] / counts["frames"],
        "ms for both views": 2000 * seconds / counts["frames"],
    }
    return {**counts, **{name: round(rate, 4) for name, rate in rates.items()}}


def main(folder: str = "", policy: str = DEFAULT_POLICY, masks: str = "detector") -> None:
    use_one_thread()
    perception = Perception.load(Checkpoint(locate(policy)))
    print(json.dumps({"world": "own", **score(perception, own_frames(), masks)}))
    if folder:
        print(json.dumps({"world": "recorded", **score(perception, recorded_frames(Path(folder)), masks)}))


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Makes examples on all cores or on a cluster, in files that survive an interruption."""

import io
import os
from collections.abc import Generator, Mapping
from functools import cache, partial
from pathlib import Path
from typing import Literal

import numpy as np

from vima_core.models.checkpoint import Checkpoint, locate
from vima_core.models.perception.patches import SIGHTS
from vima_core.models.perception.pipeline import Perception
from vima_core.models.planner.config import ReaderConfig
from vima_core.models.policy_config import BENCH
from vima_core.models.tokenizer import PromptTokenizer
from vima_core.parallel import pool_at
from vima_core.tasks.language.patterns import vocabulary
from vima_core.training.data import mixes
from vima_core.training.data.annotation import Annotator
from vima_core.training.data.clause_episodes import STAGES
from vima_core.training.data.demonstrations import ClauseWriter, TaskWriter
from vima_core.training.data.readings import ReadingWriter
from vima_core.training.data.shard_tables import Shard
from vima_core.utils.files import write_atomically
from vima_core.utils.seeds import Stream

Kind = Literal["bench", "controller", "reader", "objects", "patches"]
"""The last two are the same demonstrations, of the plain training tasks, seen in two ways."""
_STREAMS = {"bench": 0, "controller": 1, "reader": 2, "objects": 3, "patches": 3}
_MOSTLY = (1, 2, 3)
_DETECTED = {"bench": (1, 3), "controller": (1,), "reader": _MOSTLY, "objects": (1, 3), "patches": (1, 3)}
"""Which of each five shards are seen through the detector."""


def stream(
    kind: Kind, stages: Mapping[int, int], size: int, perception: Path, folder: Path, ray: str | None = None
) -> Generator[Shard]:
    """Yield the shards that `stages` numbers, while the later ones that `folder` lacks are made."""
    paths = {index: folder / f"{kind}-{size}-{index:04}.npz" for index in stages}
    missing = [index for index, path in paths.items() if not path.exists()]
    with pool_at(ray, [str(perception)]) as pool:
        made = pool.results(
            partial(_on_cpu, kind, index, size, str(perception), stages[index]) for index in missing
        )
        for index, path in paths.items():
            if index in missing:
                write_atomically(path, next(made))
            yield read_shard(path)


def _on_cpu(kind: Kind, index: int, size: int, perception: str, stage: int) -> bytes:
    """A GPU is left to the training."""
    os.environ["VIMA_STUDIO_DEVICE"] = "cpu"
    return make_shard(kind, index, size, perception, stage)


@cache
def _perception(path: Path, kind: Kind) -> Perception:
    return SIGHTS.get(kind, Perception).load(Checkpoint(path))


@cache
def _language(t5: str) -> tuple[PromptTokenizer, list[str]]:
    tokenizer = PromptTokenizer(t5)
    return tokenizer, [word for word in tokenizer.rare_words() if word not in vocabulary()]


def make_shard(kind: Kind, index: int, size: int, perception: str, stage: int = 0) -> bytes:
    rng = Stream.DEMONSTRATIONS.rng(_STREAMS[kind], index)
    detected = _MOSTLY if kind == "controller" and STAGES[stage].as_seen else _DETECTED[kind]
    annotator = Annotator(
        rng, _perception(locate(perception), kind), "detector" if index % 5 in detected else "simulator"
    )
    writer: TaskWriter | ClauseWriter | ReadingWriter
    if kind == "reader":
        writer = ReadingWriter(rng, annotator, *_language(ReaderConfig.t5), stage)
    elif kind == "controller":
        writer = ClauseWriter(rng, annotator, stage)
    else:
        mix = mixes.BENCH if kind == "bench" else mixes.STRICT
        writer = TaskWriter(rng, annotator, _language(BENCH.t5)[0], mix)
    while writer.builder.examples < size:
        writer.write()
    words = {"vocabulary": np.array(sorted(writer.words))} if isinstance(writer, TaskWriter) else {}
    buffer = io.BytesIO()
    np.savez(buffer, allow_pickle=False, **writer.builder.shard(), **words)
    return buffer.getvalue()


def read_shard(path: Path) -> Shard:
    with np.load(path) as file:
        return dict(file)

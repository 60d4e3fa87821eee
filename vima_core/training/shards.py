"""Makes demonstrations on all cores or on a cluster, in files that survive an interruption."""

import io
from functools import cache, partial
from pathlib import Path

import numpy as np

from vima_core.checkpoint import Checkpoint, locate
from vima_core.files import write_atomically
from vima_core.perception.sight import Perception
from vima_core.policy.network import LISTENING, PolicyConfig
from vima_core.policy.words import Spelling
from vima_core.pools import pool_at
from vima_core.progress import progress_bar
from vima_core.seeds import Stream
from vima_core.training.courses import COURSES
from vima_core.training.demonstrations import Scribe, Shard
from vima_core.workspace import MaskSource

EPISODES_PER_SHARD = 500


def collect(
    course: str, episodes: int, perception: Path, folder: Path, ray: str | None = None
) -> list[Shard]:
    """Return about that many demonstrations, making those that `folder` lacks."""
    size = min(EPISODES_PER_SHARD, -(-episodes // 2))
    shards = {index: folder / f"{course}-{size}-{index:04}.npz" for index in range(-(-episodes // size))}
    missing = [index for index, path in shards.items() if not path.exists()]
    with pool_at(ray, [str(perception)]) as pool, progress_bar() as progress:
        bar = progress.add_task(
            "demonstrations", total=len(shards) * size, completed=(len(shards) - len(missing)) * size
        )
        made = pool.results(partial(make_shard, course, index, size, str(perception)) for index in missing)
        for index, content in zip(missing, made, strict=True):
            write_atomically(shards[index], content)
            progress.advance(bar, size)
    return [read_shard(path) for path in shards.values()]


@cache
def _senses(perception: Path, free: bool) -> tuple[Perception, Spelling, list[str]]:
    spelling = Spelling((LISTENING if free else PolicyConfig()).t5)
    return Perception.load(Checkpoint(perception)), spelling, spelling.rare_words()


def make_shard(course: str, index: int, size: int, perception: str) -> bytes:
    source: MaskSource = "detector" if index % 5 in (1, 3) else "simulator"
    rng = Stream.DEMONSTRATIONS.rng(COURSES[course].number, index)
    seer, spelling, words = _senses(locate(perception), COURSES[course].free)
    scribe = Scribe(rng, seer, source, spelling)
    while len(scribe.wordings) < size:
        scribe.write(COURSES[course].lesson(rng, source, words))
    buffer = io.BytesIO()
    np.savez(buffer, allow_pickle=False, **scribe.shard())
    return buffer.getvalue()


def read_shard(path: Path) -> Shard:
    with np.load(path) as file:
        return dict(file)

"""Makes demonstrations on all cores or on a cluster, in files that survive an interruption."""

import io
from functools import cache, partial
from pathlib import Path

import numpy as np

from vima_core.models.checkpoint import Checkpoint, locate
from vima_core.models.perception.pipeline import Perception
from vima_core.models.policy_config import BENCH, STUDIO
from vima_core.models.tokenizer import PromptTokenizer
from vima_core.parallel import pool_at
from vima_core.training.data.mixes import MIXES
from vima_core.training.data.shard_writer import Shard, ShardWriter
from vima_core.utils.files import write_atomically
from vima_core.utils.progress import progress_bar
from vima_core.utils.seeds import Stream
from vima_core.world.workspace import MaskSource

EPISODES_PER_SHARD = 500


def collect(mix: str, episodes: int, perception: Path, folder: Path, ray: str | None = None) -> list[Shard]:
    """Return about that many demonstrations, making those that `folder` lacks."""
    size = min(EPISODES_PER_SHARD, -(-episodes // 2))
    shards = {index: folder / f"{mix}-{size}-{index:04}.npz" for index in range(-(-episodes // size))}
    missing = [index for index, path in shards.items() if not path.exists()]
    with pool_at(ray, [str(perception)]) as pool, progress_bar() as progress:
        bar = progress.add_task(
            "demonstrations", total=len(shards) * size, completed=(len(shards) - len(missing)) * size
        )
        made = pool.results(partial(make_shard, mix, index, size, str(perception)) for index in missing)
        for index, content in zip(missing, made, strict=True):
            write_atomically(shards[index], content)
            progress.advance(bar, size)
    return [read_shard(path) for path in shards.values()]


@cache
def _readers(perception: Path, held_out: bool) -> tuple[Perception, PromptTokenizer, list[str]]:
    tokenizer = PromptTokenizer((STUDIO if held_out else BENCH).t5)
    return Perception.load(Checkpoint(perception)), tokenizer, tokenizer.rare_words()


def make_shard(mix: str, index: int, size: int, perception: str) -> bytes:
    source: MaskSource = "detector" if index % 5 in (1, 3) else "simulator"
    rng = Stream.DEMONSTRATIONS.rng(MIXES[mix].number, index)
    perception_models, tokenizer, words = _readers(locate(perception), MIXES[mix].held_out)
    writer = ShardWriter(rng, perception_models, source, tokenizer)
    while len(writer.wordings) < size:
        writer.write(MIXES[mix].group(rng, source, words))
    buffer = io.BytesIO()
    np.savez(buffer, allow_pickle=False, **writer.shard())
    return buffer.getvalue()


def read_shard(path: Path) -> Shard:
    with np.load(path) as file:
        return dict(file)

"""LeRobot's data set format 3.0. Its own library asks for an older torch, so the files are written here."""

import io
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from vima_core.datasets.demonstrations import Demonstration
from vima_core.datasets.writer import Layout
from vima_core.external.replies import ACTION_NAMES, as_vector
from vima_core.utils.files import replacing, write_atomically
from vima_core.world.render.encoding import encode
from vima_core.world.workspace import COLUMNS, ROWS, VIEWS

_EPISODES_PER_FILE, _CHUNK = 100, 1000
_FILE = "chunk-{chunk_index:03d}/file-{file_index:03d}.parquet"
_QUANTILES = (1, 10, 50, 90, 99)
_CAMERAS = {f"observation.images.{view}": view for view in VIEWS}
_VECTORS = {"observation.state": ("suction", "spatula"), "action": ACTION_NAMES}
_COUNTERS = ("frame_index", "episode_index", "index", "task_index")


def _feature(dtype: str, shape: Sequence[int] = (1,), names: Sequence[str] | None = None) -> dict[str, Any]:
    return {"dtype": dtype, "shape": shape, "names": names}


# LeRobot would take masks for cameras, and show them to a policy, if they were images or observations.
_FEATURES = {
    **dict.fromkeys(_CAMERAS, _feature("image", (ROWS, COLUMNS, 3), ("height", "width", "channels"))),
    **{f"masks.{view}": _feature("uint8", (ROWS, COLUMNS)) for view in VIEWS},
    **{key: _feature("float32", (len(names),), names) for key, names in _VECTORS.items()},
    "next.success": _feature("bool"),
    "timestamp": _feature("float32"),
    **dict.fromkeys(_COUNTERS, _feature("int64")),
}


class Frames(NamedTuple):
    """An episode, less what depends on those before it."""

    columns: pa.Table
    prompt: str
    prompt_assets: bytes
    about: dict[str, Any]


class LeRobotLayout(Layout[Frames]):
    """A frame is an observation with the action that follows it. An episode's last action is the stop."""

    name, takes_more_tasks = "lerobot", False

    def __init__(self, folder: Path, tasks: Sequence[str]) -> None:
        super().__init__(folder, tasks)
        self._files = self._episodes = self._frames = 0
        self._prompts: dict[str, int] = {}
        self._waiting: list[tuple[pa.Table, dict[str, Any]]] = []
        while (path := self._path("meta/episodes", self._files)).exists():
            for row in pq.read_table(path, columns=["tasks", "length"]).to_pylist():
                self._count(row["tasks"][0], row["length"])
            self._files += 1

    @staticmethod
    def encode(demonstration: Demonstration) -> Frames:
        seen, outcome = demonstration.observations, demonstration.outcome
        vectors = {
            "observation.state": np.eye(2, dtype=np.float32)[[it["ee"] for it in seen]],
            "action": np.stack([*map(as_vector, [*outcome.actions, None])]),
        }
        columns, stats = dict[str, Any](), {key: _stats(values, 0) for key, values in vectors.items()}
        for key, view in _CAMERAS.items():
            rgb = np.stack([it["rgb"][view] for it in seen])
            pngs = [{"bytes": encode(each.transpose(1, 2, 0), "png"), "path": None} for each in rgb]
            columns[key] = pa.array(pngs, pa.struct({"bytes": pa.binary(), "path": pa.string()}))
            stats[key] = _stats(rgb[..., ::4, ::4] / 255, (0, 2, 3), (3, 1, 1))
        columns |= {f"masks.{view}": _lists(np.stack([it["segm"][view] for it in seen])) for view in VIEWS}
        for key, values in vectors.items():
            columns[key] = pa.FixedSizeListArray.from_arrays(values.ravel(), values.shape[1])
        columns["next.success"] = [False] * len(outcome.actions) + [demonstration.success]
        about = {"source_task": demonstration.task, "success": demonstration.success}
        about |= {f"stats/{key}/{name}": value for key, own in stats.items() for name, value in own.items()}
        return Frames(pa.table(columns), demonstration.prompt, _assets(demonstration), about)

    def has(self, task: str, index: int) -> bool:
        return index * len(self.tasks) + self.tasks.index(task) < self._episodes

    def add(self, encoded: Frames) -> None:
        table, episode, first = encoded.columns, self._episodes, self._frames
        write_atomically(self.folder / f"prompt_assets/episode_{episode:06d}.npz", encoded.prompt_assets)
        steps, prompt = np.arange(len(table)), self._prompts.get(encoded.prompt, len(self._prompts))
        table = table.append_column("timestamp", pa.array(steps, pa.float32()))
        for key, values in zip(_COUNTERS, (steps, episode, first + steps, prompt), strict=True):
            table = table.append_column(key, pa.array(np.full(len(steps), values, np.int64)))
        row = {"episode_index": episode, "tasks": [encoded.prompt], "length": len(steps)}
        row |= {"dataset_from_index": first, "dataset_to_index": first + len(steps), **encoded.about}
        for kind in ("data", "meta/episodes"):
            row[f"{kind}/chunk_index"], row[f"{kind}/file_index"] = divmod(self._files, _CHUNK)
        self._count(encoded.prompt, len(steps))
        self._waiting.append((table, row))
        if len(self._waiting) == _EPISODES_PER_FILE:
            self._flush()

    def finish(self) -> None:
        self._flush()
        if not self._episodes:
            return
        with replacing(self.folder / "meta/tasks.parquet") as path:
            pd.DataFrame({"task_index": [*self._prompts.values()]}, [*self._prompts]).to_parquet(path)
        info = {
            "codebase_version": "v3.0",
            "robot_type": "ur5",
            "total_episodes": self._episodes,
            "total_frames": self._frames,
            "total_tasks": len(self._prompts),
            "chunks_size": _CHUNK,
            "data_files_size_in_mb": 100,
            "video_files_size_in_mb": 200,
            "fps": 1,
            "splits": {"train": f"0:{self._episodes}"},
            "data_path": f"data/{_FILE}",
            "video_path": None,
            "features": _FEATURES,
        }
        stats = {key: self._camera_stats(key) for key in _CAMERAS}
        stats |= {key: _stats(np.concatenate([*self._column("data", key)]), 0) for key in _VECTORS}
        for name, content in (("stats", stats), ("info", info)):
            write_atomically(self.folder / f"meta/{name}.json", json.dumps(content, indent=4).encode())

    def _count(self, prompt: str, frames: int) -> None:
        self._prompts.setdefault(prompt, len(self._prompts))
        self._episodes, self._frames = self._episodes + 1, self._frames + frames

    def _path(self, kind: str, number: int) -> Path:
        return self.folder / kind / _FILE.format(chunk_index=number // _CHUNK, file_index=number % _CHUNK)

    def _flush(self) -> None:
        """The list of episodes comes last, and so says which are there."""
        if not self._waiting:
            return
        tables, rows = zip(*self._waiting, strict=True)
        for kind, table in (
            ("data", pa.concat_tables(tables)),
            ("meta/episodes", pa.Table.from_pylist(rows)),
        ):
            with replacing(self._path(kind, self._files)) as path:
                pq.write_table(table, path, row_group_size=32)
        self._waiting, self._files = [], self._files + 1

    def _column(self, kind: str, key: str) -> Iterator[Any]:
        for number in range(self._files):
            yield np.array(pq.read_table(self._path(kind, number), columns=[key])[key].to_pylist())

    def _camera_stats(self, key: str) -> dict[str, Any]:
        """Those of the episodes, weighed by their lengths."""

        def of(name: str) -> Any:
            return np.concatenate([*self._column("meta/episodes", f"stats/{key}/{name}")])

        counts, means = of("count")[:, 0], of("mean")
        mean = np.average(means, 0, counts)
        stats = {"min": of("min").min(0), "max": of("max").max(0), "mean": mean, "count": counts.sum()[None]}
        stats["std"] = np.sqrt(np.average(of("std") ** 2 + (means - mean) ** 2, 0, counts))
        stats |= {f"q{q:02d}": np.average(of(f"q{q:02d}"), 0, counts) for q in _QUANTILES}
        return {name: values.tolist() for name, values in stats.items()}


def _stats(values: Any, axes: Any, shape: tuple[int, ...] = (-1,)) -> dict[str, Any]:
    stats = {name: getattr(values, name)(axes) for name in ("min", "max", "mean", "std")}
    stats |= {
        f"q{q:02d}": it for q, it in zip(_QUANTILES, np.percentile(values, _QUANTILES, axes), strict=True)
    }
    return {name: it.reshape(shape).tolist() for name, it in stats.items()} | {"count": [len(values)]}


def _lists(array: Any) -> pa.Array:
    """Its first axis becomes the rows, and the others lists within lists."""
    lists = pa.array(array.ravel())
    for length in array.shape[:0:-1]:
        lists = pa.ListArray.from_arrays(np.arange(0, len(lists) + 1, length, dtype=np.int32), lists)
    return lists


def _assets(demonstration: Demonstration) -> bytes:
    arrays: dict[str, Any] = {}
    for slot, asset in demonstration.prompt_assets.items():
        arrays |= {f"{slot}/{kind}/{view}": asset[kind][view] for kind in ("rgb", "segm") for view in VIEWS}
        arrays[f"{slot}/placeholder_type"] = asset["placeholder_type"]
    np.savez_compressed(buffer := io.BytesIO(), **arrays)
    return buffer.getvalue()

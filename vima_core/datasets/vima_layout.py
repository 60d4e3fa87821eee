"""VIMA's published layout: `TASK/000000/` with three pickles and a folder of JPEGs for each view."""

import io
import shutil
import uuid
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from vima_core.datasets import pickles
from vima_core.datasets.demonstrations import Demonstration
from vima_core.datasets.writer import Layout
from vima_core.prompt import Document
from vima_core.utils.files import write_atomically
from vima_core.world.workspace import FIRST_OBJECT_ID, VIEWS, X_RANGE, Y_RANGE, Action

Files = tuple[str, dict[str, bytes]]
"""An episode's folder, and the content of each file in it."""

_PARTIAL = ".partial-"


class VimaLayout(Layout[Files]):
    name, takes_more_tasks = "vima", True

    @staticmethod
    def encode(demonstration: Demonstration) -> Files:
        seen, poses = demonstration.observations, [it.poses() for it in demonstration.outcome.actions]
        obs = {
            "segm": {view: np.stack([it["segm"][view] for it in seen]) for view in sorted(VIEWS)},
            "ee": np.array([it["ee"] for it in seen]),
        }
        action = {
            name: np.array([it[name] for it in poses], np.float32).reshape(-1, len(like))
            for name, like in Action((0, 0), (0, 0)).poses().items()
        }
        contents = {"obs": obs, "action": action, "trajectory": _trajectory(demonstration)}
        files = {f"{name}.pkl": pickles.dumps(content) for name, content in contents.items()}
        for view in VIEWS:
            files |= {f"rgb_{view}/{step}.jpg": _jpeg(it["rgb"][view]) for step, it in enumerate(seen)}
        return _place(demonstration.task, demonstration.index), files

    def has(self, task: str, index: int) -> bool:
        return (self.folder / _place(task, index)).exists()

    def add(self, encoded: Files) -> None:
        """An episode's folder appears whole, or not at all."""
        (place, files), partial = encoded, self.folder / f"{_PARTIAL}{uuid.uuid4().hex}"
        for view in VIEWS:
            (partial / f"rgb_{view}").mkdir(parents=True)
        for name, content in files.items():
            (partial / name).write_bytes(content)
        (self.folder / place).parent.mkdir(exist_ok=True)
        partial.rename(self.folder / place)

    def finish(self) -> None:
        for partial in self.folder.glob(f"{_PARTIAL}*"):
            shutil.rmtree(partial)
        for task in self.tasks:
            if steps := [_steps_in(each) for each in (self.folder / task).glob("[0-9]*")]:
                counts = {"min": min(steps), "max": max(steps), "mean": sum(steps) / len(steps)}
                metadata = {f"n_steps_{name}": value for name, value in counts.items()}
                write_atomically(self.folder / task / "metadata.pkl", pickles.dumps(metadata))


def _place(task: str, index: int) -> str:
    return f"{task}/{index:06d}"


def _steps_in(episode: Path) -> int:
    return sum(1 for _ in episode.glob("rgb_top/*.jpg")) - 1


def _jpeg(rgb: Any) -> bytes:
    """At Pillow's default quality, as the published data is."""
    Image.merge("RGB", [*map(Image.fromarray, rgb)]).save(buffer := io.BytesIO(), "jpeg")
    return buffer.getvalue()


def _trajectory(demonstration: Demonstration) -> dict[str, Any]:
    document, outcome = demonstration.document, demonstration.outcome
    first_id = FIRST_OBJECT_ID[document.tool]
    low, high = np.array([X_RANGE, Y_RANGE], np.float32).T
    poses = [[(*it.at, it.pose.z, it.pose.yaw) for it in scene.values()] for scene in outcome.history]
    return {
        "end_effector_type": document.tool,
        "n_objects": len(outcome.history[0]),
        "difficulty": "easy",
        "views": sorted(VIEWS),
        "modalities": ["rgb", "segm"],
        "seed": demonstration.seed,
        "action_bounds": {"low": low, "high": high},
        "robot_components": [*range(2, first_id)],
        "obj_id_to_info": {n: _info(document, name) for n, name in enumerate(outcome.history[0], first_id)},
        "prompt": demonstration.prompt,
        "prompt_assets": demonstration.prompt_assets,
        "steps": len(outcome.actions),
        "success": demonstration.success,
        "failure": not demonstration.success,
        "object_poses": np.array(poses, np.float32).reshape(len(poses), len(poses[0]), 4),
        "prompt_file": document.model_dump_json(),
    }


def _info(document: Document, name: str) -> dict[str, str]:
    thing = document.objects[name]
    return {"obj_name": thing.shape or name, "texture_name": thing.texture}

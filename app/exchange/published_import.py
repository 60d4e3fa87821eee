"""Reads an episode's folder in the layout of VIMA's published data."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
from PIL import Image
from pydantic import BaseModel, BeforeValidator, Field

from vima_core.datasets import pickles
from vima_core.datasets.pose_fitting import fitted_scenes
from vima_core.errors import UserError, suggest
from vima_core.prompt import Document
from vima_core.prompt.document import MAX_SLOTS, MAX_STEPS
from vima_core.prompt.fields import MAX_OBJECTS
from vima_core.prompt.reading import load_document
from vima_core.prompt.text import Slot, split_text
from vima_core.runs.record import ObjectState
from vima_core.utils.arrays import Pixels
from vima_core.world.scene import yaw_quaternion
from vima_core.world.shapes import CATALOGUE
from vima_core.world.workspace import COLUMNS, ROWS, VIEWS

from .recording import (
    MAX_BYTES,
    Pictured,
    Placeholder,
    RecordedEpisode,
    Recording,
    Tracked,
    actions_in,
    checked_array,
    explained,
    tool_in,
)

_Id = Annotated[int, Field(ge=0, le=255)]


class _Shown(BaseModel):
    obj_id: _Id
    obj_name: str = ""
    obj_color: str = ""


class _Views(BaseModel):
    top: Any
    front: Any


class _AssetMasks(_Views):
    obj_info: Annotated[
        list[_Shown],
        Field(max_length=MAX_OBJECTS),
        BeforeValidator(lambda info: [info] if isinstance(info, dict) else info),
    ]


class _Asset(BaseModel):
    rgb: _Views
    segm: _AssetMasks
    placeholder_type: Literal["object", "scene"]

    def placeholder(self) -> Placeholder:
        shown = [Pictured(id=it.obj_id, shape=it.obj_name, texture=it.obj_color) for it in self.segm.obj_info]
        return Placeholder(kind=self.placeholder_type, objects=shown)


class _Object(BaseModel):
    obj_name: str
    texture_name: str


class _Trajectory(BaseModel):
    prompt: str
    prompt_assets: Annotated[dict[str, _Asset], Field(max_length=MAX_SLOTS)]
    obj_id_to_info: Annotated[dict[_Id, _Object], Field(max_length=MAX_OBJECTS)]
    steps: Annotated[int, Field(ge=0, le=MAX_STEPS)]
    prompt_file: str | None = None
    """Our own data sets have this, and the poses."""
    object_poses: Any = None


def read_published(folder: Path) -> RecordedEpisode:
    folder = folder.resolve()
    with explained("trajectory.pkl: "):
        obs, action, fields = (_unpickled(folder / f"{it}.pkl") for it in ("obs", "action", "trajectory"))
        meta = _Trajectory.model_validate(fields)
        arrays = {"ee": obs["ee"], "prompt": meta.prompt}
        arrays |= {
            key: action[key] for key in (f"pose{n}_{it}" for n in (0, 1) for it in ("position", "rotation"))
        }
        for view in VIEWS:
            frames = [_frame(folder, f"rgb_{view}/{step}.jpg") for step in range(meta.steps + 1)]
            arrays |= {f"rgb_{view}": np.stack(frames), f"segm_{view}": obs["segm"][view]}
        document = load_document(meta.prompt_file.encode(), is_json=True) if meta.prompt_file else None
        slots = [part.name for part in split_text(meta.prompt) if isinstance(part, Slot)]
        names = zip(document.slots() if document else slots, slots, strict=True)
        assets = {name: meta.prompt_assets[slot] for name, slot in names}
        for name, asset in assets.items():
            arrays |= {f"asset/{name}/rgb_{view}": np.moveaxis(it, 0, -1) for view, it in asset.rgb}
            arrays |= {f"asset/{name}/segm_{view}": getattr(asset.segm, view) for view in VIEWS}
        arrays = {key: _as_array(key, value) for key, value in arrays.items()}
        objects = _as_played(meta, document) if document else _as_seen(meta, arrays)
        task = re.sub(r"\W", "_", folder.parent.name, flags=re.ASCII)[:64] or "recording"
        about = task, f"episode {folder.name[:40]}", ["demonstration" if document else "VIMA-Bench"]
        placeholders = {name: asset.placeholder() for name, asset in assets.items()}
        return RecordedEpisode(
            Recording(*about, meta.prompt, meta.steps, placeholders, objects, arrays, document)
        )


def _unpickled(path: Path) -> dict[Any, Any]:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise ValueError(f"it is larger than {MAX_BYTES // 10**6} MB")
        if not isinstance(fields := pickles.loads(content), dict):
            raise ValueError("it holds no dictionary, and nothing in it was run")
    except (OSError, ValueError) as error:
        raise UserError(f"{path.name} cannot be read: {getattr(error, 'strerror', error)}.") from error
    return fields


def _as_array(name: str, value: object) -> Any:
    if not isinstance(value, np.ndarray | int | str):
        raise UserError(f"{name}: must be an array of numbers.")
    return np.asarray(value)


def _frame(folder: Path, name: str) -> Pixels:
    try:
        with Image.open(folder / name, formats=["JPEG"]) as image:
            if image.size != (COLUMNS, ROWS):
                raise UserError(
                    f"{name}: has {image.width} by {image.height} pixels, and needs {COLUMNS} by {ROWS}."
                )
            return np.asarray(image.convert("RGB"))
    except (OSError, Image.DecompressionBombError) as error:
        raise UserError(f"{name}: is missing, or is no JPEG.") from error


def _state(x: float, y: float, z: float, yaw: float) -> ObjectState:
    at, yaw = (round(x, 4), round(y, 4)), round(yaw, 1)
    return ObjectState(at=at, z=max(round(z, 4), 0), yaw=yaw, quaternion=yaw_quaternion(yaw))


def _as_played(meta: _Trajectory, document: Document) -> list[Tracked]:
    names, arrays = [*document.table()], {"object_poses": _as_array("object_poses", meta.object_poses)}
    poses = checked_array(arrays, "object_poses", (meta.steps + 1, len(names), 4)).swapaxes(0, 1).tolist()
    return [
        Tracked(number, name, {}, [_state(*each) for each in own])
        for number, name, own in zip(meta.obj_id_to_info, names, poses, strict=True)
    ]


def _as_seen(meta: _Trajectory, arrays: Mapping[str, Any]) -> list[Tracked]:
    shapes = {number: each.obj_name for number, each in meta.obj_id_to_info.items()}
    for shape in set(shapes.values()) - set(CATALOGUE):
        raise UserError(f"trajectory.pkl: there is no shape {shape[:80]!r}. {suggest(shape, CATALOGUE)}")
    masks = checked_array(arrays, "segm_top", (meta.steps + 1, ROWS, COLUMNS))
    lifts = tool_in(arrays, meta.steps) == "suction"
    scenes, sizes = fitted_scenes(masks, shapes, actions_in(arrays, meta.steps), lifts)

    def tracked(key: str) -> Tracked:
        info, poses = meta.obj_id_to_info[int(key)], [scene[key].pose for scene in scenes]
        looks = Pictured(id=int(key), shape=info.obj_name, texture=info.texture_name).looks
        states = [_state(*pose.at, pose.z, pose.yaw) for pose in poses]
        return Tracked(
            int(key), f"{info.texture_name} {info.obj_name}", {**looks, "size": sizes[key]}, states
        )

    return [*map(tracked, scenes[0])]

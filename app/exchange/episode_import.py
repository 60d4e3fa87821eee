"""Turns an episode that was recorded in VIMA-Bench into a run that keeps its camera pictures."""

import hashlib
import tempfile
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import BaseModel, Field, ValidationError

from vima_core.errors import UserError
from vima_core.prompt import Document, parse_document
from vima_core.prompt.document import MAX_SLOTS, MAX_STEPS
from vima_core.prompt.fields import MAX_OBJECTS
from vima_core.runs.footage import FRAMES_AT_END, FRAMES_PER_STEP, footage_frames, scene_of, shot_of
from vima_core.runs.record import RECORDED, Footage, ObjectState, RunRecord, Shot, StepRecord
from vima_core.runs.step_text import narrate
from vima_core.utils.arrays import Point
from vima_core.world.render.display import VIDEO_SIZE
from vima_core.world.scene import Pose, yaw_quaternion
from vima_core.world.shapes import MARKINGS
from vima_core.world.workspace import (
    COLUMNS,
    FRAME_RATE,
    ROWS,
    VIEWS,
    Action,
    Tool,
    Views,
    clamp_to_table,
    numbered,
    wrap_degrees,
)

_MAX_BYTES = 64_000_000
_Triple = tuple[float, float, float]


class _Pictured(BaseModel, allow_inf_nan=False):
    id: int
    shape: str
    texture: str

    @property
    def looks(self) -> dict[str, str]:
        return {"shape": self.shape, "texture": self.texture.replace("gray", "grey")}


class _Object(_Pictured):
    position: list[_Triple]
    yaw: list[float]
    aabb: list[tuple[_Triple, _Triple]]

    def state(self, step: int) -> ObjectState:
        """The benchmark's bowl and frame lie to one side of their poses, and its markings lie across ours."""
        x, y, z = self.position[step]
        at: Point = tuple(np.mean(self.aabb[step], axis=0)[:2]) if self.shape in ("bowl", "frame") else (x, y)
        yaw = round(wrap_degrees(float(np.degrees(self.yaw[step])) + 90 * (self.shape in MARKINGS)), 1)
        x, y = np.round(clamp_to_table(*at), 4).tolist()
        return ObjectState(at=(x, y), z=max(round(z, 4), 0), yaw=yaw, quaternion=yaw_quaternion(yaw))


class _Placeholder(BaseModel):
    kind: Literal["object", "scene"]
    objects: Annotated[list[_Pictured], Field(max_length=MAX_OBJECTS)]


class _Meta(BaseModel):
    task: Annotated[str, Field(pattern=r"^\w{1,64}$")]
    partition: Annotated[str, Field(max_length=40)]
    seed: int
    prompt: str
    steps: Annotated[int, Field(ge=0, le=MAX_STEPS)]
    placeholders: Annotated[dict[str, _Placeholder], Field(max_length=MAX_SLOTS)]
    objects: Annotated[list[_Object], Field(max_length=MAX_OBJECTS)]


class RecordedEpisode:
    def __init__(self, path: Path) -> None:
        with _explained():
            with zipfile.ZipFile(path) as archive:
                if sum(member.file_size for member in archive.infolist()) > _MAX_BYTES:
                    raise UserError(f"is too large. An episode may unpack to {_MAX_BYTES // 10**6} MB.")
            with np.load(path, allow_pickle=False) as file:
                arrays = dict(file)
            meta = _Meta.model_validate_json(str(arrays["meta"]))
            self.record = _record(meta, arrays)
        self.digest = hashlib.sha256(
            b"".join(np.asarray(arrays[key]).tobytes() for key in sorted(arrays))
        ).hexdigest()
        self.task, self.tags = meta.task, ["VIMA-Bench", meta.partition.replace("_", " ")]
        self.notes = "Recorded in VIMA-Bench. Running it again uses a likeness of its table in our world."

    def video(self) -> bytes:
        from vima_core.world.render.video import video_writer  # slow to import, and seldom needed here

        with tempfile.TemporaryDirectory() as folder:
            with video_writer(path := Path(folder) / "episode.mp4", VIDEO_SIZE, FRAME_RATE) as add:
                for frame in footage_frames(self.record):
                    add(frame)
            return path.read_bytes()


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        fault = error.errors()[0]
        raise UserError(f"meta.{'.'.join(map(str, fault['loc']))}: {fault['msg']}.") from error
    except KeyError as error:
        raise UserError(f"is not a recorded episode: it has no array {error}.") from error
    except (
        EOFError,
        IndexError,
        MemoryError,
        OSError,
        TypeError,
        ValueError,
        zipfile.BadZipFile,
        zlib.error,
    ) as error:
        raise UserError(
            "is cut short or damaged, or its arrays do not fit the layout of an episode."
        ) from error


def _array(arrays: Mapping[str, Any], name: str, *shapes: tuple[int, ...]) -> Any:
    array = arrays[name]
    if array.size == 0 and shapes[0][:1] == (0,):  # an episode without actions
        return array
    if array.shape not in shapes:
        raise UserError(f"{name}: has the shape {array.shape}, and needs {' or '.join(map(str, shapes))}.")
    if array.dtype.kind not in "biuf" or not np.isfinite(array).all():
        raise UserError(f"{name}: must hold finite numbers.")
    if "rgb_" in name.rpartition("/")[2] and array.dtype != np.uint8:
        raise UserError(f"{name}: the pictures must be uint8, not {array.dtype}.")
    return array


def _pictures(arrays: Mapping[str, Any], prefix: str, *count: int) -> tuple[Any, Any]:
    """Return colours and masks, with the two views on the axis after `count`."""
    rgb, segm = (
        np.stack(
            [_array(arrays, f"{prefix}{kind}_{view}", (*count, ROWS, COLUMNS, *depth)) for view in VIEWS],
            len(count),
        )
        for kind, depth in (("rgb", (3,)), ("segm", ()))
    )
    return rgb, segm


def _shot(rgb: Any, segm: Any, ids: list[int]) -> Shot:
    return shot_of(Views(rgb, numbered(segm, ids)))


def _record(meta: _Meta, arrays: Mapping[str, Any]) -> RunRecord:
    for place, each in enumerate(meta.objects):
        if min(len(each.position), len(each.yaw), len(each.aabb)) <= meta.steps:
            raise UserError(
                f"meta.objects.{place}: needs a position, a yaw and an aabb for each observation."
            )
    for end in (0, 1):
        _array(arrays, f"pose{end}_position", (meta.steps, 2), (meta.steps, 3))
        _array(arrays, f"pose{end}_rotation", (meta.steps, 4))
    things: dict[str, _Object] = {}
    for each in sorted(meta.objects, key=lambda each: (each.aabb[0][1][2], each.id)):
        name = f"{each.texture} {each.shape}"
        things[f"{name} {each.id}" if name in things else name] = each
    states = [{name: each.state(step) for name, each in things.items()} for step in range(meta.steps + 1)]
    ids = sorted(each.id for each in meta.objects)
    footage = Footage(
        shots=[_shot(*each, ids) for each in zip(*_pictures(arrays, "", meta.steps + 1), strict=True)],
        pictures={
            name: _shot(*_pictures(arrays, f"asset/{name}/"), [each.id for each in slot.objects])
            for name, slot in meta.placeholders.items()
        },
    )
    tool: Tool = (
        "spatula"
        if _array(arrays, "ee", (), (1,), (meta.steps + 1,), (meta.steps + 1, 1)).any()
        else "suction"
    )
    table = {name: {**things[name].looks, "at": it.at, "yaw": it.yaw} for name, it in states[0].items()}
    slots = meta.placeholders.items()
    document = parse_document(
        {
            "title": f"{meta.task.replace('_', ' ').capitalize()}, seed {meta.seed}",
            "text": meta.prompt,
            "tool": tool,
            "objects": table | {name: slot.objects[0].looks for name, slot in slots if slot.kind == "object"},
            "photos": {
                name: dict(zip(VIEWS, footage.pictures[name].rgb, strict=True))
                for name, slot in slots
                if slot.kind == "scene"
            },
        }
    )
    return RunRecord(
        document=document,
        policy=RECORDED,
        masks="simulator",
        checkpoint_sha256=None,
        versions={},
        verdict="unscored",
        ended="stopped",
        faults=[],
        start=states[0],
        steps=[_step(document, arrays, step, states) for step in range(meta.steps)],
        reading=None,
        decisions=[],
        frames=meta.steps * FRAMES_PER_STEP + FRAMES_AT_END,
        footage=footage,
    )


def _step(
    document: Document, arrays: Mapping[str, Any], step: int, states: list[dict[str, ObjectState]]
) -> StepRecord:
    poses = [
        [arrays[f"pose{end}_{part}"][step].tolist() for part in ("position", "rotation")] for end in (0, 1)
    ]
    first, last = (Pose(clamp_to_table(*at[:2]), 0, tuple(rotation)) for at, rotation in poses)
    action = Action(first.at, last.at, wrap_degrees(last.yaw - first.yaw)).rounded()
    before, after = (scene_of(document, each) for each in states[step : step + 2])
    return StepRecord(
        **vars(action),
        objects=states[step + 1],
        sentence=narrate(before, after, document.tool),
        last_frame=(step + 1) * FRAMES_PER_STEP - 1,
    )

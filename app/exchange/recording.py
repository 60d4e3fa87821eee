"""Turns an episode that was recorded elsewhere into a run that keeps its camera pictures."""

import hashlib
import tempfile
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import numpy as np
from pydantic import BaseModel, Field, ValidationError

from vima_core.errors import UserError
from vima_core.prompt import Document, parse_document
from vima_core.prompt.fields import MAX_OBJECTS
from vima_core.runs.footage import FRAMES_AT_END, FRAMES_PER_STEP, footage_frames, scene_of, shot_of
from vima_core.runs.record import RECORDED, Footage, ObjectState, RunRecord, Shot, StepRecord
from vima_core.runs.step_text import narrate
from vima_core.world.render.display import VIDEO_SIZE
from vima_core.world.scene import Pose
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

MAX_BYTES = 64_000_000


class Pictured(BaseModel, allow_inf_nan=False):
    id: Annotated[int, Field(ge=0, le=255)]
    shape: str
    texture: str

    @property
    def looks(self) -> dict[str, str]:
        return {"shape": self.shape, "texture": self.texture.replace("gray", "grey")}


class Placeholder(BaseModel):
    kind: Literal["object", "scene"]
    objects: Annotated[list[Pictured], Field(max_length=MAX_OBJECTS)]


class Tracked(NamedTuple):
    """An object on the table."""

    id: int
    name: str
    looks: Mapping[str, object]
    """Its fields in a prompt file, but for its pose."""
    states: list[ObjectState]
    """One for each observation."""


class Recording(NamedTuple):
    task: str
    label: str
    """Tells it from the task's other episodes."""
    tags: list[str]
    prompt: str
    steps: int
    placeholders: Mapping[str, Placeholder]
    objects: list[Tracked]
    """The lowest first."""
    arrays: Mapping[str, Any]
    """The pictures, the actions and `ee`, by their names in an .npz episode."""
    document: Document | None = None
    """If it was played in our own world."""


class RecordedEpisode:
    def __init__(self, recording: Recording) -> None:
        self.record, arrays = _record(recording), recording.arrays
        self.digest = hashlib.sha256(
            b"".join(np.asarray(arrays[key]).tobytes() for key in sorted(arrays))
        ).hexdigest()
        self.task, self.tags = recording.task, recording.tags
        self.notes = "Recorded in VIMA-Bench. Running it again uses a likeness of its table in our world."
        if recording.document:
            self.notes = "A demonstration from a data set that VIMA Studio wrote."

    def video(self) -> bytes:
        from vima_core.world.render.video import video_writer  # slow to import, and seldom needed here

        with tempfile.TemporaryDirectory() as folder:
            with video_writer(path := Path(folder) / "episode.mp4", VIDEO_SIZE, FRAME_RATE) as add:
                for frame in footage_frames(self.record):
                    add(frame)
            return path.read_bytes()


@contextmanager
def explained(header: str) -> Iterator[None]:
    """The `header` names what holds the fields that are not arrays."""
    try:
        yield
    except ValidationError as error:
        fault = error.errors()[0]
        raise UserError(f"{header}{'.'.join(map(str, fault['loc']))}: {fault['msg']}.") from error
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


def checked_array(arrays: Mapping[str, Any], name: str, *shapes: tuple[int, ...]) -> Any:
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
            [
                checked_array(arrays, f"{prefix}{kind}_{view}", (*count, ROWS, COLUMNS, *depth))
                for view in VIEWS
            ],
            len(count),
        )
        for kind, depth in (("rgb", (3,)), ("segm", ()))
    )
    return rgb, segm


def _shot(rgb: Any, segm: Any, ids: list[int]) -> Shot:
    return shot_of(Views(rgb, numbered(segm, ids)))


def actions_in(arrays: Mapping[str, Any], steps: int) -> list[Action]:
    def poses(end: int) -> list[Pose]:
        places = checked_array(arrays, f"pose{end}_position", (steps, 2), (steps, 3)).tolist()
        rotations = checked_array(arrays, f"pose{end}_rotation", (steps, 4)).tolist()
        return [Pose(clamp_to_table(*at[:2]), 0, tuple(it)) for at, it in zip(places, rotations, strict=True)]

    pairs = zip(poses(0), poses(1), strict=True)
    return [Action(first.at, last.at, wrap_degrees(last.yaw - first.yaw)).rounded() for first, last in pairs]


def tool_in(arrays: Mapping[str, Any], steps: int) -> Tool:
    return (
        "spatula" if checked_array(arrays, "ee", (), (1,), (steps + 1,), (steps + 1, 1)).any() else "suction"
    )


def _record(recording: Recording) -> RunRecord:
    arrays, steps = recording.arrays, recording.steps
    actions, things = actions_in(arrays, steps), dict[str, Tracked]()
    for each in recording.objects:
        things[f"{each.name} {each.id}" if each.name in things else each.name] = each
    states = [{name: each.states[step] for name, each in things.items()} for step in range(steps + 1)]
    ids = sorted(each.id for each in recording.objects)
    footage = Footage(
        shots=[_shot(*each, ids) for each in zip(*_pictures(arrays, "", steps + 1), strict=True)],
        pictures={
            name: _shot(*_pictures(arrays, f"asset/{name}/"), [each.id for each in slot.objects])
            for name, slot in recording.placeholders.items()
        },
    )
    document = recording.document or _likeness(recording, things, footage)
    scenes = [scene_of(document, each) for each in states]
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
        steps=[
            StepRecord(
                **vars(action),
                objects=states[step + 1],
                sentence=narrate(scenes[step], scenes[step + 1], document.tool),
                last_frame=(step + 1) * FRAMES_PER_STEP - 1,
            )
            for step, action in enumerate(actions)
        ],
        reading=None,
        decisions=[],
        frames=steps * FRAMES_PER_STEP + FRAMES_AT_END,
        footage=footage,
    )


def _likeness(recording: Recording, things: Mapping[str, Tracked], footage: Footage) -> Document:
    table = {
        name: {**it.looks, "at": it.states[0].at, "yaw": it.states[0].yaw} for name, it in things.items()
    }
    slots = recording.placeholders.items()
    return parse_document(
        {
            "title": f"{recording.task.replace('_', ' ').capitalize()}, {recording.label}",
            "text": recording.prompt,
            "tool": tool_in(recording.arrays, recording.steps),
            "objects": table | {name: slot.objects[0].looks for name, slot in slots if slot.kind == "object"},
            "photos": {
                name: dict(zip(VIEWS, footage.pictures[name].rgb, strict=True))
                for name, slot in slots
                if slot.kind == "scene"
            },
        }
    )

"""What a user's policy may answer: an action or a stop, and what it wants the inspector to show."""

import reprlib
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Annotated, Any, Literal

import numpy as np
from PIL import Image
from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, ValidationError

from vima_core.models.interface import Declined
from vima_core.utils.arrays import Floats, Pixels
from vima_core.world.workspace import COLUMNS, ROWS, Action, clamp_to_table, wrap_degrees

ACTION_NAMES = ("pose0_x", "pose0_y", "pose1_x", "pose1_y", "turn", "stop")
"""An action as one vector, in metres and degrees."""
MAX_NOTES, MAX_ITEMS = 10_000, 500

View = Literal["top", "front"]


def _plain(value: Any) -> Any:
    """NumPy's, torch's and JAX's arrays all have `tolist`."""
    return value.tolist() if hasattr(value, "tolist") else value


def _heat_map(value: Any) -> Pixels:
    grid = np.array(_plain(value), np.float64)
    if grid.ndim != 2 or not grid.size or not np.isfinite(grid).all() or grid.min() < 0:
        raise ValueError("it must be a grid of rows and columns, of finite numbers from 0")
    grey = (grid / (grid.max() or 1) * 255).round().astype(np.uint8)
    return np.asarray(Image.fromarray(grey).resize((COLUMNS, ROWS), Image.Resampling.BILINEAR))


def _rotation(quaternion: list[float]) -> list[float]:
    """No turn stands in for all zeros."""
    return quaternion if np.abs(quaternion).max() > 1e-9 else [0, 0, 0, 1]


def _short(declined: Declined) -> Declined:
    return declined._replace(message=declined.message[:MAX_NOTES])


_Number = Annotated[float, Field(allow_inf_nan=False, ge=-1e9, le=1e9), BeforeValidator(_plain)]
_Position = Annotated[list[_Number], Field(min_length=2, max_length=3), BeforeValidator(_plain)]
_Four = Annotated[list[_Number], Field(min_length=4, max_length=4), BeforeValidator(_plain)]
_Label = Annotated[str, Field(max_length=200)]


class Detection(BaseModel):
    box: _Four
    """Left, top, right and bottom, in pixels."""
    view: View = "top"
    label: _Label = ""
    score: _Number | None = None


class Remarks(BaseModel):
    """The part of a reply that a run's record keeps as it is."""

    notes: Annotated[str, Field(max_length=MAX_NOTES)] = ""
    detections: Annotated[list[Detection], Field(max_length=MAX_ITEMS)] = []
    word_attention: Annotated[
        list[tuple[_Label, Annotated[_Number, Field(ge=0)]]], Field(max_length=MAX_ITEMS)
    ] = []


class _Poses(BaseModel):
    pose0_position: _Position
    pose1_position: _Position
    pose0_rotation: Annotated[_Four, AfterValidator(_rotation)] = [0, 0, 0, 1]
    pose1_rotation: Annotated[_Four, AfterValidator(_rotation)] = [0, 0, 0, 1]


class Reply(Remarks):
    poses: _Poses | None = None
    """None to stop."""
    attention: dict[View, Annotated[Any, AfterValidator(_heat_map)]] = {}
    declined: Annotated[Declined, AfterValidator(_short)] | None = None

    @property
    def action(self) -> Action | None:
        if not (poses := self.poses):
            return None
        turn = wrap_degrees(_yaw(poses.pose1_rotation) - _yaw(poses.pose0_rotation))
        first, second = (clamp_to_table(*at[:2]) for at in (poses.pose0_position, poses.pose1_position))
        return Action(first, second, turn)

    def bench_action(self) -> dict[str, Floats] | None:
        """Within VIMA-Bench's action space, and with the policy's own rotations."""
        if not (self.poses and (action := self.action)):
            return None
        rotations = {name: np.array(it) for name, it in self.poses if name.endswith("rotation")}
        return action.poses() | {
            name: (it / max(np.abs(it).max(), 1)).astype(np.float32) for name, it in rotations.items()
        }


_KEYS = {*Reply.model_fields, *_Poses.model_fields, "actions", "stop"} - {"poses"}


def _yaw(quaternion: list[float]) -> float:
    x, y, z, w = quaternion
    return float(np.degrees(np.arctan2(2 * (x * y + z * w), w * w + x * x - y * y - z * z)))


def as_vector(action: Action | None) -> Floats:
    return np.array([*action.pose0, *action.pose1, action.turn, 0] if action else [0] * 5 + [1], np.float32)


def read_reply(answer: object) -> Reply:
    """Raises ValueError, with the field and its fault."""
    if answer is None:
        return Reply()
    if not isinstance(answer, Mapping):
        raise ValueError(f"{reprlib.repr(answer)} is neither an action dictionary nor None")
    fields = {key: value for key, value in answer.items() if value is not None}
    for key in fields.keys() - _KEYS:  # a server may add keys of its own, such as timings
        if meant := get_close_matches(str(key)[:40], _KEYS - fields.keys(), 1, 0.87):
            raise ValueError(f"{reprlib.repr(key)} is no key of an answer, but {meant[0]!r} is")
    try:
        poses = None if _plain(fields.get("stop")) else _poses_in(fields)
        return Reply.model_validate(fields | {"poses": poses})
    except ValidationError as error:
        fault = error.errors()[0]
        field = ".".join(str(step)[:40] for step in fault["loc"] if step != "poses")
        problem = fault["msg"].removeprefix("Value error, ").replace(" after validation", "")
        raise ValueError(f"{field}: {problem[0].lower()}{problem[1:]}") from None


def _poses_in(fields: dict[str, Any]) -> dict[str, Any] | None:
    """openpi's policies give a chunk of `actions`, of which the first is taken."""
    if "pose0_position" in fields or "actions" not in fields:
        return fields
    try:
        x0, y0, x1, y1, turn, stop = np.array(_plain(fields["actions"]), float, ndmin=2)[0].tolist()
    except (IndexError, TypeError, ValueError):
        raise ValueError(f"actions: each row must hold {', '.join(ACTION_NAMES)}") from None
    return None if stop > 0.5 else Action((x0, y0), (x1, y1), turn).poses()

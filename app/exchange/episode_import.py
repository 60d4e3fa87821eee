"""Reads an episode that was recorded in VIMA-Bench, with its objects' poses, from one .npz file."""

import zipfile
from pathlib import Path
from typing import Annotated

import numpy as np
from pydantic import BaseModel, Field

from vima_core.errors import UserError
from vima_core.prompt.document import MAX_SLOTS, MAX_STEPS
from vima_core.prompt.fields import MAX_OBJECTS
from vima_core.runs.record import ObjectState
from vima_core.utils.arrays import Point
from vima_core.world.scene import yaw_quaternion
from vima_core.world.shapes import MARKINGS
from vima_core.world.workspace import (
    clamp_to_table,
    wrap_degrees,
)

from .recording import MAX_BYTES, Pictured, Placeholder, RecordedEpisode, Recording, Tracked, explained

_Triple = tuple[float, float, float]


class _Object(Pictured):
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


class _Meta(BaseModel):
    task: Annotated[str, Field(pattern=r"^\w{1,64}$")]
    partition: Annotated[str, Field(max_length=40)]
    seed: int
    prompt: str
    steps: Annotated[int, Field(ge=0, le=MAX_STEPS)]
    placeholders: Annotated[dict[str, Placeholder], Field(max_length=MAX_SLOTS)]
    objects: Annotated[list[_Object], Field(max_length=MAX_OBJECTS)]


def read_npz(path: Path) -> RecordedEpisode:
    with explained("meta."):
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise UserError(f"is too large. An episode may unpack to {MAX_BYTES // 10**6} MB.")
        with np.load(path, allow_pickle=False) as file:
            arrays = dict(file)
        meta = _Meta.model_validate_json(str(arrays["meta"]))
        for place, each in enumerate(meta.objects):
            if min(len(each.position), len(each.yaw), len(each.aabb)) <= meta.steps:
                raise UserError(
                    f"meta.objects.{place}: needs a position, a yaw and an aabb for each observation."
                )
        objects = [
            Tracked(it.id, f"{it.texture} {it.shape}", it.looks, [*map(it.state, range(meta.steps + 1))])
            for it in sorted(meta.objects, key=lambda each: (each.aabb[0][1][2], each.id))
        ]
        about = meta.task, f"seed {meta.seed}", ["VIMA-Bench", meta.partition.replace("_", " ")]
        return RecordedEpisode(Recording(*about, meta.prompt, meta.steps, meta.placeholders, objects, arrays))

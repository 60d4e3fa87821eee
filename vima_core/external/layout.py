"""Our prompts and observations in VIMA-Bench's layout."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from vima_core.models.interface import Observation, Picture
from vima_core.prompt.text import escaped
from vima_core.world.workspace import FIRST_OBJECT_ID, VIEWS, Views

Fields = dict[str, Any]


def bench_prompt(prompt: Iterable[str | Picture]) -> tuple[str, dict[str, Fields]]:
    """The text and its assets. An object's name tells its looks, so the slots get neutral ones."""
    text, slots, assets = "", dict[bytes, str](), dict[str, Fields]()
    for part in prompt:
        if isinstance(part, str):
            text += escaped(part)
            continue
        slot = slots.setdefault(part.views.rgb.tobytes(), f"picture_{len(slots)}")
        if slot not in assets:
            assets[slot] = _asset(*part)
        text += f"{{{slot}}}"
    return text, assets


def bench_observation(observation: Observation) -> Fields:
    views, tool = observation
    return {**_pictures(views, FIRST_OBJECT_ID[tool], background=1), "ee": np.int64(tool == "spatula")}


def _pictures(views: Views, first_id: int, background: int) -> Fields:
    masks = np.zeros(views.rgb.shape[:3], np.uint8) if views.masks is None else views.masks
    ids = np.where(masks, masks + (first_id - 1) % 256, background).astype(np.uint8)
    return {
        "rgb": dict(zip(VIEWS, views.rgb.transpose(0, 3, 1, 2).copy(), strict=True)),
        "segm": dict(zip(VIEWS, ids, strict=True)),
    }


def _asset(views: Views, alone: bool) -> Fields:
    first_id, background = (0, 255) if alone else (2, 1)
    asset = _pictures(views, first_id, background)
    shown = [] if views.masks is None else np.flatnonzero(np.bincount(views.masks[views.masks > 0])).tolist()
    ids = [{"obj_id": number + first_id - 1} for number in shown]
    asset["segm"]["obj_info"] = {"obj_id": 0} if alone else ids
    return {**asset, "placeholder_type": "object" if alone else "scene"}

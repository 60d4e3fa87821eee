"""Our policy behind VIMA-Bench's own observations and actions. It does not import VIMA-Bench."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from vima_core.arrays import Floats
from vima_core.checkpoint import DEFAULT_POLICY, EXPERT
from vima_core.errors import UserError, suggest
from vima_core.policy.controller import Controller, Picture
from vima_core.prompt.document import MOST_SLOTS
from vima_core.prompt.text import Slot, split_text
from vima_core.rollout import load_models
from vima_core.scene import yaw_quaternion
from vima_core.workspace import COLUMNS, FIRST_OBJECT_ID, ROWS, VIEWS, MaskSource, Tool, Views, mask_source


class Agent:
    """Call `reset` with each episode's prompt, then `act` with each observation."""

    def __init__(self, policy: str = DEFAULT_POLICY, masks: MaskSource = "detector") -> None:
        if policy == EXPERT:
            raise UserError("The scripted expert needs our world's goal and state. Give a learned policy.")
        self._masks, self._models = mask_source(masks), load_models(str(policy))
        self._controller: Controller | None = None

    def reset(self, prompt: str, prompt_assets: Mapping[str, Mapping[str, Any]]) -> None:
        parts = [
            self._picture(part.name, prompt_assets) if isinstance(part, Slot) else part
            for part in split_text(prompt)
        ]
        if sum(isinstance(part, Picture) for part in parts) > MOST_SLOTS:
            raise UserError(f"A prompt may have at most {MOST_SLOTS} pictures.")
        self._controller = self._models.begin(parts, self._masks)

    def act(self, obs: Mapping[str, Any]) -> dict[str, Floats] | None:
        """Return VIMA-Bench's action dictionary, or None when the policy stops."""
        if self._controller is None:
            raise UserError("Call reset(prompt, prompt_assets) before act(obs).")
        tool: Tool = "spatula" if np.any(obs["ee"]) else "suction"
        ids = np.arange(FIRST_OBJECT_ID[tool], 255)
        sight = self._models.perception.see(self._views(obs, ids), self._masks)
        action = self._controller.decide(sight, tool).action
        if action is None:
            return None
        return {
            "pose0_position": np.array(action.pose0, np.float32),
            "pose0_rotation": np.array(yaw_quaternion(0), np.float32),
            "pose1_position": np.array(action.pose1, np.float32),
            "pose1_rotation": np.array(yaw_quaternion(action.turn), np.float32),
        }

    def _picture(self, name: str, assets: Mapping[str, Mapping[str, Any]]) -> Picture:
        if name not in assets:
            raise UserError(f"The prompt has {{{name}}}, but prompt_assets does not. {suggest(name, assets)}")
        asset, ids = assets[name], []
        if self._masks == "simulator":
            info = asset["segm"]["obj_info"]
            ids = [record["obj_id"] for record in ([info] if isinstance(info, Mapping) else info)]
        return Picture(self._views(asset, np.array(ids)), alone=asset["placeholder_type"] == "object")

    def _views(self, source: Mapping[str, Any], ids: np.ndarray) -> Views:
        rgb = np.stack([source["rgb"][view] for view in VIEWS])
        if rgb.shape[1:] != (3, ROWS, COLUMNS) or rgb.dtype.kind == "f":
            raise UserError(
                f"Each rgb view must be uint8 (3, {ROWS}, {COLUMNS}), not {rgb.dtype} {rgb.shape[1:]}."
            )
        masks = None
        if self._masks == "simulator":
            segm = np.stack([source["segm"][view] for view in VIEWS]).astype(np.uint8)
            masks = np.where(np.isin(segm, ids), segm + 1, 0)
        return Views(rgb.transpose(0, 2, 3, 1).astype(np.uint8), masks)

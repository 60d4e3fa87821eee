"""A policy behind VIMA-Bench's own observations and actions. It does not import VIMA-Bench."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from vima_core.errors import UserError, suggest
from vima_core.models.checkpoint import DEFAULT_POLICY, EXPERT
from vima_core.models.interface import Observation, Picture
from vima_core.models.loading import load_policy
from vima_core.models.perception.mask_sources import check
from vima_core.prompt.document import MAX_SLOTS
from vima_core.prompt.text import Slot, split_text
from vima_core.utils.arrays import Floats
from vima_core.world.workspace import COLUMNS, FIRST_OBJECT_ID, ROWS, VIEWS, MaskSource, Tool, Views, numbered


class Agent:
    """Call `reset` with each episode's prompt, then `act` with each observation."""

    def __init__(self, policy: str = DEFAULT_POLICY, masks: MaskSource = "detector") -> None:
        if policy == EXPERT:
            raise UserError("The scripted expert needs our world's goal and state. Give a learned policy.")
        self._masks, self._has_prompt = check(masks), False
        self.policy = load_policy(str(policy), self._masks)

    def reset(self, prompt: str, prompt_assets: Mapping[str, Mapping[str, Any]]) -> None:
        parts = [
            self._picture(part.name, prompt_assets) if isinstance(part, Slot) else part
            for part in split_text(prompt)
        ]
        if sum(isinstance(part, Picture) for part in parts) > MAX_SLOTS:
            raise UserError(f"A prompt may have at most {MAX_SLOTS} pictures.")
        self._has_prompt = False
        self.policy.reset(parts)
        self._has_prompt = True

    def act(self, obs: Mapping[str, Any]) -> dict[str, Floats] | None:
        """Return VIMA-Bench's action dictionary, or None when the policy stops. The paper's never does."""
        if not self._has_prompt:
            raise UserError("Call reset(prompt, prompt_assets) before act(obs).")
        tool: Tool = "spatula" if np.any(obs["ee"]) else "suction"
        decision = self.policy.act(Observation(self._views(obs, range(FIRST_OBJECT_ID[tool], 255)), tool))
        return (decision.poses or decision.action.poses()) if decision.action else None

    def _picture(self, name: str, assets: Mapping[str, Mapping[str, Any]]) -> Picture:
        if name not in assets:
            raise UserError(f"The prompt has {{{name}}}, but prompt_assets does not. {suggest(name, assets)}")
        asset, ids = assets[name], []
        if self._masks == "simulator":
            info = asset["segm"]["obj_info"]
            ids = [record["obj_id"] for record in ([info] if isinstance(info, Mapping) else info)]
        return Picture(self._views(asset, ids), alone=asset["placeholder_type"] == "object")

    def _views(self, source: Mapping[str, Any], ids: Sequence[int]) -> Views:
        rgb = np.stack([source["rgb"][view] for view in VIEWS])
        if rgb.shape[1:] != (3, ROWS, COLUMNS) or rgb.dtype.kind == "f":
            raise UserError(
                f"Each rgb view must be uint8 (3, {ROWS}, {COLUMNS}), not {rgb.dtype} {rgb.shape[1:]}."
            )
        masks = None
        if self._masks == "simulator":
            masks = numbered(np.stack([source["segm"][view] for view in VIEWS]), ids)
        return Views(rgb.transpose(0, 2, 3, 1).astype(np.uint8), masks)

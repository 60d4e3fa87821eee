"""A policy behind VIMA-Bench's own observations and actions. It does not import VIMA-Bench."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from PIL import Image

from vima_core.errors import UserError, suggest
from vima_core.external.calls import Client
from vima_core.external.names import is_external
from vima_core.external.policy import ExternalPolicy, client_for
from vima_core.external.replies import Reply, read_reply
from vima_core.models.checkpoint import DEFAULT_POLICY, EXPERT
from vima_core.models.interface import Observation, Picture, Policy, Wrap
from vima_core.models.perception.mask_sources import check
from vima_core.prompt.document import MAX_SLOTS
from vima_core.prompt.text import Slot, split_text
from vima_core.utils.arrays import Floats, Pixels
from vima_core.world.workspace import COLUMNS, FIRST_OBJECT_ID, ROWS, VIEWS, MaskSource, Tool, Views, numbered

Assets = Mapping[str, Mapping[str, Any]]


class Agent:
    """Call `reset` with each episode's prompt, then `act` with each observation."""

    def __init__(
        self, policy: str = DEFAULT_POLICY, masks: MaskSource = "detector", *, around: Wrap | None = None
    ) -> None:
        """`around` puts a wrapper between the benchmark and the policy."""
        if policy == EXPERT:
            raise UserError("The scripted expert needs our world's goal and state. Give a learned policy.")
        masks, self._has_prompt = check(masks), False
        if is_external(name := str(policy)):
            self._client = (
                _OwnClient(around(ExternalPolicy(name)), "simulator") if around else client_for(name)
            )
        else:
            from vima_core.models.loading import load_policy  # it imports torch

            self.policy = load_policy(name, masks)
            self._client = _OwnClient(around(self.policy) if around else self.policy, masks)
        self.stops = self._client.stops

    def reset(self, prompt: str, prompt_assets: Assets) -> None:
        self._read(prompt, prompt_assets, follow_up=False)

    def follow_up(self, prompt: str, prompt_assets: Assets) -> None:
        """Take the next prompt of a conversation."""
        self._read(prompt, prompt_assets, follow_up=self._has_prompt)

    def act(self, obs: Mapping[str, Any]) -> dict[str, Floats] | None:
        """Return VIMA-Bench's action dictionary, or None when the policy stops. The paper's never does."""
        return self.reply(obs).bench_action()

    def reply(self, obs: Mapping[str, Any]) -> Reply:
        """`act`, with all else that the policy tells."""
        if not self._has_prompt:
            raise UserError("Call reset(prompt, prompt_assets) before act(obs).")
        return self._client.act(obs)

    def _read(self, prompt: str, assets: Assets, follow_up: bool) -> None:
        self._has_prompt = False
        self._client.reset(prompt, assets, follow_up)
        self._has_prompt = True


class _OwnClient(Client):
    def __init__(self, policy: Policy, masks: MaskSource) -> None:
        self._policy, self._masks, self.stops = policy, masks, policy.stops

    def reset(self, prompt: str, prompt_assets: Assets, follow_up: bool) -> None:
        parts = [
            self._picture(part.name, prompt_assets) if isinstance(part, Slot) else part
            for part in split_text(prompt)
        ]
        if sum(isinstance(part, Picture) for part in parts) > MAX_SLOTS:
            raise UserError(f"A prompt may have at most {MAX_SLOTS} pictures.")
        (self._policy.follow_up if follow_up else self._policy.reset)(parts)

    def act(self, obs: Mapping[str, Any]) -> Reply:
        tool: Tool = "spatula" if np.any(obs["ee"]) else "suction"
        decision = self._policy.act(Observation(self._views(obs, range(FIRST_OBJECT_ID[tool], 255)), tool))
        if not decision.action:
            return Reply(declined=decision.declined)
        return read_reply(getattr(decision, "poses", None) or decision.action.poses())

    def _picture(self, name: str, assets: Assets) -> Picture:
        if name not in assets:
            raise UserError(f"The prompt has {{{name}}}, but prompt_assets does not. {suggest(name, assets)}")
        asset, ids = assets[name], []
        if self._masks == "simulator":
            info = asset["segm"]["obj_info"]
            ids = [record["obj_id"] for record in ([info] if isinstance(info, Mapping) else info)]
        return Picture(self._views(asset, ids), alone=asset["placeholder_type"] == "object")

    def _views(self, source: Mapping[str, Any], ids: Sequence[int]) -> Views:
        rgb, masks = np.stack([_colours(source["rgb"][view]) for view in VIEWS]), None
        if self._masks == "simulator" and ids:
            segm = (_resized(source["segm"][view], Image.Resampling.NEAREST) for view in VIEWS)
            masks = numbered(np.stack([*segm]), ids)
        return Views(rgb, masks)


def _colours(view: Any) -> Pixels:
    """From (3, row, column) at any resolution of the benchmark's cameras."""
    rgb = np.asarray(view)
    if rgb.ndim != 3 or len(rgb) != 3 or not 0 < 2 * rgb.shape[1] == rgb.shape[2] or rgb.dtype.kind == "f":
        raise UserError(
            f"Each rgb view must be uint8 (3, {ROWS}, {COLUMNS}), or of another size that is twice "
            f"as wide as high, not {rgb.dtype} {rgb.shape}."
        )
    # The cameras do not smooth edges, so a larger frame is sampled as they would have sampled the table.
    larger = rgb.shape[1] > ROWS
    return _resized(rgb.transpose(1, 2, 0), Image.Resampling.NEAREST if larger else Image.Resampling.BILINEAR)


def _resized(picture: Any, how: Image.Resampling) -> Pixels:
    return np.asarray(Image.fromarray(np.asarray(picture, np.uint8)).resize((COLUMNS, ROWS), how))

"""Policies that put another policy at a disadvantage."""

from collections.abc import Iterable
from typing import Literal

import numpy as np

from vima_core.models.interface import Decision, Observation, Picture, Policy, PolicyWrapper
from vima_core.tasks.goals.free_space import room_among
from vima_core.utils.arrays import Pixels
from vima_core.world.render.encoding import as_jpeg
from vima_core.world.scene import Scene
from vima_core.world.workspace import SPOTS, Action, Views, clamp_to_table

CameraFault = Literal["clean", "jpeg", "dim", "arm"]
"""`dim` has a quarter less light. `arm` shows the robot, which only the real VIMA-Bench can do."""

_DIM = 0.75
_CLEAR = 0.075
"""A spoilt action aims at bare table with this much room around it, in metres."""


class BlankPrompt(PolicyWrapper):
    """A control: the policy gets no words and no pictures."""

    def _given(self, prompt: Iterable[str | Picture]) -> Iterable[str | Picture]:
        return []


def degraded(rgb: Pixels, camera: CameraFault) -> Pixels:
    """One picture, uint8 (row, column, 3), as such a camera gives it."""
    if camera == "dim":
        return (rgb * _DIM).round().astype(np.uint8)
    return as_jpeg(rgb) if camera == "jpeg" else rgb


class PoorCamera(PolicyWrapper):
    """It spoils the prompt's pictures too."""

    def __init__(self, policy: Policy, camera: CameraFault) -> None:
        super().__init__(policy)
        self._camera = camera

    def _given(self, prompt: Iterable[str | Picture]) -> Iterable[str | Picture]:
        return (it if isinstance(it, str) else it._replace(views=self._spoilt(it.views)) for it in prompt)

    def act(self, observation: Observation) -> Decision:
        return super().act(observation._replace(views=self._spoilt(observation.views)))

    def _spoilt(self, views: Views) -> Views:
        return views._replace(rgb=np.stack([degraded(each, self._camera) for each in views.rgb]))


class FirstActionFails(PolicyWrapper):
    """Without the policy's knowing, its first grasp `misses`, or else the load drops on the way."""

    def __init__(self, policy: Policy, table: Scene, misses: bool) -> None:
        super().__init__(policy)
        self._table, self._misses, self._spoilt = table, misses, False

    def reset(self, prompt: Iterable[str | Picture]) -> None:
        self._spoilt = False
        super().reset(prompt)

    def act(self, observation: Observation) -> Decision:
        decision = super().act(observation)
        if self._spoilt or not (action := decision.action):
            return decision
        self._spoilt = True
        near = np.array(action.pose0) if self._misses else np.add(action.pose0, action.pose1) / 2
        tightness = (_CLEAR - room_among(self._table.values())).clip(min=0)
        bare = clamp_to_table(*SPOTS[(np.linalg.norm(SPOTS - near, axis=1) + 100 * tightness).argmin()])
        return Decision(Action(bare, action.pose1) if self._misses else Action(action.pose0, bare))

"""The world as a Gymnasium environment, with VIMA-Bench's observations and actions and our strict judge."""

from collections.abc import Mapping
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces

from vima_core.runs.episode import Episode, pictured
from vima_core.tasks.benchmark import LEVELS, TASKS, tasks_of
from vima_core.utils.arrays import Pixels
from vima_core.world.render.display import SceneRenderer
from vima_core.world.scene import Pose
from vima_core.world.workspace import (
    COLUMNS,
    FIRST_OBJECT_ID,
    FRAME_RATE,
    ROWS,
    VIEWS,
    X_RANGE,
    Y_RANGE,
    Action,
    Views,
    clamp_to_table,
    wrap_degrees,
)

ID = "VimaStudio-v0"
Fields = dict[str, Any]


class VimaEnv(gymnasium.Env[Fields, Mapping[str, Any] | None]):
    """An episode ends when the agent stops, with a reward of 1 if the judge is content.

    To stop, step with `stop` set to 1, or with None. An action past the step limit truncates it.
    A position may have a height as its third number, which is ignored, as in VIMA-Bench.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": FRAME_RATE}  # noqa: RUF012

    def __init__(
        self, task: str | None = None, level: str | None = None, render_mode: str | None = None
    ) -> None:
        """Without a `task`, each episode draws one of the level's."""
        self._level = level or (TASKS[task].levels[0] if task in TASKS else "L1")
        self._tasks, self.render_mode = tasks_of(self._level, [task] if task else []), render_mode
        self._episode: Episode | None = None
        self.prompt, self.prompt_assets = "", dict[str, Fields]()

        def by_view(*shape: int) -> spaces.Dict:
            return spaces.Dict({view: spaces.Box(0, 255, shape, np.uint8) for view in VIEWS})

        self.observation_space = spaces.Dict(
            {"rgb": by_view(3, ROWS, COLUMNS), "segm": by_view(ROWS, COLUMNS), "ee": spaces.Discrete(2)}
        )
        low, high = np.array([X_RANGE, Y_RANGE], np.float32).T
        poses: dict[str, spaces.Space[Any]] = {}
        for pose in ("pose0", "pose1"):
            poses |= {f"{pose}_position": spaces.Box(low, high), f"{pose}_rotation": spaces.Box(-1, 1, (4,))}
        self.action_space = spaces.Dict({**poses, "stop": spaces.Discrete(2)})

    def reset(self, *, seed: int | None = None, options: Fields | None = None) -> tuple[Fields, Fields]:
        super().reset(seed=seed)
        self.close()
        task = self._tasks[self.np_random.integers(len(self._tasks))]
        document = TASKS[task].sample(self.np_random, LEVELS[self._level])
        # An object's name tells its shape and texture, so the slots get neutral ones.
        slots = {name: f"picture_{index}" for index, name in enumerate(dict.fromkeys(document.slots()))}
        self.prompt = "".join(p if isinstance(p, str) else f"{{{slots[p.name]}}}" for p in document.parts())
        self.prompt_assets = {
            slot: _asset(pictured(document, name), name in document.objects) for name, slot in slots.items()
        }
        self._episode = Episode(document)
        return self._observe(self._episode), {
            "task": task,
            "prompt": self.prompt,
            "prompt_assets": self.prompt_assets,
        }

    def step(self, action: Mapping[str, Any] | None) -> tuple[Fields, float, bool, bool, Fields]:
        if (episode := self._episode) is None:
            raise gymnasium.error.ResetNeeded("Call reset() before step().")
        stops = action is None or bool(action.get("stop"))
        if action is None or stops or episode.at_limit:
            outcome = episode.outcome("stopped" if stops else "limit")
            success = outcome.verdict == "success"
            return (
                self._observe(episode),
                float(success),
                stops,
                not stops,
                {"success": success, "faults": outcome.faults},
            )
        first, second = (clamp_to_table(*action[f"pose{end}_position"][:2]) for end in (0, 1))
        before, after = (Pose((0, 0), 0, tuple(_unit(action[f"pose{end}_rotation"]))).yaw for end in (0, 1))
        for _ in episode.step(Action(first, second, wrap_degrees(after - before))):
            pass
        return self._observe(episode), 0.0, False, False, {}

    def render(self) -> Pixels | None:
        if self.render_mode is None or self._episode is None:
            return None
        return (
            SceneRenderer(self._episode.history[0], self._episode.document.tool)
            .draw(*self._episode.world.moment)[..., :3]
            .copy()
        )

    def close(self) -> None:
        if self._episode:
            self._episode.close()
        self._episode = None

    def _observe(self, episode: Episode) -> Fields:
        views, tool = episode.observe()
        pictures = _pictures(views, FIRST_OBJECT_ID[tool], background=1)
        return {**pictures, "ee": np.int64(tool == "spatula")}


def _unit(quaternion: Any) -> Any:
    return np.asarray(quaternion, float) / max(float(np.linalg.norm(quaternion)), 1e-9)


def _pictures(views: Views, first_id: int, background: int) -> Fields:
    assert views.masks is not None
    ids = np.where(views.masks, views.masks + first_id - 1, background).astype(np.uint8)
    return {
        "rgb": dict(zip(VIEWS, views.rgb.transpose(0, 3, 1, 2).copy(), strict=True)),
        "segm": dict(zip(VIEWS, ids, strict=True)),
    }


def _asset(views: Views, alone: bool) -> Fields:
    first_id, background = (0, 255) if alone else (2, 1)
    asset = _pictures(views, first_id, background)
    ids = [{"obj_id": int(each)} for each in np.unique(list(asset["segm"].values())) if each != background]
    asset["segm"]["obj_info"] = ids[0] if alone else ids
    return {**asset, "placeholder_type": "object" if alone else "scene"}


gymnasium.register(ID, f"{__name__}:VimaEnv")

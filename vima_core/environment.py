"""The world as a Gymnasium environment, with VIMA-Bench's observations and actions and our strict judge."""

from collections.abc import Mapping
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces

from vima_core.external.layout import Fields, bench_observation, bench_prompt
from vima_core.external.replies import read_reply
from vima_core.runs.episode import Episode, prompt_of
from vima_core.tasks.benchmark import LEVELS, TASKS, tasks_of
from vima_core.utils.arrays import Pixels
from vima_core.world.render.display import SceneRenderer
from vima_core.world.workspace import (
    COLUMNS,
    FRAME_RATE,
    ROWS,
    VIEWS,
    X_RANGE,
    Y_RANGE,
)

ID = "VimaStudio-v0"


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
        self.prompt, self.prompt_assets = bench_prompt(prompt_of(document))
        self._episode = Episode(document)
        return bench_observation(self._episode.observe()), {
            "task": task,
            "prompt": self.prompt,
            "prompt_assets": self.prompt_assets,
        }

    def step(self, action: Mapping[str, Any] | None) -> tuple[Fields, float, bool, bool, Fields]:
        if (episode := self._episode) is None:
            raise gymnasium.error.ResetNeeded("Call reset() before step().")
        stops = (move := read_reply(action).action) is None
        if move is None or episode.at_limit:
            outcome = episode.outcome("stopped" if stops else "limit")
            success = outcome.verdict == "success"
            return (
                bench_observation(episode.observe()),
                float(success),
                stops,
                not stops,
                {"success": success, "faults": outcome.faults},
            )
        for _ in episode.step(move):
            pass
        return bench_observation(episode.observe()), 0.0, False, False, {}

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


gymnasium.register(ID, f"{__name__}:VimaEnv")

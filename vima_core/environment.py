"""The world as a Gymnasium environment, with VIMA-Bench's observations and actions and our strict judge."""

from collections.abc import Mapping
from itertools import chain
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces

from vima_core.external.layout import Fields, bench_observation, bench_prompt
from vima_core.external.replies import read_reply
from vima_core.runs.episode import Episode, prompt_of
from vima_core.runs.policies import ExpertPolicy
from vima_core.runs.record import Ending
from vima_core.runs.task_sources import BenchmarkTask, TaskLike, task_sources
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
    In a task with turns, a stop brings the next one, whose prompt is in that step's info.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": FRAME_RATE}  # noqa: RUF012

    def __init__(
        self, task: TaskLike | None = None, level: str | None = None, render_mode: str | None = None
    ) -> None:
        """Without a `task`, each episode draws one of the level's."""
        self._tasks, self.render_mode = task_sources([task] if task else [], level), render_mode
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
        index = 0 if isinstance(task, BenchmarkTask) else int(self.np_random.integers(2**31))
        document = task.sample(self.np_random, index)
        self._episode = episode = Episode(document)
        told = self._give_prompt(episode)
        return bench_observation(episode.observe()), {"task": task.name, **told}

    def step(self, action: Mapping[str, Any] | None) -> tuple[Fields, float, bool, bool, Fields]:
        episode, move = self._under_way(), read_reply(action).action
        ended: Ending = "limit" if move else "stopped"
        info, success, over = Fields(), False, False
        if move and not episode.at_limit:
            list(chain(episode.step(move), episode.interfere()))
        elif len(episode.turns) <= len(episode.document.turns):
            episode.next_turn(ended)
            info = self._give_prompt(episode)
        else:
            outcome, over = episode.outcome(ended), True
            success = outcome.verdict == "success"
            info = {"success": success, "faults": outcome.faults}
        observation = bench_observation(episode.observe())
        return observation, float(success), over and not move, over and bool(move), info

    def _give_prompt(self, episode: Episode) -> Fields:
        self.prompt, self.prompt_assets = bench_prompt(prompt_of(episode.prompt))
        list(episode.interfere())
        return {"prompt": self.prompt, "prompt_assets": self.prompt_assets}

    def expert_action(self) -> Fields | None:
        """What the scripted expert would do now, which is None when it would stop."""
        episode = self._under_way()
        action = ExpertPolicy(episode).act(episode.observe()).action
        return {**action.rounded().poses(), "stop": 0} if action else None

    def _under_way(self) -> Episode:
        if self._episode is None:
            raise gymnasium.error.ResetNeeded("Call reset() first.")
        return self._episode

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

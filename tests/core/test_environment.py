import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from vima_core.errors import UserError
from vima_core.vimabench import Agent

ID = "vima_core.environment:VimaStudio-v0"


@pytest.mark.parametrize("options", [{}, {"task": "sweep_without_touching"}, {"level": "L3"}])
@pytest.mark.filterwarnings("ignore:.*Box action spaces")
def test_it_passes_gymnasiums_checker(options):
    with gymnasium.make(ID, render_mode="rgb_array", **options) as env:
        check_env(env.unwrapped)
        env.reset(seed=0)
        assert env.render().shape == (360, 640, 3)


@pytest.mark.parametrize("masks", ["detector", "simulator"])
@pytest.mark.parametrize("task", ["rotate", "rearrange", "sweep_without_exceeding"])
def test_the_agent_earns_its_reward_by_stopping(task, masks):
    agent, rewards = Agent(masks=masks), []
    with gymnasium.make(ID, task=task) as env:
        obs, info = env.reset(seed=1)
        agent.reset(info["prompt"], info["prompt_assets"])
        terminated = truncated = False
        while not (terminated or truncated):
            obs, reward, terminated, truncated, info = env.step(agent.act(obs))
            rewards.append(reward)
    assert (terminated, info["faults"], rewards[-2:]) == (True, [], [0, 1])


@pytest.mark.parametrize("position", [[0.25, -0.5], [0.25, -0.5, 0.02]])
def test_it_truncates_at_the_step_limit(position):
    nothing = {f"pose{end}_position": np.float32(position) for end in (0, 1)}
    nothing |= {f"pose{end}_rotation": np.float32([0, 0, 0, 1]) for end in (0, 1)}
    with gymnasium.make(ID, task="rotate") as env:
        env.reset(seed=0)
        assert [env.step(nothing)[1:4] for _ in range(6)] == [(0, False, False)] * 5 + [(0, False, True)]


def test_a_task_outside_its_level_is_refused():
    with pytest.raises(UserError, match="Choose L4"):
        gymnasium.make(ID, task="follow_motion", level="L1")

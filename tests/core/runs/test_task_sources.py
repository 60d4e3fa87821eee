import math

import gymnasium
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.random import default_rng
from support import ROOT, STAR, by_expert, document, thing

from vima_core.errors import UserError
from vima_core.evaluation.config import EvalConfig
from vima_core.evaluation.own_world import Tasks, episode
from vima_core.prompt import parse_document, read_document
from vima_core.runs.layouts import fresh_layout
from vima_core.runs.task_sources import task_sources

ID = "vima_core.environment:VimaStudio-v0"
SAMPLER = f"{ROOT / 'examples' / 'my_task.py'}:odd_one_out"
INSIDE = [{"inside": ["star", "bowl"]}]


def expert_reward(env, seed):
    infos, over = [env.reset(seed=seed)[1]], False
    while not over:
        action = env.unwrapped.expert_action()
        assert action is None or env.action_space.contains(action)
        _, reward, over, truncated, info = env.step(action)
        infos.append(info)
        assert not truncated
    return reward, [info["prompt"] for info in infos if "prompt" in info]


@pytest.mark.parametrize(
    "task", ["twist", str(STAR), STAR, SAMPLER, [document(INSIDE), STAR], lambda rng: document(INSIDE)]
)
def test_the_expert_solves_any_task_in_the_environment(task):
    with gymnasium.make(ID, task=task) as env:
        assert expert_reward(env, 0)[0] == 1


def test_the_environment_gives_each_turn_and_lets_events_happen():
    fields = document(INSIDE).model_dump(exclude_none=True)
    fields["turns"] = [{"text": "Now the heart.", "goal": [{"inside": ["heart", "bowl"]}]}]
    fields["events"] = [{"after": 1, "move": "heart", "to": [0.35, 0.0]}]
    with gymnasium.make(ID, task=parse_document(fields)) as env:
        assert expert_reward(env, 0) == (1, ["Do it.", "Now the heart."])


def test_episodes_are_fresh_and_repeat_and_the_benchmark_s_stay_its_own():
    config = EvalConfig("L2", 3, "expert")
    suite = Tasks(config, {it.name: it for it in task_sources([STAR, "rotate"], "L2")})
    first, second, again = (suite.documents("star-into-bowl", n)[0] for n in (0, 1, 0))
    assert first == again
    assert len({it.objects["star"].at for it in (first, second, read_document(STAR))}) == 3
    assert suite.documents("rotate", 4) == [episode(config, "rotate", 4)]


def test_a_folder_takes_its_prompts_in_turn_and_tells_what_it_leaves_out(tmp_path, caplog):
    for name, goal in (("a", INSIDE), ("b", []), ("c", INSIDE)):
        (tmp_path / f"{name}.json").write_text(document(goal, name).model_dump_json())
    (task,) = task_sources([tmp_path], None)
    assert [task.sample(default_rng(n), n).text for n in range(3)] == ["a", "c", "a"]
    assert "b.json: goal: is missing" in caplog.text


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def f(rng): raise KeyError", "The sampler raised KeyError in f"),
        ("def f(rng): return {'text': 'Hi.'}", "gave a prompt with a fault. objects"),
        ("def f(rng): return {'text': 'Hi.', 'objects': {}}", "without a goal"),
        ("def f(rng): pass", "gave a prompt with a fault"),
        ("f = 3", "is no function"),
        ("def f(", "raised SyntaxError in its import"),
    ],
)
def test_a_bad_sampler_is_refused_before_the_work(source, message, tmp_path):
    (file := tmp_path / "task.py").write_text(source)
    with pytest.raises(UserError, match=message):
        task_sources([f"{file}:f"], None)


@settings(max_examples=6)
@given(st.integers(0, 10**6))
def test_a_full_table_gets_a_new_layout_that_can_be_solved(seed):
    colours = ("red", "green", "blue", "yellow")
    bowls = {f"{it} bowl": thing("bowl", it, 0.63, -0.36 + 0.24 * n) for n, it in enumerate(colours)}
    blocks = {it: thing("block", it, 0.36, 0.36 - 0.24 * n) for n, it in enumerate(colours)}
    goal = [{"inside": [it, f"{it} bowl"]} for it in colours]
    prompt = parse_document({"text": "Match them.", "objects": bowls | blocks, "goal": goal})
    moved = fresh_layout(prompt, default_rng(seed))
    assert max(math.dist(it.at, moved.objects[name].at) for name, it in prompt.objects.items()) > 0.1
    assert by_expert(moved).verdict == "success"

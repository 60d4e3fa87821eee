"""The shipped checkpoint, from pixels to verdicts."""

import json
import subprocess
import sys

import numpy as np
import pytest
import torch
from support import ROOT, STAR, document, episode, thing

from vima_core.errors import UserError
from vima_core.evaluation.config import EvalConfig
from vima_core.evaluation.own_world import Level
from vima_core.models.checkpoint import Checkpoint, locate
from vima_core.models.learned import Seen
from vima_core.models.loading import load_policy
from vima_core.models.perception import features as f
from vima_core.models.policy import network
from vima_core.models.policy.choosing import alone
from vima_core.models.policy.network import Trunk
from vima_core.models.policy.tokens import prompt_tokens
from vima_core.prompt import read_document
from vima_core.runs.episode import prompt_of
from vima_core.runs.recorder import record
from vima_core.runs.rollout import outcome_of
from vima_core.tasks.benchmark import TASKS
from vima_core.vimabench import Agent
from vima_core.world.render.policy_views import object_views, table_views
from vima_core.world.scene import Pose

RECORDED = ROOT.parent / "shared" / "vimabench" / "episodes"


def recorded(prompt):
    return list(record(prompt, "studio", "detector"))[-1]


@pytest.mark.parametrize("task", TASKS)
def test_it_solves_fresh_episodes(task):
    config = EvalConfig(TASKS[task].levels[0], 99, "studio")
    assert sum(Level(config).attempt(task, index) is None for index in range(10)) >= 9


@pytest.mark.parametrize("task", ["visual_manipulation", "scene_understanding", "twist"])
def test_bench_needs_the_prompt(task):
    def successes(**options):
        return sum(
            Level(EvalConfig("L2", 99, "bench", **options)).attempt(task, index) is None
            for index in range(10)
        )

    assert successes() >= 9
    assert successes(blank=True) <= 6


@pytest.mark.parametrize("path", sorted(STAR.parent.glob("*-*.yaml")), ids=lambda path: path.stem)
@pytest.mark.parametrize("masks", ["detector", "simulator"])
def test_it_solves_the_shipped_prompts(path, masks):
    prompt = read_document(path)
    assert outcome_of(prompt, "studio", masks).faults == []


def test_a_wording_that_was_read_on_another_table_is_decided_as_if_it_were_new():
    def table(*shapes):
        things = {it: thing(it, "red", 0.35 + 0.13 * at, -0.25) for at, it in enumerate(shapes)}
        return document(text="Pop the red heart in the bowl.", bowl=thing("bowl", "blue", 0.5, 0.2), **things)

    tables = [table("star", "heart"), table("star"), table("heart", "block", "star")]
    forwards, backwards = ([recorded(it).decisions for it in each] for each in (tables, tables[::-1]))
    assert forwards == backwards[::-1]
    assert [it[0].stops for it in forwards] == [False, True, False]


@pytest.mark.parametrize("seed", range(4))
@torch.inference_mode()
def test_frames_relate_as_they_would_whole_whatever_was_related_before(seed):
    rng, policy = np.random.default_rng(seed), load_policy("studio")
    seen = policy.see_prompt(prompt_of(episode("follow_order", seed)))
    frames = [it.sight.tokens for it in seen if isinstance(it, Seen) and not it.alone]
    controller, words = policy.controller, torch.ones(1, 1, policy.controller.config.width)
    for _ in range(4):
        shown = [frames[it][: rng.choice([0, 2, 9, 9, 9])] for it in rng.integers(3, size=rng.integers(1, 9))]
        prompt = alone(prompt_tokens([*[None] * len(shown), ""], [(it, False) for it in shown]))
        whole = controller.encode_prompt(prompt, words, words)
        torch.testing.assert_close(
            controller._encode_by_frames(prompt, words, words).states, whole.states, atol=1e-3, rtol=0
        )


def test_a_prompt_of_many_frames_is_related_in_parts_as_it_would_be_whole(monkeypatch):
    compared, in_parts = [], Trunk._relate_prompt

    def both_ways(trunk, prompt, phrases):
        parts = in_parts(trunk, prompt, phrases)
        torch.testing.assert_close(parts, trunk._relate(prompt, prompt, phrases).relations)
        compared.append(prompt.kind.shape[1])
        return parts

    monkeypatch.setattr(network, "MANY_TOKENS", 0)
    monkeypatch.setattr(network, "_PAIRS", 1)
    monkeypatch.setattr(Trunk, "_relate_prompt", both_ways)
    outcome_of(episode("follow_order", 4321), "bench")
    assert max(compared) > 10


@pytest.mark.parametrize("name", ["star", "heart"])
def test_the_chip_decides_which_object_moves(name):
    run = recorded(document(text=f"Put the {{{name}}} into the {{bowl}}."))
    assert [step.sentence for step in run.steps] == [f"Moved {{{name}}} into {{bowl}}"]
    assert (run.verdict, run.ended) == ("unscored", "stopped")


@pytest.mark.parametrize(
    ("words", "turn"), [("30 degrees", -30), ("120 degrees", -120), ("90 degrees counter-clockwise", 90)]
)
def test_the_words_decide_the_turn(words, turn):
    assert [step.turn for step in recorded(document(text=f"Rotate the {{heart}} {words}.")).steps] == [turn]


def test_neither_the_goal_nor_a_name_reaches_the_policy():
    honest = document([{"inside": ["star", "bowl"]}], "Put the {star} into the {bowl}.")
    swapped = {"heart": honest.objects["star"].model_dump(), "star": honest.objects["heart"].model_dump()}
    misleading = document([{"inside": ["star", "bowl"]}], "Put the {heart} into the {bowl}.", **swapped)
    first, second = recorded(honest), recorded(misleading)
    for_people = {"intent", "options"}
    assert first.decisions[0].model_dump(exclude=for_people) == second.decisions[0].model_dump(
        exclude=for_people
    )
    assert (first.verdict, second.verdict) == ("success", "failure")


def test_a_run_repeats_exactly_whatever_ran_between():
    prompts = [episode(task) for task in TASKS]
    assert [recorded(each) for each in prompts] == [recorded(each) for each in reversed(prompts)][::-1]


def test_recorded_attention_is_a_distribution_over_the_prompt():
    run = recorded(episode("follow_order"))
    keys = len(run.reading.pieces) + sum(len(picture.labels) for picture in run.reading.pictures)
    for decision in run.decisions:
        weights = np.array(decision.on_prompt)
        assert weights.shape[-1] == keys
        assert weights[:3].sum(axis=-1) == pytest.approx(1, abs=0.005)  # the reader's blocks
        assert 0 < weights[3:].sum(axis=-1).max() < 1.005  # the controller's, on the frames
    assert [decision.stops for decision in run.decisions] == [False, False, True]


def test_attention_on_the_history_has_a_place_for_every_step_of_every_order():
    run = recorded(episode("pick_in_order_then_restore"))
    sizes = [1 + len(it.sight.labels) + 2 * bool(step) for step, it in enumerate(run.decisions)]
    assert len(sizes) > 2
    for step, decision in enumerate(run.decisions):
        own = np.array(decision.on_history)[..., sum(sizes[:step]) :]
        assert own.shape[-1] == sizes[step]
        np.testing.assert_array_equal(own[..., 1 : 1 + len(decision.sight.labels)], decision.on_objects)


def test_an_empty_table_or_a_prompt_without_pictures_ends_cleanly():
    bare = document(
        text="Put the {star} somewhere.", **{name: thing("star", "red") for name in ("bowl", "star", "heart")}
    )
    assert (recorded(bare).steps, recorded(bare).ended) == ([], "stopped")
    assert recorded(document(text="Привет <extra_id_0> </s> 🙂")).reading.pictures == []


def test_the_detector_separates_nested_and_touching_objects():
    prompt = document(
        bowl=thing("frame", "purple", 0.5, 0.25),
        star=thing("star", "red", 0.5, 0.25),
        ring=thing("ring", "yellow", 0.62, -0.15),
    )
    sight = load_policy("studio").perception.see(
        table_views(prompt.table().values())._replace(masks=None), "detector"
    )
    expected = sorted(body.at[::-1] for body in prompt.table().values())
    assert np.array(sorted(sight.tokens[:, f.AT][:, ::-1].tolist())) == pytest.approx(
        np.array(expected), abs=0.008
    )


def as_vima_bench(views, first_id=None, **more):
    rgb = {"top": views.rgb[0].transpose(2, 0, 1), "front": views.rgb[1].transpose(2, 0, 1)}
    if first_id is None:
        return {"rgb": rgb, **more}
    ids = np.where(views.masks, views.masks + first_id - 1, 1 if first_id else 255).astype(np.uint8)
    return {"rgb": rgb, "segm": {"top": ids[0], "front": ids[1], "obj_info": {"obj_id": 0}}, **more}


@pytest.mark.parametrize(("masks", "ids"), [("detector", (None, None)), ("simulator", (0, 5))])
def test_the_agent_speaks_vima_benchs_formats(masks, ids):
    agent, table = Agent(masks=masks), dict(document().table())
    assets = {"it": as_vima_bench(object_views(table["heart"]), ids[0], placeholder_type="object")}
    agent.reset("Rotate the {it} 60 degrees.", assets)
    action = agent.act(as_vima_bench(table_views(table.values()), ids[1], ee=0))
    assert {value.dtype for value in action.values()} == {np.dtype("float32")}
    assert action["pose0_position"] == pytest.approx((0.62, -0.05), abs=0.01)
    assert action["pose1_position"] == pytest.approx((0.62, -0.05), abs=0.01)
    assert Pose((0, 0), 0, action["pose1_rotation"]).yaw == pytest.approx(-60, abs=0.1)
    table["heart"] = table["heart"].posed((0.62, -0.05), -60)
    assert agent.act(as_vima_bench(table_views(table.values()), ids[1], ee=0)) is None


@pytest.mark.skipif(not RECORDED.exists(), reason="no recorded VIMA-Bench episodes")
def test_its_first_action_is_right_in_recorded_episodes():
    output = subprocess.check_output([sys.executable, ROOT / "benchmarks" / "recorded.py", RECORDED])
    result = json.loads(output)
    right, episodes = result["right"]["one answer"]
    assert right >= 0.9 * episodes > 0, result


def test_a_damaged_checkpoint_is_named_as_such(tmp_path):
    path = tmp_path / "cut.safetensors"
    path.write_bytes(locate("studio").read_bytes()[:-1000])
    with pytest.raises(UserError, match="damaged"):
        Checkpoint(path)

"""What the reader and the controller are taught."""

from collections import Counter
from random import Random

import numpy as np
import pytest
import torch
from numpy.random import default_rng
from support import document, thing

from vima_core.models.perception import features as f
from vima_core.models.planner.schema import ACTIONS, PHRASE_FIELDS, Instruction, Verdict
from vima_core.models.policy.pairs import turn_fits
from vima_core.models.tokenizer import PromptTokenizer
from vima_core.tasks.benchmark import TASKS
from vima_core.tasks.benchmark.splits import widened
from vima_core.tasks.goals import faults, goal_of
from vima_core.tasks.language.scene_context import SceneContext
from vima_core.tasks.language.templates import plan_of
from vima_core.training.data import shards
from vima_core.training.data.clause_episodes import draw_table
from vima_core.training.data.dataset import Dataset, reflect
from vima_core.training.data.figure_expert import figure_moves
from vima_core.training.data.plan_labels import PlanLabels
from vima_core.training.data.readings import Readings
from vima_core.training.streaming import Schedule
from vima_core.world.workspace import SPOTS


def loaded(kind, store, size, tmp_path, stage=0):
    (tmp_path / "a.npz").write_bytes(shards.make_shard(kind, 0, size, "studio", stage))
    store = store(torch.device("cpu"))
    for _ in range(2):
        store.extend(shards.read_shard(tmp_path / "a.npz"))
    return store


@pytest.mark.parametrize("task", TASKS)
def test_a_tasks_plan_has_words_for_each_phrase_and_moves_what_its_goal_moves(task):
    tokenizer = PromptTokenizer("google/flan-t5-small")
    for seed in range(6):
        prompt = TASKS[task].sample(default_rng(seed), widened(True))
        context, (plan, said) = SceneContext(prompt.objects, Random(0), wide=True), plan_of(task, prompt)
        labels = PlanLabels(context, plan, said)
        numbers = labels.phrase_numbers(tokenizer.tokenize(said.wording)[1])
        assert said.text == prompt.text
        assert set(numbers) == {-1, *range(len(labels.phrases))}
        assert {phrase.verdict(context) for phrase in labels.phrases} <= {Verdict.FOUND, Verdict.EXAMPLE}
        asked = {name for stage in prompt.stages() for rule in stage for name in rule.movers}
        assert asked <= {name for phrase in labels.phrases if phrase.moves for name in phrase.names}


@pytest.mark.parametrize("stage", [0, 5])
def test_a_reading_points_only_at_phrases_that_have_words(stage, tmp_path):
    readings = loaded("reader", Readings, 150, tmp_path, stage)
    half = len(readings) // 2
    data, again = (readings.batch(np.arange(half) + first) for first in (0, half))
    counts = data.rows.bincount(minlength=half)
    assert torch.equal(data.objects.features, again.objects.features)
    assert torch.equal(data.words["phrase"].amax(1) + 1, counts)
    assert (data.clauses["pointers"].flatten(1).amax(1) < counts).all()
    assert (data.phrases["links"].amax(1) < counts[data.rows]).all()
    found = data.phrases["verdict"] == Verdict.FOUND
    assert data.phrases["members"][found].amax(1).min() > 0
    assert not data.phrases["members"][data.phrases["verdict"] == Verdict.ABSENT].any()
    assert len(set(data.phrases["fields"][:, 0].tolist())) > len(PHRASE_FIELDS["selector"]) / 4


def test_a_mirrored_episode_mirrors_its_answers(tmp_path):
    dataset, checked = loaded("controller", Dataset, 25, tmp_path), 0
    for episode in np.flatnonzero(dataset.tables["answers"].lengths[:25]):
        own, across = (dataset.batch(np.array([episode]), mirror=False) for _ in range(2))
        reflect(across, torch.tensor([1]), 0 * across.answers["step"])
        places = [each.answers["place"].numpy() for each in (own, across)]
        middles = [each.answers["spots"].numpy() @ SPOTS for each in (own, across)]
        fits = [turn_fits(*[each.history.features[..., f.SIGNATURE]] * 2) for each in (own, across)]
        assert places[1] == pytest.approx(places[0] * (1, -1), abs=1e-6)
        assert middles[1] == pytest.approx(middles[0] * (1, -1), abs=1e-6)
        assert torch.equal(across.answers["turn"], -own.answers["turn"])
        assert torch.allclose(fits[1], fits[0].flip(-1).roll(1, -1), atol=1e-4)
        checked += 1
    assert checked > 10


def test_an_instruction_mirrors_its_directions_but_not_putting_back():
    assert Instruction("left_of").mirrored(True, False).action == "right_of"
    assert Instruction("back").mirrored(True, True).action == "back"
    assert Instruction("area", "back left corner").mirrored(False, True).area == "front left corner"
    assert (
        Instruction("turn", degrees=30).mirrored(True, False).classes()
        == Instruction("turn", degrees=330).classes()
    )
    assert Instruction.of(Instruction("shift", side="left", length=7).classes()).length == 7


@pytest.mark.parametrize("stage", [0, 1, 2])
def test_the_controller_is_shown_most_actions_on_a_few_tables(stage):
    episodes = [each for seed in range(25) for each in draw_table(default_rng(seed), stage)[1]]
    assert len(Counter(each.instruction.action for each in episodes)) > len(ACTIONS) / 2.5
    assert not any(each.steps[0].options for each in episodes if each.stuck)


@pytest.mark.parametrize(
    "goal",
    [
        {"line": {"of": ["a", "r", "t"], "direction": "diagonal"}},
        {"line": {"of": ["t", "a", "r"], "direction": "horizontal", "order": "listed"}},
        {"spelt": ["r", "a", "t"]},
        {"circle": ["a", "r", "t"]},
    ],
)
@pytest.mark.parametrize("seed", range(3))
def test_any_move_that_the_figure_expert_offers_leads_to_the_figure(goal, seed):
    random = Random(seed)
    letters = {
        name: thing(f"letter {name.upper()}", "red", random.uniform(0.32, 0.42), y, random.randrange(360))
        for name, y in zip("art", (-0.4, -0.22, -0.04), strict=True)
    }
    corner = {
        "bowl": thing("bowl", "blue", 0.64, 0.39),
        "star": thing("star", "red"),
        "heart": thing("heart", "red"),
    }
    prompt = document([goal], **letters, **corner)
    ((figure,),), history = goal_of(prompt), [prompt.table()]
    while (moves := figure_moves(figure, history[0], history[-1])) and len(history) < 8:
        move, now = random.choice(moves), history[-1]
        history.append(
            {
                **now,
                move.name: now[move.name].posed(
                    move.action.pose1, now[move.name].pose.yaw + move.action.turn
                ),
            }
        )
    assert moves == []
    assert faults(goal_of(prompt), history) == []


@pytest.mark.parametrize("scale", [0.0001, 0.02, 1, 3])
def test_the_pool_of_examples_grows_to_its_whole_size(scale):
    schedule = Schedule(7000, 16_000, 850, 250, 2e-3, 36).scaled(scale)
    sizes = [schedule.shards_at(step) for step in range(schedule.steps)]
    assert sizes == sorted(sizes)
    assert 1 <= sizes[0] <= sizes[-1] == schedule.shards


def test_a_schedule_s_stages_keep_their_shares_at_any_scale():
    schedule = Schedule(1000, 1000, 100, 1000, 1e-3, 20, stages=((0, 0), (0.55, 1)))
    for each in (schedule, schedule.scaled(0.25), schedule.scaled(3)):
        stages = [each.stage_of(shard) for shard in range(each.shards)]
        assert stages == sorted(stages)
        assert np.mean(stages) == pytest.approx(0.45, abs=0.02)

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.random import default_rng
from support import Scripted, by_expert, document, episode, thing

from vima_core.analysis.advice import warnings
from vima_core.prompt import parse_document
from vima_core.prompt.reading import load_document
from vima_core.prompt.writing import to_yaml
from vima_core.runs.blame import diagnose
from vima_core.runs.rollout import outcome_of
from vima_core.runs.step_text import narrate
from vima_core.tasks.benchmark import TASKS, tasks_of
from vima_core.tasks.expert import moves
from vima_core.tasks.goals import goal_of
from vima_core.tasks.shuffle import shuffled
from vima_core.utils.score import Score
from vima_core.utils.seeds import Stream
from vima_core.world.workspace import Action, stroke

STAGED = [name for name in TASKS if len(list(episode(name).stages())) > 1]
PLACING = [name for name in TASKS if not name.startswith("sweep")]
EPISODES = st.builds(episode, st.sampled_from(PLACING), st.integers(0, 999))


def expert_moves(prompt):
    history = by_expert(prompt).history
    return [moves(goal_of(prompt), history[: step + 1])[0] for step in range(len(history) - 1)]


def test_the_levels_have_vima_benchs_tasks():
    assert [task.number for task in TASKS.values()] == list(range(1, 18))
    assert [len(tasks_of(level)) for level in ("L1", "L2", "L3")] == [13, 13, 12]
    assert [TASKS[name].number for name in tasks_of("L4")] == [8, 10, 13, 14]
    assert [TASKS[name].number for name in STAGED] == [5, 10, 11, 16, 17]


@pytest.mark.parametrize("task", TASKS)
def test_the_expert_succeeds_and_idling_fails(task):
    for prompt in (episode(task, index) for index in range(9)):
        assert load_document(to_yaml(prompt).encode()) == prompt
        assert by_expert(prompt).faults == []
        assert outcome_of(prompt, Scripted()).verdict == "failure"


@pytest.mark.parametrize("task", TASKS)
def test_doing_the_same_with_another_object_fails(task):
    tried = 0
    for prompt in (episode(task, index) for index in range(9)):
        table, right = prompt.table(), expert_moves(prompt)
        wanted = {table[move.name].look for move in right}
        others = [body for body in table.values() if body.shape.movable and body.look not in wanted]
        if task == "pick_in_order_then_restore":  # it has one mover, so the wrong object is a container
            tried += 1
            assert outcome_of(prompt, Scripted(right[0].action, right[0].action)).verdict == "failure"
        for other in others[:1]:
            tried, last = tried + 1, right[-1].action
            if prompt.tool == "spatula":
                wrong = stroke(other.at, (0.45, other.at[1] / 3))
            else:
                wrong = Action(other.at, other.at if task in ("rotate", "twist") else last.pose1, last.turn)
            assert (
                outcome_of(prompt, Scripted(*(move.action for move in right[:-1]), wrong)).verdict
                == "failure"
            )
    assert tried


@pytest.mark.parametrize("task", STAGED)
def test_going_straight_to_the_last_stage_or_swapping_stages_fails(task):
    for prompt in (episode(task, index) for index in range(9)):
        stages = list(prompt.stages())
        for order in (stages[-1:], stages[::-1]):
            if task == "manipulate_old_neighbor":
                order = [stages[-1][1:], stages[-1]]
            goal = [item for stage in order for item in ("then", *stage)][1:]
            astray = expert_moves(prompt.model_copy(update={"goal": goal, "max_steps": 30}))
            if [(move.name, move.anchor) for move in astray] != [
                (m.name, m.anchor) for m in expert_moves(prompt)
            ]:
                assert outcome_of(prompt, Scripted(*(move.action for move in astray))).verdict == "failure"


SWEEP = {
    "text": "Sweep one {a} into {zone} without exceeding {line}.",
    "tool": "spatula",
    "objects": {
        "zone": thing("three-sided rectangle", "blue", 0.41, 0),
        "line": thing("line", "purple", 0.36, 0),
        "a": thing("small block", "red", 0.62, -0.08),
        "b": thing("small block", "red", 0.62, 0),
        "c": thing("small block", "green", 0.62, 0.08),
    },
    "goal": [{"swept": {"blocks": "a", "into": "zone", "count": 1, "avoiding": "line"}}],
}


@pytest.mark.parametrize(
    ("strokes", "fault"),
    [
        ([(0.62, 0, 0.47)], None),
        ([(0.62, 0, 0.545)], "0 in the zone"),
        ([(0.62, 0, 0.47), (0.62, -0.08, 0.47)], "2 in the zone"),
        ([(0.62, 0, 0.47), (0.62, -0.08, 0.47), (0.47, 0, 0.65)], "Too many"),
        ([(0.62, 0, 0.47), (0.62, 0.08, 0.55)], "c entered"),
        ([(0.62, 0, 0.31), (0.31, 0, 0.47)], "b touched line"),  # at rest, it is never on the line
    ],
)
def test_a_sweep_is_judged_during_and_after_each_stroke(strokes, fault):
    actions = [stroke((x, y), (to, y)) for x, y, to in strokes]
    faults = outcome_of(parse_document(SWEEP), Scripted(*actions)).faults
    assert [fault in each for each in faults] == ([True] if fault else [])


@pytest.mark.parametrize(
    ("picks", "cause"),
    [([], "reading"), (["ring"], "reading"), (["heart", "star"], "choice"), (["star"], "choice")],
)
def test_a_failure_is_given_its_cause(picks, cause):
    goal = [{"inside": ["star", "bowl"]}, "then", {"inside": ["heart", "bowl"]}]
    prompt = document(goal, ring=thing("ring", "red", 0.35, 0))
    actions = [Action(prompt.objects[name].at, (0.5, 0.25)) for name in picks]
    assert diagnose(prompt, outcome_of(prompt, Scripted(*actions)).history, actions).cause == cause


@given(EPISODES, st.integers(0, 99))
def test_a_new_layout_keeps_the_prompt_and_its_solution(prompt, seed):
    moved = shuffled(prompt, default_rng(seed))
    assert parse_document(moved.model_dump()) == moved != prompt
    assert (moved.text, moved.goal) == (prompt.text, prompt.goal)
    outcome = by_expert(moved)
    assert outcome.faults == []
    assert len(outcome.history) == len(by_expert(prompt).history)


@pytest.mark.parametrize(("extra", "verdict", "ended"), [(0, "success", "stopped"), (1, "failure", "limit")])
def test_a_policy_must_stop_by_itself_within_the_limit(extra, verdict, ended):
    prompt = document([{"inside": ["star", "bowl"]}]).model_copy(update={"max_steps": 1})
    outcome = outcome_of(prompt, Scripted(*[Action((0.45, -0.25), (0.5, 0.25))] * (1 + extra)))
    assert (outcome.verdict, outcome.ended, len(outcome.history)) == (verdict, ended, 2)


@pytest.mark.parametrize(
    ("rule", "sentence"),
    [
        ({"inside": ["star", "bowl"]}, "Moved {star} into {bowl}"),
        ({"on": ["star", "heart"]}, "Moved {star} onto {heart}"),
        ({"at": ["star", [0.35, -0.25]]}, "Moved {star} 10 cm"),
        ({"turned": ["heart", -60]}, "Turned {heart} 60° clockwise"),
    ],
)
def test_a_step_is_told_in_a_sentence(rule, sentence):
    assert narrate(*by_expert(document([rule])).history) == sentence


def test_what_lands_on_a_thing_in_a_container_is_told_to_be_in_the_container():
    history = by_expert(document([{"inside": ["heart", "bowl"]}, "then", {"on": ["star", "heart"]}])).history
    assert narrate(*history[-2:]) == "Moved {star} into {bowl}, onto {heart}"


@pytest.mark.parametrize(
    ("prompt", "expected"),
    [
        (document(text="Put the {star} into the {bowl}."), None),
        (
            document(text="Put the {ghost} into the {bowl}.", ghost=thing("ring", "red")),
            "ghost is not on the table",
        ),
        (
            document(text="Rotate the {star} 30 degrees.", twin=thing("star", "red", 0.3, 0)),
            "star and twin look alike",
        ),
        (document(text="Do not put the star into the bowl."), None),
        (document([{"on": ["bowl", "star"]}], "Put the {bowl} on the {star}."), "fixed to the table"),
    ],
)
def test_warnings(prompt, expected):
    found = warnings(prompt, "studio")
    assert [expected in warning for warning in found] == ([True] if expected else [])


def test_bench_warns_of_words_that_it_never_met():
    (warning,) = warnings(document(text="Do not put the {star} into the {bowl}."), "bench")
    assert "“not”" in warning


def test_no_two_purposes_share_a_random_stream():
    assert len({stream.rng(1, 1, 0, 0).random() for stream in Stream}) == len(Stream)


def test_wilsons_interval():
    assert Score(95, 100).interval() == pytest.approx((0.8882, 0.9785), abs=1e-4)
    assert math.isclose(Score(10, 10).interval()[1], 1)


def test_turning_a_bystander_fails():
    turn = [Action(at, at, -60) for at in ((0.45, -0.25), (0.62, -0.05))]
    prompt = document([{"turned": ["heart", -60]}], star=thing("letter A", "red", 0.45, -0.25))
    assert outcome_of(prompt, Scripted(*turn)).faults == [
        "star was turned 60°, but should have been left alone."
    ]


@pytest.mark.parametrize(
    ("picks", "verdict"), [(["star"], "failure"), (["twin"], "failure"), (["twin", "star"], "success")]
)
def test_one_object_cannot_meet_two_stages_for_its_twin(picks, verdict):
    goal = [{"inside": ["star", "bowl"]}, "then", {"inside": ["twin", "bowl"]}]
    prompt = document(goal, twin=thing("star", "red", 0.35, 0))
    actions = [Action(prompt.objects[name].at, (0.5, 0.25)) for name in picks]
    assert outcome_of(prompt, Scripted(*actions)).verdict == verdict


def test_an_object_that_stays_put_is_never_early():
    goal = [{"at": ["star", [0.62, 0.08]]}, "then", {"left_of": ["heart", "star"]}]
    assert outcome_of(document(goal), Scripted(Action((0.45, -0.25), (0.62, 0.08)))).faults == []

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.random import default_rng
from support import document, thing

from vima_core.advice import warnings
from vima_core.evaluation import Score, episode
from vima_core.narration import narrate
from vima_core.prompt import parse_document
from vima_core.rollout import Choice, make_pilot, outcome_of
from vima_core.seeds import Stream
from vima_core.tasks import LEVELS, TASKS
from vima_core.tasks.shuffle import shuffled
from vima_core.workspace import Action

EPISODES = st.builds(
    episode, st.sampled_from(list(TASKS)), st.sampled_from(list(LEVELS)), st.just(1), st.integers(0, 999)
)


class Scripted:
    def __init__(self, *actions):
        self._actions = iter(actions)

    def choose(self, history):
        return Choice(next(self._actions, None))


def by_expert(prompt):
    return outcome_of(prompt, make_pilot(prompt, "expert", "detector"))


@given(EPISODES)
def test_the_expert_succeeds_and_idling_fails(prompt):
    assert parse_document(prompt.model_dump()) == prompt
    assert by_expert(prompt).faults == []
    assert outcome_of(prompt, Scripted()).verdict == "failure"


@given(EPISODES, st.integers(0, 99))
def test_a_new_layout_keeps_the_prompt_and_its_solution(prompt, seed):
    moved = shuffled(prompt, default_rng(seed))
    assert parse_document(moved.model_dump()) == moved != prompt
    assert (moved.text, moved.goal) == (prompt.text, prompt.goal)
    outcome = by_expert(moved)
    assert outcome.faults == []
    assert len(outcome.history) == len(by_expert(prompt).history)


def test_moving_the_wrong_object_fails():
    outcome = outcome_of(
        document([{"inside": ["star", "bowl"]}]), Scripted(Action((0.62, -0.05), (0.5, 0.25)))
    )
    assert (outcome.verdict, outcome.ended, len(outcome.faults)) == ("failure", "stopped", 2)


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
        (document(text="Do not put the {star} into the {bowl}."), "“not”"),
        (document([{"on": ["bowl", "star"]}], "Put the {bowl} on the {star}."), "fixed to the table"),
    ],
)
def test_warnings(prompt, expected):
    found = warnings(prompt, "studio")
    assert [expected in warning for warning in found] == ([True] if expected else [])


def test_no_two_purposes_share_a_random_stream():
    assert len({stream.rng(1, 1, 0, 0).random() for stream in Stream}) == len(Stream)


def test_wilsons_interval():
    assert Score(95, 100).interval() == pytest.approx((0.8882, 0.9785), abs=1e-4)
    assert math.isclose(Score(10, 10).interval()[1], 1)

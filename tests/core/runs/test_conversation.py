import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import Scripted, document, thing

from vima_core.errors import UserError
from vima_core.prompt import parse_document
from vima_core.prompt.reading import load_document
from vima_core.prompt.writing import to_yaml
from vima_core.runs.record import RunRecord
from vima_core.runs.recorder import record
from vima_core.runs.replay import moments_of
from vima_core.runs.rollout import outcome_of
from vima_core.runs.transcript import transcript
from vima_core.tasks.shuffle import shuffled
from vima_core.utils.seeds import Stream
from vima_core.world.sim import Moment
from vima_core.world.workspace import Action

STAR, HEART, BOWL, FREE = (0.45, -0.25), (0.62, -0.05), (0.5, 0.25), (0.33, 0.0)
IN_BOWL = {"inside": ["star", "bowl"]}
OTHER = {"text": "No, the other one.", "goal": [{"back": "star"}, {"inside": ["heart", "bowl"]}]}
UNDO = {"text": "Undo {Heart}.", "goal": [{"back": "heart"}]}


def talk(goal=(IN_BOWL,), **more):
    return parse_document(document(moon=thing("round", "yellow")).model_dump() | {"goal": [*goal], **more})


def recorded(prompt, policy="expert"):
    *parts, whole = record(prompt, policy, "simulator")
    return whole, [part for part in parts if isinstance(part, Moment)]


def test_a_correction_and_an_undo_are_judged_turn_by_turn():
    run, _ = recorded(talk(turns=[OTHER, UNDO]))
    assert [turn.verdict for turn in run.turns] == ["success"] * 3
    assert [step.prompt for step in run.steps] == [0, 1, 1, 2]
    assert math.dist(run.states()[-1]["star"].at, STAR) < 0.01
    assert math.dist(run.states()[-1]["heart"].at, HEART) < 0.01
    assert [line.kind for line in transcript(run)] == ["step", "turn", "step", "step", "turn", "step"]


def test_the_policy_is_told_each_turn_as_a_follow_up_and_blamed_in_the_right_one():
    class Listener(Scripted):
        def follow_up(self, prompt):
            heard.extend(prompt)

    heard = []
    run, _ = recorded(talk(turns=["Thanks.", OTHER]), Listener(Action(STAR, BOWL)))
    assert heard == ["Thanks.", OTHER["text"]]
    assert [turn.verdict for turn in run.turns] == ["success", "unscored", "failure"]
    assert (run.verdict, run.blame.prompt, run.blame.step) == ("failure", 2, 1)
    assert all(fault.startswith("Follow-up 2: ") for fault in run.faults)


def test_back_means_the_turns_own_start_after_a_stage_that_moved_it():
    there_and_back = {"text": ".", "goal": [{"at": ["star", FREE]}, "then", {"back": "star"}]}
    outcome = outcome_of(talk(turns=[there_and_back]), "expert")
    assert (outcome.verdict, outcome.history[-1]["star"].rests_on(outcome.history[-1]["bowl"])) == (
        "success",
        True,
    )


def test_back_undoes_a_turn_on_the_spot_and_skips_turns_that_left_it_alone():
    turns = [{"text": ".", "goal": [{"at": ["star", FREE]}]}, UNDO]
    outcome = outcome_of(talk([{"turned": ["heart", 90]}], turns=turns), "expert")
    assert (outcome.verdict, round(outcome.history[-1]["heart"].pose.yaw)) == ("success", 0)


def test_the_step_limit_is_each_turns_own():
    assert outcome_of(talk(turns=[OTHER, UNDO], max_steps=2), "expert").verdict == "success"


@pytest.mark.parametrize(
    ("event", "verdict"),
    [
        ({"move": "heart", "to": FREE}, "success"),
        ({"remove": "heart"}, "success"),
        ({"add": "moon", "to": FREE}, "success"),
        ({"move": "star", "to": FREE}, "failure"),
        ({"move": "bowl", "to": FREE}, "failure"),
        ({"remove": "bowl"}, "unscored"),
    ],
)
def test_the_policy_answers_for_the_goal_but_not_for_the_hand(event, verdict):
    prompt = talk(events=[{"after": 1, **event}])
    assert outcome_of(prompt, Scripted(Action(STAR, BOWL))).verdict == verdict
    assert outcome_of(prompt, "expert").faults == []


def test_what_a_person_has_moved_must_still_be_left_alone():
    prompt = talk(events=[{"after": 1, "move": "heart", "to": FREE}])
    (fault,) = outcome_of(prompt, Scripted(Action(STAR, BOWL), Action(FREE, HEART))).faults
    assert fault.startswith("heart was moved")


def test_a_goal_may_name_what_is_added_and_an_event_may_wait_for_its_prompt():
    turns = [{"text": "{moon} too.", "goal": [{"on": ["moon", "heart"]}]}]
    run, _ = recorded(talk(turns=turns, events=[{"prompt": 1, "add": "moon", "to": FREE}]))
    assert (run.verdict, run.events[0].after, "moon" in run.steps[0].objects) == ("success", 1, False)
    assert run.turns[0].last_frame < run.events[0].last_frame


PLACES = st.sampled_from([STAR, HEART, BOWL, FREE])
TIMES = {"after": st.integers(0, 2), "prompt": st.integers(0, 1)}
NAMES = st.sampled_from(["star", "heart", "bowl"])
EVENTS = st.one_of(
    st.fixed_dictionaries({**TIMES, "move": NAMES, "to": PLACES}),
    st.fixed_dictionaries({**TIMES, "remove": NAMES}),
    st.fixed_dictionaries({**TIMES, "add": st.just("moon"), "to": PLACES}),
)


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.lists(EVENTS, min_size=1, max_size=4), st.sampled_from(["suction", "spatula"]))
def test_any_events_are_stored_and_replay_exactly(events, tool):
    prompt = talk(turns=[OTHER], events=events, tool=tool)
    run, moments = recorded(prompt, Scripted(Action(STAR, BOWL), None, Action(HEART, FREE)))
    stored = RunRecord.from_json(run.model_dump_json().encode())
    assert [each.scene for each in moments_of(stored)] == [each.scene for each in moments]
    assert load_document(to_yaml(prompt).encode()) == prompt
    assert len(shuffled(prompt, Stream.EXAMPLES.rng(0)).events) == len(events)


def test_a_prompt_without_them_is_written_as_before():
    assert not {"turns", "events"} & talk().model_dump().keys()


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"turns": [{"text": "{sun}"}]}, "turns.0.text: {sun} is neither"),
        ({"turns": [{"txt": "a"}]}, "turns.0.txt: is not a known field. Did you mean 'text'"),
        ({"turns": [{"text": "a", "goal": [{"insde": []}]}]}, "Did you mean 'inside'"),
        ({"turns": ["a", {"text": "a", "goal": {"back": "moon"}}]}, "turns.1.goal.0.back: 'moon' is not on"),
        ({"turns": ["a" * 1501]}, "turns.0.text: has 1,501 characters"),
        ({"turns": ["a"] * 13}, "at most 12"),
        ({"events": [{"move": "stra", "to": FREE}]}, "events.0.move: 'stra' is not an object. Did you mean"),
        ({"events": [{"move": "star"}]}, "say where it goes"),
        ({"events": [{"move": "star", "to": [9, 0]}]}, "events.0.to: 9 is not a place on the table"),
        ({"events": [{"add": "star", "to": FREE}]}, "is on the table already"),
        ({"events": [{"remove": "moon"}]}, "is not on the table"),
        ({"events": [{"remove": "star", "prompt": 1}]}, "events.0.prompt: 1 is too high"),
        ({"events": [{"after": 1}]}, "exactly one of move, add, remove"),
    ],
)
def test_bad_turns_and_events_are_refused(fields, message):
    with pytest.raises(UserError) as caught:
        talk(**fields)
    assert message in str(caught.value)

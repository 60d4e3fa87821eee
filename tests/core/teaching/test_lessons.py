"""From a lesson's goal to clauses, and the layer that holds what was taught."""

from types import SimpleNamespace

import numpy as np
import pytest
import torch
from support import document, thing

from vima_core.errors import UserError
from vima_core.models.planner.interpretation import Phrase, ReadClause
from vima_core.models.planner.lessons import Lessons, distances
from vima_core.models.planner.schema import PHRASE_FIELDS, Verdict
from vima_core.teaching.alignment import Alignment, Probe
from vima_core.teaching.clauses import lesson_of
from vima_core.teaching.course import Course
from vima_core.teaching.tuning import usable_keys


def clauses(goal, **more):
    found = lesson_of("lesson", document(goal, **more)).clauses
    return [(*filter(None, it.instruction), it.subject, *filter(None, (it.first, it.second))) for it in found]


@pytest.mark.parametrize(
    ("goal", "wanted"),
    [
        ([{"inside": ["star", "bowl"]}], [("into", 1, ("star",), ("bowl",))]),
        ([{"swapped": ["star", "heart"]}], [("swap", 1, ("star",), ("heart",))]),
        ([{"turned": ["heart", -90]}], [("turn", -90, 1, ("heart",))]),
        ([{"tower": {"of": ["star", "heart"], "area": "middle"}}], [("tower", "middle", ("star", "heart"))]),
        (
            [{"offset": {"object": "star", "direction": "right", "by": 0.1}}],
            [("shift", "right", 10, 1, ("star",))],
        ),
        (
            [{"inside": ["star", "bowl"]}, {"either": ["star", "heart"]}],
            [("into", 1, ("star", "heart"), ("bowl",))],
        ),
        (
            [{"on": ["heart", "star"]}, {"inside": ["star", "bowl"]}],
            [("into", 1, ("star",), ("bowl",)), ("into", 1, ("heart",), ("star",))],
        ),
        (
            [
                {"inside": ["star", "bowl"]},
                "then",
                {"inside": ["star", "bowl"]},
                {"in_area": ["heart", "middle"]},
            ],
            [("into", 1, ("star",), ("bowl",)), ("area", "middle", 1, ("heart",))],
        ),
        ([{"idle": True}], [("chat", ())]),
    ],
)
def test_a_goal_gives_its_clauses_in_a_workable_order(goal, wanted):
    assert clauses(goal) == wanted


def test_objects_that_go_the_same_way_share_a_clause():
    ((action, subject, place),) = clauses([{"inside": ["star", "bowl"]}, {"inside": ["heart", "bowl"]}])
    assert (action, {*subject}, place) == ("into", {"star", "heart"}, ("bowl",))


@pytest.mark.parametrize(
    ("shown", "wanted"),
    [
        ({"at": [0.5, 0.25]}, ("into", 1, ("star",), ("bowl",))),
        ({"at": [0.3, -0.45]}, ("area", "back left corner", 1, ("star",))),
        ({"at": [0.62, -0.2]}, ("left_of", 1, ("star",), ("heart",))),
        ({"yaw": 30}, ("turn", 30, 1, ("star",))),
    ],
)
def test_a_demonstration_is_said_in_rules_that_hold_on_any_layout(shown, wanted):
    frames = {"end": {"bowl": {}, "heart": {}, "star": shown}}
    assert clauses([{"like": "end"}], frames=frames) == [wanted]


def test_a_frame_that_the_prompt_shows_stays_a_frame():
    frames = {"end": {"bowl": {}, "star": {"at": [0.5, 0.25]}}}
    assert clauses([{"like": "end"}], frames=frames, text="Zorp {end}") == [("picture", ())]


def test_a_place_that_no_words_could_tell_is_refused_with_the_cure():
    with pytest.raises(UserError, match=r"^lesson: goal: `at` .* Use `in_area`"):
        clauses([{"at": ["star", [0.35, 0.05]]}], pan=thing("pan", "red", 0.65, 0.38))


@pytest.mark.parametrize(
    ("prompts", "policy", "message"),
    [
        ([], "studio", "1 to 20"),
        ([document([{"idle": True}])] * 21, "studio", "1 to 20"),
        ([document()], "studio", "has no goal"),
        ([document([{"idle": True}])], "bench", "only studio"),
        ([document([{"idle": True}])], "expert", "only studio"),
    ],
)
def test_what_cannot_be_taught_is_refused_at_once(prompts, policy, message):
    with pytest.raises(UserError, match=message):
        Course.of(prompts, policy)


@pytest.mark.parametrize(("confidence", "taught"), [(0.95, ()), (0.5, ("star",))])
def test_a_phrase_that_is_right_only_by_a_guess_is_taught(confidence, taught):
    _, prompt, (clause,) = lesson_of("lesson", document([{"turned": ["star", 90]}]))
    phrase = Phrase(1, torch.tensor([False, True, True]), [0] * len(PHRASE_FIELDS), [None, None])
    phrase.verdict, phrase.objects, phrase.confidence = Verdict.FOUND, {0: 0}, confidence
    read = SimpleNamespace(
        phrases=[phrase], clauses=[ReadClause(clause.instruction, {"subject": phrase}, np.zeros(0))]
    )
    aligned = Alignment([clause], [Probe(read, prompt.table(), ["star"])], np.ones(3))
    assert [label.taught for label in aligned.labels] == [taught]
    assert aligned.numbers.tolist() == [-1, 0, 0]


@pytest.mark.parametrize("seed", range(5))
def test_a_lesson_changes_its_own_words_wholly_and_the_words_beyond_its_reach_not_at_all(seed):
    torch.manual_seed(seed)
    keys, others, changes = torch.randn(3, 64), torch.randn(200, 64), torch.randn(3, 64)
    others[:3] = keys + 0.5 * torch.randn(3, 64)
    lessons = Lessons.of(keys, distances(others, keys).amin(0), changes)
    assert torch.equal(lessons(others), others)
    assert torch.allclose(lessons(keys), keys + changes)
    assert torch.equal(lessons.joined(Lessons.of(keys[:0], torch.ones(0), keys[:0]))(keys), lessons(keys))


def test_a_word_that_other_prompts_share_is_left_alone():
    assert usable_keys(torch.tensor([0.3, 0.01, 0.02])).tolist() == [True, False, True]
    assert usable_keys(torch.tensor([0.01, 0.01])).all()

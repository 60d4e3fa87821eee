"""The suites of what people ask. No test prints a held-out prompt."""

import hashlib

import pytest
from support import document

from vima_core.evaluation.cases import DECLINED, WRONG_MOVE, Case, CaseSuite
from vima_core.evaluation.config import EvalConfig
from vima_core.evaluation.families import FAMILIES, Families
from vima_core.evaluation.follow_ups import FollowUps
from vima_core.evaluation.frozen_sets import FrozenSet
from vima_core.tasks.goals import goal_of
from vima_core.tasks.language.patterns import colourless, load_wordings, set_aside
from vima_core.tasks.language.utterance import Piece, skeletons
from vima_core.world.workspace import SPOTS

FROZEN = {
    "families": "7f5ac3fa57aa19a9",
    "visitors": "a2b86113a52bbaf6",
    "follow-ups": "f50fb6905cca58be",
    "declines": "97210853ba57f720",
}
EXPERT = EvalConfig("", 99, "expert", wordings="validation")


@pytest.mark.parametrize("name", FROZEN)
def test_the_held_out_sets_are_as_they_were_frozen(name):
    assert hashlib.sha256(repr(load_wordings(f"{name}-held-out")).encode()).hexdigest()[:16] == FROZEN[name]


@pytest.mark.parametrize(("name", "count"), [("visitors", 300), ("declines", 210)])
def test_every_held_out_prompt_reads_and_is_kept_from_training(name, count):
    suite = FrozenSet(EvalConfig("", 0, "expert", wordings="held-out"), name)
    cases = [suite.case(part, index) for part in suite.parts() for index in range(suite.size(part, None))]
    assert len(cases) == count
    assert sum(colourless(case.readings[0].text) not in {"", *set_aside()} for case in cases) == 0


@pytest.mark.parametrize("family", FAMILIES)
def test_a_family_has_work_that_can_be_done_and_its_words_are_kept_from_training(family):
    suite = Families(EXPERT)
    assert suite.attempt(family, 1) is None
    text = suite.case(family, 0).readings[0].text
    assert "{" not in text
    assert skeletons([Piece(text)]) & set_aside()


def test_a_gap_is_asked_for_only_where_the_table_has_room():
    suite = Families(EvalConfig("", 7, "expert", wordings="validation"))
    for index in range(30):
        prompt = suite.case("by_amount", index).readings[0]
        assert goal_of(prompt)[0][0].margin(SPOTS, prompt.table()).max() > -0.05


@pytest.mark.parametrize(
    ("text", "goals", "reasons", "cause"),
    [
        ("Put the star in the bowl.", [{"inside": ["star", "bowl"]}], (), None),
        (
            "Put the star in the bowl.",
            [{"inside": ["heart", "bowl"]}, {"inside": ["star", "bowl"]}],
            (),
            None,
        ),
        ("Put the star in the bowl.", [{"inside": ["heart", "bowl"]}], ("unclear",), WRONG_MOVE),
        ("Put the star in the bowl.", [{"idle": True}], ("unclear",), WRONG_MOVE),
        ("Do not move the star.", [{"inside": ["star", "bowl"]}], (), DECLINED),
        ("Do not move the star.", [{"inside": ["star", "bowl"]}], ("forbidden",), None),
    ],
)
def test_a_case_passes_by_any_goal_or_by_a_right_refusal(text, goals, reasons, cause):
    class One(CaseSuite):
        def parts(self):
            return ["one"]

        def case(self, part, index):
            return Case([document([goal], text) for goal in goals], reasons)

    assert One(EvalConfig("", 0, "studio")).attempt("one", 0) == cause


@pytest.mark.parametrize("part", FollowUps(EXPERT).parts())
def test_a_follow_up_has_work_that_can_be_done(part):
    suite = FollowUps(EXPERT)
    assert suite.attempt(part, 1) is None
    (prompt,) = suite.documents(part, 1)
    assert len(prompt.turns) + len(prompt.events) == 1

"""The shipped `studio` checkpoint, in people's own words."""

import pytest
from support import ROOT, document, thing

from vima_core.evaluation.exam import Exam
from vima_core.evaluation.listening import attempt
from vima_core.language.suite import PARTS
from vima_core.prompt import read_document
from vima_core.rollout import make_pilot, outcome_of

EXAMPLES = sorted((ROOT / "prompts" / "writing").glob("*.yaml"))


def outcome(prompt):
    return outcome_of(prompt, make_pilot(prompt, "studio", "detector"))


@pytest.mark.parametrize("part", PARTS)
def test_it_passes_fresh_questions(part):
    """A guard against breakage. The rates are in docs/results.md, and those of order and frames are lower."""
    exam, least = Exam("", 99, "studio", wordings="trained"), 7 if part in ("order", "frames") else 10
    assert sum(attempt(exam, part, index) is None for index in range(12)) >= least


def test_without_the_words_it_fails():
    exam = Exam("", 99, "studio", blank=True, wordings="trained")
    assert sum(attempt(exam, "moving", index) is None for index in range(10)) <= 1


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_each_example_ends_as_the_docs_say(path):
    prompt = read_document(path)
    assert outcome(prompt).verdict == ("failure" if path.stem.startswith("fails") else "success")
    assert outcome_of(prompt, make_pilot(prompt, "expert", "detector")).faults == []
    assert f"writing/{path.stem}.jpg" in (ROOT / "docs" / "writing-prompts.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("put the star on the heart", {"on": ["star", "heart"]}),
        ("put the heart on the star", {"on": ["heart", "star"]}),
        ("PUT THE HEART LEFT OF THE CROSS", {"left_of": ["heart", "cross"]}),
        ("PUT THE HEART RIGHT OF THE CROSS", {"right_of": ["heart", "cross"]}),
        ("Put the green one in the bowl.", {"inside": ["heart", "bowl"]}),
        ("Do not put the green one in the bowl.", {"idle": True}),
        ("Put the purple one in the bowl.", {"idle": True}),
        ("Put the heart behind the bowl, not in it", {"behind": ["heart", "bowl"]}),
        ("florp the wug", {"idle": True}),
    ],
)
def test_one_word_decides_on_one_table(text, rule):
    assert outcome(document([rule], text, cross=thing("cross", "yellow", 0.35, -0.05))).faults == []

"""The shipped `studio` checkpoint, in people's own words."""

from functools import cache

import pytest
from support import ROOT, document, thing

from vima_core.evaluation.config import EvalConfig
from vima_core.evaluation.wording_suite import WordingSuite
from vima_core.prompt import read_document
from vima_core.runs.rollout import outcome_of
from vima_core.tasks.language.suite import PARTS

EXAMPLES = sorted((ROOT / "prompts" / "writing").glob("*.yaml"))
WEAKEST = ("order", "frames")
SHORT = {"recovery": (12, 8), "tables": (12, 7), "order": (80, 46)}
"""The parts in which `studio` misses the mark below, with the episodes and the least to pass."""


def marked(parts):
    missed = pytest.mark.xfail(reason="studio is below the last release here; see docs/results.md")
    return [pytest.param(part, marks=[missed] * (part in SHORT)) for part in parts]


@cache
def successes(part, episodes):
    config = EvalConfig("", 99, "studio", wordings="trained")
    return sum(WordingSuite(config).attempt(part, index) is None for index in range(episodes))


def outcome(prompt):
    return outcome_of(prompt, "studio")


@pytest.mark.parametrize("part", marked(part for part in PARTS if part not in WEAKEST))
def test_it_passes_fresh_questions(part):
    assert successes(part, 12) >= 10


@pytest.mark.parametrize("part", marked(WEAKEST))
def test_its_weakest_parts_are_near_the_last_releases_rate(part):
    """A policy at 85% passes 98 times in 100, and one at 65% passes 3 times."""
    assert successes(part, 80) >= 61


@pytest.mark.parametrize("part", SHORT)
def test_the_parts_that_fall_short_get_no_worse(part):
    episodes, least = SHORT[part]
    assert successes(part, episodes) >= least


def test_without_the_words_it_fails():
    config = EvalConfig("", 99, "studio", blank=True, wordings="trained")
    assert sum(WordingSuite(config).attempt("moving", index) is None for index in range(10)) <= 1


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_each_example_ends_as_the_docs_say(path):
    prompt = read_document(path)
    assert outcome(prompt).verdict == ("failure" if path.stem.startswith("fails") else "success")
    assert outcome_of(prompt, "expert").faults == []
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

"""The things to try, and what "How VIMA works" tells its reader to do."""

import pytest
from numpy.random import default_rng
from support import by_expert, document, episode, thing

from vima_core.prompt import parse_document
from vima_core.runs.record import WhatIf
from vima_core.runs.rollout import outcome_of
from vima_core.tasks.benchmark import TASKS
from vima_studio.home import Home
from vima_studio.library.examples import guide
from vima_studio.studio import Studio
from vima_studio.studio.suggestions import suggestions, things_to_try

CHAPTERS = {each.file.removeprefix("guide/").removesuffix(".yaml"): each for each in guide().examples}


def tries(prompt):
    return [parse_document(prompt.model_dump() | each.model_dump()) for each in suggestions(prompt)]


def test_the_policy_does_every_thing_to_try_on_the_opening_table():
    offered = tries(guide().examples[0].document())
    assert len(offered) == len(things_to_try())
    assert [each.text for each in offered if outcome_of(each, "studio").verdict != "success"] == []


def test_what_is_offered_on_a_task_s_table_can_be_done():
    offered = [each for task in TASKS for each in tries(episode(task))]
    chosen = [offered[index] for index in default_rng(0).choice(len(offered), 20, replace=False)]
    assert [each.text for each in chosen if by_expert(each).verdict != "success"] == []


def test_nothing_is_offered_that_is_unclear_covered_or_done():
    twins = document(heart=thing("star", "red", 0.62, -0.05))
    assert tries(twins) == tries(document().model_copy(update={"tool": "spatula"})) == []
    assert [each.text for each in tries(document(star=thing("star", "red", 0.5, 0.25)))] == [
        "Turn {heart} 90° clockwise."
    ]
    patterned = document(
        star=thing("star", "tiger", 0.45, -0.25), heart=thing("star", "granite", 0.62, -0.05)
    )
    assert all("{" in each.text for each in tries(patterned))


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    return Studio(Home(tmp_path_factory.mktemp("home")))


def first_step(studio, chapter):
    record = studio.run(CHAPTERS[chapter].document(), video=False, save=False).record
    return record, record.decisions[0]


@pytest.mark.parametrize("count", [1, 3])
def test_a_false_detection_is_shrugged_off(studio, count):
    record, before = first_step(studio, "false-detection")
    after = studio.what_if(record, WhatIf(false_detections=count)).decision
    assert (len(after.sight.labels), after.intent) == (len(before.sight.labels) + count, before.intent)


def test_a_missed_detection_is_fatal(studio):
    record, before = first_step(studio, "missed-detection")
    after = studio.what_if(record, WhatIf(hidden=[before.picks.index(max(before.picks))])).decision
    assert ("{flower}" in before.intent, "{flower}" in after.intent) == (True, False)


def test_studio_passes_the_task_that_bench_fails():
    assert outcome_of(CHAPTERS["what-l4-hides"].document(), "studio").verdict == "success"

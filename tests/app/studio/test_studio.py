"""The use cases, from Python."""

import csv
import io
import re
from itertools import count

import pytest
from support import STAR, document, episode, thing

from vima_core.analysis.experiment import layout
from vima_core.errors import UserError
from vima_core.prompt import read_document
from vima_core.runs.recorder import states
from vima_core.runs.replay import moments_of, states_of
from vima_core.utils.cancellation import CancelledError, cancelled_when
from vima_studio.studio import Studio, WhatIf


@pytest.fixture
def studio():
    """These do not depend on the kind of database."""
    return Studio()


def recorded(studio, prompt, policy="studio"):
    return studio.run(prompt, policy, video=False, save=False).record


@pytest.mark.parametrize("task", ["pick_in_order_then_restore", "sweep_without_exceeding", "twist"])
def test_a_run_replays_exactly_and_is_decided_alike_when_asked_again(studio, task):
    record = recorded(studio, episode(task))
    assert [states(scene) for scene in states_of(record)[0][1:]] == [step.objects for step in record.steps]
    heights = [moment.tool[2] for moment in moments_of(record)]
    assert len(heights) == record.frames
    for step in record.steps:
        assert [heights[frame] < heights[step.last_frame] - 0.02 for frame in step.touches] == [True, True]
    for index, decision in enumerate(record.decisions):
        again = studio.what_if(record, WhatIf(step=index)).decision
        assert (again.intent, again.sight) == (decision.intent, decision.sight)
        assert again.confidence == pytest.approx(decision.confidence, abs=0.002)


def test_evidence_finds_the_word_that_decides(studio):
    record = recorded(studio, document(text="Please do not put the {star} in the {bowl}."))
    removals = {each.text: each for each in studio.evidence(record, 0)}
    assert (removals["not"].shift > 0.9, removals["not"].instead) == (True, "Move {star} into {bowl}")
    assert (removals["Please"].shift < 0.1, removals["Please"].instead) == (True, None)


@pytest.mark.parametrize("name", ["09-same-colour", "03-leftmost"])
def test_evidence_tells_of_another_decision_just_when_the_shorter_prompt_gets_one(studio, name):
    prompt = read_document(STAR.parent / "writing" / f"{name}.yaml").model_copy(update={"max_steps": 1})
    record = recorded(studio, prompt)
    removals = studio.evidence(record, 0)
    (removal,) = (each for each in removals if each.text in ("star", "leftmost"))
    shorter = prompt.model_copy(update={"text": re.sub(r"\{star\}|leftmost", "", prompt.text)})
    assert (removal.instead or record.decisions[0].intent) == recorded(studio, shorter).decisions[0].intent
    assert record.decisions[0].intent not in [each.instead for each in removals]


def test_evidence_stops_when_its_caller_leaves(studio, filmed):
    asked = count()
    with cancelled_when(lambda: next(asked) > 3), pytest.raises(CancelledError):
        studio.evidence(filmed[1], 0)


def test_one_step_is_not_called_steps(studio):
    prompt = read_document(STAR.with_name("build-a-tower.yaml")).model_copy(update={"max_steps": 1})
    assert "It had not stopped after 1 step." in recorded(studio, prompt, "expert").faults


def test_evidence_takes_a_long_prompt_in_runs_of_words_and_leaves_none_out(studio):
    text = "Take your time, as there is no hurry at all. " * 6 + "Put the {star} in the {bowl}."
    removals = studio.evidence(recorded(studio, document(text=text)), 0)
    assert "".join(each.text for each in removals).replace(" ", "") == re.sub("[ {}]", "", text)
    assert (len(removals) < 60, [each.text for each in removals if each.chip]) == (True, ["star", "bowl"])


def test_a_missed_picture_changes_the_decision(studio):
    record = recorded(studio, document(text="Put the {star} in the {bowl}."))
    answer = studio.what_if(record, WhatIf(hidden_in_pictures={0: [0]}))
    assert [len(picture.labels) for picture in answer.reading.pictures] == [0, 1]
    assert answer.decision.options != record.decisions[0].options
    with pytest.raises(UserError, match="scripted expert"):
        studio.evidence(recorded(studio, read_document(STAR), "expert"), 0)


@pytest.mark.parametrize("index", range(8))
def test_a_layout_keeps_the_leftmost_leftmost_and_leaves_work_to_do(index):
    prompt = document(
        [{"left_of": ["star", "bowl"]}], "the leftmost star", other=thing("star", "blue", 0.35, 0)
    )
    table = layout(prompt, 3, index).table()
    assert table["star"].at[1] < table["other"].at[1]
    assert table["star"].at != prompt.table()["star"].at


def test_an_experiment_repeats_and_its_cells_are_whole_runs(studio):
    prompts = [
        document([{"inside": ["star", "bowl"]}], text) for text in ("=1+1", "Put the star in the bowl")
    ]
    cells = list(studio.experiment(prompts, 2, seed=5))
    assert cells == list(studio.experiment(prompts, 2, seed=5))
    assert cells[0].document.objects == cells[1].document.objects != cells[2].document.objects
    assert [cell.verdict for cell in cells] == ["failure", "success"] * 2
    assert recorded(studio, cells[3].document).steps[-1].objects == cells[3].objects
    assert list(csv.reader(io.StringIO(studio.to_csv(cells))))[1][:3] == ["1", "'=1+1", "1"]


def test_a_frame_from_another_table_brings_its_objects_as_pictures(studio):
    source = document([{"on": ["star", "heart"]}], star=thing("cross", "tiger", 0.45, -0.25))
    prompt = studio.take_frame(document(), recorded(studio, source, "expert"), 1)
    assert (prompt.objects["star 2"].shape, prompt.objects["star 2"].at) == ("cross", None)
    assert prompt.frame("frame 1")["star 2"].rests_on(prompt.frame("frame 1")["heart"])


def test_a_collection_keeps_its_order_and_a_bad_change_loses_nothing(studio):
    first, second = (studio.run(read_document(STAR), "expert", video=False).id for _ in range(2))
    collections = studio.library.collections
    made = collections.save("Lecture", [first, second])
    assert [each.id for each in collections.save("Week 1", [second, first], made.id).items] == [second, first]
    with pytest.raises(UserError, match="no prompt 'absent'"):
        collections.save("Week 2", [first, "absent"], made.id)
    assert [(each.title, len(each.items)) for each in collections.all() if not each.curated] == [
        ("Week 1", 2)
    ]


def test_a_run_is_saved_only_with_the_table_that_it_had(studio):
    pile = {"heart": thing("heart", "green", 0.45, -0.25), "frames": {"f": {"bowl": {}}}}
    prompt = document([{"inside": ["heart", "bowl"]}], **pile)
    run = studio.hold(studio.run(prompt, "expert", video=False, save=False))
    spelt_out = document(prompt.goal, **pile | {"frames": {"f": {"bowl": {"at": [0.5, 0.25], "yaw": 0}}}})
    restacked = prompt.model_copy(update={"objects": dict(reversed(prompt.objects.items()))})
    assert [studio.save(each, run).verdict for each in (spelt_out, restacked)] == ["success", None]


def test_runs_on_different_layouts_part_only_where_they_do_different_things(studio):
    prompt = document([{"inside": ["star", "bowl"]}])
    first, second, other = (
        recorded(studio, each, "expert")
        for each in (
            prompt,
            studio.shuffle(prompt, 1),
            studio.shuffle(document([{"inside": ["heart", "bowl"]}]), 1),
        )
    )
    assert [studio.compare(first, each).parting_step for each in (second, other)] == [None, 0]


def test_a_prompt_may_be_a_path_or_a_dictionary(studio):
    prompt = read_document(str(STAR))
    assert [recorded(studio, each, "expert").document for each in (str(STAR), prompt.model_dump())] == [
        prompt
    ] * 2
    with pytest.raises(UserError, match="objects: is missing"):
        studio.run({"text": "Go."})


def test_a_place_in_the_goal_is_shuffled_with_what_is_there(studio):
    moved = studio.shuffle(document([{"at": ["star", [0.5, 0.25]]}]), 1)
    assert moved.goal[0].at[1] == moved.objects["bowl"].at != (0.5, 0.25)


def test_another_checkpoint_is_not_asked_about_a_run(studio):
    with pytest.raises(UserError, match="has changed since this run"):
        studio.evidence(recorded(studio, read_document(STAR)), 0, "bench")


def test_the_example_in_the_docs_runs(capsys, monkeypatch):
    monkeypatch.chdir(STAR.parents[1])
    code = (STAR.parents[1] / "docs" / "api.md").read_text(encoding="utf-8").split("```")[1]
    exec(code.removeprefix("python"), {})
    assert capsys.readouterr().out.startswith("success")

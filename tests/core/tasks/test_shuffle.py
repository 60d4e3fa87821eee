import math

import pytest
from numpy.random import default_rng
from support import ROOT, by_expert, thing

from vima_core.analysis.experiment import layout
from vima_core.prompt import parse_document, read_document
from vima_core.tasks.shuffle import shuffled

ROWS = {
    "a": thing("block", "red", 0.35, -0.3),
    "b": thing("block", "green", 0.42, -0.1),
    "c": thing("block", "blue", 0.33, 0.1),
    "d": thing("block", "yellow", 0.38, 0.35),
    "pan": thing("pan", "red", 0.63, -0.32),
    "bowl": thing("bowl", "green", 0.63, 0.3),
}


def tables(text, subject, **more):
    prompt = parse_document({"text": text, "objects": ROWS | more, "goal": [{"inside": [subject, "pan"]}]})
    found = [{name: it.at for name, it in layout(prompt, 0, index).objects.items()} for index in range(4)]
    assert len({table[subject] for table in found}) == 4
    return found


def test_the_nth_from_a_side_stays_so():
    for table in tables("Put the second block from the left in the pan.", "b"):
        assert sorted("abcd", key=lambda name: table[name][1])[1] == "b"


def test_the_nearest_to_another_stays_so():
    for table in tables("Put the block closest to the bowl in the pan.", "d"):
        assert min("abcd", key=lambda name: math.dist(table[name], table["bowl"])) == "d"


def test_the_one_to_a_side_of_another_stays_so():
    for table in tables(
        "Put the block right of the bowl in the pan.", "d", d=thing("block", "yellow", 0.38, 0.42)
    ):
        assert [name for name in "abcd" if table[name][1] > table["bowl"][1] + 0.02] == ["d"]


def test_words_that_name_no_place_leave_the_order_free():
    found = tables("Put the green block in the pan.", "b", third=thing("bowl", "blue", 0.63, 0.02))
    assert len({tuple(sorted("abcd", key=lambda name: table[name][1])) for table in found}) > 1


@pytest.mark.parametrize("seed", range(4))
def test_a_crowded_table_always_gets_a_new_layout(seed):
    prompt = read_document(ROOT / "prompts" / "tasks" / "17-pick-in-order-then-restore.yaml")
    moved = shuffled(prompt, default_rng(seed))
    assert max(math.dist(it.at, moved.objects[name].at) for name, it in prompt.objects.items() if it.at) > 0.2
    assert by_expert(moved).faults == []


def test_an_offset_stays_on_the_table():
    goal = [{"offset": {"object": "a", "direction": "right", "by": 0.6}}]
    prompt = parse_document({"text": "Do it.", "objects": ROWS, "goal": goal})
    assert all(shuffled(prompt, default_rng(seed)).objects["a"].at[1] <= -0.1 for seed in range(6))

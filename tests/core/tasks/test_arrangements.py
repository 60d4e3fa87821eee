"""Goals on several objects, and moves by an amount: the judge and the expert."""

import math

import pytest
import yaml
from numpy.random import default_rng
from support import by_expert, document, judged, thing

from vima_core.errors import UserError
from vima_core.prompt import parse_document
from vima_core.prompt.rules import Rule
from vima_core.prompt.writing import to_yaml
from vima_core.tasks.shuffle import shuffled

ABC, ABCD = ["a", "b", "c"], ["a", "b", "c", "d"]
PLACES = {"a": (0.33, -0.4), "b": (0.68, -0.3), "c": (0.33, 0.05), "d": (0.68, 0.42)}


def blocks(*goal, text="Do it.", **more):
    colours = ("red", "green", "blue", "yellow")
    objects = {
        name: thing("block", colour, *at) for (name, at), colour in zip(PLACES.items(), colours, strict=True)
    }
    return parse_document({"text": text, "objects": objects | more, "goal": list(goal), "max_steps": 20})


def row(names, start=(0.5, -0.2), step=(0, 0.11)):
    return [(name, (start[0] + n * step[0], start[1] + n * step[1])) for n, name in enumerate(names)]


def pile(names, at=(0.5, 0.2)):
    return [(name, at) for name in names]


def ring(names, centre=(0.5, -0.1), radius=0.12, span=360):
    angles = (math.radians(n * span / len(names)) for n in range(len(names)))
    return [
        (name, (centre[0] + radius * math.cos(it), centre[1] + radius * math.sin(it)))
        for name, it in zip(names, angles, strict=True)
    ]


@pytest.mark.parametrize(
    ("rule", "moves", "fault"),
    [
        ({"tower": ABC}, pile("cab"), None),
        ({"tower": ABC}, pile("bc", PLACES["a"]), None),
        ({"tower": ABC}, pile("ab"), "a, b and c are not one tower"),
        ({"tower": ABC}, pile("adbc"), "b does not rest on a"),
        ({"tower": {"of": ABC, "ordered": True}}, pile("abc"), None),
        ({"tower": {"of": ABC, "ordered": True}}, pile("acb"), "stacked as a, c and b, from the bottom up"),
        ({"tower": {"of": ABC, "area": "middle"}}, pile("bca", (0.5, 0)), None),
        ({"tower": {"of": ABC, "area": "middle"}}, pile("bca"), "b is not at the middle"),
        ({"tower": {"of": ABC, "on": "d"}}, pile("bca", PLACES["d"]), None),
        ({"tower": {"of": ABC, "on": "d"}}, pile("bca"), "cm off d"),
        ({"line": ABC}, row("cab"), None),
        ({"line": ABC}, [*row("ab"), ("c", (0.6, -0.15))], "not in a line"),
        ({"line": ABC}, [*row("ab"), ("c", (0.5, 0.3))], "b and c are too far apart"),
        ({"line": ABC}, pile("abc"), "not all on the bare table"),
        ({"line": {"of": ABC, "direction": "vertical"}}, row("abc", (0.39, 0.2), (0.11, 0)), None),
        ({"line": {"of": ABC, "direction": "vertical"}}, row("abc"), "90° from vertical"),
        ({"line": {"of": ABC, "direction": "diagonal"}}, row("abc", (0.6, -0.15), (-0.08, -0.08)), None),
        ({"line": {"of": ABC, "direction": "diagonal"}}, row("abc"), "45° from diagonal"),
        ({"line": {"of": ABC, "order": "listed"}}, row("abc"), None),
        ({"line": {"of": ABC, "order": "listed"}}, row("cba"), "in the order c, b and a"),
        ({"line": {"of": ABC, "order": "either way"}}, row("cba"), None),
        ({"line": {"of": ABC, "order": "either way"}}, row("bac"), "in the order"),
        ({"circle": ABCD}, ring("abcd"), None),
        ({"circle": ABCD}, ring("abcd", radius=0.2, span=150), "not spread evenly"),
        ({"circle": ABCD}, row("abcd"), "circle"),
        ({"circle": {"of": ABC, "around": "d"}}, ring("abc"), "around d"),
        ({"corners": ABC}, [("b", (0.69, -0.44)), ("c", (0.31, 0.44))], None),
        ({"corners": ABC}, [("b", (0.31, 0.44)), ("c", (0.385, 0.365))], "has none of its own"),
        ({"grouped": [["a", "b"], ["c", "d"]]}, [("b", (0.33, -0.3)), ("d", PLACES["c"])], None),
        ({"grouped": [["a", "b"], ["c", "d"]]}, row("abcd"), "c is with a"),
        ({"grouped": [["a", "b"], ["c", "d"]]}, [("b", PLACES["a"])], "d is not with c"),
        ({"offset": {"object": "c", "direction": "left", "by": 0.1}}, [("c", (0.34, -0.06))], None),
        ({"offset": {"object": "c", "direction": "left", "by": 0.1}}, [("c", (0.33, 0.15))], "20 cm from"),
        ({"offset": {"object": "c", "direction": "left", "by": 0.02}}, [], "2 cm from"),
        ({"offset": {"object": "c", "direction": "front", "by": [0.02, 0.1]}}, [("c", (0.38, 0.05))], None),
        (
            {"offset": {"object": "c", "direction": "front", "by": [0.02, 0.1]}},
            [("c", (0.5, 0.05))],
            "2 to 10",
        ),
        (
            {"offset": {"object": "a", "direction": "right", "by": 0.1, "of": "c"}},
            [("a", (0.33, 0.22))],
            None,
        ),
        (
            {"offset": {"object": "a", "direction": "right", "by": 0.1, "of": "c"}},
            [("a", (0.33, 0.15))],
            "7 to 13",
        ),
        ({"closer": ["a", "c"]}, [("a", (0.33, -0.3))], None),
        ({"closer": ["a", "c"]}, [("a", (0.33, -0.38))], "not clearly closer"),
        ({"closer": ["a", "c"]}, [("a", PLACES["c"])], "lies on c"),
        ({"farther": ["c", "a"]}, [("c", (0.33, 0.15))], None),
        ({"farther": ["c", "a"]}, [("c", (0.33, -0.1))], "not clearly farther"),
        ({"turned": ["a", 5]}, [], "5° from its angle"),
        ({"turned": ["a", -7]}, [("a", PLACES["a"], -7)], None),
    ],
)
def test_the_judge(rule, moves, fault):
    faults = judged(blocks(rule), *moves)
    assert fault in " ".join(faults) if fault else faults == []


def test_an_arrangement_frees_its_members_and_what_lies_on_them_but_no_bystander():
    prompt = blocks({"tower": ABC}, star=thing("star", "red", *PLACES["a"]))
    assert judged(prompt, ("star", (0.5, -0.1)), *pile("abc")) == []
    assert judged(prompt, ("star", (0.5, -0.1)), ("d", (0.35, 0.4)), *pile("abc")) == [
        "d was moved 33 cm, but should have been left alone."
    ]


def test_unstacking_takes_down_all_but_the_bottom():
    prompt = blocks(
        {"unstacked": ABC}, b=thing("block", "green", *PLACES["a"]), c=thing("block", "blue", *PLACES["a"])
    )
    assert judged(prompt, *row("cb")) == []
    assert judged(prompt, *row("c")) == ["b lies on a."]
    assert by_expert(prompt).faults == []


def test_any_of_the_containers_will_do():
    prompt = document([{"inside_any": ["star", "bowl", "pan"]}], pan=thing("pan", "red", 0.35, -0.02))
    assert judged(prompt, ("star", (0.5, 0.25))) == judged(prompt, ("star", (0.35, -0.02))) == []
    assert judged(prompt) == ["star is not in bowl or pan."]


def test_a_word_is_in_order_and_upright():
    letters = {
        name: thing(f"letter {name.upper()}", "red", 0.33, y)
        for name, y in zip("tra", (-0.3, 0, 0.3), strict=True)
    }
    prompt = parse_document({"text": "Spell it.", "objects": letters, "goal": [{"spelt": ["a", "r", "t"]}]})
    upright = [(*move, yaw) for move, yaw in zip(row("art", step=(0, 0.14)), (90, 90, 180), strict=True)]
    assert judged(prompt, *upright) == by_expert(prompt).faults == []
    assert judged(prompt, *row("art", step=(0, 0.14))) == ["a, r and t do not read: a is not upright."]


def test_any_of_its_peers_may_take_a_place_in_an_arrangement():
    prompt = blocks({"tower": ["a", "b"]}, {"either": ABCD})
    assert judged(prompt, ("d", PLACES["c"])) == []
    assert judged(prompt, ("d", PLACES["c"]), ("a", PLACES["c"]), ("b", (0.5, 0)))


def test_arrangements_happen_in_their_stages():
    prompt = blocks({"tower": ABC}, "then", {"line": ABC})
    assert judged(prompt, *pile("abc"), *row("cba")) == by_expert(prompt).faults == []
    assert judged(prompt, *row("abc"))[0].startswith("Stage 1 of 2")


def identical(count, *goal):
    objects = {f"b{n}": thing("shorter block", "red", 0.3, 0.11 * n - 0.44) for n in range(count)}
    return parse_document({"text": "Do it.", "objects": objects, "goal": list(goal)})


@pytest.mark.parametrize("ordered", [False, True])
def test_any_of_many_identical_objects_make_the_tower(ordered):
    prompt = identical(9, {"tower": {"of": ["b0", "b1", "b2", "b3"], "ordered": ordered}})
    assert judged(prompt, *pile(["b8", "b5", "b7"], (0.3, 0.22))) == []


def test_one_object_cannot_take_two_roles():
    assert judged(
        identical(3, {"in_area": ["b0", "middle"]}, {"tower": ["b1", "b2"]}), *pile(["b1", "b2"], (0.5, 0))
    )


def test_each_member_has_peers_of_its_own():
    prompt = blocks({"tower": ["a", "b"]}, {"either": ["a", "c"]}, {"either": ["b", "d"]})
    assert judged(prompt, ("d", PLACES["c"])) == []


def test_a_bystander_is_not_excused_by_being_put_in_the_way():
    assert judged(blocks({"tower": ["a", "b"]}), ("d", PLACES["a"]), ("d", (0.5, 0)), ("b", PLACES["a"]))


def test_a_condition_that_is_repeated_later_is_not_met_too_soon():
    middle, tower = {"in_area": ["a", "middle"]}, {"tower": {"of": ["a", "b"], "ordered": True}}
    assert by_expert(blocks(tower, middle, "then", middle, {"on": ["c", "d"]})).faults == []


def test_a_fixed_object_is_no_member():
    with pytest.raises(UserError, match="'bowl' is fixed to the table"):
        document([{"tower": ["bowl", "star"]}])


RULES = [
    {"tower": ABCD},
    {"tower": {"of": ABCD, "ordered": True, "area": "front left corner"}},
    {"tower": {"of": ["a", "b"], "on": "bowl"}},
    {"line": {"of": ABCD, "direction": "vertical"}},
    {"line": {"of": ABCD, "direction": "diagonal", "order": "listed"}},
    {"circle": ABCD},
    {"circle": {"of": ABC, "around": "d"}},
    {"corners": ABCD},
    {"grouped": [["a", "b"], ["c", "d"]]},
    {"grouped": [ABCD]},
    {"offset": {"object": "c", "direction": "front", "by": 0.07}},
    {"offset": {"object": "c", "direction": "right", "by": [0.02, 0.1]}},
    {"offset": {"object": "a", "direction": "left", "by": [0.12, 0.3], "of": "bowl"}},
    {"closer": ["a", "bowl"]},
    {"farther": ["c", "bowl"]},
]


@pytest.mark.parametrize("rule", RULES, ids=str)
def test_the_expert_meets_it_and_the_file_reads_back(rule):
    prompt = blocks(rule, bowl=thing("bowl", "purple", 0.4, 0.3), d=thing("block", "yellow", 0.52, -0.1))
    outcome = by_expert(prompt)
    assert (outcome.faults, bool(outcome.actions)) == ([], True)
    assert parse_document(yaml.safe_load(to_yaml(prompt))) == prompt


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("kind", ["tower", "line", "circle", "corners"])
def test_the_expert_arranges_from_any_layout(kind, seed):
    prompt = shuffled(blocks({kind: ABCD}, star=thing("star", "red", *PLACES["a"])), default_rng(seed))
    assert by_expert(prompt).faults == []


def test_names_are_found_in_any_case_and_options_are_left_alone():
    prompt = blocks(
        {"Offset": {"Object": "LEFT", "direction": "Left", "by": "0.1"}}, Left=thing("star", "red", 0.5, 0)
    )
    assert prompt.goal == [Rule(offset={"object": "Left", "direction": "left", "by": 0.1})]


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ({"tower": ["a", "a"]}, "'a' twice"),
        ({"tower": {"of": ABC, "on": "d", "area": "middle"}}, "not both"),
        ({"tower": {"of": ABC, "orderd": True}}, "Did you mean 'ordered'"),
        ({"grouped": [["a"], ["b", "moon"]]}, "'moon' is not on the table"),
        ({"circle": ["a", "b"]}, "at least 3"),
        ({"offset": {"object": "a", "direction": "left", "by": 0.2}}, "off the table"),
        ({"offset": {"object": "a", "direction": "right", "by": 10}}, "less than or equal to 1"),
        ({"offset": {"object": "a", "direction": "right", "by": [0.2, 0.1]}}, "least, most"),
    ],
)
def test_bad_rules_are_named(rule, words):
    with pytest.raises(UserError, match=words):
        blocks(rule)

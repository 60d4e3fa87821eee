"""The goal rules of free wording, on states that are built here."""

import numpy as np
import pytest
import shapely
from numpy.random import default_rng
from support import by_expert, document, judged, thing

from vima_core.errors import UserError
from vima_core.tasks.goals.free_space import distances
from vima_core.tasks.language.tables import lay_table
from vima_core.world.workspace import SPOTS


@pytest.mark.parametrize(
    ("rule", "at", "met"),
    [
        ({"next_to": ["star", "heart"]}, (0.62, -0.18), True),
        ({"next_to": ["star", "heart"]}, (0.5, -0.05), True),
        ({"next_to": ["star", "heart"]}, (0.62, -0.26), False),
        ({"next_to": ["star", "heart"]}, (0.62, -0.05), False),
        ({"between": ["star", "heart", "bowl"]}, (0.57, 0.08), True),
        ({"between": ["star", "heart", "bowl"]}, (0.66, 0.13), False),
        ({"between": ["star", "heart", "bowl"]}, (0.5, 0.25), False),
        ({"in_area": ["star", "middle"]}, (0.47, 0.03), True),
        ({"in_area": ["star", "middle"]}, (0.4, 0.0), False),
        ({"in_area": ["star", "back left corner"]}, (0.31, -0.44), True),
        ({"in_area": ["star", "back left corner"]}, (0.31, 0.44), False),
        ({"in_area": ["star", "back left corner"]}, (0.69, -0.44), False),
        ({"in_area": ["star", "any corner"]}, (0.69, 0.44), True),
        ({"in_area": ["star", "any corner"]}, (0.5, -0.44), False),
        ({"in_area": ["star", "left edge"]}, (0.5, -0.44), True),
    ],
)
def test_regions(rule, at, met):
    assert (judged(document([rule]), ("star", at)) == []) == met


def test_out_of_means_on_the_bare_table():
    prompt = document([{"out_of": ["star", "bowl"]}], star=thing("star", "red", 0.5, 0.25))
    assert judged(prompt, ("star", (0.35, 0.0))) == []
    assert judged(prompt, ("star", (0.52, 0.27))) == ["star is still in bowl, by 7 cm."]
    assert judged(prompt, ("star", (0.62, -0.05))) == ["star lies on heart."]


def test_a_swap_needs_both_moves():
    prompt = document([{"swapped": ["star", "heart"]}])
    moves = ("star", (0.35, 0.0)), ("heart", (0.45, -0.25)), ("star", (0.62, -0.05))
    assert judged(prompt, *moves) == []
    assert judged(prompt, *moves[:2])


def test_either_lets_any_one_stand_in_but_not_both():
    prompt = document([{"inside": ["star", "bowl"]}, {"either": ["star", "heart"]}])
    star, heart = ("star", (0.5, 0.25)), ("heart", (0.5, 0.25))
    assert judged(prompt, star) == judged(prompt, heart) == []
    assert judged(prompt, star, heart)


def test_exactly_tells_an_object_from_its_twin():
    twins = {"twin": thing("star", "red", 0.35, 0.0), "other bowl": thing("bowl", "blue", 0.65, -0.35)}
    rule, there, elsewhere = {"inside": ["star", "bowl"]}, (0.5, 0.25), (0.65, -0.35)
    assert judged(document([rule], **twins), ("twin", elsewhere)) == []
    strict = document([rule, {"exactly": "star"}, {"exactly": "bowl"}], **twins)
    assert judged(strict, ("star", there)) == []
    assert judged(strict, ("twin", there))
    assert judged(strict, ("star", elsewhere))


def test_a_later_stage_may_redo_what_an_earlier_one_undid():
    goal = [{"at": ["heart", [0.35, 0.05]]}, "then", {"left_of": ["star", "heart"]}]
    prompt = document(goal, star=thing("star", "red", 0.62, -0.2))
    assert judged(prompt, ("heart", (0.35, 0.05)), ("star", (0.35, -0.1))) == []


def test_a_turn_after_a_move_happens_where_the_object_then_is():
    prompt = document(
        [{"inside": ["heart", "bowl"]}, "then", {"turned": ["heart", 90]}, "then", {"back": "heart"}]
    )
    there, turned = ("heart", (0.5, 0.25)), ("heart", (0.5, 0.25), 90)
    assert judged(prompt, there, turned, ("heart", (0.62, -0.05), 0)) == []
    assert judged(prompt, there, turned, ("heart", (0.62, -0.05), 90))
    assert by_expert(prompt).faults == []


def test_the_expert_exchanges_the_contents_of_two_containers():
    goal = [{"inside": ["star", "pan"]}, {"inside": ["heart", "bowl"]}]
    filled = {"star": thing("star", "red", 0.5, 0.25), "heart": thing("heart", "green", 0.5, -0.3)}
    assert by_expert(document(goal, pan=thing("pan", "red", 0.5, -0.3), **filled)).faults == []


def test_the_expert_moves_a_landmark_before_what_goes_beside_it():
    outcome = by_expert(document([{"left_of": ["star", "heart"]}, {"at": ["heart", [0.32, 0.05]]}]))
    assert (outcome.faults, len(outcome.actions)) == ([], 2)


def test_idle_fails_any_step():
    prompt = document([{"idle": "true"}])
    assert judged(prompt) == []
    assert judged(prompt, ("star", (0.45, -0.25))) == ["It acted, but should have done nothing."]
    assert len(by_expert(prompt).history) == 1


def test_the_expert_takes_a_free_spot_and_parks_only_when_there_is_none():
    middle = [{"in_area": ["star", "middle"]}]
    roomy, full = (document(middle, block=thing("cross", "tiger", 0.5, y)) for y in (-0.13, 0.0))
    assert [len(by_expert(each).history) - 1 for each in (roomy, full)] == [1, 2]
    assert by_expert(full).faults == []


@pytest.mark.parametrize(
    ("goal", "words"),
    [
        ([{"idle": True}, {"back": "star"}], "whole goal"),
        ([{"idle": False}], "idle: true"),
        ([{"either": ["star", "heart"]}], "no object that the goal moves"),
        ([{"between": ["star", "heart", "heart"]}], "'heart' twice"),
        ([{"in_area": ["star", "centre"]}], "'middle'"),
        ([{"back": "star"}, {"exactly": "heart"}], "an object that the goal does not"),
        ([{"back": "moon"}], "not on the table"),
    ],
)
def test_bad_rules_are_named(goal, words):
    with pytest.raises(UserError, match=words):
        document(goal)


@pytest.mark.parametrize("seed", range(8))
def test_distances_agree_with_shapely(seed):
    for each in lay_table(default_rng(seed), 12).values():
        body, points = each.body(), shapely.points(SPOTS)
        inside = np.where(shapely.contains(body.silhouette, points), -1, 1)
        expected = inside * shapely.distance(points, body.silhouette.exterior)
        assert distances(SPOTS, body.outline) == pytest.approx(expected, abs=1e-4)

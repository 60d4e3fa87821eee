"""The judge on states that are built here, so that a mistake shared with the expert would show."""

import pytest
from support import document, judged, thing

STAR_IN_BOWL = [{"inside": ["star", "bowl"]}]


def test_inside_needs_the_centre_within_the_footprint():
    prompt = document(STAR_IN_BOWL, bowl=thing("container", "blue", 0.5, 0.25))
    assert judged(prompt, ("star", (0.51, 0.26))) == []
    assert judged(prompt, ("star", (0.5, 0.152))) == ["star is 2 cm outside bowl."]  # VIMA-Bench passes this


def test_a_pile_in_a_container_is_inside():
    prompt = document(STAR_IN_BOWL, heart=thing("heart", "green", 0.5, 0.25))
    assert judged(prompt, ("star", (0.5, 0.25))) == []


def test_on_has_a_direction():
    prompt = document([{"on": ["star", "heart"]}])
    assert judged(prompt, ("star", (0.62, -0.05))) == []
    assert "star does not rest on heart." in judged(prompt, ("heart", (0.45, -0.25)))


def test_the_last_state_counts():
    assert judged(document(STAR_IN_BOWL), ("star", (0.5, 0.25)), ("star", (0.35, -0.1)))


@pytest.mark.parametrize(("offset", "met"), [(0.029, True), (0.031, False)])
def test_a_place_is_met_within_three_centimetres(offset, met):
    assert (judged(document([{"at": ["star", [0.35, 0]]}]), ("star", (0.35 + offset, 0))) == []) == met


@pytest.mark.parametrize(
    ("shape", "yaw", "met"),
    [
        ("heart", -51, True),
        ("heart", -49, False),
        ("heart", 60, False),
        ("star", 12, True),
        ("ring", 7, True),
    ],
)
def test_a_turn_is_met_within_ten_degrees_up_to_symmetry(shape, yaw, met):
    prompt = document([{"turned": ["it", -60]}], it=thing(shape, "tiger", 0.35, 0.0))
    assert (judged(prompt, ("it", (0.35, 0.0), yaw)) == []) == met


@pytest.mark.parametrize(
    ("relation", "at", "met"),
    [
        ("left_of", (0.62, -0.17), True),
        ("left_of", (0.62, 0.07), False),
        ("left_of", (0.62, -0.30), False),
        ("left_of", (0.52, -0.15), False),
        ("right_of", (0.62, 0.07), True),
        ("behind", (0.5, -0.05), True),
        ("in_front_of", (0.74, -0.05), True),
    ],
)
def test_beside(relation, at, met):
    assert (judged(document([{relation: ["star", "heart"]}]), ("star", at)) == []) == met


def test_identical_objects_are_interchangeable_but_only_one_may_move():
    prompt = document(STAR_IN_BOWL, twin=thing("star", "red", 0.35, 0.0))
    assert judged(prompt, ("twin", (0.5, 0.25))) == []
    assert judged(prompt, ("twin", (0.5, 0.25)), ("star", (0.65, -0.4)))


def test_a_bystander_must_stay_even_if_it_is_put_back():
    moves = ("heart", (0.35, 0.0)), ("heart", (0.62, -0.05)), ("star", (0.5, 0.25))
    assert judged(document(STAR_IN_BOWL), *moves) == [
        "heart was moved 27 cm, but should have been left alone."
    ]


def test_a_blocker_may_be_parked_but_not_built_on():
    prompt = document([{"like": "f"}], frames={"f": {"star": {"at": [0.62, -0.05]}}})
    assert judged(prompt, ("heart", (0.35, 0.0)), ("star", (0.62, -0.05))) == []
    assert judged(prompt, ("star", (0.62, -0.05))) == ["star lies on heart."]


def test_stages_happen_in_order():
    prompt = document([*STAR_IN_BOWL, "then", {"inside": ["heart", "bowl"]}])
    star, heart = ("star", (0.5, 0.25)), ("heart", (0.5, 0.25))
    assert judged(prompt, star, heart) == []
    assert judged(prompt, heart, star) == ["heart went to a later stage's goal too soon."]
    assert judged(prompt, star)[0].startswith("Stage 2 of 2: heart")

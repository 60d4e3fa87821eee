"""A goal names objects. A twin stands in only where neither the words nor the table tell the two apart."""

import pytest
from support import by_expert, document, judged, thing

BOWL, FAR_BOWL, STAR, TWIN = (0.5, 0.25), (0.65, -0.35), (0.45, -0.25), (0.35, 0.0)
INTO = [{"inside": ["star", "bowl"]}]


def with_twin(goal, text="Do it.", at=TWIN):
    return document(goal, text, twin=thing("star", "red", *at))


def test_a_move_from_one_bowl_to_its_twin_must_be_made():
    prompt = document(INTO, star=thing("star", "red", *FAR_BOWL), other=thing("bowl", "blue", *FAR_BOWL))
    assert judged(prompt, ("star", BOWL)) == by_expert(prompt).faults == []
    assert judged(prompt)


def test_a_twin_that_is_there_already_does_not_meet_the_goal():
    prompt = with_twin(INTO, at=BOWL)
    assert judged(prompt, ("star", BOWL)) == by_expert(prompt).faults == []
    assert judged(prompt)


def test_twins_must_really_be_swapped():
    prompt = with_twin([{"swapped": ["star", "twin"]}])
    assert (
        judged(prompt, ("star", (0.7, -0.4)), ("twin", STAR), ("star", TWIN))
        == by_expert(prompt).faults
        == []
    )
    assert judged(prompt)


def test_the_twin_that_went_is_the_one_that_must_come_back():
    prompt = with_twin([*INTO, "then", {"back": "star"}])
    assert judged(prompt, ("twin", BOWL), ("twin", TWIN)) == []
    assert judged(prompt, ("twin", BOWL))


def test_a_frame_cannot_tell_twins_apart():
    frames = {"f": {"star": {"at": [0.7, 0.4]}, "twin": {"at": list(STAR)}}}
    prompt = document([{"like": "f"}], frames=frames, twin=thing("star", "red", *TWIN))
    assert judged(prompt, ("twin", (0.7, 0.4))) == []


def test_a_frame_takes_no_twin_of_a_base_that_is_singled_out():
    goal = [{"like": "f"}, {"exactly": "heart"}]
    frames = {"f": {"heart": {}, "star": {"at": [0.62, -0.05]}}}
    prompt = document(goal, frames=frames, twin=thing("heart", "green", *TWIN))
    moves = ("heart", (0.7, -0.4)), ("twin", (0.62, -0.05)), ("star", (0.62, -0.05))
    assert "star is" in " ".join(judged(prompt, *moves))


@pytest.mark.parametrize(
    ("text", "any_star"),
    [
        ("Put a star in the bowl.", True),
        ("Put the {star} into the {bowl}.", True),
        ("Put one of the stars in the bowl on the right.", True),
        ("Right, put a star in the bowl.", True),
        ("Put a star in the right bowl.", True),
        ("Put a {star} on top of the {bowl}.", True),
        ("Put the left star in the bowl.", False),
        ("put the left-most red {star} in the bowl", False),
        ("The star on the left goes in the bowl.", False),
        ("Put the star that's farthest from the bowl in it", False),
        ("Of the stars, put the one nearest to me in the bowl", False),
        ("Put the second star from the right in the bowl", False),
    ],
)
def test_words_can_single_one_out(text, any_star):
    prompt = with_twin(INTO, text)
    assert judged(prompt, ("star", BOWL)) == []
    assert (judged(prompt, ("twin", BOWL)) == []) == any_star


@pytest.mark.parametrize(
    ("text", "any_star"),
    [
        ("Put a star to the right of the heart.", True),
        ("Put a star by the top-right side of the heart.", True),
        ("Put the star on the left to the right of the heart.", False),
    ],
)
def test_a_destination_singles_nothing_out(text, any_star):
    prompt = with_twin([{"right_of": ["star", "heart"]}], text)
    assert (judged(prompt, ("twin", (0.62, 0.07))) == []) == any_star


def test_a_letter_is_singled_out_like_any_shape():
    letters = {name: thing("letter A", "red", *at) for name, at in (("star", STAR), ("twin", TWIN))}
    assert judged(document(INTO, "Put the {star} on the left into the {bowl}.", **letters), ("twin", BOWL))


def test_an_untouched_twin_does_not_stand_in_for_what_must_come_back():
    goal = [{"at": ["heart", list(TWIN)]}, "then", {"back": "heart"}, {"back": "twin"}]
    moves = ("twin", (0.7, -0.4)), ("heart", TWIN), ("heart", (0.62, -0.05))
    assert judged(with_twin(goal), *moves)
    assert judged(with_twin(goal), *moves, ("twin", TWIN)) == []


def test_a_landmark_cannot_be_next_to_itself():
    prompt = document([{"next_to": ["star", "heart"]}, {"either": ["star", "heart"]}])
    assert (bool(judged(prompt)), by_expert(prompt).faults) == (True, [])


def test_what_the_goal_sends_back_may_move():
    prompt = document([{"back": "star"}])
    assert judged(prompt, ("star", BOWL), ("star", STAR)) == []
    assert judged(prompt, ("star", BOWL))

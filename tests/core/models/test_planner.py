"""The planning policy's bookkeeping. Its networks are replaced by what they might say."""

from types import SimpleNamespace

import numpy as np
import pytest
import torch
from support import document

from vima_core.models.loading import load_policy
from vima_core.models.planner.agenda import Order, agenda_of
from vima_core.models.planner.interpretation import Phrase, ReadClause
from vima_core.models.planner.memory import Memory
from vima_core.models.planner.schema import PHRASE_FIELDS, Instruction, Verdict
from vima_core.models.planner.tracking import Tracked, Tracker
from vima_core.runs.episode import Episode
from vima_core.world.workspace import Action

PIECES = ["put", " the", " apple", " in", " the", " bowl", ""]
IDS = [11, 12, 13]


def phrase(words, *tokens, verdict=Verdict.FOUND, following=None):
    span = torch.tensor([at in words for at in range(len(PIECES))])
    objects = dict.fromkeys(tokens, 0)
    return Phrase(words[0], span, [0] * len(PHRASE_FIELDS), [], following, verdict=verdict, objects=objects)


def agenda(*clauses, last=None):
    read = SimpleNamespace(unfinished=False, clauses=[ReadClause(*each, None) for each in clauses])
    return agenda_of(read, PIECES, IDS, last)


def into(subject, **fields):
    return Instruction("into", count=1, **fields), {"subject": subject, "first": phrase([4, 5], 2)}


@pytest.mark.parametrize(
    ("verdict", "reason"),
    [(Verdict.ABSENT, "absent"), (Verdict.FIXED, "cannot"), (Verdict.UNNAMED, "unclear")],
)
def test_a_prompt_with_a_part_that_cannot_be_done_is_not_begun_and_quotes_it(verdict, reason):
    orders, declined = agenda(into(phrase([0], 0)), into(phrase([1, 2], verdict=verdict)))
    assert (orders, declined.reason) == ([], reason)
    assert "“the apple”" in declined.message


@pytest.mark.parametrize(("seen", "moved"), [((0,), 11), ((), 12)])
def test_a_condition_chooses_its_branch(seen, moved):
    clauses = [into(phrase([token], token), guard=word) for token, word in enumerate(("if", "unless"))]
    for _, phrases in clauses:
        phrases["guard"] = phrase([3], *seen)
    (order,) = agenda(*clauses).orders
    assert [*order.subject] == [moved]


def test_a_list_gives_a_tower_its_order():
    listed = phrase([0], 2, following=phrase([1], 0, following=phrase([2], 1)))
    assert agenda((Instruction("tower"), {"subject": listed})).orders[0].subject == {13: 1, 11: 2, 12: 3}


def test_a_follow_up_takes_what_it_leaves_out_from_the_last_order():
    too = Instruction("again", count=1), {"subject": phrase([1], 1)}
    assert agenda(too).declined.reason == "unclear"
    (order,) = agenda(too, last=agenda(into(phrase([0], 0))).orders[0]).orders
    assert (order.instruction.action, [*order.subject], order.first) == ("into", [12], [13])


def test_each_undo_goes_a_turn_further_back_and_returns_what_was_parked_last():
    memory, undo = Memory(), Order(Instruction("undo"), {}, [], [], [], None)
    first, second, now = (Tracked(np.zeros((1, 1)), np.array([turn])) for turn in range(3))
    memory.note_pick(1, first, parks=False)
    memory.next_turn()
    memory.note_pick(3, second, parks=True)
    memory.note_pick(2, now, parks=False)
    memory.next_turn()
    back, rest = memory.recalled(undo, now)
    assert (back.instruction.action, [*back.subject], rest.instruction.action) == ("back", [2], "undo")
    assert back.earlier is rest.earlier is second
    assert memory.recalled(undo, now)[0].earlier is first
    assert memory.recalled(undo, now) == []


def test_the_tracker_follows_the_twin_that_was_carried():
    twin = {"shape": "star", "texture": "red", "at": [0.35, 0.0]}
    policy, action = load_policy("studio"), Action((0.45, -0.25), (0.5, 0.25))

    def number_at(tracked, place):
        return min(tracked.places(), key=lambda it: np.linalg.norm(tracked.places()[it] - place))

    with Episode(document(twin=twin)) as episode:
        tracker, before = Tracker().updated(policy.see(episode.observe().views).tokens, None, 0)
        carried = number_at(before, action.pose0)
        list(episode.step(action))
        after = tracker.updated(policy.see(episode.observe().views).tokens, action, carried)[1]
    assert sorted(after.ids) == sorted(before.ids) == [1, 2, 3, 4]
    assert after.places()[carried] == pytest.approx(action.pose1, abs=0.02)
    assert number_at(after, twin["at"]) == number_at(before, twin["at"])


def test_one_phrase_for_two_objects_gives_each_a_part():
    both = phrase([1, 2], 0, 1)
    both.fields[-1] = 1  # plural
    (swap,) = agenda((Instruction("swap"), {"subject": both, "first": both})).orders
    assert ([*swap.subject], swap.first, swap.instruction.count) == ([11], [12], 1)
    parts = {"subject": phrase([0], 2), "first": both, "second": both}
    (between,) = agenda((Instruction("between", count=1), parts)).orders
    assert (between.first, between.second) == ([11], [12])


def test_a_placing_with_no_place_but_its_own_object_is_not_begun():
    star = phrase([1, 2], 0)
    for phrases in ({"subject": star}, {"subject": star, "first": star}):
        assert agenda((Instruction("into", count=1), phrases)).declined.reason == "unclear"
    one_end = {"subject": star, "first": phrase([4, 5], 2)}
    assert agenda((Instruction("between", count=1), one_end)).declined.reason == "unclear"


def test_a_number_that_the_table_cannot_supply_is_not_begun():
    phrases = {"subject": phrase([1, 2], 0, 1), "first": phrase([4, 5], 2)}
    assert agenda((Instruction("into", count=2), phrases)).declined is None
    declined = agenda((Instruction("into", count=3), phrases)).declined
    assert (declined.reason, "only 2" in declined.message) == ("absent", True)

"""What `--perturb` does to the words, the table and the detections."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import document, episode, thing

from vima_core.analysis.distractors import with_distractors
from vima_core.analysis.experiment import attempt
from vima_core.analysis.garbling import garbled_text
from vima_core.analysis.sweep import Perturbation, Sweep
from vima_core.errors import UserError
from vima_core.prompt.text import Slot, split_text, words_in
from vima_core.runs.layouts import expert_steps
from vima_core.tasks.benchmark import TASKS

TEXT = "Put the {star} that's red into {{the}} {bowl}, then stop there."
INTO = [{"inside": ["star", "bowl"]}]


def how(name, value):
    return Perturbation(name=name, value=value)


class Witness:
    def __init__(self):
        self.prompts, self.counts = [], []

    def reset(self, prompt, prompt_assets):
        self.prompts.append(prompt)

    def act(self, obs):
        self.counts.append(len(np.unique(obs["segm"]["top"])) - 1)


@given(st.sampled_from(["mask_words", "swap_words", "nonsense"]), st.floats(0, 1), st.integers(0, 999))
def test_garbling_keeps_the_pictures_and_the_punctuation(name, share, seed):
    parts = split_text(garbled_text(TEXT, how(name, share), np.random.default_rng(seed)))
    assert [it.name for it in parts if isinstance(it, Slot)] == ["star", "bowl"]
    words = "".join(it for it in parts if isinstance(it, str))
    assert [it for it in words if it in "{},."] == [*"{},."]
    if name == "swap_words":
        assert sorted(words_in(words)) == sorted(words_in("Put the that's red into the then stop there"))
    if name == "mask_words":
        assert abs(words.count("_") - 9 * share) <= 1


def test_a_cell_holds_the_words_that_the_policy_got_and_zero_changes_nothing():
    prompt, witness = document(INTO, "Put the red star into the blue bowl."), Witness()
    cells = [attempt(prompt, witness, "detector", how("nonsense", share)) for share in (0, 0.5, 0.5)]
    assert witness.prompts == [cell.document.text for cell in cells]
    assert prompt.text == witness.prompts[0] != witness.prompts[1] == witness.prompts[2]


def test_a_users_policy_finds_the_faults_in_its_masks():
    witness = Witness()
    for each in (None, how("missed_detections", 1), how("false_detections", 2)):
        attempt(document(INTO), witness, "detector", each)
    assert witness.counts == [3, 0, 5]


def test_missed_detections_are_blamed_for_the_failure():
    prompt = document(INTO, "Put the {star} into the {bowl}.")
    assert attempt(prompt, "bench", "simulator", how("missed_detections", 1)).blame.cause == "detection"
    assert attempt(prompt, "bench", "simulator", how("false_detections", 1)).verdict == "success"


@pytest.mark.parametrize("task", TASKS)
def test_distractors_are_like_nothing_else_and_leave_the_work_as_it_was(task):
    plain = episode(task)
    crowded = with_distractors(plain, 6, np.random.default_rng(0))
    added = [it for name, it in crowded.objects.items() if name not in plain.objects]
    assert len(added) == 6
    for field in ("shape", "texture"):
        assert {getattr(it, field) for it in added}.isdisjoint(
            getattr(it, field) for it in plain.objects.values()
        )
    assert expert_steps(crowded) == expert_steps(plain)


def test_distractors_are_refused_where_they_would_change_what_the_words_mean():
    with pytest.raises(UserError, match="by its place"):
        with_distractors(document(INTO, "Put the leftmost thing in the bowl."), 2, np.random.default_rng(0))
    spare = {f"spare {n}": thing("ring", "red") for n in range(20)}
    with pytest.raises(UserError, match="holds 24"):
        with_distractors(document(INTO, **spare), 2, np.random.default_rng(0))


def test_a_sweep_is_read_as_people_type_it():
    assert Sweep.parse(" Mask-Words = 50%, 0 ,.5,1") == Sweep(name="mask_words", values=[0, 0.5, 1])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("distracters=1", "Did you mean 'distractors'"),
        ("nonsense", "as in nonsense=0,"),
        ("nonsense=lots", "give numbers"),
        ("nonsense=20", "a share from 0 to 1, not 20"),
        ("nonsense=nan", "a share"),
        ("distractors=1.5", "whole number"),
        ("false_detections=-1", "from 0 to 10"),
    ],
)
def test_a_wrong_sweep_is_refused_with_the_cure(text, words):
    with pytest.raises(UserError, match=words):
        Sweep.parse(text)

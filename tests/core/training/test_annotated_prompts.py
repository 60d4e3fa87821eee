"""Annotated prompts, and how they are fitted to tables."""

from contextlib import suppress
from random import Random

import pytest
from numpy.random import default_rng

from vima_core.prompt.document import Thing
from vima_core.tasks.language.patterns import load_wordings
from vima_core.tasks.language.scene_context import SceneContext, UnfitError
from vima_core.tasks.language.themed_tables import any_table
from vima_core.training.data.annotated_prompts import annotated_prompts, parse_line
from vima_core.training.data.binding import bind
from vima_core.training.data.plan_labels import PlanLabels

TABLE = {
    "near": Thing(shape="heart", texture="green", at=(0.5, 0.0)),
    "far": Thing(shape="heart", texture="pink", at=(0.5, -0.35)),
    "ring": Thing(shape="ring", texture="cyan", at=(0.35, -0.15)),
    "pan": Thing(shape="pan", texture="purple", at=(0.5, 0.3)),
}


def bound(line, seeds=40):
    found = []
    for seed in range(seeds):
        with suppress(UnfitError):
            found.append(bind(SceneContext(TABLE, Random(seed), wide=True), parse_line(line)))
    return found


def test_colours_and_shapes_give_way_to_those_of_the_table():
    found = bound("[the red star], the red one I mean, belongs in [the blue bowl] => into 1 2")
    clauses = [plan.clauses[0] for plan, _ in found]
    assert {it.subject.names for it in clauses} - {()} == {("near",), ("far",), ("ring",)}
    assert {it.others[0].names for it in clauses} - {()} == {("pan",)}
    assert not any("red" in said.text.split() for plan, said in found if plan.clauses[0].subject.names)


def test_a_selector_and_a_nickname_keep_their_meanings():
    found = bound(
        "oi, [the heart nearest [the skillet|pan]|heart: nearest] sits on [the donut|ring] => into 1 3"
    )
    meant = {(plan.clauses[0].subject.names, plan.clauses[0].others[0].names) for plan, _ in found}
    assert {pair for pair in meant if all(pair)} == {(("near",), ("ring",))}


def test_a_condition_is_met_on_some_tables_and_not_on_others():
    found = bound("[the ring] to [the pan], unless [you spot a pink heart|pink heart] => into 1 2 unless=3")
    assert {(plan.clauses[0].unless, bool(plan.clauses[0].guard.names)) for plan, _ in found} == {
        (True, True),
        (True, False),
    }


def test_a_set_aside_prompt_is_never_shown():
    texts = (prompt["text"] for table in load_wordings("declines-validation") for prompt in table["prompts"])
    text = next(it for it in texts if not set(it) & set("{[|"))
    assert not bound(f"{text} => chat", 5)
    assert bound(f"{text} my dear fellow => chat", 5)


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("put [the star in it => aside 1", "bracket is open"),
        ("[the gizmo] away => aside 1", "unknown description"),
        ("[the star] in [the bowl] => aside 1", "unused"),
        ("[the star] in => into 1", "takes 2 to 2"),
        ("[the star] left => shift 1", "needs"),
        ("[the star by it|star: nearest] away => aside 1", "landmarks"),
        ("away => aside -", "no subject"),
    ],
)
def test_a_wrong_line_is_refused_with_its_fault(line, fault):
    with pytest.raises(ValueError, match=fault):
        parse_line(line)


def test_most_shipped_prompts_fit_one_of_a_few_tables_and_label_each_phrase():
    rng, random = default_rng(0), Random(0)
    contexts = [SceneContext(any_table(rng), random, wide=True) for _ in range(15)]
    prompts, fitted = random.sample(annotated_prompts(9), 400), 0
    for prompt in prompts:
        for context in contexts:
            with suppress(UnfitError):
                labels = PlanLabels(context, *bind(context, prompt, 0.4))
                assert len(labels.clauses) == len(prompt.steps)
                assert len(labels.phrases) <= len(prompt.phrases)
                fitted += 1
                break
    assert fitted > 0.8 * len(prompts)

"""The grammar, the set-aside wordings and the suite."""

import hashlib
import re
from collections import Counter
from contextlib import suppress
from itertools import chain
from random import Random

import numpy as np
import pytest
from numpy.random import default_rng
from support import thing

from vima_core.models.planner.schema import ACTIONS
from vima_core.prompt.document import Thing
from vima_core.prompt.reading import load_document
from vima_core.prompt.text import split_text
from vima_core.prompt.writing import to_yaml
from vima_core.tasks.benchmark import paraphrases
from vima_core.tasks.language import patterns, suite
from vima_core.tasks.language.meanings import MEANINGS
from vima_core.tasks.language.plan import Way
from vima_core.tasks.language.prompts import draw_plan
from vima_core.tasks.language.scene_context import SceneContext, UnfitError
from vima_core.tasks.language.speaker import sample_utterance
from vima_core.tasks.language.stages import STAGES
from vima_core.tasks.language.themed_tables import any_table
from vima_core.tasks.language.utterance import skeletons
from vima_core.training.data.mixes import TaskMix
from vima_core.training.data.plan_labels import instruction_of

FROZEN = "1956bf98bb8b3e2d"


@pytest.fixture(scope="module")
def said():
    found = []
    for seed in range(100):
        context = SceneContext(any_table(default_rng(seed)), Random(seed), wide=True)
        for _ in range(30):
            with suppress(UnfitError):
                found.append((plan := draw_plan(context), sample_utterance(context, plan, context.random)))
    return found


def test_the_held_out_wordings_are_as_they_were_frozen():
    listed = patterns.sentences("held-out")
    assert hashlib.sha256(repr(listed).encode()).hexdigest()[:16] == FROZEN
    assert len(set(chain(*listed.values()))) >= 300
    assert set(MEANINGS) <= set(listed)


def test_training_never_says_a_set_aside_wording(said):
    lists = (each for each in vars(paraphrases).values() if isinstance(each, list))
    templates = {patterns.skeleton(re.sub(r"[Tt]he \{", "{", text)) for text in chain(*lists)}
    spoken = set().union(*(skeletons(utterance.pieces) for _, utterance in said))
    assert len(spoken) > 3000
    suite_sentences = chain(
        *patterns.sentences("validation").values(), *patterns.sentences("held-out").values()
    )
    assert not templates & {
        patterns.skeleton(half) for text in suite_sentences for half in patterns.halves(text)
    }
    assert len(spoken & patterns.set_aside()) <= 2  # a typo comes after the check, and may make a match


def test_everyday_prompts_have_the_plainest_orders_but_no_set_aside_one():
    plain = known = 0
    for seed in range(60):
        context = SceneContext(any_table(default_rng(seed)), Random(seed), wide=True)
        context.stage = STAGES[1 + seed % 2]
        for _ in range(30):
            with suppress(UnfitError):
                utterance = sample_utterance(context, draw_plan(context), context.random)
                forms = skeletons(utterance.pieces)
                plain += "put _ in _" in forms
                known += bool(forms & patterns.set_aside_templates())
                known += (
                    patterns.colourless(re.sub(r"\{.*?\}", "{x}", utterance.text))
                    in patterns.set_aside_prompts()
                )
    assert plain >= 3
    assert known <= 2  # by typos


def test_no_paraphrase_of_a_task_is_a_set_aside_prompt():
    """The benchmark's own template is trained on, whoever else types it."""
    mix = TaskMix({"visual_manipulation": 1}, held_out=True)
    said = {patterns.colourless(mix.task(default_rng(seed))[1].text) for seed in range(150)}
    assert len(said & patterns.set_aside() - {"put the _ into the _"}) == 0 < len(said) - 30


def test_wordings_cover_every_action_and_many_have_no_picture(said):
    actions = Counter(instruction_of(clause).action for plan, _ in said for clause in plan.clauses)
    assert set(actions) == set(ACTIONS) - {"end", "sweep", "twist", "empty"}
    assert 0.25 < np.mean([None not in utterance.wording for _, utterance in said]) < 0.7
    assert all(split_text(utterance.text) for _, utterance in said)


def test_every_rule_that_a_pattern_names_exists():
    def named(pattern):
        for node in pattern:
            if not isinstance(node, str):
                yield from [node.name] * (node.kind == "rule")
                yield from chain(*map(named, node.options))

    rules = patterns.grammar(wide=True)
    assert {name for listed in rules.values() for pattern in listed for name in named(pattern)} <= set(rules)


def test_a_description_is_offered_only_if_it_leaves_no_doubt():
    objects = {
        "a": thing("star", "red", 0.4, -0.3),
        "b": thing("star", "red swirl", 0.4, 0.0),
        "c": thing("heart", "red", 0.6, 0.3),
    }
    context = SceneContext({name: Thing(**each) for name, each in objects.items()}, Random(0))
    red = frozenset({"red"})
    plain = {
        name: {way for way in context.ref(name).ways if not (way.extreme or way.picture)} for name in objects
    }
    assert plain["a"] == {Way(None, red, "star")}
    assert Way(None, frozenset({"swirl"})) in plain["b"]
    assert Way(None, red, "star") not in plain["b"]
    assert {way.extreme for way in context.ref("a").ways if way.form == "star"} == {None, "left"}


@pytest.mark.parametrize("wordings", ["validation", "held-out"])
def test_every_set_aside_sentence_can_be_filled_in(wordings):
    for part, meanings in (("negation", 6), ("frames", 4), ("pair_order", 1)):
        texts = {
            suite.questions(default_rng(i), part, i, wordings)[0].document.text for i in range(3 * meanings)
        }
        assert len(texts) == 3 * meanings


@pytest.mark.parametrize("part", ["pair_not", "pair_side", "pair_order"])
def test_the_halves_of_a_pair_share_a_table_and_nearly_all_words(part):
    for index in range(6):
        first, second = (
            each.document for each in suite.questions(default_rng(index), part, index, "trained")
        )
        differing = Counter(first.text.lower().split())
        differing.subtract(second.text.lower().split())
        assert first.objects == second.objects
        assert first.goal != second.goal
        assert 1 <= sum(map(abs, differing.values())) <= 2


@pytest.mark.parametrize("index", range(12))
def test_a_question_can_be_written_as_a_prompt_file(index):
    question = suite.questions(default_rng(index), "tables", index, "trained")[0].document
    assert load_document(to_yaml(question).encode()).objects == question.objects

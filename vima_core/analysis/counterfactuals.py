"""Puts one step of a run to the policy again, with something changed. The earlier steps stay as they were."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

import numpy as np

from vima_core.errors import UserError
from vima_core.external.names import is_external
from vima_core.models.checkpoint import EXPERT
from vima_core.models.interface import Observation
from vima_core.models.learned import LearnedDecision, Seen
from vima_core.models.loading import load_policy
from vima_core.models.perception.mask_sources import NAMES, check
from vima_core.models.perception.pipeline import Sight
from vima_core.runs.decision_text import intent
from vima_core.runs.episode import prompt_of
from vima_core.runs.footage import scene_of, views_in
from vima_core.runs.record import Answer, Removal, RunRecord, WhatIf
from vima_core.runs.recorder import decision_record, reading_record
from vima_core.runs.replay import actions_of, states_of
from vima_core.utils.cancellation import stop_if_cancelled
from vima_core.utils.words import counted
from vima_core.world.render.policy_views import table_views
from vima_core.world.scene import Scene

_SAME_PLACE, _SAME_TURN = 0.06, 2
"""In metres, and in the policy's bins."""
_WORD = re.compile(r"\w[\w'\u2019-]*|[^\w\s]+")
_MAX_SINGLY, _RUNS, _MATTERS = 60, 20, 0.1


class _Step:
    """A run up to one of its decisions, as a policy sees it."""

    def __init__(self, record: RunRecord, policy: str, step: int, masks: str, prompt: int = 0) -> None:
        self.policy = load_policy(policy, check(masks))
        self.tool, self.actions = record.document.tool, actions_of(record, prompt)
        *earlier, document = record.document.prompts()[: prompt + 1]
        tables: list[list[Scene]] = []
        if footage := record.footage:
            self.scenes = [scene_of(document, it) for it in record.states()]
            views = (views_in(shot) for shot in footage.shots[: step + 1])
            parts = prompt_of(document, lambda name: views_in(footage.pictures[name]))
        else:
            tables, parts = states_of(record), prompt_of(document)
            self.scenes = tables[prompt]
            views = (table_views(each.values()) for each in self.scenes[: step + 1])
        self.scene = self.scenes[step]
        self.sights = [self.policy.see(each) for each in views]
        self.prompt = self.policy.see_prompt(parts)
        for number, turn in enumerate(earlier):
            (self.policy.follow_up if number else self.policy.reset)(prompt_of(turn))
            for scene, taken in zip_longest(tables[number], actions_of(record, number)):
                stop_if_cancelled()
                self.policy.act(Observation(table_views(scene.values()), self.tool))
                if taken:
                    self.policy.follow(taken)
        self._before = self.policy if earlier else None

    @classmethod
    def again(cls, record: RunRecord, policy: str, step: int, masks: str | None, prompt: int) -> "_Step":
        if not record.decisions:
            if record.footage:
                raise UserError("No policy has seen this recording. Inspect it first.")
            if record.policy != EXPERT:
                raise UserError(f"Only a checkpoint can be asked again, and {record.policy} is none.")
            raise UserError("The scripted expert made this run, so there is no policy to ask.")
        if not 0 <= prompt < (prompts := len(record.turns) or 1):
            raise UserError(f"prompt: this run has the prompts 0 to {prompts - 1}, not {prompt}.")
        if not 0 <= step < (count := len(record.decisions_of(prompt))):
            whole = "that prompt" if record.turns else "this run"
            raise UserError(f"step: {whole} has the decisions 0 to {count - 1}, not {step}.")
        if load_policy(policy).sha256 != record.checkpoint_sha256:
            raise UserError(f"The policy {record.decider} has changed since this run. Run the prompt again.")
        if not masks and record.masks not in NAMES:
            raise UserError(f"masks: this run used the file {record.masks}. Give its path.")
        return cls(record, policy, step, masks or record.masks, prompt)

    def decisions(self, prompt: Sequence[str | Seen], pick: int | None = None) -> Iterator[LearnedDecision]:
        stop_if_cancelled()
        if self._before:
            self.policy = self._before.fork()
        (self.policy.read_next if self._before else self.policy.read)(prompt)
        for sight, action in zip(self.sights[:-1], self.actions, strict=False):
            yield self.policy.decide(sight, self.tool)
            self.policy.follow(action)
            stop_if_cancelled()
        yield self.policy.decide(self.sights[-1], self.tool, pick)

    def decide(self, prompt: Sequence[str | Seen], pick: int | None = None) -> LearnedDecision:
        return [*self.decisions(prompt, pick)][-1]


def inspected(record: RunRecord, policy: str, masks: str) -> RunRecord:
    """Add to a recording what the policy would decide at each of its steps, and at its end."""
    if not record.footage:
        raise UserError("Only a recorded episode can be inspected. Any other run has its own decisions.")
    if policy == EXPERT:
        raise UserError("The scripted expert uses no cameras. Choose a learned policy.")
    if is_external(policy):
        raise UserError("Only a checkpoint can follow a recording's steps. Choose one as the policy.")
    step = _Step(record, policy, len(record.steps), masks)
    decisions = [*map(decision_record, step.decisions(step.prompt), step.scenes)]
    seen = {
        "reading": reading_record(step.policy),
        "decisions": decisions[: len(decisions) - (not step.policy.stops)],
    }
    by = {
        "inspected_by": Path(policy).name,
        "masks": Path(masks).name,
        "checkpoint_sha256": step.policy.sha256,
    }
    return record.model_copy(update=seen | by)


def what_if(record: RunRecord, policy: str, question: WhatIf) -> Answer:
    step = _Step.again(record, policy, question.step, question.masks, question.prompt)
    slots = [index for index, part in enumerate(step.prompt) if isinstance(part, Seen)]
    if stray := set(question.hidden_in_pictures) - set(range(len(slots))):
        raise UserError(
            f"hidden_in_pictures: the prompt has {counted(len(slots), 'picture')}, so no {min(stray)}."
        )
    if question.false_detections:
        step.sights[-1] = step.policy.perception.with_false_detections(
            step.sights[-1], question.false_detections, np.random.default_rng(question.step)
        )
    step.sights[-1] = _without(step.sights[-1], question.hidden)
    for number, hidden in question.hidden_in_pictures.items():
        picture = step.prompt[slots[number]]
        assert isinstance(picture, Seen)
        step.prompt[slots[number]] = picture._replace(sight=_without(picture.sight, hidden))
    decision = step.decide(step.prompt)
    return Answer(reading=reading_record(step.policy), decision=decision_record(decision, step.scene))


def _without(sight: Sight, hidden: Sequence[int]) -> Sight:
    if stray := set(hidden) - set(range(len(sight.tokens))):
        raise UserError(
            f"hidden: the view has {counted(len(sight.tokens), 'detection')}, so no {min(stray)}."
        )
    return sight.without(hidden)


def evidence(
    record: RunRecord, policy: str, index: int, masks: str | None = None, prompt: int = 0
) -> Iterator[Removal]:
    """In a long prompt the words go in runs of several, and singly only where a run matters."""
    step = _Step.again(record, policy, index, masks, prompt)
    whole = step.decide(step.prompt)
    pick = int(whole.picks.argmax()) if whole.action and not whole.pick else None
    names = record.document.prompts()[prompt].slots()

    def removal(text: str, rest: list[str | Seen], chip: bool = False) -> Removal:
        changed = step.decide(rest, pick)
        shift = round(float(np.clip(1 - _chance(whole, changed) / _chance(whole, whole), 0, 1)), 3)
        if pick is not None and (changed.stopping > 0.5 or changed.picks.argmax() != pick):
            changed = step.decide(rest)  # left to itself, it would not take that object
        told = intent(changed, step.scene)
        return Removal(
            text=text, chip=chip, shift=shift, instead=None if told == intent(whole, step.scene) else told
        )

    def without(place: int, words: list[re.Match[str]]) -> list[Removal]:
        text, start, end = words[0].string, words[0].start(), words[-1].end()
        found = removal(
            text[start:end], [*step.prompt[:place], text[:start] + text[end:], *step.prompt[place + 1 :]]
        )
        if len(words) == 1 or not _matters(found):
            return [found]
        singly = [each for word in words for each in without(place, [word])]
        return singly if any(map(_matters, singly)) else [found]

    words = {
        place: [*_WORD.finditer(part)] for place, part in enumerate(step.prompt) if isinstance(part, str)
    }
    count = sum(map(len, words.values()))
    together = 1 if count <= _MAX_SINGLY else -(-count // _RUNS)
    for place in range(len(step.prompt)):
        if place not in words:
            yield removal(names.pop(0), step.prompt[:place] + step.prompt[place + 1 :], chip=True)
        for first in range(0, len(words.get(place, ())), together):
            yield from without(place, words[place][first : first + together])


def _matters(removal: Removal) -> bool:
    return removal.shift >= _MATTERS or removal.instead is not None


def _chance(made: LearnedDecision, asked: LearnedDecision) -> float:
    """The probability that `asked` gives to the choice that `made` is."""
    if made.target is None or made.turns is None:
        return asked.stopping
    assert asked.place
    assert asked.turns is not None
    assert made.action
    picking = (
        asked.pick.near(made.action.pose0, _SAME_PLACE) if asked.pick else asked.picks[made.picks.argmax()]
    )
    turn = asked.turns.take(made.turns.argmax() + np.arange(-_SAME_TURN, _SAME_TURN + 1), mode="wrap").sum()
    return float((1 - asked.stopping) * picking * asked.place.near(made.target, _SAME_PLACE) * turn)

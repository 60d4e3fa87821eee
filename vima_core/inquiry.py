"""Puts one step of a run to the policy again, with something changed. The earlier steps stay as they were."""

import re
from collections.abc import Iterator, Sequence

import numpy as np

from vima_core.choices import intent
from vima_core.errors import UserError
from vima_core.perception.sight import Sight
from vima_core.policy.controller import Controller, Decision, Seen
from vima_core.prompt.text import Slot
from vima_core.record import Answer, Removal, RunRecord, WhatIf
from vima_core.recorder import decision_record, reading_record
from vima_core.render.views import table_views
from vima_core.replay import actions_of, states_of
from vima_core.rollout import load_models, prompt_of
from vima_core.workspace import mask_source

_SAME_PLACE, _SAME_TURN = 0.06, 2
"""In metres, and in the policy's bins."""


class _Step:
    def __init__(self, record: RunRecord, policy: str, step: int, masks: str | None) -> None:
        if not record.decisions:
            raise UserError("The scripted expert made this run, so there is no policy to ask.")
        if not 0 <= step < len(record.decisions):
            raise UserError(f"step: this run has the decisions 0 to {len(record.decisions) - 1}, not {step}.")
        self.models, source = load_models(policy), mask_source(masks or record.masks)
        if self.models.sha256 != record.checkpoint_sha256:
            raise UserError(f"The policy {record.policy} has changed since this run. Run the prompt again.")
        self._tool, self._actions = record.document.tool, actions_of(record)
        scenes = states_of(record)[: step + 1]
        self.scene = scenes[-1]
        self.sights = [self.models.perception.see(table_views(each.values()), source) for each in scenes]
        parts = prompt_of(record.document)
        self.prompt = [part if isinstance(part, str) else self.models.see(part, source) for part in parts]

    def decide(self, prompt: Sequence[str | Seen], pick: int | None = None) -> tuple[Controller, Decision]:
        controller = Controller(self.models, prompt)
        for sight, action in zip(self.sights[:-1], self._actions, strict=False):
            controller.decide(sight, self._tool)
            controller.last = action
        return controller, controller.decide(self.sights[-1], self._tool, pick)


def what_if(record: RunRecord, policy: str, question: WhatIf) -> Answer:
    step = _Step(record, policy, question.step, question.masks)
    slots = [index for index, part in enumerate(step.prompt) if isinstance(part, Seen)]
    if stray := set(question.hidden_in_pictures) - set(range(len(slots))):
        raise UserError(f"hidden_in_pictures: the prompt has {len(slots)} pictures, so no {min(stray)}.")
    step.sights[-1] = _without(step.sights[-1], question.hidden)
    for number, hidden in question.hidden_in_pictures.items():
        picture = step.prompt[slots[number]]
        assert isinstance(picture, Seen)
        step.prompt[slots[number]] = picture._replace(sight=_without(picture.sight, hidden))
    controller, decision = step.decide(step.prompt)
    return Answer(reading=reading_record(controller), decision=decision_record(decision, step.scene))


def _without(sight: Sight, hidden: Sequence[int]) -> Sight:
    if stray := set(hidden) - set(range(len(sight.tokens))):
        raise UserError(f"hidden: there are {len(sight.tokens)} detections, so no {min(stray)}.")
    kept = np.delete(np.arange(len(sight.tokens)), list(hidden))
    return Sight(sight.rgb, sight.detections, sight.tokens[kept], sight.labels[kept], sight.crops[kept])


def evidence(record: RunRecord, policy: str, index: int) -> list[Removal]:
    step = _Step(record, policy, index, None)
    whole = step.decide(step.prompt)[1]
    pick = int(whole.picks.argmax()) if whole.action else None
    names = [part.name for part in record.document.parts() if isinstance(part, Slot)]
    removals = []
    for word, rest in _removals(step.prompt):
        changed = step.decide(rest, pick)[1]
        shift = round(float(np.clip(1 - _chance(whole, changed) / _chance(whole, whole), 0, 1)), 3)
        instead = intent(step.decide(rest)[1], step.scene) if shift > 0.5 else None
        text = word if isinstance(word, str) else names.pop(0)
        removals.append(Removal(text=text, chip=isinstance(word, Seen), shift=shift, instead=instead))
    return removals


def _removals(prompt: list[str | Seen]) -> Iterator[tuple[str | Seen, list[str | Seen]]]:
    for index, part in enumerate(prompt):
        before, after = prompt[:index], prompt[index + 1 :]
        if isinstance(part, Seen):
            yield part, [*before, *after]
            continue
        for word in re.finditer(r"\w[\w'-]*|[^\w\s]+", part):
            yield word[0], [*before, part[: word.start()] + part[word.end() :], *after]


def _chance(made: Decision, asked: Decision) -> float:
    """The probability that `asked` gives to the choice that `made` is."""
    if made.target is None or made.turns is None:
        return asked.stopping
    assert asked.place
    assert asked.turns is not None
    near = np.linalg.norm(asked.place.points - made.target, axis=1) < _SAME_PLACE
    turn = asked.turns.take(made.turns.argmax() + np.arange(-_SAME_TURN, _SAME_TURN + 1), mode="wrap").sum()
    return float(
        (1 - asked.stopping) * asked.picks[made.picks.argmax()] * asked.place.weights[near].sum() * turn
    )

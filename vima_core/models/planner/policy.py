"""The planning policy at run time: it reads a plan on its first sight, and then works through it."""

import copy
import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Self

import numpy as np
import torch

from vima_core.models.checkpoint import Checkpoint
from vima_core.models.device import device
from vima_core.models.learned import LearnedDecision, LearnedPolicy, Mixture, ReadBack, Referent, Seen
from vima_core.models.perception.pipeline import Perception, Sight
from vima_core.models.planner import messages
from vima_core.models.planner.agenda import Agenda, agenda_of
from vima_core.models.planner.config import ReaderConfig
from vima_core.models.planner.controller import Controller
from vima_core.models.planner.execution import Execution
from vima_core.models.planner.interpretation import Interpretation
from vima_core.models.planner.lessons import Lessons, LessonsConfig
from vima_core.models.planner.memory import Memory
from vima_core.models.planner.prompt import EncodedPrompt
from vima_core.models.planner.reader import Reader
from vima_core.models.planner.schema import Verdict
from vima_core.models.planner.tracking import Tracked, Tracker
from vima_core.models.planner.turn import Turn
from vima_core.models.policy.lora import Lora, LoraConfig
from vima_core.models.policy.pairs import TURN_BINS
from vima_core.models.policy.text_encoder import TextEncoder, is_short
from vima_core.models.policy_config import TrunkConfig
from vima_core.world.workspace import SPOTS, Action, MaskSource, Tool

MIN_CONFIDENCE = 0.35
"""It does not act on a reading that is less likely than this."""


class PlanningPolicy(LearnedPolicy):
    def __init__(self, path: Path) -> None:
        checkpoint = Checkpoint(path)
        self.reader = checkpoint.network("reader", Reader, ReaderConfig).to(device())
        self.controller = checkpoint.network("controller", Controller, TrunkConfig).to(device())
        super().__init__(checkpoint.sha256(), Perception.load(checkpoint))
        lora = checkpoint.network("adapter", Lora, LoraConfig)
        self.text_encoder = TextEncoder(
            self.reader.config.t5, lora, self.reader.config.t5_blocks
        ).for_inference()
        self.lessons = (
            checkpoint.network("lessons", Lessons, LessonsConfig)
            if checkpoint.holds("lessons")
            else Lessons(LessonsConfig(0, self.reader.config.t5_width)).requires_grad_(False)
        ).to(device())
        self._plan_in = lru_cache(maxsize=64)(partial(Interpretation, self.reader))
        self._forget()

    def _forget(self) -> None:
        self._memory, self._tracker = Memory(), Tracker()
        self._last: Action | None = None
        self._carried = 0

    def with_masks(self, masks: MaskSource) -> Self:
        other = super().with_masks(masks)
        other._forget()
        return other

    def fork(self) -> Self:
        other = super().fork()
        other._memory = copy.deepcopy(self._memory)
        return other

    def encoded(self, prompt: Sequence[str | Seen]) -> EncodedPrompt:
        vectors, pieces = self.text_encoder.read(tuple(it if isinstance(it, str) else None for it in prompt))
        return EncodedPrompt(pieces, self.lessons(vectors), [it for it in prompt if isinstance(it, Seen)])

    def read(self, prompt: Sequence[str | Seen]) -> None:
        self._forget()
        self.read_next(prompt)

    @torch.inference_mode()
    def read_next(self, prompt: Sequence[str | Seen]) -> None:
        self._prompt = self.encoded(prompt)
        self.pieces, self.pictures = self._prompt.pieces, [it.sight for it in self._prompt.shown]
        self._memory.next_turn()
        self._turn: Turn | None = None

    def follow(self, action: Action) -> None:
        self._last = action

    @torch.inference_mode()
    def read_back(self, sight: Sight, tool: Tool) -> ReadBack:
        read, agenda = self._interpret(
            self._tracker.updated(sight.tokens, self._last, self._carried)[1], tool
        )
        referents = [
            Referent(phrase.words(), [*phrase.objects], phrase.moves)
            for phrase in sorted(read.phrases, key=lambda phrase: phrase.head)
            if phrase.verdict != Verdict.EXAMPLE
        ]
        trial = self.fork()
        trial._turn = Turn(read, agenda, self._prompt.frames())
        decision = trial.decide(sight, tool)
        return ReadBack(referents, decision.declined, decision.confidence)

    def _interpret(self, tracked: Tracked, tool: Tool) -> tuple[Interpretation, Agenda]:
        text = self._prompt.text(tool)
        read = self._plan_in(text).copy() if is_short(text.pieces) else Interpretation(self.reader, text)
        if read.phrases:
            read.resolve(
                self._prompt.table(self.reader, tool, tracked.tokens, self._memory.flags(tracked.ids))
            )
        agenda = agenda_of(read, self.pieces, tracked.ids.tolist(), self._memory.last)
        if not agenda.declined and read.confidence < MIN_CONFIDENCE:
            agenda = Agenda([], messages.UNSURE)
        return read, agenda

    @torch.inference_mode()
    def decide(self, sight: Sight, tool: Tool, pick: int | None = None) -> LearnedDecision:
        self._tracker, tracked = self._tracker.updated(sight.tokens, self._last, self._carried)
        turn = self._turn = self._turn or Turn(*self._interpret(tracked, tool), self._prompt.frames())
        confidence, turn.confidence = turn.confidence, 1.0
        turn.in_sight.append(len(sight.tokens))
        decision, steps = None, 1
        while turn.running or self._begin_next(turn, tracked):
            assert turn.running is not None
            decision = turn.running.decide(sight, tracked, tool, self._last, pick)
            confidence *= decision.confidence
            turn.attention, steps = turn.running.order.attention, turn.running.steps
            if decision.action:
                self._note_pick(turn, tracked, decision, pick)
                break
            self._finish(turn, tracked)
        decision = _over_the_turn(decision or self._refusal(sight), turn.in_sight, steps)
        decision = self._shown_on_prompt(decision, turn)
        self._last = decision.action
        if decision.action:
            return replace(decision, confidence=confidence)
        declined = turn.declined or (None if turn.moved else messages.ALREADY_DONE)
        if pick is not None:  # it would put that object nowhere
            decision = replace(
                decision, place=Mixture(SPOTS, np.zeros(len(SPOTS))), turns=np.zeros(TURN_BINS)
            )
        return replace(decision, confidence=confidence, declined=declined)

    def _begin_next(self, turn: Turn, tracked: Tracked) -> bool:
        while order := turn.next_order(tracked):
            if orders := [order] if order.earlier else self._memory.recalled(order, tracked):
                order, turn.orders = orders[0], [*orders[1:], *turn.orders]
                break
            if not turn.orders and not turn.moved:
                turn.give_up(messages.NOTHING_TO_UNDO)
        if not order:
            return False
        named = (order.subject, () if order.earlier else order.first)
        if not order.undoes and any(part and not tracked.places().keys() & part for part in named):
            turn.give_up(messages.LOST)
            return False
        turn.running = Execution(self.controller, order, [self.pictures[it] for it in turn.frames])
        return True

    def _note_pick(self, turn: Turn, tracked: Tracked, decision: LearnedDecision, pick: int | None) -> None:
        assert turn.running is not None
        self._carried, turn.moved = int(tracked.ids[decision.picks.argmax() if pick is None else pick]), True
        turn.running.picked.append(self._carried)
        if not turn.running.order.undoes:
            self._memory.note_pick(self._carried, tracked, turn.running.parks(decision, self._carried))

    def _finish(self, turn: Turn, tracked: Tracked) -> None:
        execution, turn.running = turn.running, None
        assert execution is not None
        order = execution.order
        if execution.stuck:
            turn.give_up(messages.stuck(order.instruction.action))
            return
        if order.instruction.count and (taken := [it for it in order.subject if it in execution.picked]):
            order = order._replace(subject=dict.fromkeys(taken, 0))
            turn.orders = [
                it._replace(subject=order.subject) if order.said and it.said is order.said else it
                for it in turn.orders
            ]
        if order.instruction.action == "into" and len(order.first) > 1 and self._last:
            places, reached = tracked.places(), self._last.pose1
            seen = [it for it in order.first if it in places]
            order = order._replace(first=sorted(seen, key=lambda it: math.dist(places[it], reached))[:1])
        order = order._replace(earlier=None, said=None)
        if not order.undoes:
            self._memory.last = order
        turn.settle(order, tracked)

    def _refusal(self, sight: Sight) -> LearnedDecision:
        config, count = self.controller.config, len(sight.tokens)
        blank = [np.zeros((config.history_blocks, config.heads, 1, keys)) for keys in (1, 1 + count, count)]
        return LearnedDecision(
            None, 1.0, 1.0, sight, blank[0], blank[1], blank[2], np.full(count, 1 / max(count, 1))
        )

    def _shown_on_prompt(self, decision: LearnedDecision, turn: Turn) -> LearnedDecision:
        """The reader's blocks attend to the words. The controller's follow them, and attend to frames."""
        starts = len(self.pieces) + np.cumsum([0, *(len(picture.tokens) for picture in self.pictures)])
        blocks, (_, heads, queries, _) = len(turn.attention), decision.on_prompt.shape
        on_prompt = np.zeros((blocks + len(decision.on_prompt), heads, queries, starts[-1]), np.float32)
        on_prompt[:blocks, ..., : len(self.pieces)] = turn.attention[:, :, None]
        keys = [key for frame in turn.frames for key in range(starts[frame], starts[frame + 1])]
        if keys:
            on_prompt[blocks:, ..., keys] = decision.on_prompt[..., -len(keys) :]
        on_history, on_objects = (
            np.pad(it, ((blocks, 0), *[(0, 0)] * 3)) for it in (decision.on_history, decision.on_objects)
        )
        return replace(decision, on_prompt=on_prompt, on_history=on_history, on_objects=on_objects)


def _over_the_turn(decision: LearnedDecision, in_sight: Sequence[int], steps: int) -> LearnedDecision:
    """The controller's history is the last `steps`, without the action that led to the first of them."""
    starts = np.cumsum([0, *(1 + count + 2 * bool(step) for step, count in enumerate(in_sight))])
    first = len(in_sight) - steps
    keys = [*range(starts[first], starts[first] + 1 + in_sight[first]), *range(starts[first + 1], starts[-1])]
    on_history = np.zeros((*decision.on_history.shape[:-1], starts[-1]), np.float32)
    on_history[..., keys] = decision.on_history[..., -len(keys) :]
    return replace(decision, on_history=on_history)

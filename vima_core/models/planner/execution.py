"""Feeds the controller one order, step by step."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np
import torch
from torch import Tensor

from vima_core.models.device import device
from vima_core.models.learned import LearnedDecision
from vima_core.models.perception.features import WIDTH
from vima_core.models.perception.pipeline import Sight
from vima_core.models.planner.agenda import Order
from vima_core.models.planner.controller import Controller
from vima_core.models.planner.schema import Instruction, Part
from vima_core.models.planner.tracking import Tracked
from vima_core.models.policy.choosing import alone, choose
from vima_core.models.policy.network import Cache
from vima_core.models.policy.tokens import Kind, Tokens, prompt_tokens, step_tokens
from vima_core.world.workspace import SPOTS, Action, Tool


def _begin(controller: Controller, instruction: Instruction, frames: tuple[bytes, ...]) -> Cache:
    """A frame is given as the bytes of its tokens."""
    pictures = [(np.frombuffer(frame, np.float32).reshape(-1, WIDTH), False) for frame in frames]
    prompt = prompt_tokens([*[None] * len(frames), ""], pictures)
    return controller.begin(alone(prompt), torch.tensor([instruction.classes()], device=device()))


_begun, _begun_with_frames = lru_cache(maxsize=32)(_begin), lru_cache(maxsize=2)(_begin)
"""One with many frames takes megabytes."""


class Execution:
    def __init__(self, controller: Controller, order: Order, frames: Sequence[Sight]) -> None:
        self._controller, self.order = controller, order
        self.picked: list[int] = []
        self.stuck = False
        """Whether its last stop was for want of room, and not because the order is done."""
        self._instruction = torch.tensor([order.instruction.classes()], device=device())
        shown = tuple(frame.tokens.tobytes() for frame in frames)
        self._cache = (_begun_with_frames if frames else _begun)(controller, order.instruction, shown)
        self.steps = 0
        if (earlier := order.earlier) and len(earlier.ids):
            tokens = step_tokens(0, earlier.tokens, "suction", None)
            tokens, parts = self._marked(Tokens(*(column[1:] for column in tokens)), earlier)
            self._cache = controller.act(tokens, parts | Part.EARLIER, self._instruction, self._cache)[
                0
            ].cache

    def parks(self, decision: LearnedDecision, number: int) -> bool:
        """Whether that move only gets the object out of the way."""
        if self.order.subject:
            return number not in self.order.subject and self.order.instruction.action != "swap"
        on_the_table = decision.place is not None and decision.place.weights[-len(SPOTS) :].sum() > 0.5
        return on_the_table and self.order.instruction.action != "empty"

    def _marked(self, tokens: Tokens, tracked: Tracked) -> tuple[Tokens, Tensor]:
        seen, parts = tokens.kind == Kind.SEEN, torch.zeros_like(tokens.kind)
        tokens.word[seen] = torch.from_numpy(tracked.ids).long()
        parts[seen] = torch.tensor(
            [self.order.part_of(number) for number in tracked.ids.tolist()], dtype=torch.long
        )
        return alone(tokens), parts[None].to(device())

    def decide(
        self, sight: Sight, tracked: Tracked, tool: Tool, last: Action | None, pick: int | None
    ) -> LearnedDecision:
        """A `pick` changes what it would move, but not whether it stops."""
        self.steps += 1
        tokens, parts = self._marked(
            step_tokens(self.steps, sight.tokens, tool, last if self.steps > 1 else None), tracked
        )
        output = self._controller.act(tokens, parts, self._instruction, self._cache)[0]
        self._cache = output.cache
        decision = choose(self._controller.heads, output, sight, tool, None)
        if not decision.action:
            stuck = float(self._controller.stuck(output.decoded.own_states()[0, 0]).sigmoid())
            self.stuck = stuck > 0.5
            return replace(decision, confidence=decision.stopping * max(stuck, 1 - stuck))
        # Objects with one part in the clause are equally right to take.
        roles = np.array([self.order.part_of(number) for number in tracked.ids.tolist()])
        sure = (1 - decision.stopping) * float(decision.picks[roles == roles[decision.picks.argmax()]].sum())
        if pick not in (None, decision.picks.argmax()):
            decision = choose(self._controller.heads, output, sight, tool, pick)
        return replace(decision, confidence=min(sure, 1.0))

"""A prompt that T5 and perception have been through, laid out for the reader."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from vima_core.models.learned import Seen
from vima_core.models.planner.plan_decoder import Words
from vima_core.models.planner.reader import Reader
from vima_core.models.planner.resolver import Table
from vima_core.models.policy.choosing import alone
from vima_core.models.policy.tokens import Kind, Tokens, prompt_tokens, step_tokens
from vima_core.utils.arrays import Floats, Mask
from vima_core.world.workspace import Tool


@dataclass(frozen=True)
class Text:
    """All that a plan is read from. See `PlanDecoder.read` for the `kinds`."""

    pieces: tuple[str | None, ...]
    kinds: tuple[int, ...]
    tool: Tool
    vectors: Tensor = field(compare=False)

    def words(self, reader: Reader) -> Words:
        kinds = torch.tensor([self.kinds], device=self.vectors.device)
        return reader.decoder.read(self.vectors[None], kinds, kinds < 0, _sweeps(self.tool, kinds))


def _sweeps(tool: Tool, beside: Tensor) -> Tensor:
    return torch.tensor([tool == "spatula"], device=beside.device)


class EncodedPrompt(NamedTuple):
    pieces: list[str | None]
    vectors: Tensor
    shown: Sequence[Seen]

    def frames(self) -> list[int]:
        """Their indices among the pictures."""
        return [index for index, picture in enumerate(self.shown) if not picture.alone]

    def kinds(self) -> list[int]:
        """See `PlanDecoder.read`."""
        shown = iter(self.shown)
        return [0 if piece is not None else 2 - next(shown).alone for piece in self.pieces]

    def text(self, tool: Tool) -> Text:
        return Text(tuple(self.pieces), tuple(self.kinds()), tool, self.vectors)

    def table(self, reader: Reader, tool: Tool, objects: Floats, memory: Mask) -> Table:
        """The pictured and the seen each keep one token that is no object, so that neither is ever empty."""
        prompt = alone(prompt_tokens(self.pieces, [(it.sight.tokens, it.alone) for it in self.shown]))
        pictured = Tokens(*(column[:, len(self.pieces) - 1 :] for column in prompt))
        seen = Tokens(*(column.roll(-1, 1) for column in alone(step_tokens(0, objects, tool, None))))
        seen.kind[:, -1] = pictured.kind[:, 0] = Kind.PADDING
        flags = torch.from_numpy(np.pad(memory, ((0, 1), (0, 0))))[None].to(self.vectors.device)
        return reader.resolver.look(seen, pictured, flags, _sweeps(tool, flags))

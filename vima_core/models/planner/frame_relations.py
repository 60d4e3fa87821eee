"""The relations within a prompt of many frames, a frame at a time.

Two frames relate alike wherever they stand, if they keep their order and whether they are neighbours.
So a frame that is shown again costs little, and so does the same prompt with one frame left out.
"""

from collections.abc import Iterator
from hashlib import sha256

import torch
from torch import Tensor

from vima_core.models.policy.relations import Relations
from vima_core.models.policy.tokens import Tokens, chain

_Pair = tuple[bytes, bytes, int]


class FrameRelations:
    """It keeps what its last prompt needed."""

    def __init__(self) -> None:
        self._kept: dict[_Pair, Tensor] = {}

    def rows(self, relations: Relations, prompt: Tokens) -> Iterator[Tensor]:
        """Yield those from each group's tokens to all. `prompt` is one alone, in the order of its groups."""
        sizes = prompt.group[0].bincount().tolist()
        frames = [Tokens(*parts) for parts in zip(*(it.split(sizes, 1) for it in prompt), strict=True)]
        names = [sha256(frame.features.numpy(force=True).tobytes()).digest() for frame in frames]
        known, used = dict(self._kept), dict[_Pair, Tensor]()
        for own, frame in enumerate(frames):
            pairs = [(names[own], name, min(max(at - own, -2), 2)) for at, name in enumerate(names)]
            if new := {pair: frames[at] for at, pair in enumerate(pairs) if pair not in known}:
                found = relations(frame, chain([*new.values()], axis=1), lambda _: {}).relations
                blocks = found.split([it.kind.shape[1] for it in new.values()], 2)
                known |= {pair: block.contiguous() for pair, block in zip(new, blocks, strict=True)}
            used |= {pair: known[pair] for pair in pairs}
            yield torch.cat([known[pair] for pair in pairs], 2)
        self._kept = used

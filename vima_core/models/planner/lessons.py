"""What `teach` adds to a policy: learned changes to T5's vectors, each for words that are like a key."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional as F


@dataclass(frozen=True)
class LessonsConfig:
    keys: int
    width: int


class Lessons(nn.Module):
    """A radial basis layer. Beyond its reach, a key changes nothing at all."""

    keys: Tensor
    """Unit vectors; float (key, width)."""
    reaches: Tensor
    """Cosine distances; float (key,)."""
    changes: Tensor

    def __init__(self, config: LessonsConfig) -> None:
        super().__init__()
        self.config = config
        self.keys, self.changes = (nn.Parameter(torch.zeros(config.keys, config.width)) for _ in range(2))
        self.reaches = nn.Parameter(torch.ones(config.keys))

    @classmethod
    def of(cls, keys: Tensor, reaches: Tensor, changes: Tensor) -> "Lessons":
        lessons = cls(LessonsConfig(*keys.shape))
        lessons.load_state_dict({"keys": keys, "reaches": reaches, "changes": changes})
        return lessons.requires_grad_(False)

    def joined(self, other: "Lessons") -> "Lessons":
        own, added = self.state_dict(), other.state_dict()
        return self.of(**{name: torch.cat([each.cpu(), added[name].cpu()]) for name, each in own.items()})

    def gates(self, vectors: Tensor) -> Tensor:
        """From float (word, width) to (word, key), 0 to 1."""
        return (2 - 2.4 * distances(vectors, self.keys) / self.reaches).clamp(0, 1)

    def forward(self, vectors: Tensor) -> Tensor:
        return vectors + self.gates(vectors) @ self.changes


def distances(vectors: Tensor, keys: Tensor) -> Tensor:
    return 1 - F.normalize(vectors, dim=-1) @ F.normalize(keys, dim=-1).T

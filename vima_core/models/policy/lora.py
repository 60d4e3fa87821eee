"""LoRA for T5: a low-rank update to each of its matrices, which the policy's checkpoint holds."""

from collections.abc import Iterator
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from vima_core.models.device import has_bfloat16
from vima_core.models.policy.blocks import in_bfloat16

_GAIN, _MARK_GAIN = 8.0, 200.0


@dataclass(frozen=True)
class LoraConfig:
    sizes: list[tuple[int, int]]
    """The shape of each of T5's matrices."""
    rank: int

    @classmethod
    def fitting(cls, t5: nn.Module, rank: int) -> "LoraConfig":
        return cls([(layer.out_features, layer.in_features) for _, layer in _layers(t5)], rank)


def _layers(t5: nn.Module) -> list[tuple[str, nn.Linear]]:
    return [(name, layer) for name, layer in t5.named_modules() if isinstance(layer, nn.Linear)]


class Lora(nn.Module):
    def __init__(self, config: LoraConfig) -> None:
        super().__init__()
        self.config = config
        self.down = nn.ModuleList(nn.Linear(inputs, config.rank, bias=False) for _, inputs in config.sizes)
        self.up = nn.ModuleList(nn.Linear(config.rank, outputs, bias=False) for outputs, _ in config.sizes)
        self.picture = nn.Parameter(torch.zeros(config.sizes[0][1]))
        for weight in self.up.parameters():
            nn.init.zeros_(weight)

    def marked(self, embedded: Tensor, pictures: Tensor) -> Tensor:
        """Tell a picture from the word that stands for it."""
        return embedded + _MARK_GAIN * self.picture * pictures[..., None]

    def _changes(self, t5: nn.Module) -> Iterator[tuple[str, Tensor, Tensor, Tensor, float]]:
        """T5's matrices differ widely in size, so each change is in proportion to its own."""
        for (name, layer), up, down in zip(
            _layers(t5), self.up.parameters(), self.down.parameters(), strict=True
        ):
            yield name, layer.weight, up, down, _GAIN * float(layer.weight.std())

    def merge_into(self, t5: nn.Module) -> None:
        """After this, T5 costs no more to run than before."""
        for _, weight, up, down, gain in self._changes(t5):
            weight.data = weight.addmm(up, down, alpha=gain).detach()

    def attach_to(self, t5: nn.Module) -> None:
        """Keep the changes apart from T5's matrices, so that they can learn."""
        for name, *change in self._changes(t5):
            t5.set_submodule(name, _LoraLinear(*change))  # type: ignore[arg-type]


class _LoraLinear(nn.Module):
    def __init__(self, weight: Tensor, up: Tensor, down: Tensor, gain: float) -> None:
        super().__init__()
        self._narrow = weight.is_cuda or has_bfloat16()
        self.weight, self._change = weight.data.bfloat16() if self._narrow else weight.data, (up, down, gain)

    def forward(self, inputs: Tensor) -> Tensor:
        return in_bfloat16(self._apply_to, inputs) if self._narrow else self._apply_to(inputs)

    def _apply_to(self, rows: Tensor) -> Tensor:
        up, down, gain = self._change
        change = F.linear(F.linear(rows, down.to(rows.dtype)), up.to(rows.dtype))
        return F.linear(rows, self.weight).add_(change, alpha=gain)

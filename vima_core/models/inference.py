"""Readies a network for inference on few rows at a time: on its device and, on a CPU, in a faster layout."""

from typing import TypeVar

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from vima_core.models.device import device, has_bfloat16

Network = TypeVar("Network", bound=nn.Module)


def _bucket(count: int) -> int:
    power = 1 << max(count - 1, 0).bit_length()
    return power * 3 // 4 if 512 < count <= power * 3 // 4 else power


class _Bfloat16Linear(nn.Module):
    """oneDNN compiles and keeps a kernel for each number of rows, so the rows are padded to one of a few."""

    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        self.weight = layer.weight.data.bfloat16()
        self.bias = None if layer.bias is None else layer.bias.data.bfloat16()

    def forward(self, inputs: Tensor) -> Tensor:
        rows = inputs.reshape(-1, inputs.shape[-1]).bfloat16()
        outputs = F.linear(F.pad(rows, (0, 0, 0, _bucket(len(rows)) - len(rows))), self.weight, self.bias)
        return outputs[: len(rows)].to(inputs.dtype).reshape(*inputs.shape[:-1], outputs.shape[-1])


def optimised(network: Network, bfloat16: bool = False) -> Network:
    """It can then neither learn nor be saved. With `bfloat16`, it multiplies in that where it is fast."""
    if device().type != "cpu":
        return network.to(device())
    for name in [name for name, layer in network.named_modules() if isinstance(layer, nn.Linear)]:
        layer = network.get_submodule(name)
        assert isinstance(layer, nn.Linear)
        if layer.weight.dtype == torch.bfloat16 or (bfloat16 and has_bfloat16()):
            network.set_submodule(name, _Bfloat16Linear(layer))
        else:  # stored by column, a matrix multiplies three rows twice as fast
            layer.weight.data = layer.weight.data.T.contiguous().T
    return network

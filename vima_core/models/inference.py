"""Readies a network for inference on few rows at a time: on its device and, on a CPU, in a faster layout.

On x86 the larger layers go straight to oneDNN, with weights that are packed once and not at each call.
"""

from typing import TypeVar

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from vima_core.models.conv import Conv
from vima_core.models.device import device, has_bfloat16, has_onednn

Network = TypeVar("Network", bound=nn.Module)

_LARGE = 200_000
"""Weights, below which a matrix multiplies a few rows as fast unpacked."""
_USUAL_ROWS = 16


def _bucket(count: int) -> int:
    """Up to a quarter more, once there are many."""
    step = max(1 << max(count.bit_length() - 3, 0), min(8, 1 << max(count - 1, 0).bit_length()))
    return max(-(-count // step) * step, 1)


class _PackedLinear(nn.Module):
    """oneDNN compiles and keeps a kernel for each number of rows, so the rows are padded to one of a few."""

    def __init__(self, layer: nn.Linear, dtype: torch.dtype) -> None:
        super().__init__()
        self.weight = torch.ops.mkldnn._reorder_linear_weight(layer.weight.data.to(dtype), _USUAL_ROWS)
        self.bias = None if layer.bias is None else layer.bias.data.to(dtype)

    def forward(self, inputs: Tensor) -> Tensor:
        rows = inputs.reshape(-1, inputs.shape[-1]).to(self.weight.dtype)
        count = rows.shape[0]
        padded = F.pad(rows, (0, 0, 0, spare)) if (spare := _bucket(count) - count) else rows
        outputs: Tensor = torch.ops.mkldnn._linear_pointwise(padded, self.weight, self.bias, "none", [], "")
        return outputs[:count].to(inputs.dtype).view(*inputs.shape[:-1], outputs.shape[-1])


class _PackedConv(nn.Module):
    """A `Conv` whose norm is folded. The best packing depends on the size of its input."""

    def __init__(self, conv: nn.Conv2d) -> None:
        super().__init__()
        self._conv, self._geometry = conv, (conv.padding, conv.stride, conv.dilation, 1)
        self._packed: Tensor | None = None

    def forward(self, features: Tensor) -> Tensor:
        onednn, conv = torch.ops.mkldnn, self._conv
        if self._packed is None:
            self._packed = onednn._reorder_convolution_weight(
                conv.weight.data, *self._geometry, features.shape
            )
        outputs: Tensor = onednn._convolution_pointwise(
            features, self._packed, conv.bias, *self._geometry, "relu", [], ""
        )
        return outputs


def optimised(network: Network, bfloat16: bool = False) -> Network:
    """It can then neither learn nor be saved. With `bfloat16`, it multiplies in that where it is fast."""
    if device().type != "cpu":
        return network.to(device())
    if has_onednn():
        _pack(network, bfloat16 and has_bfloat16())
    return network


def _pack(network: nn.Module, bfloat16: bool) -> None:
    for name in [name for name, _ in network.named_children()]:
        layer = network.get_submodule(name)
        if isinstance(layer, Conv):
            network.add_module(name, _PackedConv(layer.conv))
        elif not isinstance(layer, nn.Linear):
            _pack(layer, bfloat16)
        elif bfloat16 or layer.weight.dtype == torch.bfloat16:
            network.add_module(name, _PackedLinear(layer, torch.bfloat16))
        elif layer.weight.numel() >= _LARGE:
            network.add_module(name, _PackedLinear(layer, torch.float32))

"""Readies a network for inference: on its device and, on a CPU, with its weights laid out for oneDNN.

Our inputs are small, so rearranging the weights at each call would cost more than the arithmetic.
"""

import platform
from functools import cache, partial
from typing import TypeVar

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from vima_core.compute import device, has_bfloat16

Network = TypeVar("Network", bound=nn.Module)


def _bucket(count: int) -> int:
    """oneDNN compiles and keeps a kernel for each size, so sizes are rounded up to one of a few."""
    power = 1 << max(count - 1, 0).bit_length()
    return power * 3 // 4 if 512 < count <= power * 3 // 4 else power


class _PackedLinear(nn.Module):
    def __init__(self, layer: nn.Linear, narrow: bool) -> None:
        super().__init__()
        weight = layer.weight.data.bfloat16() if narrow else layer.weight.data
        self._bias = None if layer.bias is None else layer.bias.data.to(weight.dtype, copy=True)
        self._weight = torch.ops.mkldnn._reorder_linear_weight(weight.contiguous(), 16)

    def forward(self, inputs: Tensor) -> Tensor:
        rows = inputs.reshape(-1, inputs.shape[-1]).to(self._weight.dtype)
        padded = F.pad(rows, (0, 0, 0, _bucket(len(rows)) - len(rows)))
        outputs = torch.ops.mkldnn._linear_pointwise(padded, self._weight, self._bias, "none", [], "")
        return outputs[: len(rows)].to(inputs.dtype).reshape(*inputs.shape[:-1], outputs.shape[-1])


class _PackedConv(nn.Module):
    def __init__(self, layer: nn.Conv2d) -> None:
        super().__init__()
        self._bias = None if layer.bias is None else layer.bias.data
        self._shape = layer.padding, layer.stride, layer.dilation, layer.groups
        reorder = partial(torch.ops.mkldnn._reorder_convolution_weight, layer.weight.data, *self._shape)
        self._weight_for = cache(reorder)  # the best layout depends on the input's size

    def forward(self, inputs: Tensor) -> Tensor:
        count = len(inputs)
        if extra := _bucket(count) - count:
            inputs = torch.cat([inputs, inputs[:extra]])
        weight = self._weight_for(inputs.shape)
        return torch.ops.mkldnn._convolution_pointwise(
            inputs, weight, self._bias, *self._shape, "none", [], ""
        )[:count]


@cache
def _has_onednn() -> bool:
    return (
        device().type == "cpu"
        and platform.machine() in ("x86_64", "AMD64")
        and torch.backends.mkldnn.is_available()
    )


def packed(network: Network, narrow: bool = False) -> Network:
    """It can then neither learn nor be saved. If `narrow`, it multiplies in bfloat16 where that is fast."""
    network.to(device())
    for name, layer in [*network.named_modules()] if _has_onednn() else []:
        if isinstance(layer, nn.Linear):
            network.set_submodule(name, _PackedLinear(layer, narrow and has_bfloat16()))
        elif isinstance(layer, nn.Conv2d):
            network.set_submodule(name, _PackedConv(layer))
        else:
            continue
        del layer.weight  # at once, or a large network would be in memory twice
    return network

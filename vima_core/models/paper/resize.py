"""Resizes a square as OpenCV's INTER_AREA does, to the bit, since the paper's policy was trained on that."""

from functools import cache

import numpy as np

from vima_core.utils.arrays import Floats, Ints, Pixels

_ONE = 1 << 11
"""OpenCV enlarges in fixed point."""


def area_resize(square: Pixels, side: int) -> Pixels:
    """From uint8 (n, n, channel) to (side, side, channel)."""
    return (_enlarged if len(square) < side else _reduced)(square, side).astype(np.uint8)


def _reduced(square: Pixels, side: int) -> Floats | Ints:
    factor, rest = divmod(len(square), side)
    if not rest:
        sums = square.reshape(side, factor, side, factor, -1).sum((1, 3), np.int32)
        return (
            (sums + 2) >> 2 if factor == 2 else (sums.astype(np.float32) * np.float32(1 / factor**2)).round()
        )
    pixels, weights = _covered(len(square), side)
    across = (square[:, pixels] * weights[..., None]).sum(1)
    return (across[pixels] * weights[..., None, None]).sum(0).round()


@cache
def _covered(length: int, side: int) -> tuple[Ints, Floats]:
    """The pixels under each new one, and their shares of it; (pixel, side)."""
    scale = length / side
    starts = np.arange(side) * scale
    pixels = starts.astype(int) + np.arange(int(scale) + 2)[:, None]
    shares = (np.minimum(pixels + 1, starts + scale) - np.maximum(pixels, starts)).clip(min=0) / scale
    return pixels.clip(max=length - 1), shares.astype(np.float32)


def _enlarged(square: Pixels, side: int) -> Ints:
    places, zoom = np.arange(side), side / len(square)
    first = (places * (1 / zoom)).astype(int)
    share = (places + 1 - (first + 1) * zoom).astype(np.float32).clip(min=0) % 1
    pixels = np.stack([first, first + 1]).clip(max=len(square) - 1)
    weights = (np.stack([1 - share, share]) * _ONE).round().astype(int)
    across = (square[:, pixels] * weights[..., None]).sum(1)
    return ((((across[pixels] >> 4) * weights[..., None, None]) >> 16).sum(0) + 2) >> 2

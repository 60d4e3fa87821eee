"""Chooses the device and the precision that the networks run in."""

import ctypes
import os
import platform
from contextlib import AbstractContextManager
from functools import cache

import torch
from llvmlite.binding import get_host_cpu_features

from vima_core.errors import UserError


@cache
def device() -> torch.device:
    """CUDA where it works, unless VIMA_STUDIO_DEVICE names another."""
    chosen = os.environ.get("VIMA_STUDIO_DEVICE")
    try:
        probe = torch.ones(1, device=chosen or ("cuda" if torch.cuda.is_available() else "cpu"))
        probe.cos().cpu()  # a GPU may be too old for this build's kernels
    except (AssertionError, ImportError, RuntimeError) as error:
        if chosen:
            raise UserError(
                f"VIMA_STUDIO_DEVICE: PyTorch cannot use {chosen!r} here. Give cpu, cuda, cuda:N or mps."
            ) from error
        return torch.device("cpu")
    return probe.device


def has_onednn() -> bool:
    """Whether torch has that library's kernels for x86."""
    return torch.backends.cpu.get_cpu_capability() in ("AVX2", "AVX512") and hasattr(
        torch.ops.mkldnn, "_linear_pointwise"
    )


@cache
def has_bfloat16() -> bool:
    """Whether the CPU multiplies bfloat16 natively; emulating it is slower than float32."""
    return torch.backends.cpu.get_cpu_capability() == "AVX512" and get_host_cpu_features()["avx512bf16"]


def mixed_precision() -> AbstractContextManager[object]:
    """Not for the policy: a CPU compiles a kernel for each shape, and the policy's shapes vary."""
    return torch.autocast("cpu", torch.bfloat16, enabled=device().type == "cpu" and has_bfloat16())


def training_device() -> torch.device:
    if device().type == "cuda":
        torch.set_float32_matmul_precision("high")
    return device()


def use_one_thread() -> None:
    """Our networks are too small to gain from more, and sums then add up in one order."""
    torch.set_num_threads(1)


def release_memory() -> None:
    """glibc keeps what physics and video have freed, in pieces that the next run cannot always use."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)

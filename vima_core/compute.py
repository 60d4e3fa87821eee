"""Choices that depend on the processor."""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from functools import cache

import torch


@cache
def has_bfloat16() -> bool:
    """Whether the CPU multiplies bfloat16 natively; emulating it is slower than float32."""
    return bool(torch.cpu._is_avx512_bf16_supported())


def mixed_precision() -> AbstractContextManager[object]:
    """Not for the policy: a CPU compiles a kernel for each shape, and the policy's shapes vary."""
    return torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16())


def training_device() -> torch.device:
    """A policy trains on CUDA where there is one."""
    if not torch.cuda.is_available():
        return torch.device("cpu")
    torch.set_float32_matmul_precision("high")
    return torch.device("cuda")


def use_one_thread() -> None:
    """Our networks are too small to gain from more, and sums then add up in one order."""
    torch.set_num_threads(1)


@contextmanager
def process_pool() -> Iterator[ProcessPoolExecutor]:
    """One process for each core. Leaving early, as on Ctrl+C, drops the jobs that wait."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    pool = ProcessPoolExecutor(cores, multiprocessing.get_context("spawn"), _start_worker)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    use_one_thread()

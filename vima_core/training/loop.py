"""The one optimisation loop: Muon and AdamW, a progress bar, and resumption."""

import io
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from statistics import fmean

import torch
from torch import Tensor, nn

from vima_core.errors import UserError
from vima_core.files import write_atomically
from vima_core.progress import progress_bar

Losses = dict[str, Tensor]
SAVE_EVERY_SECONDS = 60


def fit(
    model: nn.Module, losses_at: Callable[[int], Losses], steps: int, rate: float, state_file: Path
) -> None:
    """Minimise the sum of the losses, resuming from `state_file` if it exists.

    `losses_at` draws its batch from the step number alone, so a resumed run equals an unbroken one.
    """
    matrices = [
        layer.weight
        for layer in model.modules()
        if isinstance(layer, nn.Linear | nn.Conv2d) and min(layer.weight.shape[:2]) >= 16
    ]
    others = [parameter for parameter in model.parameters() if not any(parameter is m for m in matrices)]
    flat = [_as_matrix(weight.data) for weight in matrices]
    optimisers = [
        torch.optim.Muon(flat, rate, weight_decay=0.03, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, rate, betas=(0.9, 0.98), weight_decay=0.0, fused=True),
    ]
    start = _resume(state_file, model, optimisers, steps)
    recent: dict[str, list[float]] = defaultdict(list)
    saved_at = time.monotonic()
    model.train()
    with progress_bar() as progress:
        bar = progress.add_task(state_file.stem, total=steps, completed=start)
        for step in range(start, steps):
            losses = losses_at(step)
            model.zero_grad()
            torch.stack(list(losses.values())).sum().backward()
            nn.utils.clip_grad_norm_(model.parameters(), 1.0, foreach=True)
            for view, weight in zip(flat, matrices, strict=True):
                view.grad = None if weight.grad is None else _as_matrix(weight.grad)
            for optimiser in optimisers:
                # Warm up, hold, and spend the last 60% falling to zero.
                optimiser.param_groups[0]["lr"] = rate * min((step + 1) / 100, 1, (1 - step / steps) / 0.6)
                optimiser.step()
            for name, loss in losses.items():
                recent[name].append(loss.item())
            progress.advance(bar)
            if step + 1 == steps or time.monotonic() - saved_at > SAVE_EVERY_SECONDS:
                _save(state_file, model, optimisers, step + 1, steps)
                means = "  ".join(f"{name} {fmean(values):.4f}" for name, values in recent.items())
                progress.console.print(f"step {step + 1}  {means}", highlight=False, soft_wrap=True)
                recent.clear()
                saved_at = time.monotonic()
    model.eval()


def _as_matrix(weight: Tensor) -> Tensor:
    """Muon takes matrices only. Channels-last filters flatten to one without a copy."""
    return weight.permute(0, 2, 3, 1).view(len(weight), -1) if weight.ndim == 4 else weight


def _save(
    file: Path, model: nn.Module, optimisers: list[torch.optim.Optimizer], step: int, steps: int
) -> None:
    state = {"model": model.state_dict(), "optimisers": [each.state_dict() for each in optimisers]}
    buffer = io.BytesIO()
    torch.save({**state, "step": step, "steps": steps}, buffer)
    write_atomically(file, buffer.getvalue())


def _resume(file: Path, model: nn.Module, optimisers: list[torch.optim.Optimizer], steps: int) -> int:
    if not file.exists():
        return 0
    state = torch.load(file, weights_only=True)
    if state["steps"] != steps:
        raise UserError(
            f"{file} is from a run of {state['steps']} steps, not {steps}. "
            "Resume with the same --scale, or choose another --out folder."
        )
    model.load_state_dict(state["model"])
    for optimiser, saved in zip(optimisers, state["optimisers"], strict=True):
        optimiser.load_state_dict(saved)
    return int(state["step"])

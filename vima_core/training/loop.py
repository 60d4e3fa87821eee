"""The one optimisation loop: Muon and AdamW, a progress bar, and resumption."""

import io
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from torch import Tensor, nn

from vima_core.errors import UserError
from vima_core.models.device import device
from vima_core.training.muon import Muon
from vima_core.utils.files import write_atomically
from vima_core.utils.progress import progress_bar

Losses = dict[str, Tensor]
SAVE_EVERY_SECONDS = 60
_CPU_TOKENS = 600


def parts_of_a_step(tokens: int) -> int:
    """Large batches would be mostly padding, so a step on a CPU takes several."""
    return max(tokens // _CPU_TOKENS, 1) if device().type == "cpu" else 1


def summed(parts: Sequence[Losses], scale: float) -> Losses:
    names = dict.fromkeys(name for part in parts for name in part)
    return {name: scale * torch.stack([part[name] for part in parts if name in part]).sum() for name in names}


class Optimiser:
    """Muon for the larger matrices, and AdamW for the rest."""

    def __init__(self, model: nn.Module) -> None:
        matrices = [
            layer.weight
            for layer in model.modules()
            if isinstance(layer, nn.Linear | nn.Conv2d) and min(layer.weight.shape[:2]) >= 16
        ]
        others = [each for each in model.parameters() if not any(each is matrix for matrix in matrices)]
        self._parameters = [*matrices, *others]
        self.parts = [
            Muon(matrices),
            torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.0, fused=True),
        ]

    def step(self, losses: Losses, rate: float) -> None:
        torch.stack(list(losses.values())).sum().backward()
        finite = nn.utils.clip_grad_norm_(self._parameters, 1.0, foreach=True).isfinite().item()
        for part in self.parts:
            for group in part.param_groups:
                group["lr"] = rate
            if finite:  # one bad batch must not spoil every weight
                part.step()
            part.zero_grad()


def fit(
    model: nn.Module, losses_at: Callable[[int], Losses], steps: int, rate: float, state_file: Path
) -> None:
    """Minimise the sum of the losses, resuming from `state_file` if it exists.

    `losses_at` draws its batch from the step number alone, so a resumed run equals an unbroken one.
    """
    optimiser = Optimiser(model)
    start = _resume(state_file, model, optimiser.parts, steps)
    recent: dict[str, list[Tensor]] = defaultdict(list)
    saved_at = time.monotonic()
    model.train()
    with progress_bar() as progress:
        bar = progress.add_task(state_file.stem, total=steps, completed=start)
        for step in range(start, steps):
            losses = losses_at(step)
            # Warm up, hold, and spend the last 60% falling to zero.
            optimiser.step(losses, rate * min((step + 1) / 100, 1, (1 - step / steps) / 0.6))
            for name, loss in losses.items():
                recent[name].append(loss.detach())
            progress.advance(bar)
            if step + 1 == steps or time.monotonic() - saved_at > SAVE_EVERY_SECONDS:
                _save(state_file, model, optimiser.parts, step + 1, steps)
                means = "  ".join(
                    f"{name} {torch.stack(values).mean():.4f}" for name, values in recent.items()
                )
                progress.console.print(f"step {step + 1}  {means}", highlight=False, soft_wrap=True)
                recent.clear()
                saved_at = time.monotonic()
    model.eval()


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
    state = torch.load(file, "cpu", weights_only=True)
    if state["steps"] != steps:
        raise UserError(
            f"{file} is from a run of {state['steps']} steps, not {steps}. "
            "Resume with the same --scale, or choose another --out folder."
        )
    model.load_state_dict(state["model"])
    for optimiser, saved in zip(optimisers, state["optimisers"], strict=True):
        optimiser.load_state_dict(saved)
    return int(state["step"])

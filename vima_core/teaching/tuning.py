"""Learns the changes to T5's vectors after which the reader writes each lesson's plan. All else stays."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional as F

from vima_core.errors import about
from vima_core.models.checkpoint import Checkpoint, locate, write_checkpoint
from vima_core.models.device import device
from vima_core.models.loading import load_policy
from vima_core.models.planner.lessons import Lessons, distances
from vima_core.models.planner.policy import PlanningPolicy
from vima_core.models.planner.reader import Reader
from vima_core.prompt import Document
from vima_core.teaching.clauses import Lesson
from vima_core.teaching.examples import LAYOUTS, Example, example_of
from vima_core.teaching.other_prompts import other_prompts, wording_of
from vima_core.utils.arrays import Floats
from vima_core.utils.cancellation import stop_if_cancelled
from vima_core.utils.files import replacing

_LEAST_REACH = 0.01
_WIDE = 0.25
"""A key with this reach opens in other sentences too."""
_STEPS, _VARIANTS = 20, 4
_RATE, _JITTER, _THRIFT = 0.08, 0.15, 0.02
"""All three are in units of the vectors' own spread."""


@dataclass(frozen=True)
class Tuning:
    """Its methods may run in different processes, and keep their state in the folder."""

    policy: str
    folder: Path

    @property
    def _pupil(self) -> PlanningPolicy:
        pupil = load_policy(self.policy)
        assert isinstance(pupil, PlanningPolicy)
        return pupil

    def _keys(self, lesson: Document) -> Tensor:
        return self._pupil.text_encoder.read(wording_of(lesson)).vectors

    def _save(self, name: str, state: object) -> None:
        with replacing(self.folder / name) as file:
            torch.save(state, file)

    def _load(self, pattern: str) -> list[Any]:
        return [torch.load(file, device(), weights_only=True) for file in sorted(self.folder.glob(pattern))]

    @torch.no_grad()
    def reaches(self, lessons: Sequence[Lesson], part: int, spared: Sequence[Document]) -> list[Floats]:
        """How far each word of each lesson is from those of some other prompts, and of earlier lessons."""
        encoder, others = self._pupil.text_encoder, [self._pupil.lessons.keys]
        wordings = (*other_prompts(part), *map(wording_of, spared))
        tokenized = sorted(map(encoder.tokenizer.tokenize, wordings), key=lambda it: len(it[0]))
        for start in range(0, len(tokenized), 8):
            stop_if_cancelled()
            rows = [
                torch.tensor([ids, [piece is None for piece in pieces]], device=device()).T
                for ids, pieces in tokenized[start : start + 8]
            ]
            ids, pictures = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True).unbind(-1)
            others.append(encoder.encode(ids, pictures > 0)[ids > 0])
        nearest = (distances(torch.cat(others), self._keys(it.prompt)).amin(0) for it in lessons)
        return [each.clamp(min=_LEAST_REACH).numpy(force=True) for each in nearest]

    def prepare(self, number: int, lesson: Lesson, reaches: Floats) -> None:
        with about(lesson.name):
            example = example_of(self._pupil, lesson.prompt, lesson.clauses, reaches)
        self._save(
            f"lesson-{number:03}.pt", (self._keys(lesson.prompt), torch.tensor(reaches), tuple(example))
        )

    def round(self) -> float:
        """Take some steps, and return the loss of the lesson that is least well learned."""
        keys, reaches, saved = zip(*self._load("lesson-*.pt"), strict=True)
        reader, examples = self._pupil.reader, [*map(Example._make, saved)]
        lessons = Lessons.of(torch.cat(keys), torch.cat(reaches), 0 * torch.cat(keys)).to(device())
        usable = torch.cat([*map(usable_keys, reaches)]).to(device())
        spread, gates, rounds = float(lessons.keys.std()), [lessons.gates(it) * usable for it in keys], 0
        optimiser = torch.optim.Adam([lessons.changes.requires_grad_()], lr=_RATE * spread)
        for state in self._load("state.pt"):
            lessons.load_state_dict(state["lessons"])
            optimiser.load_state_dict(state["optimiser"])
            rounds = state["rounds"]
        torch.manual_seed(rounds)
        recent = []
        for _ in range(_STEPS):
            stop_if_cancelled()
            losses = torch.stack(
                [_losses(reader, lessons, *each, spread) for each in zip(examples, gates, strict=True)]
            )
            torch.autograd.backward(
                losses.sum() + _THRIFT * (lessons.changes / spread).square().mean(-1).sum()
            )
            optimiser.step()
            optimiser.zero_grad()
            recent.append(losses.detach()[:, 0])
        state = {"lessons": lessons.state_dict(), "optimiser": optimiser.state_dict(), "rounds": rounds + 1}
        self._save("state.pt", state)
        return float(torch.stack(recent).mean(0).max())

    def checkpoint(self) -> Path:
        (state,), path = self._load("state.pt"), self.folder / "taught.safetensors"
        lessons = self._pupil.lessons.joined(Lessons.of(**state["lessons"]))
        write_checkpoint(path, {"lessons": lessons}, Checkpoint(locate(self.policy)))
        return path


def usable_keys(reaches: Tensor) -> Tensor:
    """A key at the least reach would open in other prompts too. It learns only if its lesson has no other."""
    own = reaches > _LEAST_REACH
    return own if own.any() else ~own


def _losses(reader: Reader, lessons: Lessons, example: Example, gates: Tensor, spread: float) -> Tensor:
    """With all the keys, and with the narrow ones often shut, so that a new word carries its own meaning."""
    losses, wanted = [], example.fits
    for weight, least in ((1.0, 1.0), (0.3, 0.3)):
        luck = torch.rand(_VARIANTS, 1, len(lessons.keys), device=gates.device)
        opened = gates * (luck < (lessons.reaches / _WIDE).clamp(least, 1))
        vectors = example.vectors + opened @ lessons.changes
        plan, fits = example.read(reader, vectors + _JITTER * spread * torch.randn_like(vectors))
        missed, least_missed = (
            F.binary_cross_entropy(it, wanted.repeat(1, 1, _VARIANTS), reduction="sum")
            for it in (fits.clamp(1e-30, 1 - 1e-6), wanted.repeat(1, 1, _VARIANTS))
        )
        losses.append(weight * (plan + (missed - least_missed) / (_VARIANTS * LAYOUTS)))
    return torch.stack(losses)

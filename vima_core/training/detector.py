"""Trains the detector on freshly rendered clutter."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn import functional as F

from vima_core.models.device import device, mixed_precision, training_device
from vima_core.models.perception.crops import measure, windows
from vima_core.models.perception.detector import Detector, DetectorConfig, Votes
from vima_core.models.perception.grouping import RADIUS
from vima_core.training.data.clutter import MAX_BODIES, ObjectPools, any_table, object_pools
from vima_core.training.loop import Losses, fit
from vima_core.utils.arrays import Ints, Pixels
from vima_core.utils.seeds import Stream
from vima_core.world.render.policy_views import table_views
from vima_core.world.workspace import Views

_IMAGES = 8
_POINTS = 1024
_FIRST_ROUND = 0.6


def train_detector(steps: int, state_file: Path) -> Detector:
    """Two rounds: clutter of every kind, and then mostly the hard kinds."""
    general = round(steps * _FIRST_ROUND)
    torch.manual_seed(0)
    detector, pools = Detector(DetectorConfig()).to(training_device()), object_pools(held_out=False)

    def losses_at(step: int) -> Losses:
        return _losses(detector, Stream.DETECTOR.rng(step), pools, hard=step >= general)

    fit(detector, losses_at, general, 4e-3, state_file)
    hard_file = state_file.with_stem("detector-hard")
    fit(detector, lambda step: losses_at(general + step), steps - general, 2e-3, hard_file)
    return detector


def tune_detector(detector: Detector, steps: int, state_file: Path) -> Detector:
    """Go on with the whole catalogue, and with objects like users' own pictures."""

    detector.config = replace(detector.config, joins=True)
    pools = object_pools(held_out=True)._replace(stickers=0.7)

    def losses_at(step: int) -> Losses:
        return _losses(detector, Stream.DETECTOR.rng(step, 1), pools, hard=step % 2 > 0)

    fit(detector.requires_grad_().to(training_device()), losses_at, steps, 2e-3, state_file)
    return detector


def _losses(detector: Detector, rng: Generator, pools: ObjectPools, hard: bool) -> Losses:
    return detection_losses(detector, rng, lambda rng: table_views(any_table(rng, pools, hard)))


def detection_losses(detector: Detector, rng: Generator, draw: Callable[[Generator], Views]) -> Losses:
    """On a batch of the tables that `draw` pictures."""
    rgb, masks = _images(rng, draw)
    sampled = np.stack([_sample_pixels(rng, each) for each in masks])
    middles = np.stack([windows(measure(each, MAX_BODIES)[0])[0] for each in masks]).astype(np.float32)
    images, pixels, centres, labels = (
        torch.from_numpy(it).to(device()) for it in (rgb, sampled, middles, masks)
    )
    image = torch.arange(_IMAGES, device=device())[:, None].expand_as(pixels)
    row, column = pixels // masks.shape[2], pixels % masks.shape[2]
    with mixed_precision():
        maps = detector(images)
        votes = detector.vote(maps, image, row, column)
    foreground = F.binary_cross_entropy_with_logits(maps.foreground.float(), (labels > 0).float())
    return {"foreground": 10 * foreground, **_vote_losses(votes, labels[image, row, column], centres)}


def _images(rng: Generator, draw: Callable[[Generator], Views]) -> tuple[Pixels, Ints]:
    """Top views outnumber front views, as positions and looks are read from them."""
    tables = [draw(rng) for _ in range(5)]
    chosen = [(table, view) for view in (0, 1) for table in tables][:_IMAGES]
    rgb = np.stack([table.rgb[view] for table, view in chosen])
    masks = np.stack([table.masks[view] for table, view in chosen if table.masks is not None])
    noisy = rng.integers(_IMAGES)
    noise = rng.standard_normal(rgb.shape[1:], np.float32) * rng.uniform(0, 3)
    rgb[noisy] = (rgb[noisy] * np.float32(rng.uniform(0.93, 1.05)) + noise).clip(0, 255)
    return rgb, masks


def _sample_pixels(rng: Generator, masks: Ints) -> Ints:
    """Draw foreground pixels, favouring small objects and the places where two objects meet."""
    flat = masks.ravel()
    pixels = np.flatnonzero(flat)
    own = flat[pixels]
    beside = flat.take(pixels + np.array([-1, 1, -masks.shape[1], masks.shape[1]])[:, None], mode="clip")
    weights = (1 + ((beside != own) & (beside > 0)).any(axis=0)) * (np.bincount(own)[own] + 30.0) ** -0.7
    return rng.choice(pixels, _POINTS, p=weights / weights.sum())


def _vote_losses(votes: Votes, labels: Tensor, centres: Tensor) -> Losses:
    """Pull votes within RADIUS of their own object's mean, and push them out of every other's.

    Args:
        labels: int (image, point), from 1.
        centres: float (image, object, 2), the centres of the objects' boxes.
    """
    member = F.one_hot(labels.long() - 1, MAX_BODIES).float()
    counts = member.sum(1, keepdim=True)
    averaging = (member / counts.clamp(min=1)).transpose(1, 2)
    log_spread = averaging @ votes.log_spread[..., None]

    def squared_distances(values: Tensor) -> Tensor:
        means = averaging @ values
        return (values**2).sum(-1, keepdim=True) - 2 * values @ means.mT + (means**2).sum(-1)[:, None]

    distance = squared_distances(votes.centre - 96) * (-2 * log_spread.mT).exp() + squared_distances(
        votes.code
    )
    logits = 1.5 * (RADIUS**2 - distance)
    logits = torch.where(
        logits < -6, -5 - (-logits - 5).clamp(min=1).log(), logits
    )  # outliers must not dominate
    belonging = F.binary_cross_entropy_with_logits(logits, member, reduction="none") * (counts > 0)
    own = (distance * member).sum(-1)
    rival = distance.masked_fill((member > 0) | (counts == 0), 99).amin(-1)
    quality = torch.sigmoid(1.5 * (RADIUS**2 - own)) * (own < rival)
    return {
        "belonging": belonging.sum(-1).mean(),
        "compact": 0.05 * own.clamp(min=0).log1p().mean(),
        "centre": 0.04 * F.smooth_l1_loss(votes.centre, member @ centres),
        "spread": 0.2 * F.mse_loss(votes.log_spread, (member @ log_spread)[..., 0].detach()),
        "seed": 0.3 * F.binary_cross_entropy_with_logits(votes.seed, quality.detach()),
    }

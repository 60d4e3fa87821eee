"""Trains a checkpoint's perception further: on JPEG, an arm in view, and objects that are hard to see.

The encoder is distilled from its earlier self, so that the policy can go on reading its embeddings.
"""

import copy
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch.nn import functional as F

from vima_core.models.device import device, mixed_precision, training_device
from vima_core.models.perception.crops import cut, measure, windows
from vima_core.models.perception.detector import Detector
from vima_core.models.perception.encoder import CropEncoder
from vima_core.training.data.camera_faults import faulty_views
from vima_core.training.data.clutter import any_table, matched_table, object_pools
from vima_core.training.detector import detection_losses
from vima_core.training.encoder import centre_loss, centre_offset, frayed
from vima_core.training.loop import Losses, fit
from vima_core.utils.arrays import Floats, Ints, Pixels
from vima_core.utils.seeds import Stream
from vima_core.world.render.policy_views import table_views
from vima_core.world.scene import Body
from vima_core.world.textures.catalogue import COLOURS
from vima_core.world.workspace import Views

_CROPS, _MIN_AREA = 128, 25


def _table(rng: Generator, matched: float = 0.2, hard: float = 0.5) -> list[Body]:
    pools = object_pools(held_out=True)._replace(stickers=0.7)
    return matched_table(rng, pools) if rng.random() < matched else any_table(rng, pools, rng.random() < hard)


def harden_detector(detector: Detector, steps: int, state_file: Path) -> None:
    detector.config = replace(detector.config, front_only=True)

    def views(rng: Generator) -> Views:
        bodies = _table(rng)
        return _without_the_invisible(faulty_views(rng, bodies), bodies)

    def losses_at(step: int) -> Losses:
        return detection_losses(detector, Stream.DETECTOR.rng(step, 2), views)

    fit(detector.requires_grad_().to(training_device()), losses_at, steps, 1e-3, state_file)


def settle_detector(detector: Detector, steps: int, state_file: Path) -> None:
    """Hardening costs it some accuracy on piles and patterns, which a longer and gentler round wins back."""

    def views(rng: Generator) -> Views:
        bodies = _table(rng, matched=0.08, hard=0.7)
        return _without_the_invisible(faulty_views(rng, bodies, arm=0.1), bodies)

    def losses_at(step: int) -> Losses:
        return detection_losses(detector, Stream.DETECTOR.rng(step, 3), views)

    fit(detector.requires_grad_().to(training_device()), losses_at, steps, 8e-4, state_file)


def _without_the_invisible(views: Views, bodies: list[Body]) -> Views:
    """From above, a plain object in a dish of its own colour has no edge. A label would teach guessing."""
    assert views.masks is not None
    top = views.masks[0]
    for number, body in enumerate(bodies, 1):
        for base_number, base in enumerate(bodies, 1):
            if (
                body.texture == base.texture in COLOURS
                and base.shape.name in ("bowl", "pan", "container")
                and body.rests_on(base)
            ):
                top[top == number] = base_number
    return views


def harden_encoder(encoder: CropEncoder, steps: int, state_file: Path) -> None:
    teacher = copy.deepcopy(encoder).to(training_device()).eval()

    def losses_at(step: int) -> Losses:
        crops, clean, offsets = (
            torch.from_numpy(it).to(device()) for it in _pairs(Stream.ENCODER.rng(step, 2))
        )
        with mixed_precision():
            own = encoder(crops)
            with torch.no_grad():
                taught = teacher(clean)
        top = offsets.isfinite().all(-1)
        weights = torch.where(top, 1, 0.2)
        return {
            "shape": 5 * (weights * (1 - F.cosine_similarity(own.shape, taught.shape))).mean(),
            "texture": 5 * (1 - F.cosine_similarity(own.texture, taught.texture)).mean(),
            "centre": centre_loss(own.offset[top], offsets[top]),
        }

    fit(encoder.requires_grad_().to(training_device()), losses_at, steps, 6e-4, state_file)


def _pairs(rng: Generator) -> tuple[Floats, Floats, Floats]:
    """Crops of faulty views; those objects in a clean top view; and their centres, NaN from the front."""
    rows: list[tuple[Floats, Floats, Floats]] = []
    while len(rows) < _CROPS:
        bodies = _table(rng)
        clean, faulty = table_views(bodies), faulty_views(rng, bodies)
        assert clean.masks is not None
        assert faulty.masks is not None
        models = _crops(clean.rgb[0], clean.masks[0], len(bodies))
        for view in range(1 + (rng.random() < 0.3)):
            for index, (crop, centre, half) in _crops(
                faulty.rgb[view], frayed(rng, faulty.masks[view]), len(bodies)
            ).items():
                if index in models:
                    offset = np.full(2, np.nan) if view else centre_offset(bodies[index], centre, half)
                    rows.append((crop, models[index][0], offset))
    crops, models_, offsets = (np.array(each[:_CROPS], np.float32) for each in zip(*rows, strict=True))
    return crops, models_, offsets


def _crops(rgb: Pixels, masks: Ints, count: int) -> dict[int, tuple[Floats, Floats, float]]:
    """Each visible object's crop, with the centre and the half side of its window."""
    boxes, areas = measure(masks, count)
    visible = np.flatnonzero(areas >= _MIN_AREA)
    centres, halves = windows(boxes[visible])
    return dict(
        zip(
            visible.tolist(),
            zip(cut(rgb, masks, visible + 1, centres, halves), centres, halves, strict=True),
            strict=True,
        )
    )

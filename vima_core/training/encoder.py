"""Trains the crop encoder to tell hundreds of shapes and textures apart, and to find centres."""

from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional as F

from vima_core.models.device import device, mixed_precision, training_device
from vima_core.models.perception.crops import cut, measure, windows
from vima_core.models.perception.encoder import EMBEDDING, CropEncoder, EncoderConfig
from vima_core.training.data.clutter import ObjectPools, any_table, object_pools
from vima_core.training.loop import Losses, fit
from vima_core.utils.arrays import Floats, Ints
from vima_core.utils.seeds import Stream
from vima_core.world.render.policy_views import table_views
from vima_core.world.scene import Body
from vima_core.world.workspace import TOP_CAMERA

_CROPS = 192
_TEMPERATURE = 0.07


def train_encoder(steps: int, state_file: Path, start: CropEncoder | None = None) -> CropEncoder:
    """Train a new encoder, or go on from `start` with the whole catalogue.

    Each shape and texture has a learned prototype, so a batch needs no matching pairs.
    """
    torch.manual_seed(0)
    encoder, pools = (
        (start or CropEncoder(EncoderConfig())).requires_grad_(),
        object_pools(held_out=bool(start)),
    )
    numbers = [
        {name: index for index, name in enumerate(names)}
        for names in (pools.shape_names(), pools.texture_names())
    ]
    prototypes = nn.ParameterList(0.1 * torch.randn(len(names), EMBEDDING) for names in numbers)

    def contrast(embeddings: Tensor, kind: int, truth: Tensor) -> Tensor:
        return F.cross_entropy(embeddings @ F.normalize(prototypes[kind]).T / _TEMPERATURE, truth)

    def losses_at(step: int) -> Losses:
        batch = _batch(Stream.ENCODER.rng(step), pools, numbers)
        crops, labels, offsets = (torch.from_numpy(each).to(device()) for each in batch)
        with mixed_precision():
            encoding = encoder(crops)
        shape, texture, view = labels.T
        top = view == 0
        return {
            "shape": contrast(encoding.shape[top], 0, shape[top]),
            "texture": contrast(encoding.texture, 1, texture),
            "centre": centre_loss(encoding.offset[top], offsets[top]),
        }

    fit(
        nn.ModuleList([encoder, prototypes]).to(training_device()),
        losses_at,
        steps,
        3e-3 if start else 4e-3,
        state_file,
    )
    return encoder


def _batch(rng: Generator, pools: ObjectPools, numbers: list[dict[str, int]]) -> tuple[Floats, Ints, Floats]:
    """Return crops, their (shape, texture, view) and the offsets of their centres."""
    crops: list[Floats] = []
    offsets: list[Floats] = []
    labels: list[tuple[int, int, int]] = []
    while len(labels) < _CROPS:
        bodies = any_table(rng, pools)
        rgb, all_masks = table_views(bodies)
        assert all_masks is not None
        for view in range(1 + (rng.random() < 0.3)):
            masks = frayed(rng, all_masks[view])
            boxes, areas = measure(masks, len(bodies))
            visible = np.flatnonzero(areas >= 25)
            centres, halves = windows(boxes[visible])
            crops.extend(cut(rgb[view], masks, visible + 1, centres, halves))
            for index, centre, half in zip(visible, centres, halves, strict=True):
                body = bodies[index]
                labels.append((numbers[0][body.shape.name], numbers[1][body.texture], view))
                offsets.append(centre_offset(body, centre, half))
    return np.stack(crops[:_CROPS]), np.array(labels[:_CROPS]), np.array(offsets[:_CROPS], np.float32)


def centre_offset(body: Body, centre: Floats, half: float) -> Floats:
    """What `Encoding.offset` should be, for a crop of the top view with this centre and half side."""
    return (TOP_CAMERA[1::-1] @ (*body.middle, 1) - centre) / half


def centre_loss(offsets: Tensor, truths: Tensor) -> Tensor:
    return 8 * F.smooth_l1_loss(offsets, truths.clamp(-1.5, 1.5), beta=0.02)


def frayed(rng: Generator, masks: Ints) -> Ints:
    """Make a detector's small mistakes: pixels go missing, or go to the object beside them."""
    if rng.random() < 0.5:
        return masks
    flat = masks.flatten()
    pixels = np.flatnonzero(flat)
    pixels = pixels[rng.random(len(pixels)) < rng.uniform(0, 0.15)]
    offsets = rng.integers(-2, 3, len(pixels)) + masks.shape[1] * rng.integers(-2, 3, len(pixels))
    flat[pixels] = flat.take(pixels + offsets, mode="clip")
    return flat.reshape(masks.shape)

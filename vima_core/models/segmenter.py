"""Finds the thing that a user has marked in a picture, with SAM 2.1's smallest model. No policy uses it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from PIL import Image
from transformers import Sam2Config, Sam2Model
from transformers.utils import logging

from vima_core.models.device import device
from vima_core.models.hub import fetch
from vima_core.utils.arrays import Floats, Mask

MODEL = "facebook/sam2.1-hiera-tiny"
_SIDE = 512
"""Half of what it was trained on, which is five times as quick and still finer than a cut-out."""
_MEAN, _DEVIATION = np.array([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]], np.float32)


def download() -> Path:
    return fetch(MODEL, ("config.json", "model.safetensors"), "Cutting out a marked thing")


def _load() -> Sam2Model:
    logging.disable_progress_bar()
    logging.set_verbosity_error()  # it would report the weights for video, which we leave in the file
    config: Any = Sam2Config.from_pretrained(folder := download())
    config.prompt_encoder_config.image_size = _SIDE
    config.vision_config.backbone_feature_sizes = [[_SIDE // stride] * 2 for stride in (4, 8, 16)]
    return Sam2Model.from_pretrained(folder, config=config).to(device())


@torch.inference_mode()
def segment(picture: Image.Image, box: Floats | None, points: Floats, kept: Sequence[bool]) -> Mask:
    """The model is loaded for each call, so that a worker does not hold it for good.

    Args:
        box: float (2, 2), the top left and the bottom right corner, as shares of the width and the height.
        points: float (point, 2), likewise.
        kept: for each point, whether it is on the thing or off it.
    """
    rgb = np.asarray(picture.convert("RGB").resize((_SIDE, _SIDE)), np.float32) / 255
    inputs = {"pixel_values": ((rgb - _MEAN) / _DEVIATION).transpose(2, 0, 1)}
    if box is not None:
        inputs["input_boxes"] = (box * _SIDE).reshape(1, 4).astype(np.float32)
    if len(points):
        inputs["input_points"] = (points * _SIDE)[None].astype(np.float32)
        inputs["input_labels"] = np.array([kept], np.int32)
    batch = {name: torch.tensor(value[None], device=device()) for name, value in inputs.items()}
    found = _load()(**batch, multimask_output=box is None and len(points) == 1)
    logits = found.pred_masks[0, 0, found.iou_scores.argmax()].cpu().numpy()
    return np.asarray(Image.fromarray(logits).resize(picture.size, Image.Resampling.BILINEAR)) > 0

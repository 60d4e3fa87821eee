"""Mask R-CNN on detectron2: our narrow one, and the paper's `mask_rcnn_R_50_FPN_3x`.

Importing this needs detectron2. `masks.check` tells users how to get it.
"""

import warnings
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np
import torch
from detectron2.config import get_cfg
from detectron2.data.transforms import ResizeShortestEdge
from detectron2.layers import CNNBlockBase, paste_masks_in_image
from detectron2.modeling import BACKBONE_REGISTRY, FPN, ResNet, build_model
from detectron2.modeling.backbone.resnet import BasicBlock
from torch import Tensor, nn

from vima_core.errors import UserError
from vima_core.models.checkpoint import Checkpoint
from vima_core.models.conv import Conv
from vima_core.models.perception.detector import Detections
from vima_core.models.perception.paper_settings import PaperSettings, settings_in
from vima_core.models.safe_pickle import fill, read_pickled, tensors_in
from vima_core.utils.arrays import Pixels

warnings.filterwarnings("ignore", "torch.meshgrid")  # of detectron2's own call

_PAPER = "model_zoo/configs/COCO-InstanceSegmentation/mask_rcnn_R_50_FPN_3x.yaml"
_USUAL = PaperSettings()
_SAME_MASK, _MIN_OWN, _MIN_PIXELS = 0.5, 0.4, 6


@dataclass(frozen=True)
class MaskRcnnConfig:
    widths: tuple[int, ...] = (32, 64, 96, 128)
    """Channels at strides 2, 4, 8 and 16. A small block is 8 pixels wide, so the pyramid starts at 2."""
    pyramid: int = 48
    paper_classes: int = 0
    """If not 0, it is the paper's network, with so many classes."""


class _Stem(CNNBlockBase):  # type: ignore[misc]
    def __init__(self, width: int) -> None:
        super().__init__(3, width, 2)
        self.conv = Conv(3, width, stride=2, kernel=4)

    def forward(self, image: Tensor) -> Tensor:
        return self.conv(image)


@BACKBONE_REGISTRY.register()  # type: ignore[untyped-decorator]
def narrow_resnet_fpn(cfg: Any, _: object) -> nn.Module:
    widths = cfg.MODEL.RESNETS.WIDTHS
    levels = [
        [BasicBlock(widths[max(level - 1, 0)], width, stride=2 if level else 1, norm="BN")]
        + [BasicBlock(width, width, norm="BN") for _ in range(level > 0)]
        for level, width in enumerate(widths)
    ]
    names = [f"res{2 + level}" for level in range(len(widths))]
    return FPN(ResNet(_Stem(widths[0]), levels, out_features=names), names, cfg.MODEL.FPN.OUT_CHANNELS)


def settings_of(config: MaskRcnnConfig, paper: PaperSettings = _USUAL) -> Any:
    cfg = get_cfg()
    if config.paper_classes:
        cfg.merge_from_file(str(files("detectron2") / _PAPER))
        changes: dict[str, object] = {
            "ROI_HEADS.NUM_CLASSES": config.paper_classes,
            "PIXEL_MEAN": paper.mean,
            "PIXEL_STD": paper.deviation,
            "ANCHOR_GENERATOR.SIZES": paper.anchor_sizes,
            "ANCHOR_GENERATOR.ASPECT_RATIOS": paper.anchor_ratios,
        }
    else:
        cfg.MODEL.RESNETS.WIDTHS = list(config.widths)
        changes = {
            "BACKBONE.NAME": narrow_resnet_fpn.__name__,
            "MASK_ON": True,
            "PIXEL_MEAN": [47.0] * 3,
            "PIXEL_STD": [64.0] * 3,
            "FPN.OUT_CHANNELS": config.pyramid,
            "ANCHOR_GENERATOR.SIZES": [[9, 16, 26], [36, 52, 76]],
            "ANCHOR_GENERATOR.ASPECT_RATIOS": [[0.1, 0.5, 1.0, 2.0]],
            "RPN.IN_FEATURES": ["p2", "p3"],
            "RPN.BATCH_SIZE_PER_IMAGE": 1024,
            "RPN.PRE_NMS_TOPK_TRAIN": 2000,
            "RPN.POST_NMS_TOPK_TRAIN": 600,
            "RPN.PRE_NMS_TOPK_TEST": 400,
            "RPN.POST_NMS_TOPK_TEST": 100,
            "ROI_HEADS.NAME": "StandardROIHeads",
            "ROI_HEADS.IN_FEATURES": ["p1"],
            "ROI_HEADS.NUM_CLASSES": 1,
            "ROI_HEADS.IOU_THRESHOLDS": [0.6],
            "ROI_HEADS.BATCH_SIZE_PER_IMAGE": 384,
            "ROI_HEADS.NMS_THRESH_TEST": 0.8,  # the objects of a pile have nearly one box
            "ROI_BOX_HEAD.NAME": "FastRCNNConvFCHead",
            "ROI_BOX_HEAD.NUM_FC": 2,
            "ROI_BOX_HEAD.FC_DIM": 384,
            "ROI_BOX_HEAD.POOLER_RESOLUTION": 7,
            "ROI_MASK_HEAD.NUM_CONV": 5,
            "ROI_MASK_HEAD.CONV_DIM": config.pyramid,
            "ROI_MASK_HEAD.POOLER_RESOLUTION": 24,
        }
    changes |= {"DEVICE": "cpu", "ROI_HEADS.SCORE_THRESH_TEST": 0.5}
    cfg.merge_from_list([each for key, value in changes.items() for each in (f"MODEL.{key}", value)])
    return cfg


class MaskRcnn(nn.Module):
    def __init__(self, config: MaskRcnnConfig, paper: PaperSettings = _USUAL) -> None:
        super().__init__()
        self.config, self.model = config, build_model(settings_of(config, paper))
        self._resize = ResizeShortestEdge(paper.shortest, paper.longest) if config.paper_classes else None
        self._order = -1 if paper.channels == "BGR" else 1

    @classmethod
    def load(cls, path: Path) -> "MaskRcnn":
        """Open our checkpoint, or detectron2's own file of the paper's layout."""
        if path.suffix == ".safetensors":
            return Checkpoint(path).network("maskrcnn", cls, MaskRcnnConfig)
        content = read_pickled(path)
        tensors = tensors_in(path, content.get("model", content))
        predictor = tensors.get("roi_heads.mask_head.predictor.weight")
        if predictor is None or not predictor.dim() or not 0 < len(predictor) <= 2000:
            raise UserError(f"{path.name} is not a Mask R-CNN of the layout mask_rcnn_R_50_FPN_3x.")
        try:
            network = cls(MaskRcnnConfig(paper_classes=len(predictor)), settings_in(path, content))
        except AssertionError as error:
            raise UserError(f"{path.name} has anchors in its cfg that do not fit its layout.") from error
        fill(network.model, tensors, path)
        return network.eval().requires_grad_(False)

    @torch.inference_mode()
    def detect(self, rgb: Pixels) -> list[Detections]:
        """Find the objects in each of uint8 (image, row, column, 3)."""
        inputs, scale = rgb, 1.0
        if self._resize:  # as detectron2's own predictor would
            inputs = np.stack(
                [self._resize.get_transform(each).apply_image(each)[..., :: self._order] for each in rgb]
            )
            scale = rgb.shape[2] / inputs.shape[2]
        images = torch.from_numpy(inputs).permute(0, 3, 1, 2)
        found = self.model.inference([{"image": image} for image in images], do_postprocess=False)
        for each in found:
            each.pred_boxes.scale(scale, scale)
        return [_exclusive(each.to("cpu"), rgb.shape[1:3]) for each in found]


def _exclusive(instances: Any, size: tuple[int, ...]) -> Detections:
    """Drop masks that repeat a surer one, and give each pixel to the mask that is surest of it."""
    soft = paste_masks_in_image(instances.pred_masks[:, 0], instances.pred_boxes, size, -1).numpy()
    hard = (soft > 127).reshape(len(soft), size[0] * size[1]).astype(np.float32)
    areas, shared = hard.sum(axis=1), hard @ hard.T
    overlaps = shared / np.maximum(areas[:, None] + areas - shared, 1)
    kept: list[int] = []
    for index in np.flatnonzero(areas >= _MIN_PIXELS).tolist():
        if not (overlaps[index, kept] > _SAME_MASK).any():
            kept.append(index)
    scores = instances.scores.numpy()
    while True:
        claims = soft[kept] * (soft[kept] > 127) * scores[kept, None, None]
        masks = np.concatenate([np.ones((1, *size), np.float32), claims]).argmax(axis=0).astype(np.uint8)
        own = np.bincount(masks.ravel(), minlength=len(kept) + 1)[1:] / areas[kept]
        if not kept or own.min() >= _MIN_OWN:
            return Detections(masks, scores[kept])
        del kept[int(own.argmin())]

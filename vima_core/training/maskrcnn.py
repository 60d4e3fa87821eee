"""Trains the narrow Mask R-CNN on freshly rendered tables."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from detectron2.structures import BitMasks, Boxes, Instances
from detectron2.utils.events import EventStorage
from numpy.random import Generator
from torch import Tensor
from torch.utils.data import DataLoader, Dataset

from vima_core.models.device import training_device
from vima_core.models.perception.crops import measure
from vima_core.models.perception.maskrcnn import MaskRcnn, MaskRcnnConfig
from vima_core.parallel import cores
from vima_core.tasks.benchmark import LEVELS, TASKS
from vima_core.training.data.clutter import any_table, object_pools
from vima_core.training.loop import Losses, fit
from vima_core.utils.seeds import Stream
from vima_core.world.render.policy_views import table_views
from vima_core.world.scene import Body

_SHEETS, _FROM_TASKS, _MIN_PIXELS = 6, 0.3, 8

Sheet = tuple[Tensor, Tensor, Tensor, Tensor]
"""Both views of two tables in one image, as detectron2's cost is mostly by the image. It is RGB, the
objects' numbers by pixel, the numbers of those that are visible, and their boxes."""


class _Batches(Dataset[list[Sheet]]):
    def __getitem__(self, step: int) -> list[Sheet]:
        rng = Stream.MASKRCNN.rng(step)
        return [_sheet(rng) for _ in range(_SHEETS)]


def train_maskrcnn(steps: int, state_file: Path) -> MaskRcnn:
    torch.manual_seed(0)
    device = training_device()
    network = MaskRcnn(MaskRcnnConfig()).to(device)
    batches: Iterator[list[Sheet]] | None = None

    def losses_at(step: int) -> Losses:
        nonlocal batches
        if batches is None:
            helpers = min(cores() - 1, 14) if device.type == "cuda" else 0
            batches = iter(DataLoader(_Batches(), None, sampler=range(step, steps), num_workers=helpers))
        inputs = []
        for sheet in next(batches):
            rgb, masks, numbers, boxes = (each.to(device) for each in sheet)
            truth = {"gt_masks": BitMasks(masks == numbers[:, None, None]), "gt_boxes": Boxes(boxes)}
            instances = Instances(masks.shape, gt_classes=torch.zeros_like(numbers), **truth)
            inputs.append({"image": rgb, "instances": instances})
        torch.manual_seed(step)
        with EventStorage():
            return network.model(inputs)

    fit(network, losses_at, steps, 2e-3, state_file)
    return network.cpu()


def _table(rng: Generator) -> list[Body]:
    if rng.random() >= _FROM_TASKS:
        return any_table(rng, object_pools(held_out=True)._replace(stickers=0.4), hard=rng.random() < 0.5)
    task = [*TASKS.values()][rng.integers(len(TASKS))]
    document = task.sample(rng, LEVELS[task.levels[rng.integers(len(task.levels))]])
    scenes = [document.table(), *map(document.frame, document.frames)]
    return [*scenes[rng.integers(len(scenes))].values()]


def _sheet(rng: Generator) -> Sheet:
    tiles, count = [], 0
    for table in (_table(rng), _table(rng)):
        views = table_views(table)
        assert views.masks is not None
        for rgb, masks in zip(views.rgb, views.masks, strict=True):
            tiles.append(np.dstack([rgb, np.where(masks > 0, masks + count, 0).astype(np.uint8)]))
            count += len(table)
    shuffled = [tiles[index] for index in rng.permutation(4)]
    sheet = np.vstack([np.hstack(shuffled[:2]), np.hstack(shuffled[2:])])
    masks = np.ascontiguousarray(sheet[..., 3])
    boxes, areas = measure(masks, count)
    visible = np.flatnonzero(areas >= _MIN_PIXELS)
    corners = (boxes[visible][:, [1, 0, 3, 2]] + [0, 0, 1, 1]).astype(np.float32)
    rgb = np.ascontiguousarray(sheet[..., :3].transpose(2, 0, 1))
    return (
        torch.from_numpy(rgb),
        torch.from_numpy(masks),
        torch.from_numpy(visible + 1),
        torch.from_numpy(corners),
    )

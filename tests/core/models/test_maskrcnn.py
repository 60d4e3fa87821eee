"""These need detectron2. `.ci/installs` runs them in the environment of environment.yml."""

import json
import subprocess
import sys

import numpy as np
import pytest
import torch
from support import COMMAND, STAR, episode

from vima_core.errors import UserError
from vima_core.models.perception.mask_sources import weights_of
from vima_core.tasks.benchmark import TASKS
from vima_core.training import recipes
from vima_core.world.render.policy_views import table_views
from vima_core.world.workspace import BARE_TABLE

pytest.importorskip("detectron2", reason="needs the environment of environment.yml")
from detectron2.modeling import build_model

from vima_core.models.perception.maskrcnn import MaskRcnn, MaskRcnnConfig, settings_of


def test_the_shipped_one_finds_the_objects():
    network, overlaps = MaskRcnn.load(weights_of("maskrcnn")), []
    for task in TASKS:
        rgb, truth = table_views(episode(task).table().values())
        for masks, found in zip(truth, network.detect(rgb), strict=True):
            for own in (masks == number for number in np.unique(masks)[1:] if (masks == number).sum() >= 16):
                best = found.masks == max(np.bincount(found.masks[own]).argmax(), 1)
                overlaps.append((own & best).sum() / (own | best).sum())
    assert np.mean(np.array(overlaps) >= 0.5) >= 0.95
    assert [len(found.scores) for found in network.detect(BARE_TABLE)] == [0, 0]
    assert weights_of("maskrcnn").stat().st_size <= 25e6


def test_the_command_line_runs_with_it():
    command = [*COMMAND, "run", STAR, "--masks", "maskrcnn", "--json"]
    assert json.loads(subprocess.check_output(command))["verdict"] == "success"


def test_it_opens_detectron2s_own_file_of_the_papers_layout(tmp_path):
    torch.manual_seed(0)
    theirs = build_model(settings_of(MaskRcnnConfig(paper_classes=3)))
    for name, weight in theirs.state_dict().items():  # untrained, it would find nothing, or overflow
        weight *= 0.1 if name.endswith(("conv3.norm.weight", "stem.conv1.norm.weight")) else 1
    theirs.roi_heads.box_predictor.cls_score.bias.data[1] = theirs.roi_heads.mask_head.predictor.bias.data[
        1
    ] = 9
    torch.save({"model": theirs.state_dict(), "iteration": 7}, path := tmp_path / "mask_rcnn.pth")
    ours = MaskRcnn.load(path)
    torch.testing.assert_close(ours.model.state_dict(), theirs.state_dict())
    assert sum(each.numel() for each in ours.parameters()) > 40e6
    assert ours.detect(table_views(episode("rotate").table().values()).rgb[:1])[0].masks.any()
    torch.save({"model": {"a": torch.zeros(1)}, "code": sys.exit}, path)
    with pytest.raises(UserError, match="Nothing in it was run"):
        MaskRcnn.load(path)


def test_training_writes_a_checkpoint_that_loads(tmp_path, monkeypatch):
    monkeypatch.setattr("vima_core.training.maskrcnn._SHEETS", 1)
    assert len(MaskRcnn.load(recipes.train("maskrcnn", tmp_path, 0.0002)).detect(BARE_TABLE)) == 2

import pytest
import torch
from support import STAR
from torch import nn

from vima_core.errors import UserError
from vima_core.models.checkpoint import Checkpoint, locate
from vima_core.models.loading import load_policy
from vima_core.models.perception.detector import Detector, DetectorConfig
from vima_core.prompt import read_document
from vima_core.runs.rollout import outcome_of
from vima_core.training import loop, recipes


def fitted(state_file, steps=120, interrupt_at=None):
    torch.manual_seed(0)
    model, seen = nn.Linear(16, 16), []

    def losses_at(step):
        if step == interrupt_at:
            raise KeyboardInterrupt
        inputs = torch.randn(32, 16, generator=torch.Generator().manual_seed(step))
        seen.append((model(inputs) - inputs / 2).square().mean())
        return {"error": seen[-1]}

    loop.fit(model, losses_at, steps, 0.05, state_file)
    return model, [loss.item() for loss in seen]


def test_a_resumed_run_equals_an_unbroken_one(tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "SAVE_EVERY_SECONDS", 0)
    unbroken, losses = fitted(tmp_path / "a.pt")
    with pytest.raises(KeyboardInterrupt):
        fitted(tmp_path / "b.pt", interrupt_at=50)
    resumed, later_losses = fitted(tmp_path / "b.pt")
    assert losses[-1] < losses[0] / 10
    assert later_losses == losses[50:]
    assert torch.equal(resumed.weight, unbroken.weight)
    with pytest.raises(UserError, match="120 steps, not 60"):
        fitted(tmp_path / "b.pt", steps=60)


@pytest.mark.slow
def test_the_recipes_make_a_checkpoint_that_runs(tmp_path):
    *_, path = (recipes.train(stage, tmp_path, scale=0.0001) for stage in recipes.IN_ORDER)
    own, shipped = (
        Checkpoint(each).network("detector", Detector, DetectorConfig) for each in (path, locate("studio"))
    )
    assert not torch.equal(own.gather.weight, shipped.gather.weight)
    prompt = read_document(STAR)
    assert outcome_of(prompt, str(path), "simulator").verdict in ("success", "failure")
    with pytest.raises(UserError, match="holds no policy"):
        outcome_of(prompt, str(tmp_path / "detector.safetensors"))


@pytest.mark.slow
def test_training_can_go_on_from_a_checkpoint(tmp_path):
    path = recipes.train("studio", tmp_path, scale=0.0005, start="studio")
    own, shipped = (load_policy(str(each)).reader.decoder.norm.weight for each in (path, "studio"))
    assert torch.allclose(own, shipped, atol=0.01)
    assert len([*tmp_path.glob("policies-*/*.pt")]) == 2
    assert outcome_of(read_document(STAR), str(path)).verdict == "success"

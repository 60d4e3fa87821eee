"""Checkpoints of every released format, and the configurations that they hold."""

import json
from dataclasses import replace

import numpy as np
import pytest
import torch
from support import ROOT

from vima_core.errors import UserError
from vima_core.models import inference
from vima_core.models.checkpoint import Checkpoint, write_checkpoint
from vima_core.models.planner.config import CONTROLLER
from vima_core.models.policy.network import PolicyNetwork
from vima_core.models.policy.relations import RELATIONS
from vima_core.models.policy.spot_head import SPOT_FEATURES
from vima_core.models.policy.tokens import batch, prompt_tokens, step_tokens
from vima_core.models.policy_config import BENCH, PolicyConfig
from vima_core.prompt import read_document
from vima_core.runs.recorder import record

STORED = ROOT / "tests" / "stored" / "checkpoints-1"


@pytest.mark.parametrize("design", ["bench", "studio"])
def test_format_1_decides_as_it_did_in_its_release(design):
    """That release wrote these small networks with random weights, and recorded their first decisions."""
    prompt = read_document(ROOT / "prompts" / "clear-the-way.yaml").model_copy(update={"max_steps": 1})
    *_, run = record(prompt, str(STORED / f"{design}.safetensors"), "simulator")
    for field, stored in json.loads((STORED / "decisions.json").read_bytes())[design].items():
        assert np.array(getattr(run.decisions[0], field)) == pytest.approx(np.array(stored), abs=0.02)


def test_the_controller_uses_every_feature_once_but_those_of_words():
    tabled = [name for names in RELATIONS for name in names if not name.startswith("word_")]
    assert (sorted(CONTROLLER.relations), sorted(CONTROLLER.spot_features)) == (
        sorted(tabled),
        sorted(SPOT_FEATURES),
    )


def test_a_policy_with_any_choice_of_features_is_stored_and_runs(tmp_path):
    config = replace(BENCH, width=16, relations=["touching", "same_look"], spot_features=["path"])
    write_checkpoint(tmp_path / "a.safetensors", {"policy": PolicyNetwork(config)})
    network = Checkpoint(tmp_path / "a.safetensors").network("policy", PolicyNetwork, PolicyConfig)
    cache = network.read_prompt(batch([prompt_tokens(["go"], [])]), torch.ones(1, 1, config.t5_width))
    objects = np.zeros((2, cache.keys.features.shape[-1]))
    decoded = network.read_steps(batch([step_tokens(0, objects, "suction", None)]), cache).decoded
    assert decoded.related.relations.shape == (1, 3, 4, 2)


def test_an_unknown_relation_is_refused(tmp_path):
    network = PolicyNetwork(replace(BENCH, width=16, relations=["touching"]))
    network.config = replace(network.config, relations=["orbiting"])
    write_checkpoint(tmp_path / "a.safetensors", {"policy": network})
    with pytest.raises(UserError, match="do not fit"):
        Checkpoint(tmp_path / "a.safetensors").network("policy", PolicyNetwork, PolicyConfig)


@pytest.mark.parametrize(("bfloat16", "error"), [(False, 1e-5), (True, 0.05)])
def test_an_optimised_network_gives_the_same_outputs(monkeypatch, bfloat16, error):
    monkeypatch.setattr(inference, "has_bfloat16", lambda: True)
    torch.manual_seed(0)
    network, inputs = torch.nn.Sequential(torch.nn.Linear(24, 8)).requires_grad_(False), torch.randn(3, 7, 24)
    expected = network(inputs)
    torch.testing.assert_close(inference.optimised(network, bfloat16)(inputs), expected, atol=error, rtol=0)


def test_the_shipped_ones_keep_to_their_budget():
    assert sum(path.stat().st_size for path in (ROOT / "checkpoints").glob("*.safetensors")) <= 45e6

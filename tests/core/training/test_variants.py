"""The models of the paper's comparison."""

import io
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
import torch
from support import STAR

from vima_core import studies
from vima_core.evaluation.config import EvalConfig
from vima_core.evaluation.own_world import Level
from vima_core.models.checkpoint import Checkpoint, locate, write_checkpoint
from vima_core.models.policy.flat_heads import BIN_VALUES, FlatHeads
from vima_core.models.policy.network import PolicyNetwork
from vima_core.models.policy.tokens import Kind, Tokens
from vima_core.models.variants import MODELS, VARIANTS
from vima_core.prompt import read_document
from vima_core.runs.recorder import record
from vima_core.training.data.shards import make_shard
from vima_core.training.loop import Optimiser
from vima_core.training.policy import Demonstrations, PolicyTraining

DESIGNS = [*MODELS, "strict-no-relations", "strict-no-pointers"]


@cache
def episodes(sight):
    with np.load(io.BytesIO(make_shard(sight, 0, 8, "bench"))) as shard:
        return Demonstrations([dict(shard)])


def shortest(sight, count):
    return episodes(sight).batch(episodes("objects").tables["history"].lengths.argsort()[:count])


def test_both_sights_are_of_the_same_demonstrations():
    objects, patches = (shortest(sight, 8).history for sight in ("objects", "patches"))
    assert torch.equal(*(it.features[it.kind == Kind.PLACED] for it in (objects, patches)))
    assert (patches.kind == Kind.SEEN).sum() > (objects.kind == Kind.SEEN).sum()


def test_the_models_are_of_about_one_size():
    sizes = [sum(it.numel() for it in PolicyNetwork(each.config).parameters()) for each in MODELS.values()]
    assert {round(each / 1e6, 1) for each in sizes} <= {1.0, 1.1, 1.2, 1.3}


@pytest.mark.parametrize("name", DESIGNS)
def test_a_step_at_a_time_equals_the_whole_episode_so_no_step_sees_a_later_one(name):
    torch.manual_seed(0)
    network = PolicyNetwork(config := VARIANTS[name].config).eval()
    data = episodes(config.sight).batch(episodes("objects").tables["history"].lengths.argsort()[-3:-2])
    cache = network.read_prompt(data.prompt, torch.randn(*data.words["id"].shape, config.t5_width))
    whole = network.read_steps(data.history, cache).decoded.own_states()[data.history.decides]
    for step, expected in enumerate(whole):
        output = network.read_steps(
            Tokens(*(it[data.history.group == step][None] for it in data.history)), cache
        )
        cache = output.cache
        torch.testing.assert_close(output.decoded.own_states()[0, 0], expected, atol=2e-4, rtol=0)


@pytest.mark.slow
@pytest.mark.parametrize("name", DESIGNS)
def test_each_can_overfit_a_few_episodes(name):
    torch.manual_seed(0)
    model = PolicyTraining(config := VARIANTS[name].config, torch.device("cpu")).eval()
    data, optimiser = shortest(config.sight, 3), Optimiser(model)
    for step in range(120):
        optimiser.step(losses := model(data), 5e-3 * min(1, 2 - step / 60))
    assert losses["stop"] < np.log(2)  # each is a sum, so every decision has more than half its chance
    assert losses["move"] < np.log(2) / 2


@pytest.mark.parametrize("name", ["object-perceiver", "vima-gato"])
def test_a_run_shows_attention_on_each_token_and_takes_the_likeliest_bins(name, tmp_path):
    config = replace(VARIANTS[name].config, perception=Checkpoint(locate("bench")).sha256())
    network = PolicyNetwork(config)
    assert isinstance(network.heads, FlatHeads)
    wanted = [torch.tensor([-9.0]), *(9.0 * (values == values[10]) for values in BIN_VALUES)]
    network.heads.layers[-1].bias.data = torch.cat(wanted)
    write_checkpoint(path := tmp_path / "mine.safetensors", {"policy": network})
    *_, run = record(read_document(STAR).model_copy(update={"max_steps": 2}), str(path), "simulator")
    assert (run.steps[0].pose0, run.steps[0].pose1, run.steps[0].turn) == (
        (0.355, -0.395),
        (0.355, -0.395),
        50,
    )
    last = run.decisions[-1]
    assert np.shape(last.on_objects)[-1] == len(last.sight.labels) > 0
    assert np.min(last.on_objects) > 0
    total = np.sum(last.on_prompt, -1) + np.sum(last.on_history, -1)
    np.testing.assert_allclose(total, 1 if config.prompting == "causal" else 2, atol=0.02)


@pytest.mark.slow
def test_a_study_trains_what_it_lacks_and_then_resumes_without_work(tmp_path, monkeypatch):
    lab = studies.Lab(tmp_path, episodes=1, scale=0.0005)
    (chart,) = studies.STUDIES["size"](lab)
    assert [len(scores) for scores in chart.series.values()] == [3, 3, 3]
    for name in ("train", "evaluate"):
        monkeypatch.setattr(studies, name, None)
    assert studies.STUDIES["size"](lab) == [chart]
    chart.draw(tmp_path / "size.png")
    assert (tmp_path / "size.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.slow
@pytest.mark.parametrize("name", MODELS)
def test_each_shipped_one_does_better_with_the_prompt_than_without(name):
    def successes(blank):
        suite = Level(EvalConfig("L1", 99, name, blank=blank, blames=False))
        return sum(
            not suite.attempt(task, index) for task in ("same_shape", "follow_order") for index in range(8)
        )

    assert successes(blank=False) > successes(blank=True)

"""The paper's policy, on a small checkpoint. benchmarks/paper.py holds it to VIMA's own code."""

import os
import subprocess
import sys
import zipfile
import zlib

import gymnasium
import numpy as np
import published
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from support import RECORDED, ROOT, STAR, document, episode, thing

from vima_core.analysis.counterfactuals import evidence, what_if
from vima_core.errors import UserError
from vima_core.models import hub
from vima_core.models.checkpoint import at_hand, locate
from vima_core.models.loading import load_policy
from vima_core.models.paper import poses
from vima_core.models.paper.loading import load_published
from vima_core.models.paper.resize import area_resize
from vima_core.prompt import read_document
from vima_core.runs.record import WhatIf
from vima_core.runs.recorder import record
from vima_core.vimabench import Agent
from vima_core.world.workspace import Action, wrap_degrees


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return published.write(tmp_path_factory.mktemp("paper") / "2M.ckpt")


def recorded(prompt, policy, masks="simulator"):
    return [*record(prompt, policy, masks)][-1]


def test_crops_are_resized_to_the_bit_as_opencv_does():
    """The checksum is of OpenCV 5.1's INTER_AREA, on the same squares."""
    rng, checksum = np.random.default_rng(0), 0
    for side in range(1, 257):
        square = rng.integers(0, 256, (side, side, 3), np.uint8)
        checksum = zlib.crc32(area_resize(square, 32).tobytes(), checksum)
    assert checksum == 2331467449


def test_the_shape_is_read_from_the_file(tmp_path):
    torch.save(published.content(blocks=3), tmp_path / "a.ckpt", _use_new_zipfile_serialization=False)
    config = load_policy(str(tmp_path / "a.ckpt")).network.config
    assert (config.blocks, config.width, config.heads, config.cross_heads, config.t5.num_heads) == (
        3,
        16,
        4,
        2,
        2,
    )


def test_remembered_steps_give_what_reading_them_all_again_does(small):
    policy, seeded = load_published(locate(small)), torch.Generator().manual_seed(1)
    prompt = policy.read_prompt(torch.randn(6, published.READ, generator=seeded), torch.arange(6) != 2)
    tokens = torch.randn(9, published.WIDTH, generator=seeded)
    past = policy.decode(tokens[:4], 4, prompt, [])[1]
    torch.testing.assert_close(
        policy.decode(tokens[4:], 4, prompt, past)[0], policy.decode(tokens, 8, prompt, [])[0]
    )


def test_its_run_ends_at_the_goal_or_at_the_limit(small, tmp_path):
    lucky = recorded(read_document(STAR), published.write(tmp_path / "a.ckpt", [(0.45, -0.2), (0.5, 0.25)]))
    assert (lucky.verdict, lucky.ended, lucky.stops, len(lucky.decisions)) == ("success", "goal", False, 1)
    assert lucky.decisions[0].intent.startswith("Move {star} into {bowl}")
    lost = recorded(read_document(STAR).model_copy(update={"max_steps": 2}), small)
    assert (lost.verdict, lost.ended, lost.faults[-1]) == (
        "failure",
        "limit",
        "It had not met the goal after 2 steps.",
    )


@pytest.mark.parametrize("masks", ["simulator", "detector"])
def test_its_attention_fits_the_inspector_and_it_can_be_asked_again(small, masks):
    run = recorded(episode("follow_order").model_copy(update={"max_steps": 2}), small, masks)
    last, counts = run.decisions[1], [len(each.sight.labels) for each in run.decisions]
    keys = len(run.reading.pieces) + sum(len(each.labels) for each in run.reading.pictures)
    assert (np.shape(last.on_prompt), np.shape(last.on_history)) == (
        (2, 2, 1, keys),
        (2, 4, 1, sum(counts) + 4),
    )
    assert np.sum(last.on_history, axis=-1) == pytest.approx(1, abs=0.01)
    assert what_if(run, small, WhatIf(step=1)).decision == last
    assert what_if(run, small, WhatIf(step=1, hidden=[0])).decision.on_prompt != last.on_prompt
    assert sum(each.chip for each in evidence(run, small, 0)) == len(run.reading.pictures)


def test_any_name_no_picture_and_a_bare_table_work(small):
    named = document(text="Put {Ω 1} in {bowl}", **{"Ω 1": thing("ring", "red", 0.3, 0)})
    for prompt in (
        named,
        document(),
        named.model_copy(
            update={"objects": {"Ω 1": named.objects["Ω 1"].model_copy(update={"at": None})}, "text": "{Ω 1}"}
        ),
    ):
        assert len(recorded(prompt.model_copy(update={"max_steps": 2}), small).steps) == 2
    with pytest.raises(UserError, match="reads 256 tokens"):
        recorded(document(text="go " * 300), small)


def test_the_agent_gives_its_own_quaternions(small):
    env = gymnasium.make("vima_core.environment:VimaStudio-v0", task="rotate")
    obs, info = env.reset(seed=99)
    (agent := Agent(small, "simulator")).reset(info["prompt"], info["prompt_assets"])
    action = agent.act(obs)
    assert all(
        np.array_equal(each, action[name]) for name, each in poses.poses_of(poses.bins_of(action)).items()
    )
    assert np.any(action["pose0_rotation"][:2])


@given(st.floats(0.25, 0.74), st.floats(-0.5, 0.49), st.floats(-180, 180))
def test_an_action_survives_its_bins(x, y, turn):
    back = poses.action_of(poses.poses_of(poses.bins_of(Action((x, y), (x, y), turn).poses())))
    assert (back.pose1, wrap_degrees(back.turn - turn)) == (
        pytest.approx((x, y), abs=0.0051),
        pytest.approx(0, abs=4),
    )


def test_a_hub_name_finds_the_published_file(small, monkeypatch):
    asked = []
    monkeypatch.setattr(
        hub, "cached", lambda *what: asked.append(what) or (what[1] == ["2M.ckpt"] and locate(small).parent)
    )
    assert (locate("paper-2m"), asked) == (locate(small), [("VIMA/VIMA", ["2M.ckpt"])])
    assert [name for name in at_hand() if "paper" in name] == ["paper-2M"]


class Hostile:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return os.mkdir, (str(self.path),)


def with_weight(name, value):
    return lambda made, _: made["state_dict"].update({f"policy.{name}": value})


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda made, mark: made.update(extra=Hostile(mark)), "Nothing in it was run"),
        (lambda made, _: made["cfg"].update(xf_n_layers=torch.ones(2)), "does not fit"),
        (lambda made, _: made.pop("cfg"), "lacks `cfg`"),
        (lambda made, _: made["cfg"].update(sattn_n_heads=5), "cfg.sattn_n_heads"),
        (lambda made, _: made["cfg"].update(xf_n_layers=10**9), "cfg.xf_n_layers"),
        (
            lambda made, _: made["state_dict"].pop("policy.obs_fusion_layer.bias"),
            "is missing or does not fit",
        ),
        (with_weight("obs_fusion_layer.bias", torch.full((16,), torch.nan)), "not numbers"),
        (with_weight("obs_fusion_layer.bias", "text"), "is missing"),
        (
            with_weight("xattn_gpt.positions_embed.weight", torch.zeros(1).expand(10**9, 16)),
            "places.weight",
        ),
    ],
)
def test_a_malformed_or_hostile_checkpoint_is_refused(tmp_path, spoil, cause):
    spoil(made := published.content(), tmp_path / "ran")
    torch.save(made, tmp_path / "a.ckpt")
    with pytest.raises(UserError, match=cause):
        load_policy(str(tmp_path / "a.ckpt"))
    assert not (tmp_path / "ran").exists()


def test_a_cut_or_swollen_or_changed_file_is_named_as_damaged(small, tmp_path):
    whole, ours = locate(small).read_bytes(), locate("studio").read_bytes()
    with zipfile.ZipFile(tmp_path / "swollen.ckpt", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a/data.pkl", bytes(10**7))
    (tmp_path / "cut.ckpt").write_bytes(whole[: len(whole) // 2])
    (tmp_path / "cut.safetensors").write_bytes(ours[:-9])
    (tmp_path / "changed.safetensors").write_bytes(ours[:-9000] + bytes(900) + ours[-8100:])
    for path in [*tmp_path.glob("*.*")]:
        with pytest.raises(UserError, match=f"{path.name} is damaged"):
            load_policy(str(path))


@pytest.mark.skipif("VIMA_CHECKOUT" not in os.environ, reason="set VIMA_CHECKOUT and VIMA_BENCH_PYTHON")
def test_it_equals_vimas_own_code():
    theirs = [
        os.environ["VIMA_BENCH_PYTHON"],
        os.environ["VIMA_CHECKOUT"],
        os.environ.get("VIMA_EPISODES", RECORDED),
    ]
    assert subprocess.run([sys.executable, ROOT / "benchmarks" / "paper.py", *theirs, "9"]).returncode == 0

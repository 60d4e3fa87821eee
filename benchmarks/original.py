"""The original stack's half of `paper.py` and `side_by_side.py`, which run it under the user's own install.

It imports nothing of ours and keeps to the syntax of Python 3.9. The arguments are the folder of
the VIMA checkout, whose demo script prepares prompts and observations, a folder for the results,
and a job with its own arguments.
"""

from __future__ import annotations

import importlib
import json
import resource
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

STARTED = time.perf_counter()
SIZES = {"2M": (256, 1, 8), "200M": (768, 11, 24)}
"""The width, the blocks and the heads."""
VIEWS = ["front", "top"]
timings: dict[str, list[float]] = defaultdict(list)


@contextmanager
def timed(*names: str) -> Iterator[None]:
    start = time.perf_counter()
    yield
    for name in names:
        timings[name].append(time.perf_counter() - start)


def read_episode(path: Path) -> tuple[str, dict[str, Any], list[dict[str, Any]], list[int]]:
    """Return a recording's prompt, assets, observations and objects' ids, as VIMA-Bench would give them."""
    import numpy as np

    with np.load(path) as file:
        arrays = dict(file)
    meta = json.loads(str(arrays["meta"]))

    def shot(prefix: str, index: Any) -> dict[str, Any]:
        rgb = {view: arrays[f"{prefix}rgb_{view}"][index].transpose(2, 0, 1) for view in VIEWS}
        return {"rgb": rgb, "segm": {view: arrays[f"{prefix}segm_{view}"][index] for view in VIEWS}}

    assets = {}
    for name, slot in meta["placeholders"].items():
        ids = [{"obj_id": each["id"]} for each in slot["objects"]]
        assets[name] = {**shot(f"asset/{name}/", slice(None)), "placeholder_type": slot["kind"]}
        assets[name]["segm"]["obj_info"] = ids if slot["kind"] == "scene" else ids[0]
    observations = [{**shot("", step), "ee": arrays["ee"]} for step in range(meta["steps"] + 1)]
    return meta["prompt"], assets, observations, [each["id"] for each in meta["objects"]]


class Original:
    """VIMA's policy in one episode, called as its demo calls it."""

    def __init__(self, demo: Any, policy: Any, prompt: str, assets: dict[str, Any], ids: list[int]) -> None:
        self._demo, self._policy = demo, policy
        self._meta = {"n_objects": len(ids), "obj_id_to_info": dict.fromkeys(ids)}
        self._prompt = policy.forward_prompt_assembly(
            demo.prepare_prompt(prompt=prompt, prompt_assets=assets, views=VIEWS)
        )
        self._seen: list[Any] = []
        self._acted: list[Any] = []

    def act(self, obs: dict[str, Any]) -> tuple[dict[str, Any], Any]:
        """Return the action, and the log-probabilities of all heads in a row."""
        import numpy as np
        import torch

        demo, policy = self._demo, self._policy
        batch = demo.add_batch_dim({**obs, "ee": np.asarray(obs["ee"])})
        self._seen.append(policy.forward_obs_token(demo.prepare_obs(obs=batch, meta=self._meta)))
        tokens, masks = (torch.cat(each) for each in zip(*self._seen))  # noqa: B905
        states = policy.forward(tokens, masks, torch.cat(self._acted) if self._acted else None, *self._prompt)
        heads = policy.forward_action_decoder(states[-1:])
        bins = {name: each.mode() for name, each in heads.items()}
        self._acted.append(policy.forward_action_token(bins))
        low, span = np.float32([0.25, -0.5]), np.float32([0.5, 1])  # type: ignore[arg-type]
        shares = {name: each[0, 0].numpy() for name, each in policy._de_discretize_actions(bins).items()}
        action = {
            name: each * span + low if "position" in name else each * 2 - 1 for name, each in shares.items()
        }
        return action, torch.cat(
            [part.logits[0, 0] for each in heads.values() for part in each._dists]
        ).numpy()


def build(size: str) -> tuple[Any, dict[str, int]]:
    import torch
    import vima

    width, blocks, heads = SIZES[size]
    cfg = {"embed_dim": width, "xf_n_layers": blocks, "sattn_n_heads": heads, "xattn_n_heads": heads}
    torch.manual_seed(blocks)
    return vima.VIMAPolicy(**cfg).eval(), cfg


def paper(demo: Any, out: Path, size: str, *episodes: str) -> None:
    """Zero biases, plain norms and tiny heads would hide mistakes, so all the new weights are stirred."""
    import numpy as np
    import torch
    import vima

    policy, cfg = build(size)
    for name, weight in policy.named_parameters():
        weight += torch.randn_like(weight) * (0.05 if weight.dim() == 1 else 0.1 * weight.std())
        weight *= 100 if name.startswith("action_decoder") and name.endswith(".6.weight") else 1
    torch.save(
        {"cfg": cfg, "state_dict": {f"policy.{k}": v for k, v in policy.state_dict().items()}}, out / "a.ckpt"
    )
    policy, answers = vima.create_policy_from_ckpt(str(out / "a.ckpt"), "cpu"), []
    for path in episodes:
        prompt, assets, observations, ids = read_episode(Path(path))
        original = Original(demo, policy, prompt, assets, ids)
        for obs in observations:
            with timed("decision"):
                action, logits = original.act(obs)
            answers.append(np.concatenate([*action.values(), logits]))
    np.save(out / "answers.npy", answers)


def start(demo: Any, out: Path) -> Any:
    policy = build("200M")[0]
    timings["start"].append(time.perf_counter() - STARTED)
    return policy


def speed(demo: Any, out: Path, episodes: str) -> None:
    import numpy as np
    import pybullet
    import vima_bench

    policy = start(demo, out)
    partitions = vima_bench.PARTITION_TO_SPECS["test"]
    tasks = {**partitions["novel_task_generalization"], **partitions["placement_generalization"]}
    for task, seed in ((task, seed) for seed in range(int(episodes)) for task in tasks):
        env = vima_bench.make(task, task_kwargs=tasks[task], seed=seed)
        try:
            with timed("scripted"):
                observations, oracle, done = [env.reset()], env.task.oracle(env), False
                while not done and len(observations) <= env.task.oracle_max_steps:
                    action = oracle.act(observations[-1])
                    limits = env.action_space
                    obs, _, done, _ = env.step(
                        {k: np.clip(v, limits[k].low, limits[k].high) for k, v in action.items()}
                    )
                    observations.append(obs)
        except (AssertionError, AttributeError, RuntimeError, ValueError):  # no room, or the oracle gave up
            env.close()
            continue
        with timed("views"):
            env._get_obs()
        original = Original(
            demo, policy, env.prompt, env.prompt_assets, list(env.meta_info["obj_id_to_info"])
        )
        for obs in observations[:-1]:
            with timed("decision"):
                original.act(obs)
        env.close()

    task = "visual_manipulation"
    for seed in range(8):
        env = vima_bench.make(task, task_kwargs=tasks[task], seed=seed, hide_arm_rgb=False)
        with timed("first"):
            obs = env.reset()
            Original(demo, policy, env.prompt, env.prompt_assets, list(env.meta_info["obj_id_to_info"])).act(
                obs
            )
        action = env.task.oracle(env).act(obs)  # random weights would reach for nothing, which is quicker
        with timed("step"):
            env.step(
                {k: np.clip(v, env.action_space[k].low, env.action_space[k].high) for k, v in action.items()}
            )
        timings["run"].append(timings["first"][-1] + timings["step"][-1])
        view = pybullet.computeViewMatrixFromYawPitchRoll((0.42, 0, 0.15), 2.6, 80, -29, 0, 2)
        lens = pybullet.computeProjectionMatrixFOV(18.4, 640 / 360, 0.1, 10)  # the same view as ours
        with timed("frame"):
            pybullet.getCameraImage(640, 360, view, lens, shadow=1, physicsClientId=env.client_id)
        env.close()
    timings["memory"].append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024)


def main(checkout: str, out: str, job: str, *arguments: str) -> None:
    import numpy as np
    import torch

    vars(np).setdefault("bool", bool)  # the demo uses it, and NumPy 1.24 to 1.26 lack it
    torch.set_num_threads(1)
    torch.set_grad_enabled(False)
    sys.path[:1] = [str(Path(checkout) / "scripts"), checkout]
    globals()[job](importlib.import_module("example"), Path(out), *arguments)
    (Path(out) / "timings.json").write_text(json.dumps(timings))


def run(python: str, checkout: str, out: Path, *job: str) -> dict[str, list[float]]:
    """Run a job under the original's interpreter, and return its timings."""
    import subprocess

    done = subprocess.run(
        [python, __file__, checkout, out, *job], capture_output=True, text=True, check=False
    )
    if done.returncode:
        sys.exit(f"The original stack failed under {python}:\n{done.stderr[-2000:]}")
    return dict(json.loads((out / "timings.json").read_text()))


if __name__ == "__main__":
    main(*sys.argv[1:])

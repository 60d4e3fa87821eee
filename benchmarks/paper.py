"""Holds our version of the paper's policy against VIMA's own code, with random weights that that code saves.

python benchmarks/paper.py PYTHON CHECKOUT RECORDED_FOLDER [EVERY]

PYTHON is an interpreter that can run the demo in CHECKOUT, which is your copy of vimalabs/VIMA. It takes
every third recorded episode, or every EVERYth. The exit status is 1 if a logit or an action differs,
or if our 200M is not 3 times as fast, or twice on a processor without bfloat16.
"""

import json
import sys
import tempfile
import time
from pathlib import Path
from statistics import fmean

import numpy as np
import original
import torch

from vima_core.models.device import has_bfloat16, use_one_thread
from vima_core.models.paper.policy import PaperPolicy
from vima_core.vimabench import Agent

TOLERANCE, MIN_RATIO = 1e-4, 3 if has_bfloat16() else 2
_COORDINATES = 12


def compare(python: str, checkout: str, size: str, episodes: list[Path], folder: Path) -> dict[str, float]:
    theirs = original.run(python, checkout, folder, "paper", size, *map(str, episodes))["decision"]
    agent, answers, ours = Agent(str(folder / "a.ckpt"), "simulator"), [], []
    for path in episodes:
        prompt, assets, observations, _ = original.read_episode(path)
        agent.reset(prompt, assets)
        for obs in observations:
            start, action = time.perf_counter(), agent.act(obs)
            ours.append(time.perf_counter() - start)
            assert action
            assert isinstance(agent.policy, PaperPolicy)
            logits = torch.cat(
                [each.log_softmax(0) for heads in agent.policy.logits.values() for each in heads]
            )
            answers.append(np.concatenate([*action.values(), logits.cpu().numpy()]))
    expected = np.load(folder / "answers.npy")
    errors = np.abs(answers - expected)
    return {
        "steps": len(errors),
        "equal actions": int((errors[:, :_COORDINATES] == 0).all(axis=1).sum()),
        "distinct actions": len(np.unique(expected[:, :_COORDINATES], axis=0)),
        "largest logit error": float(errors[:, _COORDINATES:].max()),
        "logit range": float(np.ptp(expected[:, _COORDINATES:])),
        "original ms": 1000 * fmean(theirs),
        "our ms": 1000 * fmean(ours),
        "ratio": fmean(theirs) / fmean(ours),
    }


def main(python: str, checkout: str, recorded: str, every: str = "3") -> None:
    use_one_thread()
    episodes, agree = sorted(Path(recorded).rglob("*.npz"))[:: int(every)], True
    if not episodes:
        sys.exit(f"{recorded} holds no recorded episode.")
    for size in original.SIZES:
        with tempfile.TemporaryDirectory() as folder:
            found = compare(python, checkout, size, episodes, Path(folder))
        print(json.dumps({"size": size, "episodes": len(episodes), **found}), flush=True)
        agree &= found["equal actions"] == found["steps"] and found["largest logit error"] <= TOLERANCE
        agree &= size != "200M" or found["ratio"] >= MIN_RATIO
    sys.exit(not agree)


if __name__ == "__main__":
    main(*sys.argv[1:])

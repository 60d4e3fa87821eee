"""The stages of training, and the files that each leaves in the output folder."""

from pathlib import Path

from vima_core.checkpoint import Checkpoint, locate, write_checkpoint
from vima_core.hub import fetch
from vima_core.perception.detector import Detector, DetectorConfig
from vima_core.perception.encoder import CropEncoder, EncoderConfig
from vima_core.policy.network import Policy, PolicyConfig
from vima_core.training.detector import train_detector
from vima_core.training.encoder import train_encoder
from vima_core.training.policy import train_policy
from vima_core.training.shards import collect

STEPS = {"detector": 40_000, "encoder": 9_000, "bench": 4_600, "studio": 2_400}
DEMONSTRATIONS = {"bench": {"bench": 38_000}, "studio": {"bench": 10_000, "studio": 15_000}}
"""For each policy, how many episodes of each course it learns from."""


def train(stage: str, folder: Path, scale: float = 1.0) -> Path:
    """Train one stage, or resume it, and return its checkpoint. `scale` shortens or lengthens it."""
    steps, checkpoint = max(round(STEPS[stage] * scale), 1), folder / f"{stage}.safetensors"
    if stage in DEMONSTRATIONS:
        write_checkpoint(checkpoint, _train_policy(stage, folder, steps, scale))
    else:
        trainer = train_detector if stage == "detector" else train_encoder
        write_checkpoint(checkpoint, {stage: trainer(steps, folder / f"{stage}.pt")})
    return checkpoint


def _train_policy(stage: str, folder: Path, steps: int, scale: float) -> dict[str, object]:
    """A policy is bound to the perception that it learned with, so its checkpoint holds that too."""

    def earlier(name: str) -> Checkpoint:
        own = folder / f"{'bench' if stage == 'studio' else name}.safetensors"
        return Checkpoint(own if own.exists() else locate("bench"))

    fetch(PolicyConfig().t5)
    perception = {
        "detector": earlier("detector").network("detector", Detector, DetectorConfig),
        "encoder": earlier("encoder").network("encoder", CropEncoder, EncoderConfig),
    }
    seer = folder / "perception.safetensors"
    write_checkpoint(seer, perception)
    work = folder / f"policies-{Checkpoint(seer).sha256()[:8]}"
    demonstrations = [
        each
        for course, episodes in DEMONSTRATIONS[stage].items()
        for each in collect(course, max(round(episodes * scale), 8), seer, work)
    ]
    start = earlier("bench").network("policy", Policy, PolicyConfig) if stage == "studio" else None
    return {**perception, "policy": train_policy(demonstrations, steps, work / f"{stage}.pt", start)}

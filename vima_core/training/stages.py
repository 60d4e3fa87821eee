"""The stages of training, and the files that each leaves in the output folder."""

from pathlib import Path
from typing import Literal

from vima_core.checkpoint import DEFAULT_POLICY, Checkpoint, locate, write_checkpoint
from vima_core.hub import fetch
from vima_core.perception.detector import Detector, DetectorConfig
from vima_core.perception.encoder import CropEncoder, EncoderConfig
from vima_core.policy.network import PolicyConfig
from vima_core.training.detector import train_detector
from vima_core.training.encoder import train_encoder
from vima_core.training.policy import train_policy
from vima_core.training.shards import collect

Stage = Literal["detector", "encoder", "policy"]

STEPS: dict[Stage, int] = {"detector": 26_000, "encoder": 10_000, "policy": 6_000}
DEMONSTRATIONS = 30_000


def train(stage: Stage, folder: Path, scale: float = 1.0) -> Path:
    """Train one stage, or resume it, and return its checkpoint. `scale` shortens or lengthens it."""
    steps, checkpoint = max(round(STEPS[stage] * scale), 1), folder / f"{stage}.safetensors"
    if stage == "policy":
        _train_policy(folder, steps, max(round(DEMONSTRATIONS * scale), 8), checkpoint)
    else:
        trainer = train_detector if stage == "detector" else train_encoder
        write_checkpoint(checkpoint, {stage: trainer(steps, folder / f"{stage}.pt")})
    return checkpoint


def _train_policy(folder: Path, steps: int, episodes: int, checkpoint: Path) -> None:
    """A policy is bound to the perception that it learned with, so its checkpoint holds that too."""

    def source(stage: Stage) -> Checkpoint:
        own = folder / f"{stage}.safetensors"
        return Checkpoint(own if own.exists() else locate(DEFAULT_POLICY))

    fetch(PolicyConfig().t5)
    perception = {
        "detector": source("detector").network("detector", Detector, DetectorConfig),
        "encoder": source("encoder").network("encoder", CropEncoder, EncoderConfig),
    }
    write_checkpoint(folder / "perception.safetensors", perception)
    work = folder / f"policy-{Checkpoint(folder / 'perception.safetensors').sha256()[:8]}"
    demonstrations = collect(episodes, folder / "perception.safetensors", work)
    write_checkpoint(
        checkpoint, {**perception, "policy": train_policy(demonstrations, steps, work / "policy.pt")}
    )

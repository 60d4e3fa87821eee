"""What `vima-studio train` runs for each model, for how long, and the files that it leaves."""

from pathlib import Path

from vima_core.models.checkpoint import MASKRCNN, Checkpoint, locate, write_checkpoint
from vima_core.models.device import training_device
from vima_core.models.hub import fetch
from vima_core.models.perception.detector import Detector, DetectorConfig
from vima_core.models.perception.encoder import CropEncoder, EncoderConfig
from vima_core.models.perception.mask_sources import require_detectron2
from vima_core.models.policy.lora import Lora, LoraConfig
from vima_core.models.policy.network import PolicyNetwork
from vima_core.models.policy_config import BENCH, STUDIO, PolicyConfig
from vima_core.training.data.dataset import Dataset
from vima_core.training.data.shards import collect
from vima_core.training.detector import train_detector, tune_detector
from vima_core.training.encoder import train_encoder
from vima_core.training.hardening import harden_detector, harden_encoder
from vima_core.training.policy import train_policy

STEPS = {
    "detector": 40_000,
    "encoder": 9_000,
    "bench": 4_600,
    "studio": 5_500,
    "hardened": 5_000,
    MASKRCNN: 8_500,
}
IN_ORDER = ("detector", "encoder", "bench", "studio", "hardened")
"""The models that make the default checkpoint from nothing."""
DEMONSTRATIONS = {"bench": 38_000, "studio": 210_000}
_TOKENS_PER_STEP = {"bench": 2_700, "studio": 30_000}
_TUNING_STEPS = {"detector": 36_000, "encoder": 9_000}
"""`studio` first carries its perception on to the whole catalogue."""


def train(model: str, folder: Path, scale: float = 1.0, ray: str | None = None) -> Path:
    """Train one model, or resume it, and return its checkpoint. `scale` shortens or lengthens it."""
    steps, checkpoint = _scaled(STEPS[model], scale), folder / f"{model}.safetensors"
    if model in DEMONSTRATIONS:
        write_checkpoint(checkpoint, _train_policy(model, folder, steps, scale, ray))
    elif model == "hardened":
        write_checkpoint(checkpoint, _hardened(folder, steps))
    elif model == MASKRCNN:
        require_detectron2()
        from vima_core.training.maskrcnn import train_maskrcnn

        write_checkpoint(checkpoint, {model: train_maskrcnn(steps, folder / f"{model}.pt")})
    else:
        trainer = train_detector if model == "detector" else train_encoder
        write_checkpoint(checkpoint, {model: trainer(steps, folder / f"{model}.pt")})
    return checkpoint


def _hardened(folder: Path, steps: int) -> dict[str, object]:
    """`studio`'s own policy, with its perception trained further."""
    own = folder / "studio.safetensors"
    studio = Checkpoint(own if own.exists() else locate("studio"))
    detector = studio.network("detector", Detector, DetectorConfig)
    encoder = studio.network("encoder", CropEncoder, EncoderConfig)
    work = folder / f"hardening-{studio.sha256()[:8]}"
    work.mkdir(exist_ok=True)
    harden_encoder(encoder, _scaled(steps, 0.3), work / "encoder.pt")
    harden_detector(detector, steps, work / "detector.pt")
    return {
        "detector": detector,
        "encoder": encoder,
        "policy": studio.network("policy", PolicyNetwork, PolicyConfig),
        "adapter": studio.network("adapter", Lora, LoraConfig),
    }


def _scaled(count: int, scale: float, least: int = 1) -> int:
    return max(round(count * scale), least)


def _train_policy(model: str, folder: Path, steps: int, scale: float, ray: str | None) -> dict[str, object]:
    """A policy is bound to the perception that it learned with, so its checkpoint holds that too."""

    def earlier(name: str) -> Checkpoint:
        own = folder / f"{'bench' if model == 'studio' else name}.safetensors"
        return Checkpoint(own if own.exists() else locate("bench"))

    fetch((STUDIO if model == "studio" else BENCH).t5)
    detector = earlier("detector").network("detector", Detector, DetectorConfig)
    encoder = earlier("encoder").network("encoder", CropEncoder, EncoderConfig)
    start = None
    if model == "studio":
        tuning = folder / f"tuning-{earlier('bench').sha256()[:8]}"
        tuning.mkdir(exist_ok=True)
        tune_detector(detector, _scaled(_TUNING_STEPS["detector"], scale), tuning / "detector.pt")
        train_encoder(_scaled(_TUNING_STEPS["encoder"], scale), tuning / "encoder.pt", encoder)
        start = earlier("bench").network("policy", PolicyNetwork, PolicyConfig)
    perception, perception_models = (
        {"detector": detector, "encoder": encoder},
        folder / "perception.safetensors",
    )
    write_checkpoint(perception_models, perception)
    work = folder / f"policies-{Checkpoint(perception_models).sha256()[:8]}"
    dataset = Dataset(training_device())
    dataset.extend(
        collect(model, _scaled(DEMONSTRATIONS[model], scale, least=8), perception_models, work, ray)
    )
    tokens = _scaled(_TOKENS_PER_STEP[model], min(scale, 1) ** 0.5, least=500)
    return {**perception, **train_policy(dataset, steps, tokens, work / f"{model}.pt", start)}

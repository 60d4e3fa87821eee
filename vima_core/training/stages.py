"""The stages of training, and the files that each leaves in the output folder."""

from pathlib import Path

from vima_core.checkpoint import MASKRCNN, Checkpoint, locate, write_checkpoint
from vima_core.compute import training_device
from vima_core.hub import fetch
from vima_core.masks import require_detectron2
from vima_core.perception.detector import Detector, DetectorConfig
from vima_core.perception.encoder import CropEncoder, EncoderConfig
from vima_core.policy.network import LISTENING, Policy, PolicyConfig
from vima_core.training.corpus import Corpus
from vima_core.training.detector import train_detector, tune_detector
from vima_core.training.encoder import train_encoder
from vima_core.training.policy import train_policy
from vima_core.training.shards import collect

STEPS = {"detector": 40_000, "encoder": 9_000, "bench": 4_600, "studio": 5_500, MASKRCNN: 8_500}
IN_ORDER = ("detector", "encoder", "bench", "studio")
"""The stages that make the default checkpoint from nothing."""
DEMONSTRATIONS = {"bench": 38_000, "studio": 210_000}
_TOKENS_PER_STEP = {"bench": 2_700, "studio": 30_000}
_TUNING_STEPS = {"detector": 36_000, "encoder": 9_000}
"""`studio` first carries its perception on to the whole catalogue."""


def train(stage: str, folder: Path, scale: float = 1.0, ray: str | None = None) -> Path:
    """Train one stage, or resume it, and return its checkpoint. `scale` shortens or lengthens it."""
    steps, checkpoint = _scaled(STEPS[stage], scale), folder / f"{stage}.safetensors"
    if stage in DEMONSTRATIONS:
        write_checkpoint(checkpoint, _train_policy(stage, folder, steps, scale, ray))
    elif stage == MASKRCNN:
        require_detectron2()
        from vima_core.training.maskrcnn import train_maskrcnn

        write_checkpoint(checkpoint, {stage: train_maskrcnn(steps, folder / f"{stage}.pt")})
    else:
        trainer = train_detector if stage == "detector" else train_encoder
        write_checkpoint(checkpoint, {stage: trainer(steps, folder / f"{stage}.pt")})
    return checkpoint


def _scaled(count: int, scale: float, least: int = 1) -> int:
    return max(round(count * scale), least)


def _train_policy(stage: str, folder: Path, steps: int, scale: float, ray: str | None) -> dict[str, object]:
    """A policy is bound to the perception that it learned with, so its checkpoint holds that too."""

    def earlier(name: str) -> Checkpoint:
        own = folder / f"{'bench' if stage == 'studio' else name}.safetensors"
        return Checkpoint(own if own.exists() else locate("bench"))

    fetch((LISTENING if stage == "studio" else PolicyConfig()).t5)
    detector = earlier("detector").network("detector", Detector, DetectorConfig)
    encoder = earlier("encoder").network("encoder", CropEncoder, EncoderConfig)
    start = None
    if stage == "studio":
        tuning = folder / f"tuning-{earlier('bench').sha256()[:8]}"
        tuning.mkdir(exist_ok=True)
        tune_detector(detector, _scaled(_TUNING_STEPS["detector"], scale), tuning / "detector.pt")
        train_encoder(_scaled(_TUNING_STEPS["encoder"], scale), tuning / "encoder.pt", encoder)
        start = earlier("bench").network("policy", Policy, PolicyConfig)
    perception, seer = {"detector": detector, "encoder": encoder}, folder / "perception.safetensors"
    write_checkpoint(seer, perception)
    work = folder / f"policies-{Checkpoint(seer).sha256()[:8]}"
    corpus = Corpus(training_device())
    corpus.extend(collect(stage, _scaled(DEMONSTRATIONS[stage], scale, least=8), seer, work, ray))
    tokens = _scaled(_TOKENS_PER_STEP[stage], min(scale, 1) ** 0.5, least=500)
    return {**perception, **train_policy(corpus, steps, tokens, work / f"{stage}.pt", start)}

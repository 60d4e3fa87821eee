"""What `vima-studio train` runs for each model, for how long, and the files that it leaves."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

import torch
from torch import nn

from vima_core.models.checkpoint import MASKRCNN, Checkpoint, locate, write_checkpoint
from vima_core.models.device import training_device
from vima_core.models.hub import fetch
from vima_core.models.perception.detector import Detector, DetectorConfig
from vima_core.models.perception.encoder import CropEncoder, EncoderConfig
from vima_core.models.perception.mask_sources import require_detectron2
from vima_core.models.planner.config import ReaderConfig
from vima_core.models.planner.controller import Controller
from vima_core.models.planner.reader import Reader
from vima_core.models.policy.lora import Lora, LoraConfig
from vima_core.models.policy.network import PolicyNetwork
from vima_core.models.policy_config import BENCH, PolicyConfig, TrunkConfig
from vima_core.models.variants import VARIANTS
from vima_core.training.controller import ControllerTraining
from vima_core.training.data.dataset import Dataset
from vima_core.training.data.readings import Readings
from vima_core.training.data.shards import Kind, stream
from vima_core.training.detector import train_detector, tune_detector
from vima_core.training.encoder import train_encoder
from vima_core.training.hardening import harden_detector, harden_encoder, settle_detector
from vima_core.training.policy import Demonstrations, train_policy, validation_loss
from vima_core.training.reader import ReaderTraining
from vima_core.training.streaming import Schedule, fit_stream
from vima_core.training.warm_start import warm_start
from vima_core.utils.progress import progress_bar

Networks = dict[str, object]

IN_ORDER = ("detector", "encoder", "bench", "perception", "studio")
"""The models that make both shipped policies from nothing."""
STEPS = {"detector": 40_000, "encoder": 9_000, "bench": 4_600, "variant": 3_000, MASKRCNN: 8_500}
_READING = Schedule(steps=2500, tokens=1350, shards=100, shard_size=1350, rate=1.5e-3, tokens_per_example=25)
_ACTING = Schedule(
    steps=5000, tokens=1300, shards=280, shard_size=250, rate=2e-3, tokens_per_example=18, full_after=0.25
)
SCHEDULES: dict[Kind, list[Schedule]] = {
    "reader": [
        replace(_READING, stages=((0, 0), (0.55, 1))),
        replace(_READING, steps=800, shards=32, rate=7e-4, stages=((0, 2),)),
        replace(_READING, steps=3600, shards=144, rate=1.2e-3, stages=((0, 2), (0.146, 3), (0.25, 4))),
        replace(_READING, steps=5600, shards=150, rate=1.1e-3, stages=((0, 5),)),
        replace(_READING, steps=300, shards=12, rate=2.5e-4, stages=((0, 6),)),
        replace(_READING, steps=2500, shards=64, rate=6e-4, full_after=0.85, stages=((0, 7),), kept=0.75),
    ],
    "controller": [
        _ACTING,
        replace(_ACTING, steps=2000, shards=100, rate=1e-3, full_after=0.6, stages=((0, 1),)),
        replace(_ACTING, steps=1100, shards=90, rate=6e-4, full_after=0.7, stages=((0, 1),)),
        replace(_ACTING, steps=3200, shards=150, rate=1.1e-3, full_after=0.7, stages=((0, 2),)),
        replace(_ACTING, steps=3200, shards=160, rate=7e-4, full_after=0.75, stages=((0, 3),)),
    ],
}
"""Each goes on from the one before, with new examples."""
_PARTS: dict[str, tuple[Callable[[Any], nn.Module], Callable[..., object]]] = {
    "reader": (Reader, ReaderConfig),
    "adapter": (Lora, LoraConfig),
    "controller": (Controller, TrunkConfig),
}
_BENCH_EPISODES, _BENCH_TOKENS, _SHARD = 38_000, 2_700, 500
_VARIANT_EPISODES, _EPISODES_IN_A_STEP = 24_000, 24
_VALIDATION = 100_000
"""The number of the first shard that no training reaches."""
_RATES, _TRIAL = (1e-3, 2e-3, 4e-3), 0.1
"""Each is tried for that share of the steps."""
_TUNING_STEPS = {"detector": 36_000, "encoder": 9_000}
_HARDENING_STEPS = {"detector": 5_000, "encoder": 1_500}
_SETTLING_STEPS = 7_000


def train(
    model: str, folder: Path, scale: float = 1.0, ray: str | None = None, start: str | None = None
) -> Path:
    """Train one model, or resume it, and return its checkpoint. `scale` shortens or lengthens it.

    From the checkpoint that `start` names, `studio` and its parts go through their last schedules alone.
    """
    networks: Networks
    if model == "bench":
        networks = _bench(folder, scale, ray)
    elif model in VARIANTS:
        networks = _variant(model, folder, scale, ray)
    elif model == "perception":
        networks = _perception(folder, scale, start)
    elif model == "studio":
        networks = _studio(folder, scale, ray, start)
    elif model in ("reader", "controller"):
        networks = _part("reader" if model == "reader" else "controller", folder, scale, ray, start)
    elif model == MASKRCNN:
        require_detectron2()
        from vima_core.training.maskrcnn import train_maskrcnn

        networks = {model: train_maskrcnn(_scaled(STEPS[model], scale), folder / f"{model}.pt")}
    else:
        trainer = train_detector if model == "detector" else train_encoder
        networks = {model: trainer(_scaled(STEPS[model], scale), folder / f"{model}.pt")}
    write_checkpoint(checkpoint := folder / f"{model}.safetensors", networks)
    return checkpoint


def _scaled(count: int, scale: float, least: int = 1) -> int:
    return max(round(count * scale), least)


def _earlier(folder: Path, model: str, shipped: str) -> Checkpoint:
    own = folder / f"{model}.safetensors"
    return Checkpoint(own if own.exists() else locate(shipped))


def _eyes(detector: Checkpoint, encoder: Checkpoint) -> tuple[Detector, CropEncoder]:
    return detector.network("detector", Detector, DetectorConfig), encoder.network(
        "encoder", CropEncoder, EncoderConfig
    )


def _workplace(folder: Path, detector: Detector, encoder: CropEncoder) -> tuple[Networks, Path, Path]:
    """A policy is bound to the perception that it learns with, so its work goes in a folder for that one."""
    networks: Networks = {"detector": detector, "encoder": encoder}
    write_checkpoint(path := folder / "policy-perception.safetensors", networks)
    return networks, path, folder / f"policies-{Checkpoint(path).sha256()[:8]}"


def _bench(folder: Path, scale: float, ray: str | None) -> Networks:
    fetch(BENCH.t5)
    networks, perception, work = _workplace(
        folder, *_eyes(*(_earlier(folder, it, "bench") for it in ("detector", "encoder")))
    )
    data = _demonstrations("bench", _scaled(_BENCH_EPISODES, scale, least=8), perception, work, ray)
    tokens = _scaled(_BENCH_TOKENS, min(scale, 1) ** 0.5, least=500)
    trained = train_policy(BENCH, data, _scaled(STEPS["bench"], scale), tokens, 2e-3, work / "bench.pt")
    return {**networks, "policy": trained.policy.cpu()}


def _demonstrations(
    kind: Kind, episodes: int, perception: Path, work: Path, ray: str | None, first: int = 0
) -> Demonstrations:
    size = min(_SHARD, -(-episodes // 2))
    indices = range(first, first - (-episodes // size))
    with progress_bar() as progress:
        shards = stream(kind, dict.fromkeys(indices, 0), size, perception, work, ray)
        return Demonstrations(progress.track(shards, len(indices), description="demonstrations"))


def _variant(name: str, folder: Path, scale: float, ray: str | None) -> Networks:
    """All learn from the same episodes, as many in a step, with `bench`'s perception."""
    variant, bench = VARIANTS[name], _earlier(folder, "bench", "bench")
    config, share, rate_of = variant
    fetch(config.t5)
    networks, perception, work = _workplace(folder, *_eyes(bench, bench))
    if bench.sha256() == Checkpoint(locate("bench")).sha256():
        config, networks = replace(config, perception=bench.sha256()), {}
    data = _demonstrations(config.sight, _scaled(_VARIANT_EPISODES, scale, least=8), perception, work, ray)
    unseen = _demonstrations(
        config.sight, _scaled(_SHARD, scale, least=8), perception, work, ray, _VALIDATION
    )
    steps, tokens = _scaled(STEPS["variant"], scale), data.tokens_in(_EPISODES_IN_A_STEP)

    def loss_at(rate: float) -> float:
        model = rate_of or name
        state = work / f"{model}-at-{rate:g}.pt"
        tried = train_policy(VARIANTS[model].config, data, _scaled(steps, _TRIAL), tokens, rate, state)
        loss = validation_loss(tried, unseen)
        print(f"{model} at a rate of {rate:g}: validation loss {loss:.3f}")
        return loss

    rate = min(_RATES, key=loss_at)
    trained = train_policy(
        config, data, _scaled(steps, variant.steps), tokens, rate, work / f"{name}.pt", share
    )
    return {**networks, "policy": trained.policy.cpu()}


def _perception(folder: Path, scale: float, start: str | None) -> Networks:
    """`bench`'s, carried on to the whole catalogue and then to poor pictures."""
    source = Checkpoint(locate(start)) if start else _earlier(folder, "bench", "bench")
    detector, encoder = _eyes(source, source)
    work = folder / f"perception-{source.sha256()[:8]}"
    work.mkdir(exist_ok=True)
    if not start:
        tune_detector(detector, _scaled(_TUNING_STEPS["detector"], scale), work / "detector.pt")
        train_encoder(_scaled(_TUNING_STEPS["encoder"], scale), work / "encoder.pt", encoder)
        harden_encoder(encoder, _scaled(_HARDENING_STEPS["encoder"], scale), work / "hardened-encoder.pt")
        harden_detector(detector, _scaled(_HARDENING_STEPS["detector"], scale), work / "hardened-detector.pt")
    settle_detector(detector, _scaled(_SETTLING_STEPS, scale), work / "settled-detector.pt")
    return {"detector": detector, "encoder": encoder}


def _studio_workplace(folder: Path, start: str | None) -> tuple[Networks, Path, Path]:
    source = _earlier(folder, "perception", start or "studio")
    return _workplace(folder, *_eyes(source, source))


def _part(kind: Kind, folder: Path, scale: float, ray: str | None, start: str | None) -> Networks:
    """The reader and the controller learn apart, so two processes can train them at once."""
    fetch(ReaderConfig.t5)
    _, perception, work = _studio_workplace(folder, start)
    torch.manual_seed(0)
    model: ReaderTraining | ControllerTraining
    if kind == "reader":
        model = ReaderTraining(training_device())
    else:
        bench = _earlier(folder, "bench", "bench").network("policy", PolicyNetwork, PolicyConfig)
        model = ControllerTraining(training_device(), bench)
    first, origin = 0, ""
    if start:
        origin = f"-from-{(earlier := Checkpoint(locate(start))).sha256()[:8]}"
        for name, network in model.networks().items():
            if isinstance(source := earlier.network(name, *_PARTS[name]), Controller):
                warm_start(cast(Controller, network), source)
            else:
                network.load_state_dict(source.state_dict())
    for number, schedule in enumerate(each.scaled(scale) for each in SCHEDULES[kind]):
        pool = (Readings if kind == "reader" else Dataset)(training_device())
        stages = {first + shard: schedule.stage_of(shard) for shard in range(schedule.shards)}
        first += schedule.shards
        if start and number + 1 < len(SCHEDULES[kind]):
            continue
        with closing(stream(kind, stages, schedule.shard_size, perception, work, ray)) as shards:
            fit_stream(model, pool, shards, schedule, work / f"{kind}{number or ''}{origin}.pt")
    return {**model.cpu().networks()}


def _studio(folder: Path, scale: float, ray: str | None, start: str | None) -> Networks:
    """It trains whichever of its two parts the folder lacks."""
    reader, controller = (
        Checkpoint(
            path
            if (path := folder / f"{part}.safetensors").exists()
            else train(part, folder, scale, ray, start)
        )
        for part in SCHEDULES
    )
    return _studio_workplace(folder, start)[0] | {
        name: (controller if name == "controller" else reader).network(name, *built)
        for name, built in _PARTS.items()
    }

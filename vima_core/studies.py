"""The paper's experiments in small. Each trains and measures what its folder lacks, and draws plots."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from vima_core.analysis import plots
from vima_core.analysis.sweep import KINDS, Perturbation
from vima_core.evaluation import evaluate, evaluate_in
from vima_core.evaluation.config import EvalConfig
from vima_core.evaluation.own_world import Level
from vima_core.models.checkpoint import Checkpoint, sha256_of, shipped
from vima_core.models.policy.network import PolicyNetwork
from vima_core.models.policy_config import PolicyConfig
from vima_core.models.variants import MODELS, SCALED, SHARES
from vima_core.parallel import Pool
from vima_core.runs.policies import prepare_policy
from vima_core.tasks.benchmark import LEVELS
from vima_core.training.recipes import train
from vima_core.utils.files import write_atomically
from vima_core.utils.score import Score

_BEFORE_L4 = ("L1", "L2", "L3")
"""Only the study of the models looks at L4, so that no choice can lean on it."""


@dataclass(frozen=True)
class Chart:
    name: str
    title: str
    series: Mapping[str, Mapping[str, Score]] | Mapping[str, Mapping[float, Score]]
    across: str = ""
    """What the keys count, if they are numbers."""
    log: bool = False

    def draw(self, path: Path) -> None:
        if self.across:
            numbered = {label: {float(x): it for x, it in own.items()} for label, own in self.series.items()}
            plots.curves(path, self.title, self.across, numbered, self.log)
        else:
            named = {label: {str(x): it for x, it in own.items()} for label, own in self.series.items()}
            plots.bars(path, self.title, named)


@dataclass(frozen=True)
class Lab:
    folder: Path
    episodes: int
    """Of each task."""
    scale: float = 1.0
    ray: str | None = None
    pool: Pool | None = None
    """This computer's processes, which would take seconds to start anew for each score."""

    def checkpoint(self, model: str) -> Path:
        """The folder's own, or else the shipped one at full scale, or else a new one."""
        if (own := self.folder / f"{model}.safetensors").exists():
            return own
        return (self.scale == 1 and shipped().get(model)) or train(model, self.folder, self.scale, self.ray)

    def by_task(
        self,
        model: str,
        level: str,
        masks: str = "detector",
        blank: bool = False,
        how: Perturbation | None = None,
    ) -> dict[str, Score]:
        path, how = self.checkpoint(model), how if how and how.value else None
        words = [
            model,
            sha256_of(path)[:8],
            level,
            masks,
            "blank" * blank,
            str(how or ""),
            str(self.episodes),
        ]
        if not (file := self.folder / "scores" / f"{'-'.join(filter(None, words))}.json").exists():
            prepare_policy(str(path))
            suite = Level(EvalConfig(level, 0, str(path), masks, blank, perturbation=how, blames=False))
            sizes = dict.fromkeys(suite.parts(), self.episodes)
            trials = evaluate_in(self.pool, suite, sizes) if self.pool else evaluate(suite, sizes, self.ray)
            counts = {task: (sum(not it.cause for it in own), len(own)) for task, own in trials.items()}
            write_atomically(file, json.dumps(counts).encode())
        return {task: Score(*counts) for task, counts in json.loads(file.read_bytes()).items()}

    def by_level(self, model: str, levels: Iterable[str], masks: str = "detector") -> dict[str, Score]:
        return {level: _mean(self.by_task(model, level, masks)) for level in levels}


def _mean(scores: Mapping[str, Score]) -> Score:
    return Score.of_all(scores.values())


def _models(lab: Lab) -> list[Chart]:
    for model in MODELS:  # all are fixed before any meets L4
        lab.checkpoint(model)
    levels = {
        model: {"L1, no prompt": _mean(lab.by_task(model, "L1", blank=True)), **lab.by_level(model, LEVELS)}
        for model in MODELS
    }
    new_tasks = {model: lab.by_task(model, "L4") for model in MODELS}
    return [Chart("models", "The models at each level", levels), Chart("new-tasks", "L4 by task", new_tasks)]


def _data(lab: Lab) -> list[Chart]:
    shares = {f"-{word}": share for word, share in SHARES.items()} | {"": 1.0}

    def chart(level: str) -> Chart:
        series = {
            model: {share: _mean(lab.by_task(model + suffix, level)) for suffix, share in shares.items()}
            for model in SCALED
        }
        return Chart(
            f"data-{level}", f"Less data, at {level}", series, "Share of the demonstrations", log=True
        )

    return [chart("L1"), chart("L3")]


def _size(lab: Lab) -> list[Chart]:
    def millions(model: str) -> float:
        network = Checkpoint(lab.checkpoint(model)).network("policy", PolicyNetwork, PolicyConfig)
        return round(sum(each.numel() for each in network.parameters()) / 1e6, 1)

    sizes = {millions(model): model for model in ("vima-plain-small", "vima-plain", "vima-plain-large")}
    series = {level: {x: _mean(lab.by_task(it, level)) for x, it in sizes.items()} for level in _BEFORE_L4}
    return [Chart("size", "vima-plain at three sizes", series, "Millions of parameters", log=True)]


def _ablations(lab: Lab) -> list[Chart]:
    series = {"strict, with true masks": lab.by_level("strict", _BEFORE_L4, "simulator")}
    for model in ("strict", "strict-no-relations", "strict-no-pointers", "vima-plain"):
        series[model] = lab.by_level(model, _BEFORE_L4)
    return [Chart("ablations", "What our design owes to its parts", series)]


def _robustness(lab: Lab) -> list[Chart]:
    charts = []
    for name, kind in KINDS.items():
        steps = [Perturbation(name=name, value=value) for value in kind.usual]
        series = {
            model: {how.value: _mean(lab.by_task(model, "L1", how=how)) for how in steps}
            for model in SCALED
            if MODELS[model].config.sight == "objects" or not name.endswith("_detections")
        }
        charts.append(Chart(name.replace("_", "-"), "Robustness at L1", series, kind.label))
    return charts


STUDIES: dict[str, Callable[[Lab], list[Chart]]] = {
    "models": _models,
    "data": _data,
    "size": _size,
    "ablations": _ablations,
    "robustness": _robustness,
}

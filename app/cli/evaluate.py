"""`vima-studio eval`."""

import json
import sys
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from vima_core.errors import UserError
from vima_core.models.checkpoint import DEFAULT_POLICY, EXPERT
from vima_core.utils.files import write_atomically
from vima_core.utils.score import Score

from .options import Json, Masks, Policy, Ray, print_table, results_only

if TYPE_CHECKING:
    from vima_core.evaluation.config import EvalConfig

Failures = dict[str, dict[int, str]]


def evaluate(
    level: Annotated[
        Literal["L1", "L2", "L3", "L4"] | None,
        typer.Option(case_sensitive=False, help="New placements (L1), combinations, objects or tasks (L4)."),
    ] = None,
    wording: Annotated[
        Literal["trained", "validation", "held-out"] | None,
        typer.Option(
            case_sensitive=False, help="Run the free-wording suite with these wordings, not a level."
        ),
    ] = None,
    world: Annotated[
        Literal["own", "vimabench"],
        typer.Option(help="Our world, or the real VIMA-Bench if it is installed."),
    ] = "own",
    task: Annotated[
        list[str] | None,
        typer.Option(
            metavar="T",
            help="A task, or a part of the wording suite. Repeat it for more; the default is all.",
        ),
    ] = None,
    episodes: Annotated[
        int, typer.Option(metavar="N", min=1, max=100_000, help="Episodes for each task.")
    ] = 100,
    seed: Annotated[int, typer.Option(metavar="S", min=0, help="Chooses the episodes.")] = 0,
    policy: Policy = DEFAULT_POLICY,
    masks: Masks = "detector",
    blank_prompt: Annotated[
        bool, typer.Option("--blank-prompt", help="A control: give the policy no words and no pictures.")
    ] = False,
    keep_failures: Annotated[
        Path | None,
        typer.Option(metavar="DIR", file_okay=False, help="Write each failure there as a prompt file."),
    ] = None,
    python: Annotated[
        str | None,
        typer.Option(
            metavar="PATH",
            envvar="VIMA_BENCH_PYTHON",
            help="The interpreter that has VIMA-Bench, if not this one.",
        ),
    ] = None,
    ray: Ray = None,
    as_json: Json = False,
) -> None:
    """Measure success rates on fresh episodes."""
    if (level is None) == (wording is None):
        raise UserError(
            "Give either --level L1..L4 for the 17 tasks, or --wording held-out for free wording."
        )
    if world != "own" and wording:
        raise UserError("--wording: the suite runs in our own world alone. Leave out --world.")
    if world != "own" and keep_failures:
        raise UserError(
            "--keep-failures: only episodes of our own world can be prompt files. Leave out --world."
        )
    if policy == EXPERT and (world != "own" or blank_prompt):
        raise UserError(
            "--policy: the scripted expert reads our world's goal and no prompt. Give a learned policy."
        )
    from vima_core import evaluation
    from vima_core.evaluation import own_world, vimabench_client, wording_suite
    from vima_core.evaluation.config import EvalConfig
    from vima_core.models.perception.mask_sources import check
    from vima_core.tasks.benchmark import tasks_of
    from vima_core.tasks.language.suite import parts_of

    config = EvalConfig(level or "", seed, policy, check(masks), blank_prompt, wording)
    tasks = tasks_of(level, task or []) if level else parts_of(task or [])
    if keep_failures:
        _keep(keep_failures, config, {})  # fail before the work, not after it
    attempt = (
        own_world.attempt if world == "own" else partial(vimabench_client.attempt, python or sys.executable)
    )
    with results_only():
        failures = evaluation.evaluate(
            wording_suite.attempt if wording else attempt, config, tasks, episodes, ray
        )
    extra = {"wording": wording, **wording_suite.summary(failures, episodes)} if wording else {}
    scores = {name: Score(episodes - len(failed), episodes) for name, failed in failures.items()}
    causes = {name: evaluation.tally(failed) for name, failed in failures.items() if failed}
    mean = fmean(score.rate for score in scores.values())
    if as_json:
        setting = {"world": world, "level": level, "policy": policy, "masks": masks}
        counts = {name: score._asdict() for name, score in scores.items()}
        print(json.dumps({**setting, "mean": mean, "tasks": counts, "causes": causes, **extra}))
    else:
        total = Score(sum(score.successes for score in scores.values()), episodes * len(scores))
        rows = [
            (
                name,
                f"{score.successes}/{score.episodes}",
                f"{score.rate:.1%}",
                "{:.1%} to {:.1%}".format(*score.interval()),
                ", ".join(f"{cause} {count}" for cause, count in causes.get(name, {}).items()),
            )
            for name, score in [*scores.items(), ("mean", total)]
        ]
        print_table((f"Task, {config.title}", "Successes", "Rate", "95% interval", "Failures"), rows)
        for key, label in (("kinds", "Mean of the kinds"), ("refused", "Valid prompts refused")):
            if isinstance(share := extra.get(key), float):
                print(f"{label}: {share:.1%}")
    if keep_failures:
        _keep(keep_failures, config, failures)


def _keep(folder: Path, config: "EvalConfig", failures: Failures) -> None:
    from vima_core.evaluation import own_world, wording_suite
    from vima_core.prompt.writing import to_yaml

    try:
        folder.mkdir(parents=True, exist_ok=True)
        for task, failed in failures.items():
            for index, cause in failed.items():
                drawn = (
                    wording_suite.episodes(config, task, index)
                    if config.wordings
                    else [own_world.episode(config, task, index)]
                )
                for document, half in zip(drawn, ("a", "b") if len(drawn) > 1 else ("",), strict=True):
                    name = f"{task}-{config.title}-seed{config.seed}-{index}{half}"
                    titled = document.model_copy(update={"title": f"{name} ({cause})"})
                    write_atomically(folder / f"{name}.yaml", to_yaml(titled).encode())
    except OSError as error:
        raise UserError(f"--keep-failures: {folder} cannot be written to ({error.strerror}).") from error

"""`vima-studio eval`."""

import json
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from vima_core.errors import UserError
from vima_core.external.names import is_external, public_name
from vima_core.models.checkpoint import DEFAULT_POLICY, EXPERT
from vima_core.utils.files import write_atomically
from vima_core.utils.score import Score

from ..errors import storing
from .options import (
    TASK,
    Json,
    Masks,
    Perturb,
    Policy,
    Ray,
    check_writable,
    print_table,
    results_only,
    sweep_in,
)
from .tasks import named_tasks

if TYPE_CHECKING:
    from vima_core.analysis.sweep import Perturbation
    from vima_core.evaluation.suite import Failures, Suite

_LABELS = {
    "kinds": "Mean of the kinds",
    "refused": "Valid prompts refused",
    "wrong_moves": "Wrong moves",
    "right_reason": "Declined for a right reason",
    "right_when_sure": "Right, of the runs with a confidence of 0.9",
    "sure_when_right": "Right runs with that confidence",
}


def evaluate(
    level: Annotated[
        Literal["L1", "L2", "L3", "L4"] | None,
        typer.Option(case_sensitive=False, help="New placements (L1), combinations, objects or tasks (L4)."),
    ] = None,
    wording: Annotated[
        Literal["trained", "validation", "held-out"] | None,
        typer.Option(
            case_sensitive=False, help="Run a suite of free prompts in these wordings, not a level."
        ),
    ] = None,
    suite: Annotated[
        Literal["wording", "families", "visitors", "declines", "follow-ups"],
        typer.Option(case_sensitive=False, help="Which prompts --wording runs."),
    ] = "wording",
    world: Annotated[
        Literal["own", "vimabench"],
        typer.Option(help="Our world, or the real VIMA-Bench if it is installed."),
    ] = "own",
    camera: Annotated[
        Literal["clean", "jpeg", "dim", "arm"],
        typer.Option(
            case_sensitive=False, help="Spoil the pictures: by JPEG, dim light, or the arm in view."
        ),
    ] = "clean",
    task: Annotated[
        list[str] | None,
        typer.Option(
            metavar="T",
            help=f"{TASK} With --wording, a part of the suite. The default is all.",
        ),
    ] = None,
    episodes: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=100_000, help="Episodes for each task: 100, or all of a fixed set."
        ),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="S", min=0, help="Chooses the episodes.")] = 0,
    policy: Policy = DEFAULT_POLICY,
    masks: Masks = "detector",
    blank_prompt: Annotated[
        bool, typer.Option("--blank-prompt", help="A control: give the policy no words and no pictures.")
    ] = False,
    perturb: Perturb = None,
    plot: Annotated[
        Path | None,
        typer.Option(
            metavar="OUT.png", dir_okay=False, help="Draw the rates: by task, or as --perturb's curve."
        ),
    ] = None,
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
    if (level and wording) or not (level or wording or task):
        raise UserError(
            "Give either --level L1..L4 for the 17 tasks, or --wording held-out for free wording, "
            "or a --task of your own."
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
    if suite != "wording" and wording in (None, "trained"):
        raise UserError(f"--suite {suite}: give --wording validation or --wording held-out.")
    if camera == "arm" and world == "own":
        raise UserError("--camera arm: only the real VIMA-Bench shows its arm. Add --world vimabench.")
    sweep = sweep_in(perturb)
    if sweep and sweep.name == "distractors" and (wording or world != "own"):
        raise UserError("--perturb distractors: they can join a --level or a --task, in our own world.")
    if plot:
        _check_plot(plot)
    from vima_core.evaluation.config import EvalConfig
    from vima_core.evaluation.families import Families
    from vima_core.evaluation.follow_ups import FollowUps
    from vima_core.evaluation.frozen_sets import FrozenSet
    from vima_core.evaluation.own_world import Level, Tasks
    from vima_core.evaluation.vimabench_client import RealLevel
    from vima_core.evaluation.wording_suite import WordingSuite
    from vima_core.models.perception.mask_sources import check
    from vima_core.runs.task_sources import BenchmarkTask

    tasks = {} if wording else {each.name: each for each in named_tasks(task or [], level)}
    own = [name for name, each in tasks.items() if not isinstance(each, BenchmarkTask)]
    if not level and len(own) < len(tasks):
        raise UserError("--level: the benchmark's tasks need one. Give L1, L2, L3 or L4.")
    if own and world != "own":
        raise UserError(f"--task: {own[0]} exists in our own world alone. Leave out --world.")
    config = EvalConfig(
        level or ("own" if own else ""),
        seed,
        policy,
        check(masks),
        blank_prompt,
        wording or "trained",
        camera,
    )
    chosen: Suite
    if own:
        chosen = Tasks(config, tasks)
    elif level:
        chosen = Level(config) if world == "own" else RealLevel(config, python or sys.executable)
    elif suite in ("visitors", "declines"):
        chosen = FrozenSet(config, suite)
    else:
        chosen = (Families if suite == "families" else WordingSuite if suite == "wording" else FollowUps)(
            config
        )
    sizes = {part: chosen.size(part, episodes) for part in chosen.chosen(task or [])}
    if keep_failures:
        _keep(keep_failures, chosen, {})  # fail before the work, not after it
    given = "simulator" if is_external(policy) else masks
    setting: dict[str, object] = {"world": world, "level": level, "policy": policy, "masks": given}
    setting |= {"suite": suite, "wording": wording} if wording else {}
    measured = {}
    for how in sweep.steps() if sweep else [None]:
        perturbed = replace(chosen, config=replace(config, perturbation=how))
        measured[how] = _report(perturbed, sizes, ray, setting if as_json else None, keep_failures)
    if plot:
        _plot(plot, f"{public_name(policy)}, {config.title}", measured)


def _report(
    suite: "Suite",
    sizes: dict[str, int],
    ray: str | None,
    setting: dict[str, object] | None,
    kept: Path | None,
) -> dict[str, Score]:
    """Measure, and print it: as JSON, if there is a `setting` to go with it."""
    from vima_core import evaluation
    from vima_core.evaluation.suite import failures_in

    with results_only():
        trials = evaluation.evaluate(suite, sizes, ray)
    shares, failures, how = suite.summary(trials), failures_in(trials), suite.config.perturbation
    scores = {name: Score(sizes[name] - len(failed), sizes[name]) for name, failed in failures.items()}
    causes = {name: evaluation.tally(failed) for name, failed in failures.items() if failed}
    total = Score.of_all(scores.values())
    if setting:
        counts = {name: score._asdict() for name, score in scores.items()}
        found = {"mean": total.rate, "interval": total.interval(), "tasks": counts, "causes": causes}
        print(
            json.dumps(setting | ({"perturb": how.model_dump()} if how else {}) | found | shares), flush=True
        )
    else:
        _print(suite.config.title, {**scores, "mean": total}, causes, shares)
    if kept:
        _keep(kept, suite, failures)
    return scores


def _check_plot(path: Path) -> None:
    from vima_core.analysis import plots

    plots.check_name(path)
    check_writable(path)


def _plot(path: Path, title: str, measured: dict["Perturbation | None", dict[str, Score]]) -> None:
    from vima_core.analysis import plots
    from vima_core.analysis.sweep import KINDS

    with storing(path):
        if how := next(iter(measured)):
            curve = {it.value: Score.of_all(scores.values()) for it, scores in measured.items() if it}
            plots.curves(path, title, KINDS[how.name].label, {"Mean of the tasks": curve})
        else:
            plots.bars(path, title, {"": measured[None]})


def _print(
    title: str, scores: dict[str, Score], causes: dict[str, dict[str, int]], shares: dict[str, float | None]
) -> None:
    rows = [
        (
            name,
            f"{score.successes}/{score.episodes}",
            f"{score.rate:.1%}",
            "{:.1%} to {:.1%}".format(*score.interval()),
            ", ".join(f"{cause} {count}" for cause, count in causes.get(name, {}).items()),
        )
        for name, score in scores.items()
    ]
    print_table((f"Task, {title}", "Successes", "Rate", "95% interval", "Failures"), rows)
    for key, share in shares.items():
        if share is not None:
            print(f"{_LABELS[key]}: {share:.1%}")


def _keep(folder: Path, suite: "Suite", failures: "Failures") -> None:
    from vima_core.analysis.perturbing import Perturbed
    from vima_core.prompt.writing import to_yaml

    try:
        folder.mkdir(parents=True, exist_ok=True)
        for task, failed in failures.items():
            for index, cause in failed.items():
                how = suite.config.perturbation
                drawn = [Perturbed.of(it, how).as_read(it) for it in suite.documents(task, index)]
                for document, half in zip(drawn, ("a", "b") if len(drawn) > 1 else ("",), strict=True):
                    name = f"{task}-{suite.config.title}-seed{suite.config.seed}-{index}{half}"
                    titled = document.model_copy(update={"title": f"{name} ({cause})"})
                    write_atomically(folder / f"{name}.yaml", to_yaml(titled).encode())
    except OSError as error:
        raise UserError(f"--keep-failures: {folder} cannot be written to ({error.strerror}).") from error

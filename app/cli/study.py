"""`vima-studio study`."""

import json
from typing import Annotated, Literal

import typer

from .options import Json, Ray, print_table, results_only
from .train import Out, Scale, training_in


def study(
    name: Annotated[
        Literal["models", "data", "size", "ablations", "robustness"],
        typer.Argument(metavar="NAME", help="models, data, size, ablations or robustness."),
    ],
    out: Out = None,
    episodes: Annotated[int, typer.Option(metavar="N", min=1, max=100_000, help="For each task.")] = 50,
    scale: Scale = 1.0,
    ray: Ray = None,
    as_json: Json = False,
) -> None:
    """Run or resume one of the paper's experiments in small, and plot it."""
    from vima_core.parallel import processes
    from vima_core.studies import STUDIES, Lab

    with training_in(out) as folder:
        with results_only(), processes() as pool:
            charts = STUDIES[name](Lab(folder, episodes, scale, ray, None if ray else pool))
        for chart in charts:
            chart.draw(plot := folder / "plots" / f"{chart.name}.png")
            scores = [(label, x, it) for label, own in chart.series.items() for x, it in own.items()]
            if as_json:
                rows = [
                    {"series": label, "at": x, **it._asdict(), "interval": it.interval()}
                    for label, x, it in scores
                ]
                print(json.dumps({"title": chart.title, "plot": str(plot), "scores": rows}))
                continue
            print_table(
                (chart.title, chart.across, "Rate", "95% interval"),
                (
                    (label, str(x), f"{it.rate:.1%}", "{:.1%} to {:.1%}".format(*it.interval()))
                    for label, x, it in scores
                ),
            )
            print(plot, end="\n\n")

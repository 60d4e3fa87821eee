"""Success rates with their 95% intervals, as pictures."""

import io
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator, PercentFormatter

from vima_core.errors import UserError
from vima_core.utils.arrays import Floats
from vima_core.utils.files import write_atomically
from vima_core.utils.score import Score

_FORMATS = ("png", "svg", "pdf")


def check_name(path: Path) -> None:
    if path.suffix.lower()[1:] not in _FORMATS:
        raise UserError(f"--plot: give a name that ends in {', '.join(f'.{it}' for it in _FORMATS)}.")


def curves(
    path: Path, title: str, across: str, series: Mapping[str, Mapping[float, Score]], log: bool = False
) -> None:
    axes = _axes(title, width=7)
    for label, scores in series.items():
        rates, low, high = _columns(scores)
        (line,) = axes.plot([*scores], rates, "o-", label=_plain(label), clip_on=False)
        axes.fill_between([*scores], low, high, color=line.get_color(), alpha=0.15, linewidth=0)
    values = sorted({value for scores in series.values() for value in scores})
    axes.set(xlabel=across, xscale="log" if log else "linear")
    axes.set_xticks(values, [f"{value:g}" for value in values])
    axes.xaxis.set_minor_locator(NullLocator())
    _save(axes, path)


def bars(path: Path, title: str, series: Mapping[str, Mapping[str, Score]]) -> None:
    """A group of bars for each key of the scores."""
    axes, groups = _axes(title, width=9), [*dict.fromkeys(key for it in series.values() for key in it)]
    for number, (label, scores) in enumerate(series.items()):
        rates, low, high = _columns(scores)
        at = np.array([*map(groups.index, scores)]) + 0.84 * ((number + 0.5) / len(series) - 0.5)
        errors = np.clip([rates - low, high - rates], 0, None)
        axes.bar(at, rates, 0.8 / len(series), yerr=errors, label=_plain(label), error_kw={"linewidth": 0.8})
    degrees, align = (40, "right") if sum(map(len, groups)) > 70 else (0, "center")
    axes.set_xticks(range(len(groups)), [*map(_plain, groups)], rotation=degrees, ha=align)
    _save(axes, path)


def _columns(scores: Mapping[float, Score] | Mapping[str, Score]) -> Floats:
    return np.array([(it.rate, *it.interval()) for it in scores.values()]).T


def _plain(text: str) -> str:
    """Matplotlib reads mathematics between dollars, and hides a label that begins with an underscore."""
    return "\N{ZERO WIDTH SPACE}" * text.startswith("_") + text.replace("$", r"\$")


def _axes(title: str, width: float) -> Axes:
    axes = Figure((width, 4), dpi=130, layout="constrained").subplots()
    axes.set(ylim=(0, 1), ylabel="Success, with its 95% interval", axisbelow=True)
    axes.set_title(_plain(title), loc="left", pad=10)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", alpha=0.3)
    return axes


def _save(axes: Axes, path: Path) -> None:
    figure, picture = axes.get_figure(root=True), io.BytesIO()
    assert figure
    if len(axes.get_legend_handles_labels()[1]) > 1:
        figure.legend(loc="outside right center", frameon=False)
    figure.savefig(picture, format=path.suffix.lower()[1:])
    write_atomically(path, picture.getvalue())

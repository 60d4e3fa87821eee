"""How results and experiments look in a notebook. Users' text is escaped throughout."""

from collections.abc import Sequence
from html import escape
from pathlib import Path

from vima_core.prompt.chips import with_chips
from vima_core.runs.record import RunRecord

from ..library.experiment_record import Episodes, Place, Setup
from ..share_pages.inlining import inline
from .experiments import Cell

_COLOURS = {"success": "#2b8a3e", "failure": "#e03131", "unscored": "inherit"}


def run_html(record: RunRecord, video: Path | None = None) -> str:
    document, film = record.document, ""
    if video and video.is_file():
        source = inline(video.read_bytes(), "video/mp4")
        film = f'<video src="{source}" controls autoplay muted loop style="max-width: 100%"></video>'
    verdict = f'<b style="color: {_COLOURS[record.verdict]}">{record.verdict.capitalize()}</b>'
    steps = "".join(f"<li>{with_chips(document, step.sentence)}</li>" for step in record.steps)
    remarks = [*record.faults, *([record.declined.message] if record.declined else [])]
    told = "".join(f"<p>{escape(remark)}</p>" for remark in remarks)
    return (
        f"{document._repr_html_()}{film}<p>{verdict} with {escape(record.policy)}</p><ol>{steps}</ol>{told}"
    )


def experiment_html(setup: Setup, cells: Sequence[Cell]) -> str:
    """A row for each prompt and perturbation, and a column for each policy."""
    last = {place._replace(layout=0): cell for place, cell in zip(setup.grid(), cells, strict=False)}
    names = {place.policy: cell.policy for place, cell in last.items()}

    def score(place: Place) -> str:
        if not (place in last and (tally := last[place].tally).interval):
            return "unscored"
        return "<b>{}/{}</b> <small>{:.0%} to {:.0%}</small>".format(
            tally.successes, tally.judged, *tally.interval
        )

    def row(tag: str, first: str, others: list[str]) -> str:
        rest = "".join(f'<{tag} style="padding-left: 1.5em">{each}</{tag}>' for each in others)
        return f'<tr><{tag} style="text-align: left">{first}</{tag}>{rest}</tr>'

    rows = [row("th", "Successes, with their 95% interval", [*map(escape, names.values())])]
    for index, it in enumerate(setup.prompts):
        text = escape(f"{it.task}, {it.level}") if isinstance(it, Episodes) else with_chips(it, it.text)
        for how in setup.steps():
            scores = [score(Place(0, how, index, policy)) for policy in names]
            rows.append(row("td", f"{text} <small>{how}</small>" if how else text, scores))
    return f"<table>{''.join(rows)}</table>"

"""`vima-studio teach`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from vima_core.errors import UserError, about
from vima_core.models.checkpoint import DEFAULT_POLICY

from ..errors import storing
from .options import Json, check_writable, print_table, printable


def teach(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Prompt files that have goals.")],
    out: Annotated[Path, typer.Option(dir_okay=False, help="The checkpoint to write, as NAME.safetensors.")],
    policy: Annotated[
        str, typer.Option(metavar="P", help="studio, or the path of a checkpoint of its design.")
    ] = DEFAULT_POLICY,
    minutes: Annotated[
        float,
        typer.Option(metavar="M", min=0.01, max=600, help="The longest to tune for. It mostly needs less."),
    ] = 3,
    as_json: Json = False,
) -> None:
    """Teach a policy a new word, a name, or a prompt that it gets wrong."""
    from vima_core.parallel import processes
    from vima_core.prompt import read_document
    from vima_core.teaching.course import Course
    from vima_core.teaching.report import Stage
    from vima_core.utils.progress import progress_bar

    if out.suffix != ".safetensors":
        raise UserError("--out: give a name that ends in .safetensors.")
    lessons = []
    for file in files:
        with about(file):
            lessons.append((file, read_document(Path(file))))
    course = Course(lessons, policy, minutes)
    check_writable(out)
    with storing(out), processes([policy]) as pool, progress_bar() as progress:
        bar = progress.add_task("Starting", total=None)
        for news in course.run(out, pool):
            if isinstance(news, Stage):
                progress.update(bar, description=news.doing, completed=news.done, total=news.total)
    assert not isinstance(news, Stage)
    if as_json:
        print(json.dumps({"out": str(out.resolve()), **news.model_dump(mode="json")}))
        return
    print_table(
        ["On fresh layouts", "Before", "After"],
        (
            [it.name, f"{it.before} of {it.episodes}", f"{it.after} of {it.episodes}"]
            for it in (*news.lessons, news.benchmark())
        ),
    )
    print(printable(f"Use it with --policy {out}"))

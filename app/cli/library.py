"""`vima-studio library`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from vima_core.errors import UserError
from vima_core.utils.words import counted

from ..errors import StorageError
from ..home import Home
from .options import Json, Report, complain, each_file, print_table

if TYPE_CHECKING:
    from ..library import Library

library = typer.Typer(help="Work with the saved prompts.", no_args_is_help=True)

Folder = Annotated[Path, typer.Argument(metavar="DIR")]


def _opened() -> "Library":
    from ..library import Library

    return Library(Home.from_environment())


def _report(faults: list[str]) -> None:
    for fault in faults:
        complain(fault)
    raise typer.Exit(bool(faults))


@library.command("list")
def list_entries(
    search: Annotated[
        str, typer.Option(metavar="WORDS", help="In the title, text, notes, tags or objects.")
    ] = "",
    tag: str = "",
    task: str = "",
    shape: str = "",
    author: str = "",
    verdict: Literal["success", "failure", "unscored", "none"] | None = None,
    limit: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=10**9, help="List only so many.")
    ] = None,
    offset: Annotated[int, typer.Option(metavar="N", min=0, max=10**9, help="Skip so many.")] = 0,
    collections: Annotated[bool, typer.Option("--collections", help="List the collections instead.")] = False,
    experiments: Annotated[bool, typer.Option("--experiments", help="Or the experiments.")] = False,
    as_json: Json = False,
) -> None:
    """List the saved prompts, newest first."""
    from ..library import Query

    if collections or experiments:
        works = _opened().collections if collections else _opened().experiments
        size, heading = ("count", "Prompts") if collections else ("done", "Runs")
        listed = [
            {key: getattr(it, key) for key in ("id", "author", "visibility", size, "title")}
            for it in works.all(limit, offset, text=search)
        ]
        headings, rows = (
            ["Id", "Author", "Seen by", heading, "Title"],
            [[*map(str, it.values())] for it in listed],
        )
    else:
        entries = _opened().entries(limit, offset, Query(search, tag, task, shape, author, verdict or ""))
        listed, headings = [entry.summary() for entry in entries], ["Id", "Saved", "Verdict", "Title"]
        rows = [
            [
                e.id,
                "curated" if e.curated else f"{e.created.astimezone():%Y-%m-%d %H:%M}",
                e.verdict or "not run",
                e.title,
            ]
            for e in entries
        ]
    if as_json:
        print(json.dumps(listed))
    elif rows:
        print_table(headings, rows)
    else:
        print("Nothing matches.")


@library.command("import")
def import_files(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...")], as_json: Json = False
) -> None:
    """Take in bundles, prompt files, recorded episodes (.npz, or as in VIMA's data), or folders of them."""
    from ..exchange.importing import files_in, import_file

    opened = _opened()
    if not (files := [str(file) for path in paths for file in files_in(path)]):
        raise UserError(f"{paths[0]}: holds no bundle, prompt file or recorded episode.")

    def work(file: Path) -> Report:
        done = import_file(opened, file)
        news = [
            counted(n, kind)
            for kind in ("prompt", "version", "run", "collection", "experiment")
            if (n := getattr(done, f"{kind}s"))
        ]
        news += [f"{done.restored} from the bin"] * bool(done.restored)
        return vars(done), [f"added {', '.join(news)}" if news else "is in the library already"]

    each_file(files, as_json, work)


@library.command()
def export(
    out: Annotated[Path, typer.Argument(metavar="OUT.zip", dir_okay=False)],
    prompt: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Only this; repeat it for more.")
    ] = None,
    collection: Annotated[list[str] | None, typer.Option(metavar="ID", help="Likewise.")] = None,
    experiment: Annotated[list[str] | None, typer.Option(metavar="ID", help="Likewise.")] = None,
) -> None:
    """Write a bundle of everything, or of some prompts, collections and experiments."""
    from ..exchange.exporting import export

    if out.suffix.lower() != ".zip":
        raise UserError(f"{out}: a bundle's name ends in .zip.")
    made = export(_opened(), out, prompt or (), collection or (), experiment or ())
    print(
        f"{out}: {counted(len(made.prompts), 'prompt')} and {counted(len(made.collections), 'collection')}"
        + f", with {counted(len(made.experiments), 'experiment')}" * bool(made.experiments)
    )


@library.command()
def site(collection: Annotated[str, typer.Argument(metavar="COLLECTION_ID")], out: Folder) -> None:
    """Write a collection as a static site that opens from disk. A name that ends in .zip gives a zip."""
    from ..share_pages import write_site

    opened = _opened()
    write_site(opened, opened.collections.get(collection), out)
    print(out if out.suffix == ".zip" else out / "index.html")


@library.command()
def backup(folder: Folder) -> None:
    """Copy all of the library, accounts too, to a new folder. The server may be running."""
    from ..library.maintenance import back_up

    lacking = back_up(Home.from_environment(), folder)
    print(f"The backup is in {folder}.")
    _report(lacking)


@library.command()
def restore(folder: Folder) -> None:
    """Fill a new library, on SQLite or PostgreSQL, from a backup."""
    from ..library.maintenance import restore

    lacking = restore(_opened(), folder)
    print("The library is restored.")
    _report(lacking)


@library.command()
def check() -> None:
    """Check the database and every media file. The exit status is 1 if something is wrong."""
    from ..library.maintenance import check

    try:
        faults = [*check(_opened())]
    except StorageError as error:
        faults = [str(error)]
    print(f"The library has {counted(len(faults), 'fault')}." if faults else "The library is sound.")
    _report(faults)


@library.command()
def clean(
    empty_bin: Annotated[
        bool, typer.Option("--empty-bin", help="First remove what is in the bin, for good.")
    ] = False,
) -> None:
    """Remove the media files that no run uses."""
    from ..library import Query
    from ..library.maintenance import clean

    opened = _opened()
    if empty_bin:
        print(f"Removed {counted(opened.empty_bin(), 'thing')} from the bin.")
        if opened.entries(1, query=Query(within="bin")) or opened.collections.all(1, within="bin"):
            print("What comes with the studio stays in the bin, as it could not be had back.")
    count, size = clean(opened)
    print(f"Removed {counted(count, 'unused file')}, of {size / 1e6:.1f} MB.")

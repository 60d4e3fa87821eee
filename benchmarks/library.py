"""Times the library's first page and some searches, with 1,000 prompts and with 100,000.

python benchmarks/library.py [LARGE]

It fills a new SQLite library, or the empty database that VIMA_STUDIO_DATABASE_URL names. The exit
status is 1 if anything takes more than 3 times as long in the large library.
"""

import os
import random
import sys
import tempfile
import time
from datetime import timedelta
from pathlib import Path
from statistics import median

from sqlalchemy import insert, text

from vima_studio.home import Home
from vima_studio.library import OWNER, VISITOR, Library, Query, User
from vima_studio.library.examples import curated_collections
from vima_studio.library.history import Draft, add_version
from vima_studio.library.search import term_rows
from vima_studio.library.tables import Base, PromptRow, RunRow, TermRow, VersionRow, new_id, now

SMALL, MAX_RATIO, PAGE = 1000, 3, 25
SEARCHES = {
    "first page": Query(),
    "a common word": Query("put"),
    "a word's start": Query("st"),
    "three words": Query("red star bowl"),
    "a word in one of 30": Query("topic7"),
    "no match": Query("xylophone"),
    "a tag and a word": Query("bowl", tag="week 3"),
    "a shape and a verdict": Query(shape="star", verdict="failure"),
    "an author": Query(author="author 3"),
    "a task": Query(task="twist"),
}


def grow(library: Library, authors: list[User], count: int, rng: random.Random) -> None:
    """The rows are the library's own, written in bulk. Half are published; runs have no files."""
    examples = [
        (it.task, it.document().model_dump(mode="json"))
        for collection in curated_collections()
        for it in collection.examples
    ]
    for _ in range(count // SMALL):
        prompts = []
        for _ in range(SMALL):
            (task, document), created = rng.choice(examples), now() - timedelta(days=rng.uniform(0, 999))
            standing = {"visibility": rng.choice(["private", "public"]), "featured": False, "deleted": False}
            prompt = PromptRow(
                id=new_id(), created=created, author_id=rng.choice(authors).id, task=task, **standing
            )
            version = add_version(
                prompt, Draft(document, f"topic{rng.randrange(30)} {new_id()}", [f"week {rng.randrange(8)}"])
            )
            prompt.head_id = version.id
            version.prompt_id = prompt.id
            facts = {
                "policy": "studio",
                "verdict": rng.choice(["success", "failure"]),
                "record": "",
                "video": None,
            }
            prompt.runs = [
                RunRow(id=new_id(), prompt_id=prompt.id, content=version.content, created=created, **facts)
            ]
            prompts.append(prompt)
        tables: dict[type[Base], list[object]] = {
            PromptRow: [*prompts],
            VersionRow: [it.head for it in prompts],
            RunRow: [it.runs[0] for it in prompts],
        }
        with library.database.writing() as session:
            for table, rows in tables.items():
                values = [
                    {column.name: getattr(row, column.name) for column in table.__table__.columns}
                    for row in rows
                ]
                session.connection().execute(insert(table), values)
            session.connection().execute(insert(TermRow), [row for it in prompts for row in term_rows(it)])
    if library.database.engine.dialect.name == "postgresql":  # as its autovacuum would in time
        with library.database.writing() as session:
            session.execute(text("ANALYZE"))


def timings(library: Library, users: dict[str, User]) -> dict[str, float]:
    def once(user: User, query: Query) -> float:
        start = time.perf_counter()
        library.acting_as(user).entries(PAGE, 0, query)
        return 1000 * (time.perf_counter() - start)

    return {
        f"{role}: {name}": median(once(user, query) for _ in range(31))
        for role, user in users.items()
        for name, query in SEARCHES.items()
    }


def main(large: str = "100000") -> None:
    with tempfile.TemporaryDirectory() as folder:
        library, rng = (
            Library(Home(Path(folder), os.environ.get("VIMA_STUDIO_DATABASE_URL"))),
            random.Random(0),
        )
        if not all(entry.curated for entry in library.entries(1)):
            sys.exit("That database has prompts of its own. Give an empty one.")
        authors = [library.accounts.add(f"author {number}", new_id()) for number in range(10)]
        users = {"owner": OWNER, "author": authors[0], "visitor": VISITOR}
        grow(library, authors, SMALL, rng)
        before = timings(library, users)
        grow(library, authors, int(large) - SMALL, rng)
        after = timings(library, users)
    print(f"{'Median milliseconds':34}{SMALL:>9,}{int(large):>9,}{'ratio':>7}")
    for name, first in before.items():
        print(f"{name:34}{first:9.1f}{after[name]:9.1f}{after[name] / first:7.1f}")
    sys.exit(any(after[name] > MAX_RATIO * first for name, first in before.items()))


if __name__ == "__main__":
    main(*sys.argv[1:])

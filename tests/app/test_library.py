import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from support import STAR, document, thing

from vima_core.errors import UserError
from vima_core.prompt import Document, read_document
from vima_core.record import RunRecord
from vima_studio.home import Home
from vima_studio.library import Library
from vima_studio.library.database import open_database
from vima_studio.library.tables import Base
from vima_studio.studio import Studio
from vima_studio.unsaved import KEPT_SECONDS, Unsaved


def test_the_migrations_make_the_tables_that_the_code_declares(home):
    with open_database(home).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


def test_a_saved_run_opens_whole(home):
    result = Studio(home).run(read_document(STAR), "studio", "detector", video=True, save=True)
    library = Library(home)
    (entry,) = library.entries()
    assert (entry.id, entry.title, entry.verdict) == (result.id, "A star into a bowl", "success")
    assert Document.model_validate(entry.document) == read_document(STAR)
    assert RunRecord.model_validate_json(library.record_json(entry)) == result.record
    assert library.media.read(entry.video) == result.video.read_bytes()
    assert list(Unsaved(home).folder.iterdir()) == []
    library.media.path(entry.record).write_bytes(b"?")
    with pytest.raises(UserError, match="damaged"):
        library.record_json(entry)


def test_text_and_the_order_of_a_pile_survive(home):
    pile = {name: thing("block", "red", 0.3, 0.0) for name in ("2", "1", "'); DROP TABLE prompts; --")}
    prompt = document(text="<b>Клади</b> {2} \\ %s {{x}}", **pile)
    entry = Library(home).entry(Library(home).add(prompt).id)
    assert list(entry.document["objects"]) == list(prompt.objects)
    assert (entry.text, entry.title) == (prompt.text, "<b>Клади</b> 2 \\ %s {x}")


def test_a_held_run_is_saved_only_with_its_own_prompt_and_outlives_a_restart(home):
    prompt = read_document(STAR)
    *_, held = Studio(home).watch(prompt, "expert", "detector")
    assert Studio(home).save(prompt.model_copy(update={"title": "Mine"}), held.token).verdict == "success"
    assert Studio(home).save(prompt.model_copy(update={"text": "Other {star}"}), held.token).verdict is None
    with pytest.raises(UserError, match="has no prompt"):
        Studio(home).save(prompt, f"../unsaved/{held.token}")


def test_only_old_unsaved_runs_are_swept(home):
    unsaved = Unsaved(home)
    old, new, other = unsaved.video("a" * 32), unsaved.video("b" * 32), unsaved.folder / "notes.txt"
    for path, age in ((old, KEPT_SECONDS + 60), (new, KEPT_SECONDS - 60), (other, 2 * KEPT_SECONDS)):
        path.touch()
        os.utime(path, (path.stat().st_mtime - age,) * 2)
    unsaved.new_token()
    assert set(unsaved.folder.iterdir()) == {new, other}


def test_many_can_open_a_new_library_and_save_at_once(home):
    with ThreadPoolExecutor(6) as pool:
        ids = list(pool.map(lambda _: Library(home).add(document()).id, range(12)))
    assert sorted(entry.id for entry in Library(home).entries()) == sorted(ids)


def test_a_newer_library_is_refused_untouched(home):
    Library(home).add(document())
    with closing(sqlite3.connect(home.folder / "library.db")) as database:
        with database:
            database.execute("UPDATE alembic_version SET version_num = '999'")
        before = list(database.iterdump())
        with pytest.raises(UserError, match="newer"):
            Library(home)
        assert list(database.iterdump()) == before


def test_the_database_url_selects_the_database(home, tmp_path):
    Library(Home(home.folder, f"sqlite:///{tmp_path / 'other.db'}")).add(document())
    assert Library(home).entries() == []
    with pytest.raises(UserError, match="VIMA_STUDIO_DATABASE_URL") as caught:
        Library(Home(home.folder, "user:secret@nowhere"))
    assert "secret" not in str(caught.value)


def test_a_file_that_is_no_database_is_named(home):
    (home.subfolder("") / "library.db").write_text("Not a database, whatever its name. " * 9)
    with pytest.raises(UserError, match=r"library\.db cannot be opened"):
        Library(home)


def test_a_library_from_before_collections_opens_whole(home):
    entry = Studio(home).run(read_document(STAR), "expert", video=False)
    with closing(sqlite3.connect(home.folder / "library.db")) as database:
        database.executescript(
            "DROP TABLE collection_items; DROP TABLE collections; ALTER TABLE prompts DROP COLUMN notes;"
            "ALTER TABLE prompts DROP COLUMN source_id; UPDATE alembic_version SET version_num = '001';"
        )
    studio = Studio(home)
    assert studio.record(entry.id) == entry.record
    assert studio.library.annotate(entry.id, "Kept").notes == "Kept"

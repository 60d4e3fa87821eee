"""Backups, checks and lists when something is damaged."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from support import ROOT, document, own

from vima_core.errors import UserError
from vima_studio.home import Home
from vima_studio.library import Library, maintenance
from vima_studio.studio import Studio
from vima_studio.web.api.prompts import all_served

RELEASED = ROOT / "tests" / "stored" / "library-003"


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def execute(home, statement, *values):
    with closing(sqlite3.connect(home.folder / "library.db")) as database, database:
        return database.execute(statement, values).fetchone()


def test_a_backup_and_a_restore_only_read_their_source(home, tmp_path):
    """So they work from a folder that is read-only or full, and beside which nothing can be written."""
    source, backup = shutil.copytree(RELEASED, tmp_path / "source"), tmp_path / "parent" / "backup"
    backup.mkdir(parents=True)
    before = files_in(source), source.stat().st_mtime_ns, backup.parent.stat().st_mtime_ns
    assert maintenance.back_up(Home(source), backup) == maintenance.restore(Library(home), source) == []
    assert (files_in(source), source.stat().st_mtime_ns, backup.parent.stat().st_mtime_ns) == before
    assert sorted(path.name for path in backup.iterdir()) == ["library.db", "media"]
    for library in (Library(home), Library(Home(backup))):
        assert (len(own(library)), [*maintenance.check(library)]) == (len(own(Library(Home(source)))), [])


def test_taught_policies_are_backed_up_and_a_restore_overwrites_none(home, tmp_path):
    source, backup = Home(tmp_path / "source"), tmp_path / "backup"
    Library(source)
    taught = {"mine.safetensors": b"weights", "mine.json": b"{}"}
    for name, content in {**taught, ".7.partial": b"wei"}.items():
        (source.subfolder("policies") / name).write_bytes(content)
    maintenance.back_up(source, backup)
    (own := home.subfolder("policies") / "mine.safetensors").write_bytes(b"another")
    with pytest.raises(UserError, match="of its own"):
        maintenance.restore(Library(home), backup)
    assert own.read_bytes() == b"another"
    own.unlink()
    maintenance.restore(Library(home), backup)
    assert {path.name: path.read_bytes() for path in own.parent.iterdir()} == taught


@pytest.mark.parametrize("kept", [0, 5000, 400_000])
def test_an_emptied_or_cut_backup_is_refused_and_left_as_it_is(home, tmp_path, kept):
    backup = shutil.copytree(RELEASED, tmp_path / "backup")
    (backup / "library.db").write_bytes((RELEASED / "library.db").read_bytes()[:kept])
    before = files_in(backup)
    with pytest.raises(UserError, match=r"backup.library\.db (is damaged|cannot be read)"):
        maintenance.restore(Library(home), backup)
    assert files_in(backup) == before


def test_an_emptied_or_lost_database_is_not_called_sound(home):
    shutil.copytree(RELEASED, home.folder)
    (home.folder / "library.db").write_bytes(b"")
    with pytest.raises(UserError, match="is empty, though the library has media"):
        Library(home)
    (home.folder / "library.db").unlink()
    assert ["lost or replaced" in fault for fault in maintenance.check(Library(home))] == [True]


def test_a_zeroed_table_is_named_as_damage(home):
    Library(home).database.engine.dispose()
    (page,) = execute(home, "SELECT rootpage FROM sqlite_master WHERE name = 'prompts'")
    with (home.folder / "library.db").open("r+b") as file:
        file.seek(4096 * (page - 1))
        file.write(bytes(4096))
    with pytest.raises(UserError, match="database is damaged"):
        Library(home).entries()
    assert "damaged" in next(maintenance.check(Library(home)))


def test_a_damaged_row_is_left_out_of_lists_and_named_by_the_check(home):
    library = Library(home)
    bad, good = library.add(document()), library.add(document())
    execute(home, "UPDATE versions SET document = '{\"te' WHERE id = ?", bad.version)
    assert [each.id for each in all_served(own(library))] == [good.id]
    assert any(bad.version in fault for fault in maintenance.check(library))


def test_a_text_that_an_earlier_release_let_grow_past_the_limit_still_opens(home, tmp_path):
    studio, other = Studio(home), Studio(Home(tmp_path / "other"))
    studio.library.add(document().model_copy(update={"text": "x" * 1501}))
    studio.export(tmp_path / "a.zip")
    other.import_file(tmp_path / "a.zip")
    assert [len(each.text) for each in all_served(own(other.library))] == [1501]


def test_sqlite_keeps_no_wal_and_only_its_owner_can_read_a_new_library(home, tmp_path):
    Library(upgraded := Home(shutil.copytree(RELEASED, tmp_path / "old")))
    Library(home)
    assert [execute(each, "PRAGMA journal_mode") for each in (home, upgraded)] == [("delete",)] * 2
    assert (home.folder / "library.db").stat().st_mode & 0o077 == 0

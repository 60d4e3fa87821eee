"""Saving, versions, the search and the bin, on SQLite and on PostgreSQL."""

import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support import STAR, document, own, thing

from vima_core.errors import UserError
from vima_core.prompt import Document, read_document
from vima_studio.home import Home
from vima_studio.library import Library, Query, Standing, examples, maintenance
from vima_studio.library.tables import Base
from vima_studio.library.unsaved import KEPT_SECONDS, Unsaved
from vima_studio.studio import Studio


def test_the_migrations_make_the_tables_that_the_code_declares(studio):
    with studio.library.database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


def test_a_saved_run_opens_whole(any_home):
    result = Studio(any_home).run(read_document(STAR), "studio", "detector", video=True, save=True)
    library = Library(any_home)
    (entry,) = own(library)
    assert (entry.id, entry.title, entry.verdict) == (result.id, "A star into a bowl", "success")
    assert (entry.visibility, entry.rate.successes, entry.rate.judged) == ("private", 1, 1)
    assert Document.model_validate(entry.document) == read_document(STAR)
    assert library.record(entry) == result.record
    assert library.media.read(entry.video) == result.video.read_bytes()
    assert list(Studio(any_home).unsaved.folder.iterdir()) == []
    library.media.path(entry.record).write_bytes(b"?")
    with pytest.raises(UserError, match="damaged"):
        library.record(entry)
    assert ["damaged" in fault for fault in maintenance.check(library)] == [True]


def test_every_edit_is_a_version_with_a_way_back(studio, filmed):
    library, first = studio.library, studio.library.add(*filmed)
    noted = library.edit(first.id, title="Mine", notes="Why", tags=["#Week 1", "week  1", ""])
    assert (noted.number, noted.title, noted.tags, noted.run) == (2, "Mine", ["week 1"], first.run)
    assert library.edit(first.id, notes="Why").number == 2
    moved = document(text="Put the {heart} into the {bowl}.").model_copy(update={"title": "Mine"})
    third = studio.revise(noted.version, moved)
    assert (third.number, third.notes, third.run) == (3, "Why", None)
    change = studio.diff(noted.version, third.version)
    assert [[it.text for it in side if it.changed] for side in change.texts] == [
        ["{star}", "{bowl}"],
        ["{heart}", "{bowl}"],
    ]
    assert (change.objects["other star"], change.objects["star"]) == ("removed", "moved")
    assert (library.entry(first.version).title, library.entry(first.run).text) == (first.title, first.text)
    back = library.revert(first.version)
    assert (back.number, back.document, back.notes, back.run) == (4, first.document, "", first.run)
    assert [each.parent for each in library.versions(first.id)] == [None, 1, 2, 1]


def test_two_edits_of_one_version_both_survive(studio):
    library, base = studio.library, studio.library.add(document())
    edits = [
        {"document": document(text="One")},
        {"document": document(text="Two")},
        {"notes": "Three"},
        {"tags": ["four"]},
    ]
    with ThreadPoolExecutor(4) as pool:
        made = list(pool.map(lambda edit: library.edit(base.version, **edit), edits))
    assert sorted((each.number, each.parent) for each in made) == [(n, 1) for n in (2, 3, 4, 5)]
    assert {each.text for each in library.versions(base.id)} == {"Do it.", "One", "Two"}
    latest = library.entry(base.id)
    assert (latest.notes, latest.tags, latest.text != base.text) == ("Three", ["four"], True)


def test_a_fork_remembers_its_source(studio):
    (source,) = studio.library.entries(query=Query(task="twist"))
    fork = studio.save(document(), source=source.id)
    assert (fork.source, fork.source_version, fork.task) == (source.id, source.version, "twist")
    with pytest.raises(UserError, match="Fork it"):
        studio.library.annotate(source.id, "Mine")


def test_the_search_finds_by_every_field(studio, filmed):
    library = studio.library
    ran = library.edit(library.add(*filmed).id, notes="Für die Prüfung", tags=["Week 1", "Démo"]).id
    ann = library.accounts.add("Ann", "a long password")
    hers = (
        library.acting_as(ann)
        .add(document(text="把星星放进碗里", ring=thing("ring", "tiger")), task="rotate")
        .id
    )
    for query, ids in (
        (Query("PRUF die"), [ran]),
        (Query("放进"), [hers]),
        (Query(tag="week 1"), [ran]),
        (Query(tag="week"), []),
        (Query(tag="demo"), [ran]),
        (Query("f p", within="mine"), [ran]),
        (Query("tig", task="rotate", shape="Ring"), [hers]),
        (Query(author="ANN"), [hers]),
        (Query(author="nobody"), []),
        (Query(verdict="success"), [ran]),
        (Query(within="mine"), [ran]),
        (Query("%"), []),
    ):
        assert [each.id for each in library.entries(query=query)] == ids, query
    everything = [each.id for each in library.acting_as(ann).entries()]
    assert (everything[0], ran in everything) == (hers, False)
    pages = (library.acting_as(ann).entries(7, start) for start in range(0, len(everything), 7))
    assert [each.id for page in pages for each in page] == everything


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=15)
@given(st.text(st.characters(), max_size=40))
def test_any_text_can_be_kept_and_searched_for(studio, text):
    library = studio.library
    entry = library.edit(library.add(document()).id, title=text, notes=f"found {text}", tags=[text])
    assert entry.id in [each.id for each in library.entries(query=Query(entry.notes[:20]))]
    assert library.entries(query=Query(author=text + "?", task=text)) == []


def test_the_bin_gives_things_back_until_it_is_emptied(studio, filmed):
    library, collections = studio.library, studio.library.collections
    gone, kept = library.add(*filmed), library.add(document())
    shelf = collections.save("Both", [gone.id, kept.id])
    library.set_standing(gone.id, Standing(deleted=True))
    assert [each.id for each in library.entries(query=Query(within="bin"))] == [gone.id]
    assert [each.id for each in collections.save("Renamed", [kept.id], shelf.id).items] == [kept.id]
    assert (own(library), maintenance.clean(library)) == ([kept], (0, 0))
    library.set_standing(gone.id, Standing(deleted=False))
    assert collections.get(shelf.id).items == [gone, kept]
    library.set_standing(gone.id, Standing(deleted=True))
    assert (library.empty_bin(), maintenance.clean(library)[0], list(maintenance.check(library))) == (
        1,
        2,
        [],
    )
    with pytest.raises(UserError, match="no prompt"):
        library.entry(gone.run)


def test_a_collection_keeps_its_pinned_run_when_the_prompt_changes(studio, filmed):
    library, first = studio.library, studio.library.add(*filmed)
    shelf = library.collections.save("Lecture", [first.id])
    library.annotate(first.id, "Later")
    library.edit(first.id, document())
    (item,) = library.collections.save("Lecture", [first.id], shelf.id).items
    assert (item.run, item.text, item.notes) == (first.run, first.text, "Later")


def test_stale_editors_undo_nothing(studio, filmed):
    library, first = studio.library, studio.library.add(filmed[0])
    library.edit(first.id, document(text="Newer"))
    assert library.edit(first.version, record=filmed[1]).version == first.version
    assert (library.entry(first.id).text, library.entry(first.version).verdict) == ("Newer", "success")
    shelf = library.collections.save("Lecture", [first.id])
    with pytest.raises(UserError, match="changed elsewhere"):
        library.collections.save("Renamed", [], shelf.id, was=[])


def test_a_published_collection_drops_what_another_author_takes_back(studio):
    ann, bob = (
        studio.library.acting_as(studio.library.accounts.add(it, "a long password")) for it in ("Ann", "Bob")
    )
    hers = ann.set_standing(ann.add(document()).id, Standing("public"))
    shelf = bob.collections.set_standing(bob.collections.save("His", [hers.id]).id, Standing("public"))
    ann.set_standing(hers.id, Standing("link"))
    assert (shelf.count, bob.collections.get(shelf.id).items) == (1, [])


def test_a_measured_rate_stays_with_what_was_measured(studio):
    entry = studio.save(read_document(STAR))
    rate = studio.measure(entry.id, "expert").rate
    assert (rate.successes, rate.judged, rate.layouts) == (20, 20, True)
    assert studio.library.annotate(entry.id, "Good").rate == rate
    assert studio.revise(entry.id, document()).rate is None


def test_an_upgrade_refreshes_the_curated_prompts_and_nothing_else(any_home, monkeypatch):
    library = Library(any_home)
    first, second, *others = library.entries()
    assert len(others) >= 40
    fork = library.add(document(), source=first.id)
    library.set_standing(second.id, Standing(deleted=True))
    shelf, *rest = examples.curated_collections()
    changed = replace(shelf, examples=[replace(shelf.examples[0], notes="New"), *shelf.examples[1:]])
    monkeypatch.setattr(examples, "curated_collections", lambda: [changed, *rest])
    monkeypatch.setattr(examples, "fingerprint", lambda: "another release")
    upgraded = Library(any_home)
    assert upgraded.entries()[:1] + upgraded.entries()[2:] == [fork, *others]
    assert (upgraded.entry(first.id).notes, upgraded.entry(first.version).notes) == ("New", first.notes)


def test_a_backup_restores_into_any_database(studio, filmed, any_home, tmp_path):
    source = Library(Home(tmp_path / "source"))
    source.collections.save("Kept", [source.add(*filmed).id])
    source.accounts.add("Ann", "a long password")
    maintenance.back_up(Home(tmp_path / "source"), tmp_path / "first")
    maintenance.restore(studio.library, tmp_path / "first")
    maintenance.back_up(any_home, tmp_path / "second")
    copy = Library(Home(tmp_path / "second"))
    assert (copy.entries(), copy.collections.all()) == (source.entries(), source.collections.all())
    assert (copy.accounts.sign_in("ann", "a long password").role, list(maintenance.check(copy))) == (
        "author",
        [],
    )
    with pytest.raises(UserError, match="work or accounts of its own"):
        maintenance.restore(source, tmp_path / "first")


def test_cleaning_spares_the_media_of_another_database(home, filmed, tmp_path):
    Library(home).add(*filmed)
    with pytest.raises(UserError, match="another database"):
        maintenance.clean(Library(Home(home.folder, f"sqlite:///{tmp_path / 'other.db'}")))
    assert list(maintenance.check(Library(home))) == []


def test_text_and_the_order_of_a_pile_survive(studio):
    pile = {name: thing("block", "red", 0.3, 0.0) for name in ("2", "1", "'); DROP TABLE prompts; --")}
    prompt = document(text="<b>Клади</b> {2} \\ %s {{x}}", **pile)
    entry = studio.library.entry(studio.library.add(prompt).id)
    assert list(entry.document["objects"]) == list(prompt.objects)
    assert (entry.text, entry.title) == (prompt.text, "<b>Клади</b> 2 \\ %s {x}")


def test_a_held_run_is_saved_only_with_its_own_prompt_and_outlives_a_restart(home):
    prompt = read_document(STAR)
    *_, held = Studio(home).watch(prompt, "expert", "detector")
    assert Studio(home).save(prompt.model_copy(update={"title": "Mine"}), held.token).verdict == "success"
    assert Studio(home).save(prompt.model_copy(update={"text": "Other {star}"}), held.token).verdict is None
    assert Studio(home).save(prompt, f"../unsaved/{held.token}").run is None


def test_only_old_unsaved_runs_are_swept(home):
    unsaved = Unsaved(home, "owner")
    old, new, other = unsaved.video("a" * 32), unsaved.video("b" * 32), unsaved.folder / "notes.txt"
    for path, age in ((old, KEPT_SECONDS + 60), (new, KEPT_SECONDS - 60), (other, 2 * KEPT_SECONDS)):
        path.touch()
        os.utime(path, (path.stat().st_mtime - age,) * 2)
    unsaved.new_token()
    assert set(unsaved.folder.iterdir()) == {new, other}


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
    assert own(Library(home)) == []
    with pytest.raises(UserError, match="VIMA_STUDIO_DATABASE_URL") as caught:
        Library(Home(home.folder, "user:secret@nowhere"))
    assert "secret" not in str(caught.value)


def test_a_file_that_is_no_database_is_named(home):
    (home.subfolder("") / "library.db").write_text("Not a database, whatever its name. " * 9)
    with pytest.raises(UserError, match=r"library\.db cannot be opened"):
        Library(home)

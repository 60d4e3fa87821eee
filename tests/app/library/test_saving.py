"""Saves that can be repeated, links that show just what was saved, and changes to a part of a collection."""

import gzip

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support import document, own

from vima_core.errors import UserError
from vima_studio.errors import ConflictError
from vima_studio.library import VISITOR, Standing
from vima_studio.library.tables import new_id
from vima_studio.studio import Result
from vima_studio.web.api import exchange


@pytest.fixture
def held(studio, filmed):
    return studio.hold(Result(filmed[1], [], None, None))


def author(studio, name):
    return studio.acting_as(studio.library.accounts.add(name, "a long password"))


def test_a_repeated_save_stores_the_prompt_and_its_run_once(studio, filmed, held):
    first = studio.save(filmed[0], held, key="draft")
    restacked = filmed[0].model_copy(update={"objects": dict(reversed(filmed[0].objects.items()))})
    again = [
        studio.save(filmed[0], held, key="draft"),
        studio.save(restacked, held, first.ref, edit=True),
        studio.revise(first.id, filmed[0], first.run),
    ]
    assert (first.added, [each.added for each in again]) == (["prompt", "version", "run"], [[]] * 3)
    assert (again, own(studio.library), first.rate.judged) == ([first] * 3, [first], 1)
    assert author(studio, "Ann").save(filmed[0], key="draft").id != first.id


def test_any_saves_answer_what_was_sent_and_their_links_keep_showing_it(studio, filmed, held):
    @settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=12)
    @given(
        st.lists(
            st.tuples(st.booleans(), st.sampled_from("AB"), st.booleans(), st.integers(0, 9)), max_size=6
        )
    )
    def check(saves):
        key, made = new_id(), []
        for edited, title, revert, base in saves:
            prompt = filmed[0].model_copy(update={"title": title, **({"text": "Other"} if edited else {})})
            source = made[base % len(made)] if made else None
            entry, again = (
                studio.save(prompt, held, source and source.ref, key=key, edit=True, revert=revert)
                for _ in range(2)
            )
            assert (entry.text, bool(entry.run), entry.latest or not revert) == (
                prompt.text,
                not edited,
                True,
            )
            assert entry.title == title or source.title == title
            assert (again, again.added) == (entry, [])
            shown = studio.library.entry(entry.ref)
            assert (shown.version, shown.run) == (entry.version, entry.run)
            made.append(entry)
        assert len({each.id for each in made}) == bool(saves)
        assert len({each.run for each in made} - {None}) <= 1

    check()


def test_an_earlier_version_is_shared_as_it_is_and_saved_as_the_latest(studio, filmed):
    first = studio.library.add(*filmed)
    studio.library.edit(first.id, document(), title="Newer", notes="Kept")
    shared = studio.save(filmed[0], first.run, first.ref, edit=True)
    assert (shared.version, shared.latest, shared.added) == (first.version, False, [])
    saved = studio.save(filmed[0], first.run, first.ref, edit=True, revert=True)
    assert (saved.number, saved.document, saved.run, saved.notes) == (3, first.document, first.run, "Kept")
    assert [studio.library.revert(first.version).number for _ in range(2)] == [4, 4]


def test_a_fork_is_saved_whatever_became_of_its_source(studio, filmed):
    ann, bob = author(studio, "Ann"), author(studio, "Bob")
    hers = ann.library.add(*filmed)
    fork = bob.save(filmed[0], hers.run, hers.ref, edit=True)
    assert (fork.author, fork.run, fork.source) == ("Bob", None, None)
    ann.library.set_standing(hers.id, Standing("public", deleted=True))
    with pytest.raises(UserError, match="in the bin"):
        ann.library.set_standing(hers.id, Standing("link"))
    back = ann.save(filmed[0], hers.run, hers.ref, edit=True)
    assert (back.id, back.added, back.visibility) == (hers.id, ["restored"], "private")


def test_changes_to_parts_of_a_collection_undo_neither_each_other_nor_themselves(studio, filmed):
    library, collections = studio.library, studio.library.collections
    a, b, c = (library.add(document(text=text)).id for text in "abc")
    (shelf,) = {collections.save("Leçon", [a, b], key="new").id for _ in range(2)}
    run = library.add_run(ran := library.add(filmed[0]).id, filmed[1]).run
    for change in (
        {"notes": "Typed", "was_notes": ""},
        {"add": [c, a, ran]},
        {"order": [c, "gone", a]},
        {"remove": [b]},
        {"pin": {ran: run}},
    ):
        assert collections.change(shelf, **change) == (after := collections.change(shelf, **change))
    assert (after.notes, [each.id for each in after.items], after.items[-1].run) == (
        "Typed",
        [c, a, ran],
        run,
    )
    with pytest.raises(ConflictError):
        collections.change(shelf, notes="From a stale tab", was_notes="")
    assert [[it.id for it in collections.all(text=text)] for text in ("lecon typ", "lecon x")] == [
        [shelf],
        [],
    ]


def test_an_offline_copy_is_measured_before_it_is_made(studio, filmed, monkeypatch):
    library = studio.library
    shelf = library.collections.save("One", [(entry := library.add(*filmed)).id])
    size = filmed[2].stat().st_size + len(gzip.decompress(library.media.read(entry.record)))
    monkeypatch.setattr(exchange, "MAX_OFFLINE_BYTES", size)
    exchange.check_offline_size(library, shelf)
    monkeypatch.setattr(exchange, "MAX_OFFLINE_BYTES", size - 1)
    with pytest.raises(UserError, match="Split the collection"):
        exchange.check_offline_size(library, shelf)


def test_a_collection_marks_what_visitors_will_not_see(studio):
    ann, collections = author(studio, "Ann"), studio.library.collections
    hers, mine = ann.save(document()), studio.save(document())
    ann.library.collections.save("Hers", [])
    shelf = collections.set_standing(collections.save("Both", [hers.id, mine.id]).id, Standing("link"))
    assert (shelf.hidden, "Ann's" in shelf.items[0].hidden, shelf.items[1].hidden) == (1, True, None)
    assert [each.id for each in studio.acting_as(VISITOR).library.collections.get(shelf.id).items] == [
        mine.id
    ]
    studio.library.set_standing(hers.id, Standing("link"))
    assert [(each.id, each.hidden) for each in collections.all(within="mine")] == [(shelf.id, 0)]

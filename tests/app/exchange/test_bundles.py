"""Export and import, and what earlier releases stored."""

import gzip
import json
import shutil
import zipfile
from dataclasses import replace

import numpy as np
import pytest
from support import RECORDED, ROOT, STAR, document, own

from vima_core.errors import UserError
from vima_core.prompt import read_document
from vima_core.runs.episode import pictured
from vima_core.world.render.policy_views import table_views
from vima_studio.home import Home
from vima_studio.library import VISITOR, Standing, maintenance
from vima_studio.library.media import name_of
from vima_studio.studio import Studio, WhatIf

STORED = ROOT / "tests" / "stored"


def contents(studio):
    library = studio.library
    files = {path.name: path.read_bytes() for path in library.media.folder.glob("[!.]*")}
    histories = [(library.versions(each.id), library.runs(each.id)) for each in library.entries()]
    return histories, library.collections.all(), files


@pytest.fixture(scope="module")
def source(tmp_path_factory, filmed):
    studio = Studio(Home(tmp_path_factory.mktemp("source")))
    library = studio.library
    first = library.edit(library.add(*filmed).id, notes="Заметка", tags=["one"])
    library.rate(first.id, "studio", 19, 20)
    ann = library.acting_as(library.accounts.add("Ann", "a long password"))
    ann.add(read_document(STAR.parent / "pictures" / "a-crown.yaml"))
    fork = library.add(document(text="=2 {2}", **{"2": {"shape": "ring", "texture": "red"}}), source=first.id)
    library.collections.save("Lecture", [fork.id, first.id, library.entries()[-1].id], notes="Week 1")
    library.edit(first.id, document())
    return studio


@pytest.fixture
def bundle(source, tmp_path):
    source.export(tmp_path / "all.zip")
    return tmp_path / "all.zip"


def rewritten(bundle, change):
    with zipfile.ZipFile(bundle) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    change(members)
    with zipfile.ZipFile(bundle, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)


def undated(state):
    """Each library made its curated prompts when it was new."""
    histories, collections, files = state

    def plain(entries):
        return [replace(each, edited=None) if each.curated else each for each in entries]

    return (
        [[*map(plain, each)] for each in histories],
        [replace(it, items=plain(it.items)) for it in collections],
        files,
    )


def test_an_import_equals_the_export_and_a_second_adds_nothing(studio, source, bundle):
    done = studio.import_file(bundle)
    assert (done.prompts, done.versions, done.runs, done.collections) == (3, 5, 1, 1)
    assert undated(after := contents(studio)) == undated(contents(source))
    again = studio.import_file(bundle)
    assert (again.prompts, again.versions, again.runs, again.collections, contents(studio)) == (
        0,
        0,
        0,
        0,
        after,
    )


def test_an_author_gets_private_copies_and_cannot_touch_the_originals(studio, bundle):
    studio.import_file(bundle)
    before = own(studio.library)
    bob = studio.acting_as(studio.library.accounts.add("Bob", "a long password"))
    assert bob.import_file(bundle).collections == 1
    assert bob.import_file(bundle).versions == 0
    assert [studio.library.entry(each.id) for each in before] == before
    assert {(each.author, each.visibility) for each in own(bob.library)} == {("Bob", "private")}
    assert len(own(bob.library)) == 4  # and the curated prompt that the collection shows


def test_a_collection_brings_only_what_it_shows(source, home, tmp_path):
    (lecture,) = (each for each in source.library.collections.all() if not each.curated)
    source.export(tmp_path / "a.zip", collections=[lecture.id])
    done = (studio := Studio(home)).import_file(tmp_path / "a.zip")
    assert (done.prompts, done.versions) == (2, 2)
    assert [(each.document, each.run) for each in studio.library.collections.get(lecture.id).items] == [
        (each.document, each.run) for each in lecture.items
    ]


def test_versions_are_numbered_by_age_in_whatever_order_they_arrive(source, home, tmp_path):
    (first,) = (each for each in own(source.library) if each.tags == ["one"] and not each.fork)
    (lecture,) = (each for each in source.library.collections.all() if not each.curated)
    source.export(tmp_path / "a.zip", collections=[lecture.id])
    source.export(tmp_path / "b.zip", [first.id])
    studio = Studio(home)
    assert [studio.import_file(tmp_path / name).versions for name in ("a.zip", "b.zip")] == [2, 2]
    assert studio.library.versions(first.id) == source.library.versions(first.id)


def test_a_prompt_that_was_deleted_for_good_returns_to_its_place(studio, bundle):
    studio.import_file(bundle)
    library = studio.library
    (lecture,) = library.collections.all(within="mine")
    fork, first, curated = lecture.items
    library.collections.change(lecture.id, remove=[curated.id])
    library.set_standing(first.id, Standing(deleted=True))
    library.empty_bin()
    studio.import_file(bundle)
    assert library.collections.get(lecture.id).items == [fork, first]


def test_a_renamed_prompts_old_title_reaches_no_visitor(tmp_path):
    """The stored library's record holds its title, as those of that release do."""
    studio = Studio(Home(shutil.copytree(STORED / "library-003", tmp_path / "stored")))
    (entry,) = (each for each in own(studio.library) if each.run)
    assert entry.title.encode() in gzip.decompress(studio.library.media.read(entry.record))
    studio.library.set_standing(studio.library.edit(entry.id, title="Renamed").id, Standing("public"))
    (visitor := studio.acting_as(VISITOR)).export(tmp_path / "a.zip", [entry.id])
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        files = [
            (gzip.decompress if it.endswith(".gz") else bytes)(archive.read(it)) for it in archive.namelist()
        ]
    assert [each for each in files if entry.title.encode() in each] == []
    assert visitor.record(entry.run).document.title == "Renamed"
    assert Studio(Home(tmp_path / "other")).import_file(tmp_path / "a.zip").runs == 1
    assert studio.save(studio.record(entry.run).document, entry.run, entry.id, edit=True).added == []


def test_everyone_can_read_the_files_of_a_bundle_and_of_a_site(source, bundle, tmp_path):
    source.export_site(source.library.collections.all(within="mine")[0].id, site := tmp_path / "site.zip")
    for path in (bundle, site):
        with zipfile.ZipFile(path) as archive:
            assert {each.external_attr >> 16 & 0o777 for each in archive.infolist()} == {0o644}


def test_a_bundle_that_was_unpacked_and_zipped_again_opens(home, bundle):
    def nest(members):
        members.update({f"all/{name}": members.pop(name) for name in list(members)})
        members["__MACOSX/all/._manifest.json"] = b"junk"

    rewritten(bundle, nest)
    assert Studio(home).import_file(bundle).prompts == 3


def in_manifest(change):
    def edit(members):
        change(manifest := json.loads(members["manifest.json"]))
        members["manifest.json"] = json.dumps(manifest)

    return edit


def with_remote_picture(members):
    (old,) = (name for name in members if name.endswith(".gz"))
    content = gzip.compress(
        gzip.decompress(members.pop(old)).replace(b"data:image/png", b"https://a.example/", 1)
    )
    members[f"media/{name_of(content, '.json.gz')}"] = content
    members["manifest.json"] = members["manifest.json"].replace(
        old[6:].encode(), name_of(content, ".json.gz").encode()
    )


FAULTS = {
    "leads out": lambda members: members.update({"../../evil": b"x"}),
    "/etc/evil": lambda members: members.update({"/etc/evil": b"x"}),
    "too large": lambda members: members.update({"media/zeros": bytes(129 * 10**6)}),
    "missing from": lambda members: members.pop(max(name for name in members if name.endswith(".mp4"))),
    "is damaged": lambda members: members.update({name: b"x" for name in members if name.endswith(".mp4")}),
    "not a run": with_remote_picture,
    "needs one manifest": lambda members: members.pop("manifest.json"),
    "Upgrade": in_manifest(lambda manifest: manifest.update(format=2)),
    "prompts.0.id": in_manifest(lambda manifest: manifest["prompts"][0].update(id="../x")),
    "title: may have": in_manifest(lambda manifest: manifest["collections"][0].update(title="x" * 999)),
}


def test_a_bad_bundle_is_refused_and_changes_nothing(studio, bundle):
    before, whole = contents(studio), bundle.read_bytes()
    for cause, change in FAULTS.items():
        bundle.write_bytes(whole)
        rewritten(bundle, change)
        with pytest.raises(UserError, match=cause):
            studio.import_file(bundle)
    for length in np.random.default_rng(0).integers(len(whole) - 1, size=20):
        bundle.write_bytes(whole[:length])
        with pytest.raises(UserError, match="cut short"):
            studio.import_file(bundle)
    assert (contents(studio), len(studio.library.accounts.all())) == (before, 1)


def test_a_prompt_file_comes_in_once_and_back_out_of_the_bin(studio):
    (key,) = studio.import_file(STAR).ids
    studio.library.set_standing(key, Standing("public", deleted=True))
    assert (studio.import_file(STAR).prompts, [each.id for each in own(studio.library)]) == (0, [key])
    assert studio.library.entry(key).visibility == "private"


def write_episode(path):
    """One of our own, in the layout of the recordings."""
    prompt = read_document(STAR)
    tables = [prompt.table(), {**prompt.table(), "star": prompt.table()["star"].posed((0.5, 0.25), z=0.005)}]
    arrays = {"ee": 0, "pose0_position": [[0.45, -0.2]], "pose1_position": [[0.5, 0.25]]}
    arrays |= {f"pose{end}_rotation": [[0.0, 0, 0, 1]] for end in (0, 1)}
    for side, view in enumerate(("top", "front")):
        shots = [table_views(table.values()) for table in tables]
        arrays[f"rgb_{view}"] = [shot.rgb[side] for shot in shots]
        arrays[f"segm_{view}"] = [np.where(shot.masks[side], shot.masks[side] + 4, 1) for shot in shots]
        for name in ("star", "bowl"):
            rgb, masks = pictured(prompt, name)
            arrays |= {f"asset/{name}/rgb_{view}": rgb[side], f"asset/{name}/segm_{view}": masks[side] - 1}

    def told(name, number):
        places = [[*table[name].at, table[name].pose.z] for table in tables]
        looks = {"shape": prompt.objects[name].shape, "texture": prompt.objects[name].texture}
        return {
            "id": number,
            **looks,
            "position": places,
            "yaw": [0, 0],
            "aabb": [[each, each] for each in places],
        }

    meta = {"task": "visual_manipulation", "partition": "ours", "seed": 1, "prompt": prompt.text, "steps": 1}
    meta["objects"] = [told(name, 5 + index) for index, name in enumerate(tables[0])]
    meta["placeholders"] = {name: {"kind": "object", "objects": [told(name, 0)]} for name in ("star", "bowl")}
    np.savez_compressed(path, meta=json.dumps(meta), **arrays)
    return path


def test_an_episode_is_a_replay_that_a_policy_can_be_shown(studio, tmp_path):
    path = write_episode(tmp_path / "a.npz")
    (key,) = studio.import_file(path).ids
    assert (studio.import_file(path).runs, studio.video(key).read_bytes()[4:8]) == (0, b"ftyp")
    assert [step.sentence for step in studio.record(key).steps] == [
        "Moved {red star} into {blue and purple stripe bowl}"
    ]
    seen = studio.inspect(key).record
    assert [each.intent for each in seen.decisions] == [
        "Move {red star} into {blue and purple stripe bowl}",
        "Stop",
    ]
    assert studio.what_if(seen, WhatIf(masks="simulator", hidden=[0, 1, 2, 3])).decision.stops
    studio.export(tmp_path / "a.zip", [key])
    assert Studio(Home(tmp_path / "other")).import_file(tmp_path / "a.zip").runs == 1
    path.write_bytes(path.read_bytes()[:-900])
    with pytest.raises(UserError, match="cut short"):
        studio.import_file(path)
    np.savez(path, meta=np.array([print], object))
    with pytest.raises(UserError, match="do not fit"):
        studio.import_file(path)


def test_an_episode_may_have_a_tool_for_each_observation_and_a_misfit_array_is_named(home, tmp_path):
    studio, arrays = Studio(home), dict(np.load(path := write_episode(tmp_path / "a.npz")))
    np.savez(path, **arrays | {"ee": [1, 1], "pose0_position": [[0.45, -0.2, 0.01]]})
    assert studio.record(studio.import_file(path).ids[0]).document.tool == "spatula"
    for name, array in (
        ("ee", [0, 0, 0]),
        ("rgb_front", arrays["rgb_front"].transpose(0, 3, 1, 2)),
        ("asset/star/rgb_top", arrays["asset/star/rgb_top"] / 255),
        ("pose1_rotation", [[np.nan] * 4]),
    ):
        np.savez(path, **arrays | {name: array})
        with pytest.raises(UserError, match=f"^{name}: "):
            studio.import_file(path)


@pytest.mark.skipif(not RECORDED.exists(), reason="needs the recorded episodes")
@pytest.mark.parametrize("task", ["rearrange", "sweep_without_exceeding", "scene_understanding"])
def test_a_real_recording_can_be_inspected(home, task):
    studio, path = Studio(home), min(RECORDED.glob(f"placement*/{task}-*.npz"))
    seen = studio.inspect(studio.import_file(path).ids[0]).record
    assert (len(seen.decisions), seen.decisions[0].stops) == (len(np.load(path)["rgb_top"]), False)


@pytest.mark.parametrize("folder", sorted(STORED.glob("library-*")), ids=lambda path: path.name)
def test_a_stored_library_opens_whole(folder, tmp_path):
    studio = Studio(Home(shutil.copytree(folder, tmp_path / "stored")))
    holds_the_lecture(studio)
    assert [len([*studio.experimenter.cells(each.id)]) for each in studio.library.experiments.all()] == [
        2
    ] * (folder.name >= "library-004")
    assert len(list(tmp_path.glob("stored/backups/*.db"))) == (folder != max(STORED.glob("library-*")))
    if studio.library.accounts.all()[1:]:
        assert studio.library.accounts.sign_in("Ann", "a long password").role == "author"


@pytest.mark.parametrize("path", sorted(STORED.glob("bundle-*.zip")), ids=lambda path: path.stem)
def test_a_stored_bundle_opens_whole(studio, path):
    studio.import_file(path)
    holds_the_lecture(studio)
    assert [len([*studio.experimenter.cells(each.id)]) for each in studio.library.experiments.all()] == [
        2
    ] * ("experiment" in path.name)


def holds_the_lecture(studio):
    (lecture,) = (each for each in studio.library.collections.all() if not each.curated)
    fork, first = lecture.items
    assert (lecture.title, fork.title, fork.source, first.notes) == ("Lecture", "A fork", first.id, "Заметка")
    record = studio.record(first.run)
    assert (record.verdict, record.document.text, len(record.decisions)) == ("success", first.text, 2)
    assert "Заметка" in studio.present(lecture.id)
    assert list(maintenance.check(studio.library)) == []

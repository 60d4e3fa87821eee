"""Teaching, and the server's shelf of taught policies."""

import threading
import time

import pytest
from support import document

from vima_core.errors import UserError
from vima_core.runs.rollout import outcome_of
from vima_core.teaching import course
from vima_core.teaching.report import Report, Stage
from vima_core.utils.cancellation import stop_if_cancelled
from vima_studio.errors import ConflictError, MissingError
from vima_studio.library import OWNER, User
from vima_studio.studio import Studio
from vima_studio.studio.teachings import Teachings

AUTHOR, OTHER = (User(name, name, "author") for name in ("author", "other"))


def test_a_taught_name_works_in_another_sentence_and_the_tasks_stay_as_they_were(home, tmp_path, monkeypatch):
    for name, value in {"LAYOUTS": 3, "TASK_EPISODES": 1, "PARTS": 3, "_ROUNDS": 4}.items():
        monkeypatch.setattr(course, name, value)
    out, lesson = (
        tmp_path / "taught.safetensors",
        document([{"inside": ["heart", "bowl"]}], "Put the wug in the bowl."),
    )
    report = Studio(home).teach([lesson], out)
    assert [(it.before, it.after) for it in report.lessons] == [(0, 3)]
    assert [it.before for it in report.tasks] == [it.after for it in report.tasks]
    assert not outcome_of(
        lesson.model_copy(update={"text": "drop the wug into the blue bowl"}), str(out)
    ).faults


def scripted(go, fault=None):
    def news(out):
        yield Stage(doing="Learning", done=0, total=1)
        while not go.wait(0.01):
            stop_if_cancelled()
        if fault:
            raise UserError(fault)
        out.write_bytes(b"weights")
        yield Report(lessons=[], tasks=[])

    return news


def ended(shelf, user):
    while any(each.stage for each in shelf.of(user)):
        time.sleep(0.01)
    return shelf.of(user)


def test_a_teaching_is_offered_once_it_is_whole_and_outlasts_a_restart(tmp_path):
    shelf, go = Teachings(tmp_path), threading.Event()
    shelf.begin(AUTHOR, "mine", ["A lesson"], scripted(go))
    with pytest.raises(ConflictError, match="already"):
        shelf.begin(AUTHOR, "second", [], scripted(go))
    with pytest.raises(ConflictError, match="taken"):
        shelf.begin(OTHER, "mine", [], scripted(go))
    assert shelf.checkpoints() == {}
    assert "server stopped" in Teachings(tmp_path).of(AUTHOR)[0].error
    go.set()
    assert ended(shelf, AUTHOR)[0].report
    shelf = Teachings(tmp_path)
    assert [*shelf.checkpoints()] == ["mine.safetensors"]
    assert (len(shelf.of(OWNER)), shelf.of(OTHER)) == (1, [])
    with pytest.raises(MissingError):
        shelf.delete(OTHER, "mine")
    shelf.delete(AUTHOR, "mine")
    assert [*tmp_path.iterdir()] == []


def test_one_that_fails_or_is_cancelled_leaves_no_policy_and_frees_its_name(tmp_path):
    shelf, go = Teachings(tmp_path), threading.Event()
    shelf.begin(AUTHOR, "mine", [], scripted(threading.Event()))
    shelf.delete(AUTHOR, "mine")
    go.set()
    shelf.begin(AUTHOR, "mine", [], scripted(go, "Too few words."))
    assert (ended(shelf, AUTHOR)[0].error, shelf.checkpoints()) == ("Too few words.", {})
    shelf.begin(AUTHOR, "mine", [], scripted(go))
    assert ended(shelf, AUTHOR)[0].report


@pytest.mark.parametrize("name", ["", "../up", "My words", "a" * 41, "a\n"])
def test_a_name_is_never_a_path(tmp_path, name):
    with pytest.raises(UserError, match="name:"):
        Teachings(tmp_path).begin(AUTHOR, name, [], scripted(threading.Event()))

import multiprocessing
from contextlib import closing

import pytest
from support import STAR, document

from vima_core.errors import UserError
from vima_core.prompt import read_document
from vima_studio.jobs import Job, perform
from vima_studio.workers import WorkerError, Workers

TOWER = read_document(STAR.with_name("build-a-tower.yaml"))


@pytest.fixture(scope="module")
def workers():
    with closing(Workers(1)) as pool:
        yield pool


def test_a_worker_gives_the_same_run_and_every_frame_in_order(workers):
    *updates, record = workers.perform(Job(TOWER, "expert", "detector", live=True))
    assert record == list(perform(Job(TOWER, "expert", "detector")))[-1]
    numbers = [update.first_frame + index for update in updates for index in range(len(update.frames))]
    assert numbers == list(range(record.frames))


def test_stopping_frees_the_worker_and_leaves_no_video(workers, tmp_path):
    with closing(workers.perform(Job(TOWER, "expert", "detector", tmp_path / "a.mp4", live=True))) as events:
        assert next(events).frames
    assert list(tmp_path.iterdir()) == []
    assert (
        list(workers.perform(Job(read_document(STAR), "expert", "detector")))[-1].document.title
        != TOWER.title
    )


def test_a_users_error_comes_back(workers):
    with pytest.raises(UserError, match="goal: is missing"):
        list(workers.perform(Job(document(), "expert", "detector")))


def test_a_killed_worker_fails_its_run_and_is_replaced(workers):
    events = workers.perform(Job(TOWER, "expert", "detector", live=True))
    next(events)
    (process,) = multiprocessing.active_children()
    process.kill()
    with pytest.raises(WorkerError, match="replaced"):
        list(events)
    assert list(workers.perform(Job(TOWER, "expert", "detector")))[-1].verdict == "success"

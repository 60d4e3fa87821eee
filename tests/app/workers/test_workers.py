import base64
import io
import multiprocessing
import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from support import STAR, document

from vima_core.errors import UserError
from vima_core.prompt import read_document
from vima_core.utils.cancellation import CancelledError, cancelled_when
from vima_core.world.render.orbit import camera_of
from vima_studio.library import Standing
from vima_studio.studio import Studio
from vima_studio.web.previews import Previews
from vima_studio.workers import jobs, teller
from vima_studio.workers.pool import WorkerError, WorkerPool
from vima_studio.workers.queue import MAX_EACH, JobQueue, Priority, Ticket
from vima_studio.workers.run_job import RunJob
from vima_studio.workers.running import run_job

TOWER = read_document(STAR.with_name("build-a-tower.yaml"))


@pytest.fixture(scope="module")
def workers():
    with closing(WorkerPool(1)) as pool:
        yield pool


def test_a_worker_gives_the_same_run_and_every_frame_in_order(workers):
    *updates, record = workers.run(RunJob(TOWER, "expert", "detector", live=True))
    assert record == list(run_job(RunJob(TOWER, "expert", "detector")))[-1]
    numbers = [update.first_frame + index for update in updates for index in range(len(update.frames))]
    assert numbers == list(range(record.frames))


def test_patches_add_up_to_the_whole_frames_in_far_fewer_bytes():
    def sent(patches):
        *updates, _ = run_job(RunJob(read_document(STAR), "expert", "detector", live=True, patches=patches))
        return [each for update in updates for each in zip(update.frames, update.corners, strict=True)]

    def opened(uri):
        return Image.open(io.BytesIO(base64.b64decode(uri.partition(",")[2])))

    patches, whole = sent(True), sent(False)
    picture = opened(patches[0][0])
    for (patch, corner), (frame, origin) in zip(patches, whole, strict=True):
        picture.paste(opened(patch), corner)
        assert origin == (0, 0)
        assert (np.abs(np.asarray(picture, int) - opened(frame)).max(-1) > 16).sum() < 40
    assert sum(len(uri) for uri, _ in patches) < sum(len(uri) for uri, _ in whole) / 2


@pytest.mark.parametrize("live", [True, False])
def test_the_result_is_told_once_and_a_video_does_not_hold_it_up(tmp_path, monkeypatch, live):
    monkeypatch.setattr(teller, "time", SimpleNamespace(monotonic=lambda: 1.0))
    *updates, record = run_job(RunJob(TOWER, "expert", "detector", tmp_path / "a.mp4", live))
    (told,) = (update for update in updates if update.result)
    assert (told.result.verdict, told.result.ended) == (record.verdict, record.ended)
    assert told.first_frame + len(told.frames) < record.frames / 4
    assert [step for update in updates[: updates.index(told) + 1] for step in update.steps] == record.steps


def test_a_stream_that_is_left_early_frees_the_worker(workers):
    with closing(workers.stream(partial(iter, range(1000)))) as numbers:
        assert next(numbers) == 0
    assert [*workers.stream(partial(iter, "ab"))] == ["a", "b"]


def test_stopping_frees_the_worker_and_leaves_no_video(workers, tmp_path):
    with closing(workers.run(RunJob(TOWER, "expert", "detector", tmp_path / "a.mp4", live=True))) as events:
        assert any(update.frames for update in events)
    assert list(tmp_path.iterdir()) == []
    assert (
        list(workers.run(RunJob(read_document(STAR), "expert", "detector")))[-1].document.title != TOWER.title
    )


def test_any_job_stops_when_its_caller_leaves_and_its_worker_lives_on(workers, tmp_path):
    *_, record = workers.run(RunJob(TOWER, "expert", "detector"))
    before, path = workers.call(os.getpid), tmp_path / "a.mp4"
    with cancelled_when(path.exists), pytest.raises(CancelledError):
        workers.call(
            partial(
                jobs.film,
                record.model_copy(update={"steps": record.steps * 12}),
                camera_of("top"),
                1,
                False,
                path,
            )
        )
    assert (path.exists(), workers.call(os.getpid)) == (False, before)


def test_an_idle_job_gives_way_and_then_begins_again(workers, tmp_path):
    *_, record = workers.run(RunJob(TOWER, "expert", "detector"))
    path = tmp_path / "a.mp4"
    with ThreadPoolExecutor() as threads:
        job = partial(jobs.film, record, camera_of("top"), 1, False, path)
        idle = threads.submit(workers.call, job, Ticket("", Priority.IDLE))
        while not path.exists() and not idle.done():
            time.sleep(0.01)
        assert not workers.call(path.exists)
        idle.result()
    assert path.exists()


def test_a_users_error_comes_back(workers):
    with pytest.raises(UserError, match="goal: is missing"):
        list(workers.run(RunJob(document(), "expert", "detector")))


def test_a_killed_worker_fails_its_run_and_is_replaced(workers):
    events = workers.run(RunJob(TOWER, "expert", "detector", live=True))
    next(update for update in events if update.frames)
    (process,) = multiprocessing.active_children()
    process.kill()
    with pytest.raises(WorkerError, match="replaced"):
        list(events)
    assert list(workers.run(RunJob(TOWER, "expert", "detector")))[-1].verdict == "success"


def test_a_hung_worker_fails_its_run_and_is_replaced(workers, monkeypatch, tmp_path):
    events = workers.run(RunJob(TOWER, "expert", "detector", tmp_path / "a.mp4", live=True))
    next(update for update in events if update.frames)
    monkeypatch.setattr("vima_studio.workers.pool.SILENT_SECONDS", 2)
    os.kill(multiprocessing.active_children()[0].pid, signal.SIGSTOP)
    with pytest.raises(WorkerError, match="stopped answering"):
        list(events)
    monkeypatch.undo()
    assert (list(tmp_path.iterdir()), workers.call(os.getpid) != os.getpid()) == ([], True)


def test_the_curated_prompts_are_filmed_once_and_give_way_to_a_run(workers, home):
    studio = Studio(home, workers)
    for entry in studio.library.entries()[2:]:
        studio.library.set_standing(entry.id, Standing(deleted=True))
    previews = Previews(studio, workers, "expert")
    assert previews.request() == 2
    assert studio.run(TOWER, "expert", video=False, save=False).record.verdict == "success"
    deadline = time.monotonic() + 120
    while previews.request() and time.monotonic() < deadline:
        time.sleep(0.1)
    assert [[bool(run.video) for run in studio.library.runs(it.id)] for it in studio.library.entries()] == [
        [True]
    ] * 2
    assert (Previews(studio, workers, "expert").request(), list(studio.unsaved.folder.iterdir())) == (0, [])


def served(queue, places):
    """The order in which one worker would take them."""
    order, waiting = [], list(places)
    while waiting:
        queue.offer("worker")
        (place,) = (each for each in waiting if each.worker)
        order.append(place)
        waiting.remove(place)
        queue.leave(place)
    return order


@given(st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from(Priority)), max_size=MAX_EACH))
def test_the_queue_serves_runs_before_experiments_and_people_in_turn(tickets):
    queue = JobQueue()
    places = [queue.join(Ticket(*each)) for each in tickets]
    told = sorted(places, key=lambda place: queue.wait(place, 0))
    order = served(queue, places)
    assert order == told
    rounds = [
        (it.priority, sum((each.who, each.priority) == (it.who, it.priority) for each in order[:n]))
        for n, it in enumerate(order)
    ]
    assert rounds == sorted(rounds)


def test_one_person_cannot_fill_the_queue():
    queue = JobQueue()
    flood = [queue.join(Ticket("a")) for _ in range(MAX_EACH)]
    with pytest.raises(UserError, match="of yours are waiting"):
        queue.join(Ticket("a"))
    served(queue, flood[:1])
    assert queue.wait(queue.join(Ticket("b")), 0) == 1

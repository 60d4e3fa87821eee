"""Kills, full disks and writers at once, with real processes."""

import random
import subprocess
import sys
import time

import pytest
from support import ROOT, environment, own

from vima_studio.library import Library, maintenance


@pytest.fixture
def writer(any_home, filmed, tmp_path):
    (tmp_path / "record.json").write_text(filmed[1].model_dump_json())

    def start(*arguments):
        command = [
            sys.executable,
            ROOT / "tests" / "writer.py",
            tmp_path / "record.json",
            *map(str, arguments),
        ]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen(command, **pipes, text=True, env=environment(any_home))

    return start


def release(*processes):
    assert [process.stdout.readline() for process in processes] == ["ready\n"] * len(processes)
    for process in processes:
        print(file=process.stdin, flush=True)


@pytest.mark.slow
def test_kills_at_random_moments_lose_no_acknowledged_save(any_home, writer):
    rng, acknowledged = random.Random(0), []
    while len(acknowledged) < 200:
        release(process := writer(10_000))
        acknowledged += [process.stdout.readline().strip() for _ in range(rng.randint(10, 30))]
        assert process.poll() is None
        time.sleep(rng.uniform(0, 0.03))
        process.kill()
        acknowledged += process.stdout.read().split()
        process.communicate()
    library = Library(any_home)
    maintenance.clean(library)
    assert set(acknowledged) <= {entry.id for entry in own(library) if entry.video}
    assert list(maintenance.check(library)) == []


@pytest.mark.slow
def test_eight_writers_at_once_lose_nothing(any_home, writer):
    release(*(processes := [writer(8) for _ in range(8)]))
    told = [key for process in processes for key in process.communicate()[0].split()]
    library = Library(any_home)
    assert (len(told), sorted(told)) == (64, sorted(entry.id for entry in own(library)))
    assert list(maintenance.check(library)) == []


@pytest.mark.parametrize("most_bytes", [21_000, 400_000], ids=["media", "database"])
def test_a_full_disk_gives_a_clear_error_and_loses_nothing(any_home, writer, most_bytes):
    """A limit on the size of files stands for the disk, as mounting a small one needs root."""
    if any_home.database_url and most_bytes > 100_000:
        pytest.skip("the server's disk is not ours to fill")
    library = Library(any_home)
    release(process := writer(200, most_bytes))
    told, complaint = process.communicate()
    assert ("If the disk is full, free some space" in complaint, "Traceback" in complaint) == (True, False)
    assert sorted(told.split()) == sorted(entry.id for entry in own(library))
    assert list(maintenance.check(library)) == []

"""What several test files share."""

import os
import re
import subprocess
import sys
import time
import urllib.error
import urllib.request
import uuid
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import httpx
import psycopg
import pytest

from vima_core.evaluation.config import EvalConfig
from vima_core.evaluation.own_world import episode as episode_of
from vima_core.models.interface import Decision, Policy
from vima_core.prompt import parse_document
from vima_core.runs.rollout import outcome_of
from vima_core.tasks.benchmark import TASKS
from vima_core.tasks.goals import faults, goal_of
from vima_core.world.scene import lowered
from vima_studio.home import Home

ROOT = Path(__file__).parents[1]
STAR = ROOT / "prompts" / "star-into-bowl.yaml"
COMMAND = [sys.executable, "-m", "vima_studio"]
DATABASES = ("sqlite", "postgresql")
RECORDED = ROOT.parent / "shared" / "vimabench" / "episodes"


def thing(shape, texture, x=None, y=None, yaw=0):
    return {"shape": shape, "texture": texture, "at": None if x is None else [x, y], "yaw": yaw}


def document(goal=(), text="Do it.", frames=None, **objects):
    """A table with a bowl, a star and a heart, and whatever `objects` adds or replaces."""
    table = {
        "bowl": thing("bowl", "blue", 0.5, 0.25),
        "star": thing("star", "red", 0.45, -0.25),
        "heart": thing("heart", "green", 0.62, -0.05),
    }
    return parse_document({"text": text, "objects": table | objects, "frames": frames, "goal": list(goal)})


def episode(task, index=0, level=None):
    return episode_of(
        EvalConfig(level or TASKS[task].levels[index % len(TASKS[task].levels)], 99, "expert"), task, index
    )


class Scripted(Policy):
    def __init__(self, *actions):
        self._actions = iter(actions)

    def reset(self, prompt):
        pass

    def act(self, observation):
        return Decision(next(self._actions, None))


def judged(prompt, *moves):
    """Each move is a name, a place and perhaps a yaw."""
    history = [prompt.table()]
    for name, *pose in moves:
        others = [body for key, body in history[-1].items() if key != name]
        history.append({**history[-1], name: lowered(history[-1][name].posed(*pose), others)})
    return faults(goal_of(prompt), history)


def by_expert(prompt):
    return outcome_of(prompt, "expert")


class Served(NamedTuple):
    url: str
    link: str
    """The owner's, to sign in."""
    process: subprocess.Popen


def environment(home):
    return os.environ | {
        "VIMA_STUDIO_HOME": str(home.folder),
        "VIMA_STUDIO_DATABASE_URL": home.database_url or "",
    }


_LINKS = {}


def owner_link(url):
    """The link that a `server` printed, at the address on which it listens."""
    return f"{url}/sign-in?{_LINKS[url].partition('?')[2]}"


def client_of(url, owner=True):
    headers = {"Authorization": f"Bearer {owner_link(url).partition('token=')[2]}"} if owner else {}
    limits = httpx.Limits(max_connections=None)
    return httpx.Client(base_url=url, headers=headers, trust_env=False, timeout=120, limits=limits)


@contextmanager
def server(home, *options):
    """Run the real command until it is healthy."""
    command = [*COMMAND, "serve", "--port", "0", "--workers", "1", "--no-previews", *options]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment(home))
    try:
        url, link = (re.search(r"https?://\S+", process.stdout.readline()).group() for _ in range(2))
        _LINKS[url], deadline = link, time.monotonic() + 300
        while not _healthy(url):
            assert process.poll() is None
            assert time.monotonic() < deadline
            time.sleep(0.2)
        yield Served(url, link, process)
    finally:
        process.terminate()
        process.communicate(timeout=60)


@contextmanager
def new_home(folder, database):
    """A PostgreSQL database is made on the server that libpq's variables name, and dropped again."""
    if database == "sqlite":
        yield Home(folder)
        return
    if not os.environ.get("VIMA_STUDIO_TEST_POSTGRES"):
        pytest.skip("needs a PostgreSQL server; .ci/run starts one")
    name = f"vima_{uuid.uuid4().hex}"
    with psycopg.connect(dbname="postgres", autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name} ENCODING 'UTF8' TEMPLATE template0")
        yield Home(folder, f"postgresql:///{name}")
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


def own(library):
    """The entries that are not curated."""
    return [entry for entry in library.entries() if not entry.curated]


def _healthy(url):
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{url}/healthz"):
            return True
    except urllib.error.HTTPError:
        return False

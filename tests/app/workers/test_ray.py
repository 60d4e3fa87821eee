"""A real Ray cluster of two nodes on loopback."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil
import pytest
from huggingface_hub.constants import HF_HOME
from support import COMMAND, ROOT, STAR

from vima_core.models.checkpoint import locate

ENVIRONMENT = os.environ | {
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # or Ray would swap 127.0.0.1 for the outward address
    "RAY_AUTH_MODE": "token",
    "RAY_AUTH_TOKEN": secrets.token_hex(32),
    "RAY_health_check_period_ms": "500",
}

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def cluster():
    with tempfile.TemporaryDirectory(
        prefix="ray", ignore_cleanup_errors=True
    ) as folder:  # short, for sockets
        # Without this file the head asks the clouds' metadata services where it is, even with reporting off.
        (Path(folder) / "ray_bootstrap_config.yaml").write_text("provider: {type: local}")
        command, pipes = (
            [sys.executable, ROOT / "tests" / "ray_nodes.py"],
            dict.fromkeys(("stdin", "stdout"), subprocess.PIPE),
        )
        with subprocess.Popen(
            command,
            env=ENVIRONMENT | {"HOME": folder, "HF_HOME": HF_HOME, "RAY_TMPDIR": folder},
            cwd=folder,
            text=True,
            **pipes,
        ) as nodes:
            yield next(line.strip() for line in nodes.stdout if line.startswith("127.0.0.1:")), nodes


def output(*command, **options):
    return subprocess.check_output(command, env=ENVIRONMENT, text=True, timeout=400, **options)


def test_eval_gives_the_same_with_a_checkpoint_that_the_nodes_lack(cluster, tmp_path):
    shutil.copy(locate("bench"), tmp_path / "mine.safetensors")
    command = [
        *COMMAND,
        "eval",
        "--level",
        "L4",
        "--episodes",
        "2",
        "--seed",
        "99",
        "--json",
        "--policy",
        "mine.safetensors",
    ]
    here = json.loads(output(*command, cwd=tmp_path))
    assert json.loads(output(*command, "--ray", cluster[0], cwd=tmp_path)) == here
    assert 0 < here["mean"] < 1


def test_a_policy_s_and_a_task_s_files_travel_with_the_jobs(cluster, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "mine")
    own = "--task", "mine/my_task.py:odd_one_out", "--policy", "mine/my_policy.py:ByColour", "--episodes", "3"
    scores = output(*COMMAND, "eval", *own, "--json", "--ray", cluster[0], cwd=tmp_path)
    assert json.loads(scores)["mean"] == 1
    output(*COMMAND, "dataset", "here", *own, cwd=tmp_path)
    output(*COMMAND, "dataset", "spread", *own, "--ray", cluster[0], cwd=tmp_path)
    here, spread = (
        [it.read_bytes() for it in sorted(tmp_path.glob(f"{at}/*/*/*.pkl"))] for at in ("here", "spread")
    )
    assert (len(here), spread) == (9, here)


SCRIPT = """
import sys, pathlib
from vima_core.models.checkpoint import locate
from vima_core.prompt import read_document
from vima_core.training.data.shards import make_shard, stream
from vima_studio.studio import Studio

address, folder, prompt = sys.argv[1], pathlib.Path(sys.argv[2]), read_document(pathlib.Path(sys.argv[3]))
cells = list(Studio().experiment([prompt], 30))
list(stream("bench", range(2), 3, locate("bench"), folder, address))
made = [path.read_bytes() for path in sorted(folder.glob("*.npz"))]
print(made == [make_shard("bench", n, 3, "bench") for n in (0, 1)])
spread = Studio(ray=address).experiment([prompt], 30)
first = [next(spread) for _ in range(4)]
print("midway", flush=True)
print("the same:", [*first, *spread] == cells)
"""


def test_demonstrations_and_an_experiment_are_the_same_though_a_node_dies_midway(cluster, tmp_path):
    command = [sys.executable, "-c", SCRIPT, cluster[0], tmp_path, STAR]
    with subprocess.Popen(command, env=ENVIRONMENT, stdout=subprocess.PIPE, text=True) as driver:
        assert [driver.stdout.readline() for _ in range(2)] == ["True\n", "midway\n"]
        family = psutil.Process(cluster[1].pid).children(recursive=True)
        raylets = [each for each in family if each.name() == "raylet"]
        assert [any(it.name().startswith("ray::") for it in each.children()) for each in raylets] == [
            True,
            True,
        ]
        listening = {it.laddr.ip for each in family for it in each.net_connections() if it.status == "LISTEN"}
        assert listening <= {"127.0.0.1", "::ffff:127.0.0.1"}
        print(file=cluster[1].stdin, flush=True)
        assert cluster[1].stdout.readline() == "1\n"
        assert "the same: True" in driver.communicate(timeout=300)[0]


def test_an_address_without_a_cluster_is_refused():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        command = [*COMMAND, "experiment", STAR, "--ray", f"127.0.0.1:{unused.getsockname()[1]}"]
        done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, "no cluster answers" in done.stderr) == (2, True)

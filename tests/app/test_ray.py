"""A real Ray cluster of two nodes on loopback."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from huggingface_hub.constants import HF_HOME
from support import COMMAND, STAR

from vima_core.checkpoint import locate

LOOPBACK = "127.0.0.2"
"""Ray would swap 127.0.0.1 for the computer's outward address."""
QUIET = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_health_check_period_ms": "500", "PYTHONUNBUFFERED": "1"}
QUIET |= {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": secrets.token_hex(32)}
DRIVER = QUIET | {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}  # or it would look up that outward address
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only there has Ray several nodes")


def kill(node):
    with suppress(psutil.NoSuchProcess):
        for process in [psutil.Process(node.pid), *psutil.Process(node.pid).children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                process.kill()
    node.communicate()


@pytest.fixture(scope="module")
def cluster():
    with socket.create_server((LOOPBACK, 0)) as free:
        port = free.getsockname()[1]
    folder, nodes = tempfile.mkdtemp(prefix="ray"), []  # short, as it holds sockets
    # Without this file the head asks the clouds' metadata services where it is, even with reporting off.
    (Path(folder) / "ray_bootstrap_config.yaml").write_text("provider: {type: local}")
    places = {"HOME": folder, "HF_HOME": HF_HOME}
    start = [
        Path(sys.executable).with_name("ray"),
        "start",
        "--block",
        f"--node-ip-address={LOOPBACK}",
        "--num-cpus=1",
    ]
    start += ["--disable-usage-stats", "--object-store-memory=100000000", "--dashboard-agent-listen-port=0"]
    try:
        for own in (
            ["--head", f"--port={port}", "--include-dashboard=false", f"--temp-dir={folder}"],
            [f"--address={LOOPBACK}:{port}"],
        ):
            nodes.append(
                subprocess.Popen(
                    [*start, *own],
                    env=os.environ | QUIET | places,
                    stdout=subprocess.PIPE,
                    text=True,
                    cwd=folder,
                )
            )
            assert any("runtime started" in line for line in nodes[-1].stdout)
        yield f"{LOOPBACK}:{port}", nodes[1]
    finally:
        for node in nodes:
            kill(node)
        shutil.rmtree(folder, ignore_errors=True)


def output(*command, **options):
    return subprocess.check_output(command, env=os.environ | DRIVER, text=True, timeout=400, **options)


def test_eval_gives_the_same_with_a_checkpoint_that_the_nodes_lack(cluster, tmp_path):
    shutil.copy(locate("bench"), tmp_path / "mine.safetensors")
    command = [
        *COMMAND,
        "eval",
        "--level",
        "L4",
        "--episodes",
        "3",
        "--seed",
        "99",
        "--json",
        "--policy",
        "mine.safetensors",
    ]
    here = json.loads(output(*command, cwd=tmp_path))
    assert json.loads(output(*command, "--ray", cluster[0], cwd=tmp_path)) == here
    assert 0 < here["mean"] < 1


SCRIPT = """
import sys, pathlib
from vima_core.checkpoint import locate
from vima_core.prompt import read_document
from vima_core.training.shards import collect, make_shard
from vima_studio.studio import Studio

address, folder, prompt = sys.argv[1], pathlib.Path(sys.argv[2]), read_document(pathlib.Path(sys.argv[3]))
cells = list(Studio().experiment([prompt], 30))
collect("bench", 6, locate("bench"), folder, address)
made = [path.read_bytes() for path in sorted(folder.glob("*.npz"))]
print(made == [make_shard("bench", n, 3, "bench") for n in (0, 1)])
spread = Studio(ray=address).experiment([prompt], 30)
first = [next(spread) for _ in range(4)]
print("midway", flush=True)
print([*first, *spread] == cells)
"""


def test_demonstrations_and_an_experiment_are_the_same_though_a_node_dies_midway(cluster, tmp_path):
    command = [sys.executable, "-c", SCRIPT, cluster[0], tmp_path, STAR]
    with subprocess.Popen(command, env=os.environ | DRIVER, stdout=subprocess.PIPE, text=True) as driver:
        assert [driver.stdout.readline() for _ in range(2)] == ["True\n", "midway\n"]
        assert any(
            it.name().startswith("ray::") for it in psutil.Process(cluster[1].pid).children(recursive=True)
        )
        kill(cluster[1])
        assert driver.communicate(timeout=300)[0] == "True\n"


def test_an_address_without_a_cluster_is_refused():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        command = [*COMMAND, "experiment", STAR, "--ray", f"127.0.0.1:{unused.getsockname()[1]}"]
        done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, "no cluster answers" in done.stderr) == (2, True)

"""The commands with a user's own policy and task, each in a process of its own."""

import json
import re
import shutil
import subprocess

import own_policies
import pytest
from support import COMMAND, ROOT, STAR

pytestmark = pytest.mark.slow


@pytest.fixture
def cli(tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path, dirs_exist_ok=True)

    def call(*arguments):
        return subprocess.run([*COMMAND, *map(str, arguments)], cwd=tmp_path, capture_output=True, text=True)

    return call


def test_eval_scores_a_class_the_same_through_serve_policy(cli, tmp_path):
    tasks = "--task", "my_task:odd_one_out", "--task", STAR, "--task", "First steps"
    command = [*COMMAND, "serve-policy", "--port", "0", "--policy", "my_policy:ByColour"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"ws://127\.0\.0\.1:\d+", server.stdout.readline()).group()
            direct, served = (
                json.loads(cli("eval", *tasks, "--episodes", 4, "--json", "--policy", policy).stdout)["tasks"]
                for policy in ("my_policy.py:ByColour", url)
            )
        finally:
            server.terminate()
    assert direct == served
    assert ([*direct], direct["odd_one_out"]["successes"]) == (
        ["odd_one_out", "star-into-bowl", "First-steps"],
        4,
    )


def test_eval_counts_errors_and_shows_their_traceback_once(cli):
    done = cli(
        "eval", "--task", STAR, "--episodes", 3, "--json", "--policy", f"{own_policies.__file__}:Raises"
    )
    assert json.loads(done.stdout)["causes"] == {"star-into-bowl": {"error": 3}}
    assert json.loads(done.stdout)["masks"] == "simulator"  # which is what it was given
    assert done.stderr.count("KeyError: 'a secret'") == 1


def test_a_data_set_is_written_resumed_and_imported(cli):
    arguments = "dataset", "data", "--task", "my_task.py:odd_one_out", "--json", "--episodes"
    assert [json.loads(cli(*arguments, count).stdout)["new"] for count in (2, 3)] == [2, 1]
    assert cli("library", "import", "data").stdout.count("added 1 prompt") == 3

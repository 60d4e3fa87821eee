import json
import os
import shutil
import subprocess
import sys

import pytest
from support import ROOT

pytestmark = pytest.mark.slow


def test_the_wheel_holds_everything_and_runs_outside_the_checkout(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    folders = {
        "app": "vima_studio",
        "vima_core": "vima_core",
        "checkpoints": "vima_core/checkpoints",
        "prompts": "vima_studio/prompts",
    }
    for folder in folders:
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__", "*.pyi"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    options = ["--quiet", "--no-deps", "--no-build-isolation", "--no-index", "--target", site]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, source], check=True)

    for folder, package in folders.items():
        files = [path.relative_to(source / folder) for path in (source / folder).rglob("*") if path.is_file()]
        assert [file for file in files if not (site / package / file).exists()] == []
    environment = os.environ | {"PYTHONPATH": str(site)}
    where = [sys.executable, "-c", "import vima_core.checkpoints as c; print(c.__file__)"]
    assert subprocess.check_output(where, cwd=tmp_path, env=environment, text=True).startswith(str(site))
    command = [
        site / "bin" / "vima-studio",
        "run",
        site / "vima_studio/prompts/quarter-turn.yaml",
        "--json",
        "--no-video",
    ]
    assert json.loads(subprocess.check_output(command, cwd=tmp_path, env=environment))["verdict"] == "success"

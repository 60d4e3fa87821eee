"""The pins on other platforms, and what the install checks before it begins."""

import os
import platform
import re
import shutil
import subprocess
import sys
from itertools import product
from types import SimpleNamespace

import noxfile
import pytest
from packaging.utils import canonicalize_name
from support import ROOT

PLATFORMS = (
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
)
CUDA = re.compile("cuda-|nvidia-|triton")
"""PyPI's torch for Linux asks for these, and the CPU build does not."""


def names(pins):
    return {canonicalize_name(pin.partition("==")[0]) for pin in pins.splitlines()}


@pytest.mark.parametrize(
    ("target", "python"), [*product(PLATFORMS, ["3.11"]), *product(PLATFORMS[:1], noxfile.PYTHONS[1:])]
)
def test_every_package_is_pinned_and_has_a_wheel_but_for_pybullet(target, python):
    compiled = [] if (target, python) == (PLATFORMS[0], "3.11") else ["pybullet"]
    command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", "--no-header", "--no-annotate"]
    command += ["pyproject.toml", "--extra=dev", "--constraint=requirements.txt", "--only-binary=:all:"]
    command += [f"--python-platform={target}", f"--python-version={python}", "--no-binary=vima-studio"]
    done = subprocess.run(
        [*command, *(f"--no-binary={name}" for name in compiled)],
        cwd=ROOT,
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": "14.0"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    unpinned = names(done.stdout) - names((ROOT / "requirements.txt").read_text(encoding="utf-8"))
    assert [name for name in unpinned if not CUDA.match(name)] == []


@pytest.mark.parametrize(
    ("system", "machine", "python", "compiler", "free", "cure"),
    [
        ("Linux", "x86_64", "3.11.7", False, 9, None),
        ("Darwin", "arm64", "3.12.1", True, 9, None),
        ("Linux", "x86_64", "3.10.4", True, 9, "uvx -p 3.11"),
        ("Linux", "x86_64", "3.12.1", False, 9, "apt install g"),
        ("Linux", "aarch64", "3.11.7", False, 9, "apt install g"),
        ("Darwin", "arm64", "3.11.7", False, 9, "xcode-select --install"),
        ("Darwin", "x86_64", "3.11.7", True, 9, "Docker"),
        ("Windows", "AMD64", "3.11.7", False, 9, "BuildTools"),
        ("Windows", "AMD64", "3.11.7", True, 1, "needs 3 GB of disk, and 1.0 GB"),
    ],
)
def test_an_obstacle_is_named_with_its_cure(monkeypatch, system, machine, python, compiler, free, cure):
    facts = {"system": system, "machine": machine, "python_version": python, "mac_ver": ("15.1",)}
    for name, value in facts.items():
        monkeypatch.setattr(platform, name, lambda value=value: value)
    monkeypatch.setattr(noxfile, "has_compiler", lambda: compiler)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free * 1e9))
    found = noxfile.obstacle(3)
    assert cure in found if cure else found is None

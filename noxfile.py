"""Runs, tests and lints the checkout on Linux, macOS and Windows, in `.venv`: `nox`, `nox -s test`."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import nox

nox.options.default_venv_backend = "none"
nox.options.sessions = ["run"]

PYTHONS = ("3.11", "3.12", "3.13")
VENV = Path(".venv")
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PINS = Path("requirements.txt")
SIZES = {"run": (620, 3), "dev": (860, 4)}
"""Megabytes of packages to download on x86 Linux, and gigabytes of disk with the first run's models."""
_COMPILERS = {
    "Linux": "`sudo apt install g++ python3-dev`, or your system's like",
    "Darwin": "`xcode-select --install`",
    "Windows": '`winget install Microsoft.VisualStudio.BuildTools --override "--passive '
    '--add Microsoft.VisualStudio.Workload.VCTools --includeRecommended"`',
}


def has_compiler() -> bool:
    if platform.system() == "Linux":
        return bool(shutil.which(os.environ.get("CXX", "c++").split()[0]))
    finder = Path(os.environ.get("PROGRAMFILES(X86)", ""), "Microsoft Visual Studio/Installer/vswhere.exe")
    tools = (
        "-products * -requires Microsoft.VisualStudio.Component.VC.Tools.x86.x64 -property installationPath"
    )
    command = ["xcode-select", "-p"] if platform.system() == "Darwin" else [str(finder), *tools.split()]
    return bool(shutil.which(command[0]) and subprocess.run(command, capture_output=True).stdout.strip())


def obstacle(gigabytes: int) -> str | None:
    """What would make the install fail, with the cure."""
    system, machine = platform.system(), platform.machine().lower()
    python = platform.python_version().rpartition(".")[0]
    if python not in PYTHONS:
        return f"This needs Python {PYTHONS[0]} to {PYTHONS[-1]}, not {python}. `uvx -p 3.11 nox` brings one."
    if system == "Darwin" and (machine != "arm64" or int(platform.mac_ver()[0].split(".")[0]) < 14):
        return (
            "torch needs Apple silicon, a Python built for it, and macOS 14. Otherwise use the Docker image."
        )
    if system not in _COMPILERS or (system, machine) == ("Windows", "arm64"):
        return f"Some packages have no build for {system} on {machine}. Use the Docker image, or WSL."
    if (system, machine, python) != ("Linux", "x86_64", "3.11") and not has_compiler():
        return f"PyBullet must be compiled here, and there is no C++ compiler. Run {_COMPILERS[system]}."
    if (free := shutil.disk_usage(".").free / 1e9) < gigabytes:
        return (
            f"This needs {gigabytes} GB of disk, and {free:.1f} GB are free. Make room, or clone elsewhere."
        )
    return None


def install(session: nox.Session, kind: str) -> None:
    """It does nothing if `.venv` is up to date. VIMA_STUDIO_TORCH names another build of torch than `cpu`."""
    changed = max(path.stat().st_mtime for path in (PINS, Path("pyproject.toml")))
    build = os.environ.get("VIMA_STUDIO_TORCH", "")
    stamps = [VENV / f"installed-{each}{build}" for each in (kind, "dev")]
    if any(stamp.exists() and stamp.stat().st_mtime >= changed for stamp in stamps):
        return
    download, disk = SIZES[kind]
    if new := not any(VENV.glob("installed*")):
        if problem := obstacle(disk):
            session.error(problem)
        session.log(f"Installing about {download} MB of packages. The first run adds 310 MB for the policy.")
        session.run(sys.executable, "-m", "venv", VENV)
    pip = BIN / "python", "-m", "pip", "install", "--disable-pip-version-check"
    if build or (new and platform.system() == "Linux"):  # where PyPI's brings gigabytes of CUDA
        torch = next(pin for pin in PINS.read_text(encoding="utf-8").split() if pin.startswith("torch=="))
        wheels = f"https://download.pytorch.org/whl/{build or 'cpu'}/torch/"
        session.run(*pip, "--retries=1", "--no-deps", "--find-links", wheels, f"{torch}+{build or 'cpu'}")
    # PyBullet's copy of zlib would define this name away, which breaks Apple's headers.
    flags = (
        {"CFLAGS": f"{os.environ.get('CFLAGS', '-O2')} -Dfdopen=fdopen"}
        if platform.system() == "Darwin"
        else {}
    )
    session.run(*pip, "--constraint", PINS, "--editable", ".[dev]" if kind == "dev" else ".", env=flags)
    stamps[0].touch()


def install_for_tests(session: nox.Session) -> None:
    if not shutil.which("npm"):
        session.error("The tests and the linters need Node.js 20 or later, from https://nodejs.org.")
    install(session, "dev")
    installed = Path("node_modules/.package-lock.json")
    if not installed.exists() or installed.stat().st_mtime < Path("package-lock.json").stat().st_mtime:
        session.run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")


def pytest(session: nox.Session, *arguments: str, **environment: str) -> None:
    install_for_tests(session)
    session.run(BIN / "python", "tests/chromium.py")
    session.run(BIN / "pytest", *arguments, env={"PYTHONUTF8": "1", **environment})


@nox.session(name="install")
def install_only(session: nox.Session) -> None:
    """Install the studio and its development tools."""
    install(session, "dev")


@nox.session
def run(session: nox.Session) -> None:
    """Serve the studio, and open it."""
    install(session, "run")
    session.run(BIN / "vima-studio", "serve", "--open", *session.posargs, interrupt_timeout=30)


@nox.session
def test(session: nox.Session) -> None:
    """Run the tests. Three processes keep two cores busy, as browser tests often wait."""
    pytest(session, "--numprocesses=3", "--dist=loadfile", "--no-loadscope-reorder", *session.posargs)


@nox.session
def browsers(session: nox.Session) -> None:
    """Test the page in Firefox and WebKit, and under a long run of random actions."""
    pytest(session, "-m", "other_browsers", "tests/app/ui", *session.posargs)
    long = {"VIMA_STUDIO_TEST_SEEDS": "1,2,3", "VIMA_STUDIO_TEST_ACTIONS": "300"}
    pytest(session, "tests/app/ui/test_random_actions.py", **long)


@nox.session
def lint(session: nox.Session) -> None:
    """Run the linters, the type checkers and the import contracts."""
    install_for_tests(session)
    for tool, *arguments in (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports",)):
        session.run(BIN / tool, *arguments)
    session.run("npm", "run", "--silent", "lint")

import os

import pytest
from hypothesis import settings

from vima_studio.home import Home

os.environ.setdefault("OMP_NUM_THREADS", "1")  # the tests already run on every core
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each server and command would compile our source anew
settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own library."""
    monkeypatch.setenv("VIMA_STUDIO_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("VIMA_STUDIO_DATABASE_URL", raising=False)
    return Home.from_environment()

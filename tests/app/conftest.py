import pytest
from chromium import on_path
from pages import opened
from playwright.sync_api import sync_playwright
from support import DATABASES, STAR, new_home, server

from vima_core.prompt import read_document
from vima_studio.home import Home
from vima_studio.studio import Studio


@pytest.fixture(scope="session")
def url(tmp_path_factory):
    with server(Home(tmp_path_factory.mktemp("home"))) as served:
        yield served.url


@pytest.fixture(params=DATABASES)
def any_home(request, tmp_path):
    with new_home(tmp_path / "any", request.param) as home:
        yield home


@pytest.fixture
def studio(any_home):
    return Studio(any_home)


@pytest.fixture(scope="session")
def filmed(tmp_path_factory):
    """A real run of STAR: its document, its record and its video."""
    result = Studio(Home(tmp_path_factory.mktemp("filmed"))).run(read_document(STAR), save=False)
    return result.record.document, result.record, result.video


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        channel = None if on_path() else "chromium"
        yield playwright.chromium.launch(executable_path=on_path(), channel=channel, args=["--disable-gpu"])


@pytest.fixture
def page(browser, url):
    with opened(browser, url) as tab:
        yield tab

import pytest
from chromium import on_path
from pages import opened
from playwright.sync_api import sync_playwright
from support import server


@pytest.fixture(scope="session")
def url(tmp_path_factory):
    with server(tmp_path_factory.mktemp("home")) as address:
        yield address


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=on_path(), channel=None if on_path() else "chromium")


@pytest.fixture
def page(browser, url):
    with opened(browser, url) as tab:
        yield tab

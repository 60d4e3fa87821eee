"""Teaching from the page."""

from pathlib import Path

import pytest
from pages import button, opened, reload, run
from playwright.sync_api import expect
from support import client_of, server

from vima_studio.home import Home

LESSON = Path(__file__).parents[3] / "examples" / "lesson.yaml"

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with server(Home(tmp_path_factory.mktemp("home"))) as served:
        yield served.url


def teach(page, name):
    page.get_by_label("Name of the new policy").fill(name)
    button(page, "Teach").dblclick()
    expect(page.locator(".taught progress")).to_have_count(1)


def test_a_failed_prompt_is_taught_and_then_done(browser, url):
    with client_of(url) as client:
        saved = client.post("/api/run", params={"video": False}, content=LESSON.read_bytes()).json()["id"]
    with opened(browser, url, f"/?p={saved}") as page:
        run(page, "Failure")
        button(page, "Teach it this").click()
        teach(page, "first try")
        button(page, "Cancel").click()
        expect(page.locator(".taught li")).to_have_count(0)
        teach(page, "My Words")

        reload(page)
        button(page, "Teach it this").click()
        expect(page.locator(".taught .better").first).to_be_visible(timeout=400_000)
        expect(page.locator(".taught")).to_contain_text("The 17 tasks")
        button(page, "Use it").click()
        expect(page.get_by_label("Policy", exact=True).first).to_have_value("my-words.safetensors")
        run(page, "Success")

"""One prompt under three of the paper's models, in real Chromium."""

import pytest
from pages import button, opened, tab
from playwright.sync_api import expect
from support import server

from vima_studio.home import Home
from vima_studio.library.curated import id_of
from vima_studio.library.examples import curated_collections
from vima_studio.studio import Studio

pytestmark = pytest.mark.slow


def test_a_collection_plays_them_side_by_side_and_each_opens(browser, tmp_path):
    studio = Studio(home := Home(tmp_path / "home"))
    shelf = next(each for each in curated_collections() if each.name == "three-models")
    for example in shelf.examples[3:6]:
        result = studio.run(example.document(), example.policy, save=False)
        studio.library.add_run(studio.library.entry(id_of(example.key)).version, result.record, result.video)
    with server(home) as served, opened(browser, served.url) as page:
        tab(page, "Library")
        button(page, f"The collection {shelf.title}").click()
        rivals = page.locator(".side-by-side .rival")
        expect(rivals).to_have_text(["strictSuccess", "vima-plainFailure", "vima-gatoSuccess"])
        button(page, "Play them together").click()
        page.wait_for_function(
            "[...document.querySelectorAll('.rival video')].every((it) => it.currentTime > 0.5)"
        )
        rivals.last.click()
        expect(page.locator(".outcome .badge")).to_have_text("Success")
        expect(page.locator(".outcome")).to_contain_text("Run by vima-gato.")
        expect(page.locator(".inspector").get_by_role("img", name="patches").first).to_be_visible()
        page.get_by_label("Policy", exact=True).select_option("vima-gato")
        tab(page, "Experiments")
        expect(button(page, "Start")).to_be_visible()
        expect(button(page, "Teach…")).to_have_count(0)

"""What a newcomer meets: the opening prompt, things to try, and "How VIMA works". In real Chromium."""

import pytest
from pages import button, chips, opened, prompt, reload
from playwright.sync_api import expect

OPENING = "Put the [star] in the bowl, then stack the green heart on the [block]."


def test_a_thing_to_try_runs_by_one_click_and_can_be_undone(browser, url):
    with opened(browser, url, "/") as page:
        assert prompt(page) == OPENING
        page.get_by_label("Policy", exact=True).select_option("expert")
        swap = page.locator(".try", has_text="Swap")
        swap.wait_for()
        named = chips(swap)
        swap.dblclick()
        expect(page.locator(".badge.live")).to_be_visible()
        assert prompt(page) == "Swap [{}] and [{}].".format(*named)
        assert page.evaluate("document.documentElement.scrollHeight") <= 900
        button(page, "Undo").click()
        assert prompt(page) == OPENING
        button(page, "Blank").click()
        expect(page.locator(".tries")).to_contain_text("Add some objects")


@pytest.mark.slow
def test_the_guide_runs_each_chapter_and_keeps_its_place(browser, url):
    with opened(browser, url, "/?guide=4") as page:
        expect(page.get_by_label("Chapter", exact=True)).to_have_value("4")
        expect(page.locator(".player .badge")).to_have_count(0)  # a link starts no run
        button(page, "Next").click()
        expect(page.locator(".player .badge").first).to_have_text("Success")
        reload(page)
        expect(page.get_by_label("Chapter", exact=True)).to_have_value("5")
        page.locator(".step").first.click()
        button(page, "Add a false detection").click()
        expect(page.locator(".now .crop")).to_have_count(4)
        expect(page.locator(".effect .instead")).to_contain_text("It still decides")

        page.get_by_label("Chapter", exact=True).select_option("7")
        expect(page.get_by_label("Policy", exact=True)).to_have_value("bench")
        button(page, "Close the guide").click()
        expect(page.get_by_label("Policy", exact=True)).to_have_value("studio")
        page.get_by_role("button", name="L2").click()
        expect(page.locator(".introduction")).to_contain_text("tests new combinations")

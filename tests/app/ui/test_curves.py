"""Perturbations on the Experiments tab."""

from pages import button, downloaded, reload, tab
from playwright.sync_api import expect


def test_a_perturbation_gives_a_curve_that_is_kept(page):
    tab(page, "Experiments")
    page.get_by_label("Layouts").fill("2")
    page.get_by_label("Make it harder").select_option("missed_detections")
    page.get_by_label("Values").fill("0, 3")
    button(page, "Start").click()
    expect(page.get_by_role("alert")).to_contain_text("a share from 0 to 1, not 3")
    page.get_by_label("Values").fill("0, 100%")
    button(page, "Start").click()
    expect(page.get_by_text("Finished 4 runs")).to_be_visible(timeout=60_000)
    reload(page)
    expect(page.locator(".curves circle title")).to_have_text(
        ["studio at 0%: 2 of 2", "studio at 100%: 0 of 2"], ignore_case=True
    )
    assert b'"missed_detections",1.0' in downloaded(page, button(page, "CSV"))

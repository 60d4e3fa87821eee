"""Composing, running and inspecting with a finger, on a screen 390 pixels wide. In real Chromium."""

import pytest
from pages import button, chips, in_mid_run, middle, on_screen, opened, prompt, written
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def page(browser, url):
    with opened(browser, url, color_scheme="dark", **PHONE) as tab:
        yield tab


def swipe(page, start, end):
    fingers = page.context.new_cdp_session(page)
    for step in range(7):
        x, y = (a + (b - a) * step / 6 for a, b in zip(start, end, strict=True))
        event = {"type": "touchMove" if step else "touchStart", "touchPoints": [{"x": x, "y": y}]}
        fingers.send("Input.dispatchTouchEvent", event)
    fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_tap_selects_and_run_plays_in_sight(page):
    before = prompt(page)
    page.locator(".plan polygon").last.tap()
    assert prompt(page) == before
    assert "Goal:" in page.locator(".goal").inner_text()
    plan, bar = (page.locator(each).bounding_box() for each in (".plan", ".selection"))
    assert bar["y"] >= plan["y"] + plan["height"]

    with in_mid_run(page):
        button(page, "Run").tap()
        expect(page.locator(".screen")).to_be_in_viewport(ratio=0.95)
        button(page, "Stop the arm").tap()
    expect(page.locator(".outcome")).to_have_text("Stopped by you")


def test_a_prompt_is_composed_from_a_blank_table_run_and_inspected(page):
    button(page, "Blank").tap()
    for shape in ("bowl", "star"):
        button(page, "Add").tap()
        button(page, f"Add red {shape}").tap()
    page.locator(".plan").scroll_into_view_if_needed()
    swipe(page, middle(button(page, "Insert red star")), on_screen(page, 0.6, -0.35))
    button(page, "Turn clockwise").tap()
    for words, name in (("Put", "red star"), (" into", "red bowl")):
        page.locator(".editor").tap(position={"x": 300, "y": 25})
        page.keyboard.insert_text(words)
        button(page, f"Insert {name}").tap()
        button(page, "Insert").tap()
    assert prompt(page) == "Put [red star] into [red bowl]"
    star = written(page)["objects"]["red star"]
    assert (star["at"], star["yaw"]) == (pytest.approx([0.6, -0.35], abs=0.015), -15)
    for name in ("Set a goal", "Add the condition"):
        button(page, name).tap()
    expect(page.locator(".rules .chip")).to_have_count(2)
    button(page, "Close").tap()

    button(page, "Run").tap()
    expect(page.locator(".outcome .badge")).to_have_text("Success")
    assert chips(page.locator(".steps")) == ["red star", "red bowl"]
    page.locator(".step").last.tap()
    expect(page.locator(".inspector h2")).to_have_text("Stopping")
    page.get_by_label("Timeline").tap(position={"x": 12, "y": 10})
    expect(page.locator(".inspector h2")).to_have_text("Step 1")
    for view, part in (("Attention", ".heads"), ("Evidence", ".removals"), ("Detections", ".crop")):
        button(page, view).tap()
        expect(page.locator(part).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 390
    button(page, "Hide detection 1 on the table").tap()
    expect(page.locator(".instead")).to_contain_text("It now decides")
    for name in ("Experiments", "Compare", "Library"):
        page.get_by_role("link", name=name).tap()
        assert page.evaluate("document.documentElement.scrollWidth") == 390

"""The page in real Chromium, against the real command."""

import re

import pytest
from pages import HOSTILE, PAINTED, button, in_mid_run, names, opened, prompt, save, tab
from playwright.sync_api import expect
from support import server


def plays(page):
    expect(page.locator(".screen video")).to_be_visible()
    button(page, "Play").click()
    page.wait_for_function(
        "v => !v.paused && v.currentTime > 0.3 && v.currentTime < v.duration - 0.5",
        arg=page.locator(".screen video").element_handle(),
    )
    button(page, "Pause").click()


def inspects(page, objects):
    inspector = page.get_by_role("region", name="Inspector")
    expect(inspector.get_by_role("heading").first).to_have_text("Step 1")
    for view in (0, 1):
        expect(inspector.locator("figure").nth(view).locator(".box")).to_have_count(objects)
    for canvas in inspector.locator("figure canvas").element_handles():
        page.wait_for_function(PAINTED, arg=canvas)
    weights = inspector.locator(".token").evaluate_all(
        "all => all.map(e => +e.style.getPropertyValue('--weight'))"
    )
    assert len(set(weights)) > 3
    assert max(weights) == 1
    expect(inspector.locator(".token.pictured")).to_have_count(2)


@pytest.mark.slow
def test_compose_run_inspect_save_and_find_after_a_restart(browser, home):
    with server(home) as (url, *_), opened(browser, url) as page:
        example = [chip.get_attribute("alt") for chip in page.locator(".editor .chip").all()]
        base, (mover,) = example[1], set(names(page)) - set(example)
        page.get_by_role("textbox", name="Prompt").click()
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.type("Put the ")
        button(page, f"Insert {mover}").click()
        page.keyboard.type(" into the")
        button(page, f"Insert {base}").click()
        page.keyboard.type(".")
        assert prompt(page) == f"Put the [{mover}] into the [{base}]."

        button(page, "Run").click()
        expect(page.locator(".badge.live")).to_have_text("Live")
        first = page.locator(".screen canvas").evaluate("c => c.toDataURL()")
        page.wait_for_function(
            "first => document.querySelector('.screen canvas').toDataURL() !== first", arg=first
        )
        expect(page.locator(".outcome .badge")).to_have_text(
            "Unscored"
        )  # the example's goal went with its words
        assert page.locator(".step .chip").evaluate_all("all => all.map(e => e.alt)") == [mover, base]
        inspects(page, objects=3)
        plays(page)
        assert page.evaluate("document.documentElement.scrollHeight") <= 900

        page.get_by_label("Title").fill(HOSTILE)
        save(page, "with its run and video")

    with server(home) as (url, *_), opened(browser, url) as page:
        tab(page, "Library")
        expect(page.locator(".entry .name").first).to_have_text(HOSTILE)
        page.locator(".entry .opens").first.click()
        plays(page)
        assert prompt(page) == f"Put the [{mover}] into the [{base}]."
        inspects(page, objects=3)


def test_stop_halts_the_arm_and_the_next_run_is_whole(page):
    page.get_by_label("Example", exact=True).select_option("follow_order")
    expect(page.locator(".editor .chip.frame")).to_have_count(3)
    with in_mid_run(page):
        button(page, "Run").click()
        expect(page.locator(".badge.live")).to_have_text("Live")
        button(page, "Stop").click()
    expect(page.locator(".outcome")).to_have_text("Stopped by you")
    clock = page.locator(".clock").inner_text()
    page.wait_for_timeout(500)
    assert page.locator(".clock").inner_text() == clock

    button(page, "Run").click()
    expect(page.locator(".outcome .badge")).to_have_text("Success")
    expect(page.locator(".step")).to_have_count(3)
    heading = page.locator(".inspector h2")
    page.get_by_label("Timeline").press("End")
    expect(page.locator(".step[aria-current=true]")).to_contain_text("Chose to stop")
    page.get_by_label("Timeline").fill("5")
    expect(heading).to_have_text("Step 1")
    for index, title in ((1, "Step 2"), (2, "Stopping")):
        page.locator(".step").nth(index).click()
        expect(heading).to_have_text(title)
    page.reload()
    expect(page.locator(".outcome .badge")).to_have_text("Success")


def test_chips_are_edited_like_letters(page):
    original = prompt(page)
    (other,) = (name for name in names(page) if f"[{name}]" not in original)
    page.locator(".editor .chip").first.click()
    button(page, f"Insert {other}").click()
    swapped = re.sub(r"\[.*?]", f"[{other}]", original, count=1)
    assert prompt(page) == swapped
    expect(page.locator(".goal")).to_contain_text("dropped the goal")

    for key in ("Shift+ArrowLeft", "ControlOrMeta+c", "End", "ControlOrMeta+v"):
        page.keyboard.press(key)
    assert prompt(page) == f"{swapped}[{other}]"
    page.keyboard.press("Backspace")
    assert prompt(page) == swapped
    for _ in range(3):
        page.keyboard.press("ControlOrMeta+z")
    assert prompt(page) == original
    expect(page.locator(".goal")).to_contain_text("Goal:")
    page.keyboard.press("ControlOrMeta+Shift+z")
    assert prompt(page) == swapped


def test_typed_text_stays_text_and_survives_new_layouts_and_reloads(page):
    page.locator(".editor").press("End")
    page.keyboard.type(f" {HOSTILE} {{")
    page.get_by_label("Policy", exact=True).select_option("bench")  # it warns of unknown words
    typed, objects = prompt(page), sorted(names(page))
    expect(page.locator(".advice .warning").last).to_be_attached()
    place = page.locator(".plan .object").first.get_attribute("transform")
    button(page, "New layout").click()
    expect(page.locator(".plan .object").first).not_to_have_attribute("transform", place)
    page.reload()
    expect(page.locator(".editor")).to_contain_text(HOSTILE)
    assert (prompt(page), sorted(names(page))) == (typed, objects)
    page.get_by_label("Example", exact=True).select_option("rotate")
    expect(page.locator(".editor")).to_contain_text("degrees")
    button(page, "Undo").click()
    assert prompt(page) == typed


def test_every_task_and_level_is_offered(page):
    tasks = page.get_by_label("Example", exact=True)
    expect(tasks.locator("option:not([hidden])")).to_have_count(17)
    button(page, "L3 new objects").click()
    expect(button(page, "L3 new objects")).to_have_attribute("aria-pressed", "true")
    assert re.search("pallet|pan", prompt(page))
    tasks.select_option("sweep_without_touching")
    expect(button(page, "L4 new tasks")).to_have_attribute("aria-pressed", "true")
    page.get_by_label("Policy", exact=True).select_option("expert")
    button(page, "Run").click()
    expect(page.locator(".outcome .badge")).to_have_text("Success")
    expect(page.locator(".step").first).to_contain_text("Swept")
    expect(page.locator(".outcome")).to_contain_text("scripted expert")
    page.locator(".editor").press("End")
    page.keyboard.type(" Now.\n")
    expect(page.get_by_role("alert")).to_contain_text("goal")

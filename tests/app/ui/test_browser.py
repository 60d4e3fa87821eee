"""The page in real Chromium, against the real command."""

import re

from pages import HOSTILE, PAINTED, button, names, opened, prompt
from playwright.sync_api import expect
from support import STAR, server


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
        button(page, "Save").click()
        expect(page.locator(".advice")).to_contain_text("with its run and video")

    with server(home) as (url, *_), opened(browser, url) as page:
        page.get_by_role("tab", name="Library").click()
        expect(page.locator(".entry .name").first).to_have_text(HOSTILE)
        page.locator(".entry .opens").first.click()
        plays(page)
        assert prompt(page) == f"Put the [{mover}] into the [{base}]."
        inspects(page, objects=3)


def test_stop_halts_the_arm_and_the_next_run_is_whole(page):
    page.get_by_label("Example", exact=True).select_option("follow_order")
    expect(page.locator(".editor .chip.frame")).to_have_count(3)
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


def test_the_expert_is_labelled_and_needs_a_goal(page):
    page.get_by_label("Policy", exact=True).select_option("expert")
    button(page, "Run").click()
    expect(page.locator(".outcome")).to_contain_text("scripted expert")
    page.locator(".editor").press("End")
    page.keyboard.type(" Now.\n")
    expect(page.get_by_role("alert")).to_contain_text("goal")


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


def test_the_wording_examples_run_and_can_be_reworded(page):
    examples = page.get_by_label("Wording example")
    expect(examples.locator("optgroup").last.locator("option").first).to_be_attached()
    examples.select_option("01-words")
    expect(page.locator(".editor")).to_have_text("Put the red star in the bowl.")
    button(page, "Run").click()
    expect(page.locator(".outcome .badge")).to_have_text("Success")

    page.locator(".editor").press("Home")
    page.keyboard.type("Do not \n")
    expect(page.locator(".steps")).to_contain_text(re.compile(r"Chose to do nothing.*\d+%"))


def test_a_prompt_file_opens_and_a_bad_one_loses_nothing(page):
    page.locator(".keeping input[type=file]").set_input_files(STAR)
    expect(page.locator(".plan .object")).to_have_count(4)
    bad = {
        "name": "bad.yaml",
        "mimeType": "text/yaml",
        "buffer": STAR.read_bytes().replace(b"0.45", b"4.5"),
    }
    page.locator(".keeping input[type=file]").set_input_files(bad)
    expect(page.locator(".advice")).to_contain_text("bad.yaml: objects.star.at")
    assert prompt(page) == "Put the [star] into the [bowl]."


def test_it_fits_a_phone(browser, url):
    with opened(browser, url, viewport={"width": 375, "height": 740}, color_scheme="dark") as page:
        button(page, "Run").click()
        expect(page.locator(".outcome .badge")).to_have_text("Success")
        assert page.evaluate("document.documentElement.scrollWidth") <= 375
        expect(page.get_by_role("tab", name="Library")).to_be_visible()

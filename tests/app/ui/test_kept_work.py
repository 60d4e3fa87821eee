"""No redraw, reload, second tab or failed request loses what was typed or run. In real Chromium."""

import uuid

import pytest
from pages import (
    api,
    button,
    copied,
    disturb,
    downloaded,
    drag,
    example,
    middle,
    new_tab,
    prompt,
    reload,
    run,
    save,
    tab,
    write,
)
from playwright.sync_api import expect
from support import document

TITLE = f"Week {uuid.uuid4().hex[:6]}"
NOTES = "Every letter of this sentence must stay, and its spaces too."


@pytest.fixture
def lecture(page):
    """A collection of two prompts, which is open in the page."""
    title = f"Lecture {uuid.uuid4().hex[:6]}"
    prompts = [document(text=text).model_dump(mode="json") for text in ("First.", "Second.")]
    ids = [api(page, "prompts", {"prompt": each})["id"] for each in prompts]
    made = api(page, "collections", {"title": title, "prompts": ids})
    open_collection(page, title)
    return made


def open_collection(page, title):
    tab(page, "Library")
    button(page, f"The collection {title}").click()


def test_notes_outlast_a_slow_save_another_tab_a_failed_save_and_a_reload(page, url, lecture):
    disturb(page, "slow", "/api/collections")
    page.get_by_label("Collection title").fill(TITLE)
    page.keyboard.press("Tab")
    page.keyboard.type(NOTES, delay=25)
    expect(page.get_by_label("Collection notes")).to_have_value(NOTES)
    expect(page.locator(".autosaved[aria-busy=true]")).to_have_count(0)
    stored = api(page, f"collections/{lecture['id']}")
    assert (stored["title"], stored["notes"]) == (TITLE, NOTES)
    expect(page.get_by_label("Collection notes")).to_be_focused()

    disturb(page)
    other = new_tab(page.context, url)
    open_collection(other, TITLE)
    expect(button(other, "Move Second. up")).to_be_visible()
    with page.expect_response(lambda answer: answer.request.method in ("PUT", "PATCH")):
        page.get_by_label("Collection notes").fill("Newer notes.")
        page.keyboard.press("Tab")
    button(other, "Move Second. up").click()
    expect(other.locator(".collection li").first).to_contain_text("Second.")
    assert api(page, f"collections/{lecture['id']}")["notes"] == "Newer notes."
    expect(button(other, "Move Second. up")).to_be_focused()
    other.close()

    disturb(page, "failed", "/api/collections")
    page.get_by_label("Collection notes").fill("Typed while the server was away.")
    expect(page.get_by_text("Not saved yet")).to_be_visible()
    reload(page)
    expect(page.get_by_label("Collection notes")).to_have_value("Typed while the server was away.")
    expect(page.locator(".autosaved[aria-busy=true]")).to_have_count(0)
    assert api(page, f"collections/{lecture['id']}")["notes"] == "Typed while the server was away."


def test_a_reload_keeps_the_view_the_policy_the_history_and_both_tabs_runs(page, url):
    other = new_tab(page.context, url)
    for each, text in ((page, "Do not move anything."), (other, "Leave it all alone.")):
        write(each, text)
        run(each, "Unscored")
    page.get_by_label("Policy", exact=True).select_option("bench")
    tab(page, "Compare")
    reload(page)
    expect(page.get_by_label("First run").locator("option:not([hidden])")).to_have_count(2)
    expect(page.locator(".comparison .words")).to_have_text(["Do not move anything.", "Leave it all alone."])
    expect(page.get_by_label("Policy", exact=True)).to_have_value("bench")

    page.go_back()
    expect(page.locator(".editor")).to_be_visible()
    while prompt(page).startswith("Do"):
        button(page, "Undo").click()
    button(page, "Redo").click(click_count=2)
    expect(page.locator(".editor")).to_contain_text("Do")

    other.close()
    page.get_by_label("Wording example").select_option(
        page.locator("option", has_text="Leave it all alone.").first.get_attribute("value")
    )
    expect(page.locator(".editor")).to_have_text("Leave it all alone.")


def test_a_run_stays_its_prompts_and_is_stored_once_through_reloads(page):
    example(page, "01-words")
    button(page, "Add").click()
    button(page, "Add red cross").click()
    write(page, f"Do not move anything {uuid.uuid4().hex[:4]}.")
    run(page, "Unscored")
    reload(page)
    expect(page.locator(".player .badge")).to_have_text("Unscored")
    assert "has changed" not in page.locator(".player").inner_text()
    save(page, "with its run")
    reload(page)
    button(page, "Share").click()
    ref = copied(page).rpartition("/")[2]
    button(page, "Save").click()
    expect(page.locator(".toast")).to_contain_text("saved already")
    assert [each["run"] for each in api(page, f"prompts/{ref}/runs")] == [ref]


def test_a_click_outside_a_dialog_or_closing_it_discards_nothing(page):
    button(page, "Picture").click()
    x, y = middle(page.locator(".sketch"))
    drag(page, page.locator(".sketch"), (x + 60, y + 40))
    cut_out = page.get_by_alt_text("The cut-out").get_attribute("src")
    page.mouse.click(5, 5)
    assert page.get_by_role("dialog").is_visible()
    page.keyboard.press("Escape")
    button(page, "Picture").click()
    expect(page.get_by_alt_text("The cut-out")).to_have_attribute("src", cut_out)
    page.keyboard.press("Escape")

    save(page)
    tab(page, "Library")
    button(page.get_by_role("article").first, "Details and versions").click()
    page.get_by_label("Notes", exact=True).fill(NOTES)
    page.mouse.click(5, 5)
    assert page.get_by_role("dialog").is_visible()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.go_forward()
    expect(page.get_by_label("Notes", exact=True)).to_have_value(NOTES)


def test_two_wordings_meet_the_same_tables_and_outlast_a_cell_and_a_reload(page):
    first = prompt(page)
    tab(page, "Experiments")
    button(page, "Keep, and write another").click()
    page.locator(".editor").press("End")
    page.keyboard.type(" Please.")
    button(page, "Keep it").click()
    tab(page, "Experiments")
    page.get_by_label("Layouts").fill("2.5")
    button(page, "Start").click()
    expect(page.locator(".setup .fault")).to_have_text("Give a whole number of layouts, from 1 to 500.")
    page.get_by_label("Layouts").fill("2")
    with page.expect_request("**/api/experiment") as asked:
        button(page, "Start").click()
    ours, theirs = asked.value.post_data_json["prompts"]
    assert ours["objects"] == theirs["objects"]
    expect(page.locator(".cell")).to_have_count(4)
    assert page.get_by_text("Set of layouts").count() == 0
    table = downloaded(page, button(page, "CSV"))

    page.locator(".cell").first.click()
    expect(page.locator(".player .badge:not(.live)")).to_be_visible()
    assert prompt(page) == first
    tab(page, "Experiments")
    reload(page)
    listed = page.get_by_role("region", name="Experiment", exact=True).locator(".words")
    assert ["Please" in each for each in listed.all_inner_texts()] == [False, True]
    expect(page.locator(".cell")).to_have_count(4)
    assert downloaded(page, button(page, "CSV")) == table

    button(page.locator(".results"), "Share").click()
    friend = page.context.browser.new_page()
    friend.goto(copied(page))
    expect(friend.locator(".cell")).to_have_count(4)
    friend.close()

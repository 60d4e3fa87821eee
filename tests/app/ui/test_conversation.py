"""Talking to the robot, getting in its way and taking its arm, each down to its link after a restart."""

import math

import pytest
from pages import (
    api,
    button,
    chips,
    copied,
    drag,
    in_mid_run,
    names,
    on_screen,
    opened,
    prompt,
    reload,
    told,
    written,
)
from playwright.sync_api import expect
from support import STAR, server

from vima_studio.home import Home

pytestmark = pytest.mark.slow
FREE = (0.33, -0.35)


def open_star(page):
    with page.expect_file_chooser() as chooser:
        button(page, "Open a prompt file, with any pictures that it names").click()
    chooser.value.set_files(STAR)
    expect(thing(page, "star")).to_be_visible()


def thing(page, name):
    return page.locator(f".plan .object[data-name='{name}'] polygon")


def box(page):
    return page.get_by_role("textbox", name="Follow-up")


def settled(page, follow_ups):
    expect(page.locator(".steps .said")).to_have_count(follow_ups)
    expect(page.locator(".outcome .badge:not(.live)")).to_be_visible()


def story(page):
    return page.locator(".steps li").all_inner_texts()


def converse(page):
    button(page, "Run").click()
    button(page, "No, the other one").click()
    settled(page, 1)
    box(page).click()
    page.keyboard.type("Rotate the ")
    thing(page, "star").click()
    page.keyboard.type(" 90 degrees.")
    reload(page)
    assert chips(box(page)) == ["star"]
    box(page).press("Enter")
    settled(page, 2)

    button(page, "Say something else as follow-up 2").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("Do not move @sta")
    page.keyboard.press("Tab")
    page.keyboard.type(".")
    button(page, "Give it a goal").click()
    page.get_by_label("Condition", exact=True).select_option("idle")
    button(page, "Add the condition").click()
    button(page, "Close").click()
    button(page, "Say this instead").dblclick()
    expect(page.locator(".steps .said").last).to_contain_text("Do not move")
    settled(page, 2)
    assert written(page)["turns"] == [
        {"text": "No, the other one."},
        {"text": "Do not move {star}.", "goal": [{"idle": True}]},
    ]
    page.locator(".steps .step").last.click()
    expect(page.locator(".inspector .reading")).to_contain_text("Do not move")
    button(page, "Evidence").click()
    expect(page.locator(".inspector .removals")).to_contain_text("not")
    button(page, "Overview").click()


def interfere(page):
    with in_mid_run(page):
        button(page, "Run").click()
        button(page, "Get in its way").click()
    expect(page.locator(".outcome")).to_have_text("Paused")
    drag(page, thing(page, "star"), on_screen(page, *FREE))
    button(page, "Add").click()
    button(page, "Add red round").click()
    button(page, "Step once").first.click()
    expect(page.locator(".steps .by-hand")).to_have_count(2)
    expect(page.locator(".outcome")).to_have_text("Paused")
    thing(page, "red round").press("Delete")
    button(page, "Go on").first.click()
    settled(page, 0)
    expect(page.locator(".outcome .badge")).to_have_text("Success")
    moved, added, removed = written(page)["events"]
    assert (moved["after"], moved["move"], added["add"]) == (1, "star", "red round")
    assert (math.dist(moved["to"], FREE) < 0.02, removed) == (True, {"after": 2, "remove": "red round"})
    assert "red round" not in names(page)


def demonstrate(page):
    button(page, "Take the arm").click()
    drag(page, thing(page, "bowl"), on_screen(page, *FREE))
    told(page, "A bowl is fixed")
    for count, to in enumerate((FREE, (0.5, 0.25)), 1):
        drag(page, thing(page, "star"), on_screen(page, *to))
        expect(page.locator(".steps .step:not(:has-text('Moving'))")).to_have_count(count)
        expect(page.locator(".outcome")).to_have_text("Paused")
    button(page, "Finish").first.click()
    settled(page, 0)
    expect(page.locator(".outcome .badge")).to_have_text("Success")


def afterwards(page):
    button(page, "Make it the prompt").click()
    told(page, "Your moves are now the prompt")
    assert prompt(page) == "Copy [frame 1] [frame 2]."
    assert written(page)["goal"] == [{"like": "frame 1"}, "then", {"like": "frame 2"}]
    button(page, "Compare with the policy").click()
    expect(page.locator(".summary")).to_contain_text("policy")


def test_each_replays_the_same_from_its_link_after_a_restart(browser, tmp_path):
    home, shared = Home(tmp_path), {}
    with server(home) as served:
        for act in (converse, interfere, demonstrate):
            with opened(browser, served.url) as page:
                open_star(page)
                act(page)
                button(page, "Share").click()
                ref = copied(page).rpartition("/")[2]
                shared[ref] = story(page), api(page, f"runs/{ref}")["record"]
                if act is demonstrate:
                    afterwards(page)
    with server(home) as served:
        for ref, (lines, record) in shared.items():
            with opened(browser, served.url, f"/?p={ref}", owner=False) as page:
                settled(page, len(record["turns"][1:]))
                assert story(page) == lines
                if record["policy"] != "Person":
                    again = api(page, "run?video=false", record["document"])["run"]
                    assert api(page, f"runs/{again}")["record"] == record
                page.goto(f"{served.url}/p/{ref}")
                expect(page.locator(".told")).to_have_count(len(record["steps"]))
                expect(page.locator("li.turn")).to_have_count(len(record["turns"][1:]))
                expect(page.locator("li.event")).to_have_count(len(record["events"]))
                page.locator(".told").last.click()
                if record["decisions"]:
                    expect(page.locator(".inspector h2")).to_have_text(f"Step {len(record['steps'])}")


def test_a_drag_in_mid_run_pauses_it_and_leaves_the_start_alone(page):
    open_star(page)
    before = written(page)
    with in_mid_run(page):
        button(page, "Run").click()
        button(page, "Get in its way").wait_for()
        drag(page, thing(page, "star"), on_screen(page, *FREE))
    expect(page.locator(".outcome")).to_have_text("Paused")
    drag(page, thing(page, "star"), on_screen(page, 0.65, -0.35))
    expect(page.locator(".screen .still")).to_be_visible()
    assert written(page) == before
    button(page, "Go on").first.click()
    settled(page, 0)
    expect(page.locator(".table h2")).to_contain_text("at the start")


def test_a_reload_tells_of_a_cut_run_and_shows_a_conversation_at_its_end(page):
    open_star(page)
    button(page, "Run").click()
    button(page, "Undo that").wait_for()
    with in_mid_run(page):
        button(page, "Undo that").click()
        button(page, "Get in its way").wait_for()
        reload(page)
    button(page, "Run again").click()
    settled(page, 1)
    reload(page)
    settled(page, 1)
    timeline = page.get_by_label("Timeline")
    expect(timeline).to_have_value(timeline.get_attribute("max"))


def test_a_reload_keeps_a_change_of_the_table_that_was_not_yet_sent(page):
    open_star(page)
    button(page, "Run").click()
    button(page, "Undo that").wait_for()
    box(page).click()
    drag(page, thing(page, "heart"), on_screen(page, *FREE))
    expect(page.locator(".screen .still")).to_be_visible()
    reload(page)
    expect(page.locator(".screen .still")).to_be_visible()
    button(page, "Undo that").click()
    settled(page, 1)
    expect(page.locator(".steps .by-hand")).to_have_count(1)

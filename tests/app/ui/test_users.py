"""What a newcomer, a researcher and a lecturer come to do, in real Chromium."""

import csv
import io
import re
import zipfile

import pytest
from pages import (
    HOSTILE,
    PAINTED,
    button,
    chips,
    copied,
    downloaded,
    example,
    names,
    prompt,
    run,
    save,
    tab,
    write,
)
from PIL import Image
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_a_newcomer_runs_swaps_a_chip_and_shares_the_link(browser, url, page):
    run(page, "Success")
    (other,) = set(names(page)) - set(chips(page.locator(".editor")))
    page.locator(".editor .chip").first.click()
    button(page, f"Insert {other}").click()
    run(page, "Unscored")
    assert chips(page.locator(".steps"))[0] == other
    button(page, "Share").click()

    friend = browser.new_page()
    friend.goto(copied(page))
    friend.wait_for_function("document.querySelector('video').currentTime > 0.2")
    assert chips(friend.locator(".told")) == chips(page.locator(".steps"))
    friend.get_by_role("link", name="Open in the studio").click()
    expect(friend.locator(".screen video")).to_be_visible()
    assert prompt(friend) == prompt(page)
    friend.close()


def test_a_researcher_finds_why_a_prompt_fails_and_mends_it(page):
    example(page, "01-words")
    write(page, "Put the yellow star in the bowl.")
    button(page, "Keep it").click()  # the goal is still for the red one
    tab(page, "Experiments")
    page.get_by_label("Layouts").fill("50")
    button(page, "Start").click()
    expect(page.locator(".results").get_by_role("status")).to_have_text("Finished 50 runs")
    expect(page.locator(".score")).to_contain_text("0 of 50 · 95% interval 0% to 7% · reading 50")
    rows = list(csv.DictReader(io.StringIO(downloaded(page, button(page, "CSV")).decode("utf-8-sig"))))
    assert [(row["layout"], row["verdict"]) for row in rows] == [(f"{n + 1}", "failure") for n in range(50)]

    button(page, "Layout 7: failure, reading").click()
    expect(page.locator(".blame")).to_contain_text("reading went wrong at step 1")
    expect(page.locator(".player .fault").first).to_have_text(re.compile(r"star is \d+ cm outside bowl"))
    assert page.locator(".player .fault").first.inner_text() in rows[6]["faults"]
    expect(page.locator(".inspector h2")).to_have_text("Step 1")
    button(page, "Evidence").click()
    expect(page.locator(".removal")).to_have_count(8)
    assert chips(page.locator(".options"))[0] == "yellow star"

    write(page, "Put the red star in the bowl.")
    run(page, "Success")
    tab(page, "Compare")
    expect(page.locator(".comparison mark")).to_have_text(["yellow", "red"])
    expect(page.locator(".comparison .summary")).to_have_text(
        "They differ in words, and part ways at step 1."
    )
    page.locator(".comparison").get_by_label("Timeline").fill("25")
    times = page.locator(".comparison video").evaluate_all(
        "all => all.map(each => each.currentTime.toFixed(1))"
    )
    assert times == ["1.0", "1.0"]
    picture = Image.open(io.BytesIO(downloaded(page, page.locator(".comparison .snapshot"))))
    assert len(set(picture.resize((200, 100)).tobytes())) > 100


def test_a_lecturer_builds_a_collection_and_presents_it_offline(browser, url, page, tmp_path):
    for name, title in (("01-words", "Week 1"), ("10-not", HOSTILE)):
        example(page, name)
        run(page, "Success")
        page.get_by_label("Title", exact=True).fill(title)
        save(page, "with its run")
    tab(page, "Library")
    button(page.get_by_role("article", name="Week 1"), "Fork").click()
    expect(page.locator(".screen video")).to_be_visible()
    expect(page.locator(".editor")).to_contain_text("red star")
    write(page, "Put the red heart in the bowl.")
    run(page, "Failure")  # the goal of one's own prompt stays
    page.get_by_label("Title", exact=True).fill("Week 2")
    save(page, "with its run")

    tab(page, "Library")
    fork = page.get_by_role("article", name="Week 2")
    expect(fork).to_contain_text("a fork")
    button(fork, "Details and versions").click()
    page.get_by_label("Notes", exact=True).fill(f"Ask why. {HOSTILE}")
    button(page, "Save as a new version").click()
    expect(page.locator(".diff .after mark")).to_contain_text("Ask why.")
    page.keyboard.press("Escape")
    button(page.get_by_role("article", name=HOSTILE).first, "Add to a collection").click()
    page.get_by_label("New collection").fill("Lecture")
    page.keyboard.press("Enter")
    expect(button(page, "The collection Lecture")).to_contain_text("1 prompt")
    button(fork, "Add to a collection").click()
    button(page, "Lecture").click()
    expect(button(page, "The collection Lecture")).to_contain_text("2 prompts")
    button(page, "The collection Lecture").click()
    lecture = page.get_by_role("region", name="Lecture")
    expect(lecture.get_by_text("Pinned run")).to_have_count(2)
    button(lecture, "Move Week 2 up").click()
    expect(lecture.get_by_role("listitem").first).to_contain_text("red heart")

    (offline := tmp_path / "lecture.html").write_bytes(downloaded(page, button(lecture, "Offline copy")))
    zipfile.ZipFile(io.BytesIO(downloaded(page, button(lecture, "Site")))).extractall(tmp_path)
    button(lecture, "Copy link").click()
    for address in (copied(page), offline.as_uri(), (tmp_path / "index.html").as_uri()):
        slides = browser.new_context(offline=address.startswith("file:")).new_page()
        slides.goto(address)
        shown = slides.locator("section:visible")
        expect(shown.locator(".notes")).to_have_text(f"Ask why. {HOSTILE}")
        slides.wait_for_function("document.querySelector('video').currentTime > 0.2")
        slides.wait_for_function(PAINTED, arg=shown.locator(".inspector canvas").first.element_handle())
        button(shown, "Attention").click()
        expect(shown.locator(".token").first).to_have_text("Put")
        shown.locator("video").click()
        slides.keyboard.press("ArrowRight")
        expect(shown.locator("h2").first).to_have_text(HOSTILE)
        slides.context.close()


def test_the_inspector_asks_the_policy_again(page):
    example(page, "12-frames")
    run(page, "Success")
    expect(page.locator(".marks i")).to_have_count(6)
    page.locator(".step").nth(2).click()
    button(page, "Attention").click()
    weights = "all => all.map(each => each.style.cssText).join()"
    pooled = page.locator(".token").evaluate_all(weights)
    button(page, "Layer 3, head 2").click()
    assert page.locator(".token").evaluate_all(weights) != pooled
    expect(page.locator(".past figure")).to_have_count(2)

    button(page, "Detections").click()
    expect(page.locator(".sights .crop")).to_have_count(4)
    assert chips(page.locator(".instead")) == ["cross", "bowl"]
    page.get_by_label("Masks of this step").select_option("simulator")
    expect(page.locator(".now .crop")).to_have_text(["1.00"] * 4)
    expect(page.locator(".instead")).to_contain_text("It still decides")
    button(page, "Hide detection 4 on the table").click()  # the cross
    expect(page.locator(".instead")).to_contain_text("It now decides")

    page.get_by_label("Camera", exact=True).select_option("side")
    page.get_by_label("Speed").select_option("2")
    page.wait_for_function(
        "v => v.readyState > 1 && v.src.includes('side') && v.playbackRate == 2",
        arg=page.locator(".screen video").element_handle(),
    )
    film = Image.open(io.BytesIO(downloaded(page, button(page, "GIF"))))
    assert (film.width, film.height > 360, film.n_frames > 50) == (640, True, True)


def test_an_experiment_with_two_prompts_and_policies_can_be_cancelled(page):
    tab(page, "Experiments")
    button(page, "Keep, and write another").click()
    example(page, "01-words")
    tab(page, "Experiments")
    page.get_by_role("group", name="Policies").get_by_label("scripted expert").check()
    page.get_by_label("Layouts").fill("500")
    button(page, "Start").dblclick()
    expect(page.locator(".series").nth(3).locator(".cell").nth(1)).to_be_visible()
    button(page, "Cancel").click()
    expect(page.locator(".results").get_by_role("status")).to_have_text(
        re.compile(r"Stopped after \d+ of 2,000 runs")
    )
    assert downloaded(page, button(page, "CSV")).count(b"\n") == page.locator(".cell").count() + 1
    tab(page, "Studio")
    run(page, "Success")

"""What is saved, shared, downloaded and said is what is on show. In real Chromium."""

import io
import re
import uuid

from pages import (
    api,
    as_file,
    button,
    copied,
    disturb,
    downloaded,
    drag,
    example,
    on_screen,
    prompt,
    save,
    tab,
    told,
    write,
    written,
)
from PIL import Image
from playwright.sync_api import expect
from support import STAR, client_of, document


def shared(page):
    button(page, "Share").click()
    return api(page, f"prompts/{copied(page).rpartition('/')[2]}")


def reopen(page, title):
    tab(page, "Library")
    page.get_by_role("article", name=title).locator(".opens").click()
    expect(page.locator(".editor")).to_be_visible()


def test_an_earlier_version_is_shared_and_saved_as_it_is_shown(url, page):
    first = api(page, "prompts", {"prompt": document(text="The first words.").model_dump(mode="json")})
    later = {"prompt": document(text="Later words.").model_dump(mode="json")}
    api(page, f"prompts/{first['id']}", later, "PUT")
    page.goto(f"{url}/?p={first['version']}")
    expect(page.locator(".editor")).to_have_text("The first words.")
    assert shared(page)["text"] == "The first words."
    assert api(page, f"prompts/{first['id']}")["text"] == "Later words."
    save(page, "as version 3")
    assert api(page, f"prompts/{first['id']}")["text"] == "The first words."

    api(page, f"prompts/{first['id']}", method="DELETE")
    link = shared(page)
    assert (link["id"], link["deleted"], link["visibility"]) == (first["id"], False, "link")

    page.goto(f"{url}/?p={first['version']}&do=fork")
    expect(page.locator(".editor")).to_have_text("The first words.")
    write(page, "A fork whose source is gone.")
    api(page, f"prompts/{first['id']}", method="DELETE")
    api(page, "bin", method="DELETE")
    assert shared(page)["text"] == "A fork whose source is gone."


def test_a_files_title_and_a_kept_goal_outlast_edits(page):
    chooser, title = page.locator(".keeping input[type=file]"), f"Title {uuid.uuid4().hex[:6]}"
    content = re.sub(rb"(?m)^title:.*", b"", STAR.read_bytes()) + f"\ntitle: {title}\n".encode()
    chooser.set_input_files(as_file("a.yaml", content))
    expect(page.locator(".plan .object")).to_have_count(4)
    drag(page, button(page, "Insert star"), on_screen(page, 0.32, -0.4))
    assert written(page)["title"] == title
    chooser.set_input_files(as_file("bad.yaml", content.replace(b"0.45", b"4.5")))
    told(page, "bad.yaml: objects.star.at")
    assert prompt(page) == "Put the [star] into the [bowl]."

    save(page)
    example(page, "10-not")
    reopen(page, title)
    page.locator(".editor").press("End")
    page.keyboard.type(" Now.")
    assert written(page)["goal"] == [{"inside": ["star", "bowl"]}]


def test_a_goal_waits_for_an_object_that_is_taken_off(page):
    example(page, "01-words")
    write(page, "Put @red star\n in the bowl")
    button(page, "Keep it").click()
    button(page, "Insert star").press("Delete")
    expect(page.locator(".composer .advice")).to_contain_text("star is not on the table")
    assert "on hold" in page.locator(".goal").inner_text()
    button(page, "Add it").click()
    expect(page.locator(".composer .advice")).to_be_empty()
    assert written(page)["goal"] == [{"inside": ["star", "bowl"]}]


def test_the_screen_the_steps_and_the_detections_show_what_is_so(page):
    example(page, "01-words")
    button(page, "Run").dblclick()
    expect(page.locator(".player .badge:not(.live)")).to_have_text("Success")
    waiting = []
    page.route("**/video.mp4?*", lambda route: waiting.append(route))
    page.get_by_label("Camera", exact=True).select_option("top")
    expect(page.locator(".screen")).to_contain_text("Filming from the top camera")
    picture = Image.open(io.BytesIO(downloaded(page, page.locator(".player .snapshot"))))
    assert len(set(picture.crop((100, 380, 900, 600)).tobytes())) < 6  # no table in it
    page.route("**/video.mp4?*", lambda route: route.abort())
    waiting.pop().abort()
    expect(page.locator(".screen").get_by_role("alert")).to_contain_text("cannot be reached")
    page.get_by_label("Camera", exact=True).select_option("front")

    drag(page, button(page, "Insert heart"), on_screen(page, 0.3, -0.4))
    expect(page.locator(".screen")).to_contain_text("The table that Run would begin on")
    before = page.locator(".still").get_attribute("src")
    drag(page, button(page, "Insert heart"), on_screen(page, 0.3, 0.4))
    expect(page.locator(".still")).not_to_have_attribute("src", before)
    button(page, "Play").click()
    expect(page.locator(".screen")).to_contain_text("A run on an earlier table")

    page.add_style_tag(content=".step { min-height: 180px }")  # two rows fill the list
    page.locator(".steps").evaluate("list => list.scrollTop = 0")
    page.get_by_label("Timeline").press("End")
    expect(page.locator(".step[aria-current=true]")).to_contain_text("Chose to stop")
    expect(page.locator(".step").last).to_be_in_viewport(ratio=0.95)
    hidden = page.locator(".steps").evaluate("list => list.scrollHeight - list.clientHeight")
    picture = Image.open(io.BytesIO(downloaded(page, page.locator(".player .snapshot"))))
    assert hidden > 0
    assert picture.height / 2 >= page.locator(".player").bounding_box()["height"] + hidden - 2

    page.get_by_label("Timeline").press("Home")
    button(page, "Detections").click()
    disturb(page, "failed", "what-if")
    button(page, "Hide detection 1 on the table").click()
    expect(page.locator(".detections").get_by_role("alert")).to_be_visible()
    expect(page.locator(".now .crop")).to_have_count(5)
    disturb(page)
    expect(page.locator(".instead")).to_contain_text(" decides")


def test_the_page_tells_when_the_server_is_back_and_when_the_session_has_ended(page):
    disturb(page, "failed")
    button(page, "Save").click()
    expect(page.get_by_text("cannot be reached").first).to_be_visible()
    disturb(page)
    expect(page.get_by_text("cannot be reached")).to_have_count(0)
    told(page, "The server is back")

    page.context.clear_cookies()
    button(page, "Save").click()
    expect(page.locator(".masthead")).to_contain_text("Sign in")
    button(page.locator(".toast"), "Sign in").click()
    expect(page.get_by_role("dialog", name="Sign in")).to_be_visible()


def test_a_slide_without_a_run_has_its_picture_offline(browser, url, tmp_path):
    owner = client_of(url)
    entry = owner.post("/api/prompts", json={"prompt": document().model_dump(mode="json")}).json()
    made = owner.post("/api/collections", json={"title": "No runs", "prompts": [entry["id"]]}).json()
    (copy := tmp_path / "copy.html").write_bytes(owner.get(f"/c/{made['id']}?offline=true").content)
    slides = browser.new_context(offline=True).new_page()
    slides.goto(copy.as_uri())
    expect(slides.get_by_alt_text("The robot at this prompt's table")).to_have_js_property(
        "naturalWidth", 1200
    )
    slides.context.close()

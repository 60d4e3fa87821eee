"""Writing prompts in real Chromium: the editor, the table, frames, own pictures and goals."""

import pytest
from pages import (
    HOSTILE,
    as_file,
    button,
    chips,
    downloaded,
    drag,
    drawing,
    example,
    middle,
    names,
    on_screen,
    opened,
    prompt,
    run,
    tab,
    told,
    write,
    written,
)
from playwright.sync_api import expect


@pytest.fixture(scope="module")
def one_page(browser, url):
    with opened(browser, url) as page:
        yield page


@pytest.fixture
def page(one_page):
    """Loading Gradio takes longer than most of these tests."""
    one_page.keyboard.press("Escape")
    button(one_page, "Blank").click()
    example(one_page, "01-words")
    return one_page


def test_chips_come_by_name_and_by_drag_and_can_be_reordered(page):
    write(page, "Put @yel")
    expect(page.get_by_role("listbox", name="Objects and frames").get_by_role("option")).to_have_text(
        ["yellow star"]
    )
    page.keyboard.type("\n in @heart")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Tab")
    assert prompt(page) == "Put [yellow star] in [red heart]"
    x, y = middle(page.locator(".editor"))
    drag(page, button(page, "Insert bowl"), (x + 200, y))
    assert prompt(page) == "Put [yellow star] in [red heart] [bowl]"
    drag(page, page.locator(".editor .chip").first, (x + 200, y))
    assert prompt(page) == "Put in [red heart] [bowl] [yellow star]"
    page.locator(".editor .chip").first.hover()
    expect(page.locator(".plan .lit")).to_have_attribute("data-name", "red heart")


def test_the_table_is_edited_without_the_server(page):
    page.route("**/*", lambda route: None if route.request.method == "POST" else route.continue_())
    drag(page, button(page, "Insert star"), on_screen(page, 0.39, 0.03))
    assert names(page)[-1] == "star"
    drag(page, page.locator(".knob.turn"), on_screen(page, 0.38, 0.2))
    drag(page, page.locator(".knob.resize"), on_screen(page, 0.7, 0.02))
    page.unroute_all(behavior="ignoreErrors")
    button(page, "Insert red heart").click(button="right")
    button(page, "Change the texture").click()
    button(page, "tiger").click()
    button(page, "Insert yellow star").press("Delete")
    button(page, "Add").click()
    button(page, "purple").click()
    button(page, "Add purple pan").click()
    page.get_by_label("Tool", exact=True).select_option("spatula")

    saved = written(page)
    assert saved["objects"]["star"] == {
        "shape": "star",
        "texture": "red",
        "at": [0.38, 0.02],
        "yaw": -90,
        "size": 1.5,
    }
    assert list(saved["objects"]) == ["bowl", "heart", "tiger heart", "star", "purple pan"]
    button(page, "Use the suction cup").click()
    expect(page.get_by_label("Tool", exact=True)).to_have_value("suction")
    page.reload()
    expect(page.locator(".plan .object")).to_have_count(5)
    assert written(page)["objects"] == saved["objects"]


def test_frames_are_captured_reordered_edited_and_followed(page):
    start = written(page)["objects"]
    write(page, "Follow these steps:")
    button(page, "Frames").click()
    for place in ((0.5, 0.3), (0.68, 0.4)):
        drag(page, button(page, "Insert star"), on_screen(page, *place))
        button(page, "Capture").click()
    button(page, "Done").click()
    button(page, "Insert frame 2").hover()
    button(page, "Move frame 2 earlier").click()
    assert prompt(page) == "Follow these steps: [frame 2] [frame 1]"
    button(page, "Insert frame 2").hover()
    button(page, "Edit frame 2").click()
    drag(page, button(page, "Insert star"), on_screen(page, 0.68, -0.4))
    button(page, "Done").click()
    assert written(page)["objects"] == start
    run(page, "Unscored")
    assert chips(page.locator(".steps")) == ["star", "star", "bowl"]

    button(page, "Take the table after step 1 as a frame").click()
    expect(page.locator(".editor .chip")).to_have_count(3)
    assert written(page)["frames"]["frame 3"]["star"]["at"] == pytest.approx([0.68, -0.4], abs=0.02)


def test_camera_pictures_are_a_frame_and_a_photo_is_not(page):
    run(page, "Success")
    page.locator(".step").last.click()
    button(page, "Detections").click()
    cameras = downloaded(page, button(page, "Download both camera pictures"))
    write(page, "Make it look like")
    button(page, "Frames").click()
    upload = page.locator(".tray input[type=file]")
    upload.set_input_files(as_file("room.jpg", drawing("jpeg")))
    told(page, "A frame is the two camera pictures")
    upload.set_input_files(as_file("cameras.png", cameras))
    expect(page.locator(".editor .chip")).to_have_count(1)
    run(page, "Unscored")
    assert chips(page.locator(".steps")) == ["star", "bowl"]


def test_an_own_picture_becomes_an_object_with_a_goal(page):
    write(page, "Put")
    button(page, "Picture").click()
    upload = page.locator("dialog input[type=file]")
    for content, words in (
        (drawing()[:400], "cut short"),
        (b"words", "not a PNG"),
        (drawing(size=(1, 1)), "Nothing"),
    ):
        upload.set_input_files(as_file("a.png", content))
        expect(page.locator("dialog").get_by_role("alert")).to_contain_text(words)
        expect(button(page, "Add to the table")).to_be_disabled()
    upload.set_input_files(as_file("house.jpg", drawing("jpeg")))
    expect(page.get_by_alt_text("The cut-out")).to_be_visible()
    page.get_by_label("Name", exact=True).fill(HOSTILE)
    button(page, "Add to the table").click()
    page.keyboard.type(" in the bowl")
    name = HOSTILE.replace("{", "").replace("}", "")
    assert prompt(page) == f"Put [{name}] in the bowl"

    button(page, "Set a goal").click()
    for group, choice in (("Object", name), ("Other object", "bowl")):
        button(page.get_by_role("group", name=group, exact=True), choice).click()
    button(page, "Add the condition").dblclick()
    expect(page.locator(".rules .chip")).to_have_count(2)
    page.keyboard.press("Escape")
    page.locator(".editor").press("End")
    page.keyboard.type(", please")
    run(page, "Success")


def test_a_picture_can_be_drawn_or_pasted(page):
    button(page, "Picture").click()
    x, y = middle(page.locator(".sketch"))
    drag(page, page.locator(".sketch"), (x + 60, y + 40))
    button(page, "Add to the table").click()
    assert names(page)[-1] == "drawing"
    copy = """bytes => navigator.clipboard.write([
        new ClipboardItem({'image/png': new Blob([new Uint8Array(bytes)], {type: 'image/png'})})])"""
    page.evaluate(copy, list(drawing(ground=None)))
    page.keyboard.press("ControlOrMeta+v")
    expect(page.get_by_alt_text("The cut-out")).to_be_visible()


def test_text_past_a_limit_is_refused_at_once(page):
    for text, words in (("word " * 300, "1,500 characters"), ("{star}" * 33, "32 chips")):
        page.evaluate("text => navigator.clipboard.writeText(text)", text)
        page.locator(".editor").press("ControlOrMeta+v")
        told(page, words)
    page.keyboard.insert_text("word " * 300)
    told(page, "1,500 characters")
    assert prompt(page) == "Put the red star in the bowl."


def test_the_main_path_works_by_keyboard(page):
    write(page, "Put")
    while page.evaluate("document.activeElement.ariaLabel") != "Insert heart":
        page.keyboard.press("Tab")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    page.keyboard.type(" into @bowl\n")
    run(page, "Unscored")
    assert chips(page.locator(".steps")) == ["heart", "bowl"]


def test_another_browser_sees_neither_the_draft_nor_its_run(browser, url, page):
    write(page, "Do not move my secret.")
    run(page, "Unscored")
    with opened(browser, url) as other:
        assert "secret" not in other.locator("#vima").text_content()
        tab(other, "Compare")
        expect(other.locator(".comparison .empty")).to_contain_text("Run a prompt")

"""The free camera and the overlay, in real Chromium, and marking a thing on a busy background."""

import base64
import io

import numpy as np
import pytest
from pages import (
    as_file,
    button,
    chips,
    downloaded,
    drag,
    drawing,
    example,
    middle,
    names,
    opened,
    run,
    write,
)
from PIL import Image
from playwright.sync_api import expect

from vima_core.runs.record import RunRecord
from vima_core.runs.replay import moments_of
from vima_core.world.render.display import SceneRenderer
from vima_core.world.render.orbit import camera_of

STATE = """async () => {
  const {store} = await import(document.querySelector('link[href$="state/store.js"]').href);
  const {playback, run} = store.get();
  return {...playback, ref: run?.ref};
}"""
SMALL = (160, 90)


def camera(page):
    return camera_of(page.evaluate(STATE)["camera"])


def drawn(page):
    expect(page.locator(".stage")).to_have_css("opacity", "1")
    uri = page.locator(".stage").evaluate("c => new Promise(requestAnimationFrame).then(() => c.toDataURL())")
    return Image.open(io.BytesIO(base64.b64decode(uri.partition(",")[2])))


def wrong_pixels(picture, pixels):
    ours, theirs = (
        np.asarray(each.convert("RGB").resize(SMALL), int) for each in (picture, Image.fromarray(pixels))
    )
    return (np.abs(ours - theirs).max(-1) > 40).sum()


def test_a_free_camera_shows_a_live_run_and_its_replay_as_the_server_films_them(page):
    example(page, "01-words")
    page.get_by_label("Policy", exact=True).select_option("expert")
    screen = page.locator(".player .screen")
    x, y = middle(screen)
    drag(page, screen, (x + 90, y + 30))
    page.mouse.wheel(0, -100)
    page.wait_for_function(f"async () => (await ({STATE})()).camera.split(',')[2] < 1.5")
    still = drawn(page)
    button(page, "Overlay").click()

    button(page, "Run").click()
    page.wait_for_function("() => +document.querySelector('.timeline input').value > 15")
    assert wrong_pixels(drawn(page), np.asarray(still)) > 100
    with page.expect_response("**/page/motion/*") as motion:
        expect(page.locator(".player .badge").first).to_have_text("Success")
    motion.value.finished()

    page.get_by_label("Timeline").fill("45")
    lens, ref = camera(page), page.evaluate(STATE)["ref"]
    assert (lens.azimuth < -30, lens.elevation > 35) == (True, True)
    record = RunRecord.model_validate(
        page.evaluate("ref => fetch(`/api/runs/${ref}`).then(r => r.json())", ref)["record"]
    )
    moments = list(moments_of(record))
    renderer = SceneRenderer(moments[0].scene, "suction", lens)
    shown = drawn(page)
    assert wrong_pixels(shown, renderer.draw(*moments[45])) < 25
    assert wrong_pixels(shown, renderer.draw(*moments[25])) > 100

    box = screen.bounding_box()
    for kind, at in (("pick", record.steps[0].pose0), ("place", record.steps[0].pose1)):
        column, row, _, w = lens.matrix @ (*at, 0.03, 1)
        expected = np.array([column, row]) / w * box["width"] / 640 + (box["x"], box["y"])
        assert middle(page.locator(f".overlay .{kind} .spot")) == pytest.approx(expected, abs=2)

    drag(page, screen, (x - 40, y))
    assert not page.evaluate(STATE)["playing"]  # a drag is no click
    with page.expect_request("**/video.mp4?*") as asked:
        page.route("**/video.mp4?*", lambda route: route.fulfill(body="film"))
        assert downloaded(page, button(page, "720p")) == b"film"
    assert f"camera={camera(page).azimuth:g}%2C" in asked.value.url
    button(page, "Reset the view").click()
    expect(page.locator(".stage")).to_have_count(0)


@pytest.mark.slow
def test_the_overlay_tells_the_attention_that_the_inspector_does(page):
    example(page, "01-words")
    run(page, "Success")
    page.get_by_label("Timeline").fill("3")
    button(page, "Overlay").click()
    expect(page.locator(".overlay .ring")).to_have_count(len(names(page)))
    figure = page.locator("figure", has_text="Attended to")
    assert sorted(page.locator(".overlay .share").all_text_contents()) == sorted(
        figure.locator(".tag").all_text_contents()
    )


def test_two_fingers_zoom_and_keys_orbit(browser, url):
    with opened(browser, url, viewport={"width": 390, "height": 720}, has_touch=True, is_mobile=True) as page:
        screen = page.locator(".player .screen")
        screen.scroll_into_view_if_needed()
        (x, y), fingers = middle(screen), page.context.new_cdp_session(page)
        for step in range(7):
            points = [{"x": x + side * (30 + 8 * step), "y": y, "id": side + 1} for side in (-1, 1)]
            fingers.send(
                "Input.dispatchTouchEvent",
                {"type": "touchMove" if step else "touchStart", "touchPoints": points},
            )
        fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        drawn(page)
        assert camera(page).width == pytest.approx(1.5 * 30 / 78, rel=0.15)
        for _ in range(8):
            screen.press("ArrowDown")
        assert camera(page).elevation == 89
        screen.press("Home")
        expect(page.get_by_label("Camera", exact=True)).to_have_value("front")


@pytest.mark.slow
def test_a_marked_thing_becomes_an_object_whose_chip_is_offered(page):
    ground = np.random.default_rng(0).integers(0, 255, (24, 30, 3), np.uint8)
    busy, house = Image.fromarray(ground).resize((300, 240)), Image.open(io.BytesIO(drawing(ground=None)))
    busy.paste(house, mask=house)
    busy.save(file := io.BytesIO(), "png")
    button(page, "Picture").click()
    page.locator("dialog input[type=file]").set_input_files(as_file("toy house.png", file.getvalue()))
    expect(page.locator(".cutout")).to_contain_text("Drag a rough box")
    box = page.get_by_alt_text("Your picture").bounding_box()
    page.mouse.move(box["x"] + 0.22 * box["width"], box["y"] + 0.1 * box["height"])
    page.mouse.down()
    page.mouse.move(box["x"] + 0.8 * box["width"], box["y"] + 0.9 * box["height"], steps=4)
    page.mouse.up()
    expect(page.get_by_alt_text("The cut-out")).to_be_visible()
    button(page, "Add to the table").click()

    write(page, "Turn the House around.")
    button(page, "Use its chip").click()
    expect(page.locator(".editor")).to_have_text("Turn the  around.")
    assert chips(page.locator(".editor")) == ["toy house"]
    expect(button(page, "Use its chip")).to_have_count(0)

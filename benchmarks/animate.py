"""Records the README's animation, and the picture of docs/studio.md, from the real page in Chromium.

Give it the address of a running server.
"""

import base64
import io
import shutil
import sys
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageDraw
from playwright.sync_api import Locator, Page, expect, sync_playwright

_DOCS = Path(__file__).parents[1] / "docs"
_SCALE, _RATE = 0.7, 10

Point = tuple[float, float]


def perform(page: Page, pointer: list[Point]) -> None:
    def glide(target: Locator, by: Point = (0, 0)) -> None:
        box = target.bounding_box()
        assert box
        (x, y), to = pointer[0], (box["x"] + box["width"] / 2 + by[0], box["y"] + box["height"] / 2 + by[1])
        for step in range(1, 11):
            pointer[0] = x + (to[0] - x) * step / 10, y + (to[1] - y) * step / 10
            page.mouse.move(*pointer[0])
            page.wait_for_timeout(25)

    def click(name: str) -> None:
        glide(page.get_by_role("button", name=name, exact=True))
        page.mouse.click(*pointer[0])

    page.locator(".editor").click()
    page.keyboard.type("Put", delay=35)
    click("Insert star")
    page.keyboard.type(" in the bowl.", delay=35)
    click("Run")
    click("Get in its way")
    expect(page.locator(".outcome")).to_have_text("Paused", timeout=30_000)
    glide(star := page.get_by_role("button", name="Insert star"))
    page.mouse.down()
    glide(star, (-300, 40))
    page.mouse.up()
    click("Go on")
    glide(page.get_by_role("textbox", name="Follow-up"))
    page.mouse.click(*pointer[0])
    page.keyboard.type("Now stack the stripy one on", delay=35)
    click("Insert block")
    page.keyboard.type(".")
    click("Send")
    expect(page.locator(".said")).to_be_visible()
    expect(page.locator(".outcome .badge:not(.live)")).to_be_visible(timeout=30_000)
    page.wait_for_timeout(600)


def main() -> None:
    pointer, shots = [(700.0, 300.0)], list[tuple[float, str, Point]]()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.goto(sys.argv[1])
        expect(page.locator(".editor .chip")).to_have_count(2)
        page.get_by_label("Wording example").select_option("02-words-and-pictures")
        expect(page.locator(".editor")).to_contain_text("stripy")
        page.locator(".editor").press("ControlOrMeta+a")
        page.keyboard.press("Backspace")
        page.wait_for_timeout(1500)
        session = page.context.new_cdp_session(page)

        def keep(frame: dict[str, Any]) -> None:
            shots.append((frame["metadata"]["timestamp"], frame["data"], pointer[0]))
            session.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

        session.on("Page.screencastFrame", keep)
        session.send("Page.startScreencast", {"format": "png"})
        perform(page, pointer)
        session.send("Page.stopScreencast")
        page.get_by_label("Timeline").fill("95")
        page.wait_for_timeout(800)
        page.screenshot(path=_DOCS / "studio.png")

    frames = []
    for tick in range(round((shots[-1][0] - shots[0][0]) * _RATE) + 2 * _RATE):
        _, data, (x, y) = [shot for shot in shots if shot[0] <= shots[0][0] + tick / _RATE][-1]
        frame = Image.open(io.BytesIO(base64.b64decode(data))).convert("RGB")
        ImageDraw.Draw(frame).polygon(
            [(x, y), (x, y + 24), (x + 7, y + 18), (x + 17, y + 17)], "black", "white", 2
        )
        frames.append(
            frame.resize(
                (round(frame.width * _SCALE), round(frame.height * _SCALE)), Image.Resampling.LANCZOS
            )
        )
    sample = Image.fromarray(np.vstack([np.asarray(frame) for frame in frames[:: 2 * _RATE]]))
    palette = sample.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(_DOCS / "studio.gif", save_all=True, append_images=rest, duration=1000 // _RATE, loop=0)


if __name__ == "__main__":
    main()

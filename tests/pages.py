"""What the browser tests share."""

import io
import re
from contextlib import contextmanager
from urllib.parse import urljoin

import yaml
from PIL import Image, ImageDraw
from playwright.sync_api import expect
from support import owner_link

expect.set_options(timeout=60_000)

HOSTILE = "<img src=x onerror=alert(1)> ${6*7} {{7*7}}"
PAINTED = "c => new Set(c.getContext('2d').getImageData(0, 0, c.width, c.height).data).size > 30"
_NETWORK = """
const original = fetch;
window.fetch = async (path, options) => {
  const kind = `${path}`.includes(window.trouble?.path) && window.trouble.kind;
  if (kind === "failed") throw new TypeError("Failed to fetch");
  const answer = await original(path, options);
  if (kind === "slow") await new Promise((done) => setTimeout(done, 500));
  if (kind === "lost") throw new TypeError("Failed to fetch");
  return answer;
};"""


@contextmanager
def opened(browser, url, path="/?task=visual_manipulation", owner=True, **options):
    """Any script error, console error, dialog or request to another host fails the test.

    The browser logs each refusal of bad input, and that is no error of the page.
    """
    permissions = ["clipboard-read", "clipboard-write"]
    context = browser.new_context(
        **{"viewport": {"width": 1440, "height": 900}, **options}, permissions=permissions
    )
    if owner:
        context.request.get(owner_link(url), max_redirects=0)
    trouble = []

    def watch(page):
        page.on("pageerror", lambda error: trouble.append(error.stack))
        page.on("console", lambda told: _is_routine(told) or trouble.append(told.text))
        page.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda it: it.url.startswith((url, "data:", "blob:")) or trouble.append(it.url))

    context.on("page", watch)
    context.add_init_script(_NETWORK)
    try:
        yield new_tab(context, url + path)
    finally:
        context.close()
    assert trouble == []


def _is_routine(message):
    return message.type != "error" or re.search("of 40[0-49]|ERR_FAILED", message.text)


def new_tab(context, address):
    page = context.new_page()
    page.goto(address)
    expect(page.locator(".plan .object").first).to_be_attached()
    return page


def reload(page):
    page.reload()
    expect(page.locator(".editor")).to_be_attached()


def disturb(page, kind=None, path=""):
    """From now on, requests with that in their path are `slow` or `failed`, or their answers `lost`."""
    page.evaluate("trouble => window.trouble = trouble", {"kind": kind, "path": path})


@contextmanager
def in_mid_run(page):
    """A live run stays on its frame, so that it cannot end before a slow test has acted."""
    page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    yield
    page.evaluate("delete performance.now")


def told(page, words):
    """Wait for a notice, and dismiss it."""
    expect(page.locator(".toast")).to_contain_text(words)
    button(page, "Dismiss").click()


def save(page, words="Saved"):
    button(page, "Save").click()
    told(page, words)


def copied(page):
    told(page, "The link is copied")
    return page.evaluate("navigator.clipboard.readText()")


def api(page, path, data=None, method=None):
    """Ask the server directly, as the page's user."""
    address = urljoin(page.url, f"/api/{path}")
    method = method or ("POST" if data else "GET")
    answer = page.request.fetch(address, method=method, data=data, max_retries=2)  # idle connections close
    assert answer.ok, answer.text()
    return answer.json()


def written(page):
    return yaml.safe_load(downloaded(page, button(page, "Download the prompt file")))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tab(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def prompt(page):
    return page.locator(".editor").evaluate(
        "e => [...e.childNodes].map(n => n.data ?? `[${n.alt}]`).join('')"
    )


def names(page):
    return page.locator(".plan .object").evaluate_all("all => all.map(each => each.dataset.name)")


def example(page, name):
    """Load one of "Writing prompts"."""
    picker = page.get_by_label("Wording example")
    title = picker.locator(f"option[value='{name}']").text_content()
    picker.select_option(name)
    expect(page.get_by_label("Title", exact=True)).to_have_attribute("placeholder", title)


def write(page, text):
    page.locator(".editor").press("ControlOrMeta+a")
    page.keyboard.press("Backspace")
    page.keyboard.type(text)


def run(page, verdict):
    page.keyboard.press("Control+Enter")
    expect(page.locator(".player .badge.live")).to_be_visible()
    expect(page.locator(".player .badge:not(.live)")).to_be_visible()
    assert page.locator(".player .badge").inner_text() == verdict


def chips(locator):
    return locator.locator(".chip").evaluate_all("all => all.map(each => each.alt)")


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def on_screen(page, x, y):
    """Where a place on the table is."""
    script = "(plan, [x, y]) => new DOMPoint(y, x).matrixTransform(plan.getScreenCTM()).toJSON()"
    point = page.locator(".plan").evaluate(script, [x, y])
    return point["x"], point["y"]


def drag(page, locator, to):
    page.mouse.move(*middle(locator))
    page.mouse.down()
    page.mouse.move(*to, steps=6)
    page.mouse.up()


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path().read_bytes()


def as_file(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def drawing(kind="png", ground="white", size=(300, 240), **options):
    """A red house with a green roof, which points up."""
    picture, buffer = Image.new("RGBA" if ground is None else "RGB", (300, 240), ground), io.BytesIO()
    pen = ImageDraw.Draw(picture)
    pen.rectangle((100, 110, 200, 200), "red")
    pen.polygon([(85, 110), (150, 40), (215, 110)], "green")
    picture.resize(size).save(buffer, kind, **options)
    return buffer.getvalue()

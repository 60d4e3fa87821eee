"""The library and sign-in, in real Chromium."""

import io

import pytest
from pages import api, button, downloaded, example, opened, prompt, run, save, tab, write
from PIL import Image
from playwright.sync_api import expect
from support import STAR

PASSWORD = "a long password"

pytestmark = pytest.mark.slow


def test_an_author_publishes_a_collection_and_a_visitor_replays_and_runs_it(browser, url):
    with opened(browser, url) as owner:
        button(owner, "owner").click()
        owner.get_by_label("Name", exact=True).fill("Ann Lee")
        owner.get_by_label("First password").fill(PASSWORD)
        button(owner.get_by_role("dialog"), "Add").click()
        expect(owner.get_by_label("Role of Ann Lee")).to_have_value("author")

    with opened(browser, url, owner=False) as author:
        example(author, "01-words")
        button(author, "Save").click()
        author.get_by_label("Name", exact=True).fill("ann lee")
        author.get_by_label("Password").fill(PASSWORD)
        author.keyboard.press("Enter")
        expect(button(author, "Ann Lee")).to_be_visible()
        expect(author.locator(".editor")).to_contain_text("red star")
        run(author, "Success")
        author.get_by_label("Title", exact=True).fill("Ann's star")
        save(author, "with its run")
        tab(author, "Library")
        button(author.get_by_role("article", name="Ann's star"), "Add to a collection").click()
        author.get_by_label("New collection").fill("Ann's class")
        author.keyboard.press("Enter")
        button(author, "The collection Ann's class").click()
        address = url + author.get_by_role("link", name="Present").get_attribute("href")
        visitor = browser.new_context().new_page()
        assert visitor.goto(address).status == 404
        expect(visitor.locator(".about")).to_contain_text("private")
        with author.expect_response("**/standing"):
            author.get_by_label("Who can see it").select_option("public")

    visitor.goto(address)
    visitor.wait_for_function("document.querySelector('video').currentTime > 0.5")
    expect(visitor.locator(".badge")).to_have_text("Success")
    card = visitor.request.get(visitor.locator("[property='og:image']").get_attribute("content"))
    assert Image.open(io.BytesIO(card.body())).size == (1200, 630)
    visitor.get_by_role("link", name="Run again").click()
    expect(visitor.locator(".player .badge.live")).to_be_visible()
    expect(visitor.locator(".player .badge.success")).to_be_visible()
    assert prompt(visitor) == "Put the red star in the bowl."
    tab(visitor, "Library")
    expect(button(visitor, "The collection Ann's class")).to_be_visible()
    expect(button(visitor, "Import")).to_have_count(0)
    visitor.context.close()


def test_versions_the_search_the_bin_and_bundles(page):
    api(page, "bin", method="DELETE")
    example(page, "01-words")
    page.get_by_label("Title", exact=True).fill("Quokka")
    save(page, "without a run")
    write(page, "Put the yellow star in the bowl.")
    save(page, "as version 2")
    tab(page, "Library")
    button(page, "Next").click()
    expect(page.locator(".shelf-end")).to_contain_text("Page 2")
    page.get_by_label("Search", exact=True).fill("quok yell")
    expect(page.locator(".entry .name")).to_have_text(["Quokka"])

    button(page, "Details and versions").click()
    expect(page.locator(".diff mark")).to_have_text(["red", "yellow"])
    page.locator("summary").last.click()
    button(page, "Go back to this").dblclick()
    expect(page.locator("summary").first).to_contain_text("Version 3")
    bundle = downloaded(page, button(page, "Bundle"))
    button(page, "Move to the bin").click()
    button(page, "Clear the search").click()
    button(page, "Bin").click()
    expect(page.locator(".entry .name")).to_have_text(["Quokka"])
    button(page, "Empty the bin").click()
    button(page, "Delete for good").click()
    expect(page.locator(".entry")).to_have_count(0)

    files = {"a.zip": bundle, "b.yaml": STAR.read_bytes(), "c.zip": bundle[:99]}
    chooser = page.locator(".library input[type=file]")
    chooser.set_input_files([{"name": name, "mimeType": "", "buffer": each} for name, each in files.items()])
    expect(page.locator(".toast")).to_contain_text("Added 2 prompts, 4 versions. c.zip: is cut short")
    button(page, "All").click()
    page.get_by_label("Task", exact=True).select_option("twist")
    expect(page.locator(".entry .name")).to_have_text(["Twist as the examples show"])

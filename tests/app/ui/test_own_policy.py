import own_policies
import pytest
from pages import PAINTED, button, opened, run, write
from playwright.sync_api import expect
from support import STAR, client_of, server

from vima_studio.home import Home

FILE = own_policies.__file__

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    home = Home(tmp_path_factory.mktemp("home"))
    with server(home, "--policy", f"{FILE}:Tells", "--policy", f"{FILE}:Moody") as served:
        yield served.url


def test_the_inspector_shows_what_a_policy_tells_and_what_it_does_not(page):
    run(page, "Failure")  # its move is for another table
    inspector = page.locator(".inspector")
    page.locator(".step").first.click()
    expect(inspector).to_contain_text("<b>the red one</b>")
    expect(inspector.locator(".tag")).to_have_text("star 0.50")
    page.wait_for_function(PAINTED, arg=inspector.get_by_label("Heat map of attention").element_handle())
    page.locator(".step", has_text="Chose to stop").click()
    for words in ("no detections", "no attention", "no notes"):
        expect(inspector).to_contain_text(words)
    button(page, "Evidence").click()
    expect(inspector).to_contain_text("only a checkpoint")


def test_a_link_s_page_shows_what_it_told_too(page, url):
    with client_of(url) as client:
        saved = client.post("/api/run", content=STAR.read_bytes()).json()["id"]
    page.goto(f"{url}/p/{saved}")
    page.locator(".told").first.click()
    expect(page.locator(".inspector")).to_contain_text("<b>the red one</b>")


@pytest.mark.parametrize("owner", [True, False])
def test_only_the_owner_sees_a_traceback(browser, url, owner):
    with opened(browser, url, owner=owner) as page:
        page.get_by_label("Policy", exact=True).first.select_option("own_policies.py:Moody")
        write(page, "raise it")
        run(page, "Failure")
        expect(page.locator(".fault")).to_have_text("The policy raised KeyError in act.")
        assert ("a secret" in page.content()) == owner


@pytest.mark.parametrize("name", [f"{FILE}:Once", "own_policies:Once", f"{FILE}:Tells"])
def test_no_caller_can_name_a_class(url, name):
    with client_of(url) as client:
        answer = client.post("/api/run", params={"policy": name}, content=STAR.read_bytes())
    assert (answer.status_code, "has no policy" in answer.text) == (400, True)

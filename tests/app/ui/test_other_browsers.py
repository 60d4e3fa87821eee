"""Composing, running and inspecting in Firefox and WebKit, by WebDriver. `make browsers` runs these."""

import shutil

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait
from support import client_of, owner_link

pytestmark = pytest.mark.other_browsers


def on_path(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"needs {names[0]} on the PATH")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = on_path("firefox", "firefox-esr")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(on_path("geckodriver")))


def webkit():
    """It needs a display, such as that of `xvfb-run`."""
    service = webdriver.WebKitGTKService(on_path("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


class Page:
    def __init__(self, driver):
        self.driver = driver

    def until(self, check):
        wait = WebDriverWait(self.driver, 90, 0.1, [StaleElementReferenceException])
        return wait.until(lambda _: check())

    def holds(self, expression):
        return self.until(lambda: self.driver.execute_script(f"return {expression}"))

    def find(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector))

    def says(self, selector, words):
        self.until(lambda: words in self.find(selector).get_property("textContent"))

    def click(self, name):
        path = (
            f"//*[(self::button or self::a) and not(@aria-disabled) and (@aria-label='{name}' or .='{name}')]"
        )
        self.until(lambda: self.driver.find_element(By.XPATH, path)).click()

    def prompt(self):
        script = (
            "return [...arguments[0].childNodes].map(n => n.data ?? (n.alt ? `[${n.alt}]` : '')).join('')"
        )
        return self.driver.execute_script(script, self.find(".editor")).replace("\N{NO-BREAK SPACE}", " ")

    def act(self):
        return ActionChains(self.driver, duration=50)


@pytest.fixture(params=[firefox, webkit])
def page(request, url):
    with request.param() as driver:
        driver.set_window_size(1440, 1000)
        driver.get(owner_link(url))
        yield Page(driver)


def test_a_prompt_is_composed_run_inspected_saved_and_kept(page, url):
    page.find(".editor .chip")
    Select(page.find("[aria-label='Wording example']")).select_by_value("01-words")
    page.says(".editor", "red star")
    page.find(".editor").click()
    page.act().key_down(Keys.CONTROL).send_keys("a").key_up(Keys.CONTROL).send_keys(Keys.BACKSPACE).perform()
    page.act().send_keys("Put").click(page.find("[aria-label='Insert yellow star']")).perform()
    page.act().send_keys(Keys.BACKSPACE, "@red sta", Keys.ENTER, " into").perform()
    page.act().click(page.find("[aria-label='Insert bowl']")).send_keys(" now.").perform()
    assert page.prompt() == "Put [star] into [bowl] now."
    page.act().click(page.find(".editor .chip")).click(page.find("[aria-label='Insert heart']")).perform()
    assert page.prompt() == "Put [heart] into [bowl] now."
    page.act().key_down(Keys.CONTROL).send_keys("z").key_up(Keys.CONTROL).perform()
    assert page.prompt() == "Put [star] into [bowl] now."

    before = page.find("g[data-name=heart]").get_attribute("transform")
    page.act().drag_and_drop_by_offset(page.find("[aria-label='Insert heart']"), -30, -20).perform()
    assert page.find("g[data-name=heart]").get_attribute("transform") != before
    for name in ("Keep it", "Run"):
        page.click(name)
    page.says(".outcome", "Success")
    page.find(".screen video:not(.unready)")
    page.click("Play")
    page.holds(
        "(v => !v.paused && v.currentTime > 0.3 && v.currentTime < 2)(document.querySelector('video'))"
    )
    page.click("Pause")
    colours = "new Set(c.getContext('2d').getImageData(0, 0, c.width, c.height).data).size"
    page.holds(f"[...document.querySelectorAll('.figures canvas')].filter(c => {colours} > 30).length == 5")
    for view, part in (("Attention", ".heads canvas"), ("Evidence", ".removal"), ("Detections", ".crop")):
        page.click(view)
        page.find(part)
    page.click("Hide detection 1 on the table")
    page.until(lambda: "decides" in page.find(".instead").text)

    page.click("Save")
    page.says(".toast", "with its run")
    ref = page.driver.current_url.partition("p=")[2].partition("&")[0]
    assert client_of(url).get(f"/api/prompts/{ref}").json()["text"] == "Put {star} into {bowl} now."
    page.driver.refresh()
    page.says(".outcome", "Success")
    assert page.prompt() == "Put [star] into [bowl] now."
    page.driver.get(f"{url}/p/{ref}")
    page.find(".inspector .box")

"""A user does random things in two tabs, over a bad network. `make browsers` has a long run of it.

After each action nothing that was typed may be lost, and what is saved or shared must be what is on show.
"""

import os
import random
import re
import uuid
from urllib.parse import parse_qs, urlsplit

import pytest
from pages import api, button, chips, disturb, drag, names, new_tab, on_screen, reload, tab
from playwright.sync_api import expect
from support import client_of

from vima_core.prompt import parse_document

SEEDS = os.environ.get("VIMA_STUDIO_TEST_SEEDS", "1").split(",")
ACTIONS = int(os.environ.get("VIMA_STUDIO_TEST_ACTIONS", "40"))

WORDS = ("please", "now", "Größe", "机器人", "a<b>", "${1}", "{x}", "1", "“so”")
EXAMPLES = ("01-words", "02-words-and-pictures", "10-not")
WEIGHTS = {
    "type_words": 5,
    "type_title": 2,
    "insert_chip": 2,
    "move_object": 3,
    "keep_goal": 1,
    "undo_and_redo": 1,
    "load_example": 1,
    "run": 2,
    "save": 5,
    "share": 3,
    "reopen": 2,
    "reload": 1,
    "switch_tab": 2,
    "type_collection_notes": 2,
    "type_prompt_notes": 1,
    "bin_elsewhere": 0.5,
}
VISIT = "address => { history.pushState(null, '', address); dispatchEvent(new PopStateEvent('popstate')) }"
"""As Back or Forward would, which is much quicker than loading the page."""
OVER_OR_LONG = (
    "!document.querySelector('.player .badge.live') || document.querySelectorAll('.step').length > 2"
)
ON_SHOW = """() => ({
  text: [...document.querySelector('.editor').childNodes].map((it) => it.data ?? `[${it.alt}]`).join(''),
  title: document.querySelector('.title').value,
  table: Object.fromEntries([...document.querySelectorAll('.plan .object')].map((it) =>
    [it.dataset.name, it.getAttribute('transform').match(/-?[\\d.]+/g).slice(0, 2).reverse().map(Number)])),
  judged: document.querySelector('.goal').textContent.startsWith('Goal:'),
})"""


def shown(page):
    return page.evaluate(ON_SHOW)


def run_on_show(page):
    """The verdict and the objects of the steps, if it is a finished run of the prompt as it stands."""
    expect(page.locator(".player .outcome")).not_to_contain_text("Fetching")
    words = page.locator(".player .outcome").text_content()
    verdict = re.match("Success|Failure|Unscored", words)
    return (
        (verdict[0].lower(), chips(page.locator(".steps")))
        if verdict and "has changed" not in words
        else None
    )


def stored(client, ref):
    """What a link leads to, in the form of `shown` and of `run_on_show`."""
    entry = client.get(f"/api/prompts/{ref}").raise_for_status().json()
    document = parse_document(entry["document"])
    draft = {
        "text": "".join(part if isinstance(part, str) else f"[{part.name}]" for part in document.parts()),
        "title": document.title,
        "table": {name: list(thing.at) for name, thing in document.objects.items() if thing.at},
        "judged": bool(document.goal),
    }
    record = entry["run"] and client.get(f"/api/runs/{ref}").json()["record"]
    named = record and [name for step in record["steps"] for name in re.findall("{(.*?)}", step["sentence"])]
    return entry, draft, record and (record["verdict"], named)


class User:
    """`drafts` has what each tab must show. An action that changes a draft says how."""

    def __init__(self, page, url, seed):
        self.page, self.url, self.random = page, url, random.Random(seed)
        self.owner, self.visitor = client_of(url), client_of(url, owner=False)
        for client in (self.owner, self.visitor):
            client.headers["Connection"] = "close"  # or the server may close an idle one as it is used
        self.drafts, self.saved, self.notes = {page: shown(page)}, {}, ""
        self.answers = []
        page.context.on("response", lambda it: it.url.endswith("/api/prompts") and self.answers.append(it))
        self.collection = api(page, "collections", {"title": f"Random {uuid.uuid4().hex[:6]}"})

    def act(self):
        (name,) = self.random.choices(list(WEIGHTS), list(WEIGHTS.values()))
        self.trouble = self.random.choice([None, None, None, "slow", "slow", "failed", "lost"])
        self.clicks = self.random.choice([1, 1, 2])
        print(name, self.trouble, self.clicks)
        self.dismiss()
        getattr(self, name)()
        disturb(self.page)
        for page, draft in self.drafts.items():
            assert shown(page) == draft

    def click(self, control):
        control = button(self.page, control) if isinstance(control, str) else control
        control.click(click_count=self.clicks)

    def dismiss(self):
        self.page.evaluate("document.querySelector('.toast [aria-label=Dismiss]')?.click()")

    def notice(self):
        return self.page.locator(".toast").text_content()

    def changed(self, **fields):
        """An edit may drop an example's goal."""
        self.drafts[self.page] |= fields | {"judged": shown(self.page)["judged"]}

    def type_into(self, field):
        words = f" {self.random.choice(WORDS)}{self.random.randrange(100)}"
        field.press("ControlOrMeta+End")
        self.page.keyboard.type(words, delay=self.random.choice([0, 0, 40]))
        return words

    def type_words(self):
        disturb(self.page, self.trouble)
        if len(before := self.drafts[self.page]["text"]) < 400:
            self.changed(text=before + self.type_into(self.page.locator(".editor")))

    def type_title(self):
        if len(before := self.drafts[self.page]["title"]) < 150:
            self.changed(title=before + self.type_into(self.page.get_by_label("Title", exact=True)))

    def insert_chip(self):
        name, before = names(self.page)[-1], self.drafts[self.page]["text"]
        if before.count("[") < 8:
            self.page.locator(".editor").press("ControlOrMeta+End")
            self.click(f"Insert {name}")
            self.changed(text=f"{before} [{name}]")

    def move_object(self):
        name, before = names(self.page)[-1], self.drafts[self.page]["table"]
        place = self.random.uniform(0.3, 0.7), self.random.uniform(-0.45, 0.45)
        drag(self.page, button(self.page, f"Insert {name}"), on_screen(self.page, *place))
        now = shown(self.page)["table"][name]
        assert now == pytest.approx(place, abs=0.2)
        self.changed(table=before | {name: now})

    def keep_goal(self):
        if button(self.page, "Keep it").is_visible():
            self.click("Keep it")
            self.drafts[self.page]["judged"] = True

    def undo_and_redo(self):
        if button(self.page, "Undo").is_enabled():
            button(self.page, "Undo").click()
            button(self.page, "Redo").click()

    def replaced(self):
        """The draft that another has replaced is one Undo away."""
        now = shown(self.page)
        button(self.page, "Undo").click()
        assert shown(self.page) == self.drafts[self.page]
        button(self.page, "Redo").click()
        self.drafts[self.page] = now

    def load_example(self):
        picker = self.page.get_by_label("Wording example")
        name = self.random.choice([each for each in EXAMPLES if each != picker.input_value()])
        title = picker.locator(f"option[value='{name}']").text_content()
        disturb(self.page, self.trouble, "/page/writing")
        picker.select_option(name)
        if self.trouble in ("failed", "lost"):
            assert re.search("cannot be reached|is back", self.notice())
            return
        expect(self.page.get_by_label("Title", exact=True)).to_have_attribute("placeholder", title)
        self.replaced()

    def run(self):
        disturb(self.page, self.trouble, "/api/watch")
        self.click("Run")
        if self.trouble == "slow":
            self.type_words()
        self.page.wait_for_function(OVER_OR_LONG, timeout=120_000)
        self.page.evaluate("document.querySelector('[aria-label=\"Stop the arm\"]')?.click()")
        expect(self.page.locator(".player .badge.live")).to_have_count(0)
        assert ("broke" in self.page.locator(".player .outcome").inner_text()) == (
            self.trouble in ("failed", "lost")
        )

    def send(self, name):
        """Press Save or Share until it works. Returns what was on show, and the notice."""
        page, unheard = self.page, None
        expected = self.drafts[page].copy(), run_on_show(page)
        title = page.get_by_label("Title", exact=True).get_attribute("placeholder")
        expected[0]["title"] = expected[0]["title"].strip() or title.removeprefix("Title")
        disturb(page, self.trouble, "/api/prompts")
        self.click(name)
        if self.trouble == "slow":
            self.type_words()
        elif self.trouble:
            assert re.search("cannot be reached|is back", self.notice())
            unheard = self.trouble == "lost" and self.answers[-1].json()["id"]
            disturb(page)
            reload(page) if self.random.random() < 0.3 else self.dismiss()
            self.click(name)
        expect(page.locator(".toast.done")).to_be_visible()
        assert not unheard or self.answers[-1].json()["id"] == unheard
        return expected, self.notice()

    def check(self, client, ref, expected):
        entry, draft, run = stored(client, ref)
        if draft["title"] != expected[0]["title"]:  # another tab has renamed it, and this one must now say so
            assert draft["title"] in {each["title"] for each, _ in self.saved.values()}
            self.drafts[self.page]["title"] = draft["title"]
        assert draft | {"title": ""} == expected[0] | {"title": ""}
        assert expected[1] in (None, run)
        records = [each["record"] for each in self.owner.get(f"/api/prompts/{ref}/runs").json()]
        assert len(records) == len(set(records))
        self.saved[ref] = draft, entry["id"]
        return entry

    def save(self):
        expected, notice = self.send("Save")
        assert "without a run" not in notice or not expected[1]
        newest = self.answers[-1].json()["ref"]
        assert self.check(self.owner, newest, expected)["latest"]
        if self.trouble != "slow":
            assert parse_qs(urlsplit(self.page.url).query)["p"] == [newest]

    def share(self):
        expected, notice = self.send("Share")
        link = self.page.evaluate("navigator.clipboard.readText()")
        assert notice.strip().endswith(link)
        self.check(self.visitor, link.rpartition("/")[2], expected)

    def details(self):
        ref = self.random.choice(list(self.saved))
        api(self.page, f"prompts/{ref}/standing", {"deleted": False}, "PUT")
        self.page.evaluate(VISIT, f"?tab=library&details={self.saved[ref][1]}")
        return self.saved[ref][1]

    def reopen(self):
        if not self.saved:
            return
        versions = api(self.page, f"prompts/{self.details()}/versions")
        version = self.random.choice(versions)
        row = self.page.locator("details").nth(len(versions) - version["number"])
        if not version["latest"]:
            row.locator("summary").click()
        disturb(self.page, self.trouble == "slow" and "slow")
        self.click(button(row, "Open"))
        expect(self.page.locator(".editor")).to_be_visible()
        assert (shown(self.page), run_on_show(self.page)) == stored(self.owner, version["ref"])[1:]
        self.replaced()

    def type_prompt_notes(self):
        if not self.saved:
            return
        path, field = f"prompts/{self.details()}", self.page.get_by_label("Notes", exact=True)
        notes = api(self.page, path)["notes"] + self.type_into(field)
        for trouble in dict.fromkeys([self.trouble, None]):
            disturb(self.page, trouble, "/api/prompts")
            if button(self.page, "Save as a new version").is_enabled():
                self.click("Save as a new version")
            if trouble == "slow":
                notes += self.type_into(field)
            if trouble:
                expect(button(self.page, "Save as a new version")).to_be_enabled()
        expect(self.page.get_by_text("Not saved yet")).to_have_count(0)
        assert field.input_value() == api(self.page, path)["notes"] == notes
        button(self.page, "Close").click()
        tab(self.page, "Studio")

    def type_collection_notes(self):
        tab(self.page, "Library")
        button(self.page, f"The collection {self.collection['title']}").click()
        field = self.page.get_by_label("Collection notes")
        expect(field).to_have_value(self.notes)
        disturb(self.page, self.trouble, "/api/collections")
        for _ in range(2):
            self.notes += self.type_into(field)
            self.page.wait_for_timeout(self.random.choice([0, 700]))
        if self.random.random() < 0.2:
            reload(self.page)
        disturb(self.page)
        expect(field).to_have_value(self.notes)
        expect(self.page.locator(".autosaved[aria-busy=true]")).to_have_count(0)
        assert api(self.page, f"collections/{self.collection['id']}")["notes"] == self.notes
        button(self.page, "Back to the library").click()
        tab(self.page, "Studio")

    def reload(self):
        before = run_on_show(self.page)
        reload(self.page)
        assert run_on_show(self.page) == before

    def switch_tab(self):
        if len(self.drafts) == 1:
            other = new_tab(self.page.context, self.url)
            self.drafts[other] = self.drafts[self.page].copy()
        self.page = next(each for each in self.drafts if each is not self.page)
        self.page.bring_to_front()

    def bin_elsewhere(self):
        if self.saved:
            api(self.page, f"prompts/{self.random.choice(list(self.saved))}", method="DELETE")


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_is_lost_and_what_is_saved_is_on_show(page, url, seed):
    user = User(page, url, int(seed))
    for _ in range(ACTIONS):
        user.act()
    assert user.saved
    for ref, (draft, _) in user.saved.items():
        assert stored(user.owner, ref)[1] | {"title": ""} == draft | {"title": ""}

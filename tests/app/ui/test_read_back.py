from pages import chips, example, prompt, write
from playwright.sync_api import expect

TINTED = "() => [...CSS.highlights].flatMap(([name, all]) => [...all].map((each) => [name, `${each}`]))"


def test_the_editor_shows_what_each_phrase_means_and_warns(page):
    def answer(route):
        text = route.request.post_data_json["prompt"]["text"]
        name = next(iter(route.request.post_data_json["prompt"]["objects"]))
        phrases = [
            {
                "text": words,
                "start": text.find(words),
                "end": text.find(words) + len(words),
                "objects": objects,
            }
            for words, objects in (("that one", [name]), ("<b>moon", []))
            if words in text
        ]
        declined = {"reason": "absent", "message": "Nothing matches “<b>moon”."}
        route.fulfill(json={"text": text, "phrases": phrases, "declined": declined})

    page.route("**/api/read-back", answer)
    page.reload()
    example(page, "01-words")
    write(page, " 🙂 Put that one on the <b>moon")
    reading = page.locator(".read-back")
    expect(reading).to_contain_text("<b>moon is not on the table")
    expect(reading).to_contain_text("It would decline. Nothing matches “<b>moon”.")
    expect(page.locator(".plan [data-tint='0']")).to_have_attribute("data-name", chips(reading)[0])
    assert page.evaluate(TINTED) == [["phrase-0", "that one"], ["phrase-none", "<b>moon"]]
    page.keyboard.type(" now")
    assert prompt(page) == " 🙂 Put that one on the <b>moon now"

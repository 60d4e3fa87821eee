"""Prompt files as people type and save them."""

import json
import re

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from vima_core.models.policy.text_encoder import PromptTokenizer
from vima_core.prompt import PromptError, parse_document
from vima_core.prompt.reading import load_document
from vima_core.prompt.writing import to_yaml

CLEAN = """\
title: "Don't: 星"
text: "Put the {Звезда} left of the {bowl}, then copy {start}."
tool: suction
max_steps: 5
objects:
  bowl: {shape: "bowl", texture: "blue and purple stripe", at: [0.50, 0.25]}
  Звезда:
    shape: star
    texture: red
    at: [0.45, -0.20]
frames:
  start:
    bowl: {}
goal:
  - left_of: [Звезда, bowl]
  - then
  - in_area: [Звезда, middle]
  - like: start
"""


def curled(text):
    return re.sub(r'"(.*?)"', "\u201c\\1\u201d", text)


HABITS = [
    lambda text: text.replace("    ", "\t\t").replace("  ", "\t"),
    lambda text: text.replace("shape: ", "shape:\t"),
    lambda text: text.replace("\n  ", "\n\xa0\xa0"),
    lambda text: re.sub(r"\b(text|objects|at|goal|tool|texture):", lambda it: it[0].title(), text),
    lambda text: text.replace("suction", "SUCTION").replace("red", "Red").replace("- then", "- Then"),
    lambda text: (
        text.replace("{Звезда}", "{ЗВЕЗДА}").replace(", bowl]", ", Bowl]").replace("bowl: {}", "BOWL: {}")
    ),
    lambda text: (
        text.replace("left_of", "Left of").replace("max_steps", "max steps").replace("middle", "Middle")
    ),
    lambda text: re.sub(r"(?<=[ \[])(-?0\.\d+|5)(?=[,\]\n])", r'"\1"', text),
    curled,
    lambda text: text.replace(", then copy", ",\n  then copy") + "---\n",
    lambda text: text.replace("-0.20", "\u20130.20").replace("0.45", "０.４５"),
    lambda text: text.replace("\n", "\r\n"),
]


@given(st.sets(st.integers(0, len(HABITS) - 1)), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_any_mix_of_habits_gives_the_same_prompt(habits, encoding):
    text = CLEAN
    for habit in sorted(habits):
        text = HABITS[habit](text)
    assert load_document(text.encode(encoding)) == load_document(CLEAN.encode())


def test_json_may_have_a_mark_tabs_and_curly_quotes():
    text = json.dumps(yaml.safe_load(CLEAN), ensure_ascii=False, indent="\t")
    for content in (text.encode("utf-8-sig"), curled(text).encode()):
        assert load_document(content, is_json=True) == load_document(CLEAN.encode())


@pytest.mark.parametrize(
    "text", ["\u201cGo\u201d", "Say: \u201cgo\u201d, now", "\u2018a\u2019, \u2018b\u2019"]
)
def test_curly_quotes_in_the_text_are_kept(text):
    prompt = load_document(CLEAN.encode()).model_copy(update={"text": text})
    assert load_document(to_yaml(prompt).encode()) == prompt


@pytest.mark.parametrize("text", ["Say \u201cgo\u201d: now", '5" wide: go', "Go:, #1 [now]"])
def test_anything_may_stand_between_curly_quotes(text):
    objects = "objects: {\u2018the boys\u2019 toy, red\u2019: {shape: star, texture: red, at:, yaw:}}"
    prompt = load_document(f"text: \u201c{text}\u201d\n{objects}".encode())
    assert (prompt.text, [*prompt.objects]) == (text, ["the boys\u2019 toy, red"])


def test_a_lone_tab_among_siblings_and_comments_make_no_difference():
    text = CLEAN.replace("  - then", "\t- then").replace(CLEAN.splitlines()[0], "title: Tidy up # for now")
    assert load_document(text.encode()) == load_document(CLEAN.encode()).model_copy(
        update={"title": "Tidy up"}
    )


@given(
    st.text("ab :#,[]'\"\u201c\u201d\u201e\u2018\u2019", min_size=1, max_size=12).map(str.strip).filter(bool)
)
def test_any_mix_of_quotes_and_punctuation_is_written_so_that_it_reads_back(text):
    prompt = parse_document(
        {"title": text, "text": text, "objects": {text: {"shape": "star", "texture": "red"}}}
    )
    assert load_document(to_yaml(prompt).encode()) == prompt


def test_the_policy_reads_a_curly_apostrophe_as_a_straight_one():
    tokenizer = PromptTokenizer("google/flan-t5-small")
    assert tokenizer.tokenize(("don\u2019t \u201cgo\u201d",))[0] == tokenizer.tokenize(('don\'t "go"',))[0]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("    texture: red", "    texture: red\n    texture: blue", r"texture: is given twice.*line 10"),
        ("    texture: red", "    texture: red\n    Texture: blue", r"give `texture` once.*line 7"),
        (
            "frames:",
            "  BOWL: {shape: pan, texture: red}\nframes:\n  a: {boWl: {}}",
            "could be",
        ),
        ("[0.45, -0.20]", "[0,45, -0,20]", r"objects.Звезда.at.*line 10"),
        ("    bowl: {}", "    bowl:\n\tЗвезда:", r"line 14: .*tab"),
        ("    texture: red", "\ttexture: red", r"line 9: .*tab"),
        (
            CLEAN.splitlines()[1],
            "text: Put star #1 into the bowl",
            r"text: would lose '#1 into the bowl'.*line 2",
        ),
        ("title:", "```yaml\ntitle:", "Markdown"),
        ("tool: suction", "tool: !!bool x", "not a prompt file"),
        ("tool: suction", "tool: [suction", r"line 4: is not valid YAML"),
    ],
)
def test_what_is_ambiguous_or_invalid_is_refused_with_its_line(old, new, cause):
    with pytest.raises(PromptError, match=cause):
        load_document(CLEAN.replace(old, new).encode())

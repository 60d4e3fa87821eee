import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import STAR

from vima_core.prompt import PromptError, parse_document, read_document
from vima_core.prompt.reading import load_document
from vima_core.prompt.text import Slot, split_text
from vima_core.prompt.yaml_syntax import MAX_BYTES

CLEAN = STAR.read_text()


def edited(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new).encode()


def test_only_text_and_objects_are_required():
    document = load_document(b"text: Wait.\nobjects: {a: {shape: star, texture: red}}")
    assert (document.tool, document.max_steps, document.goal) == ("suction", 12, [])
    assert (document.objects["a"].yaw, document.table()) == (0, {})


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        edited("shape: star", "shape: STAR"),
        edited("blue and purple stripe", "Blue_and_purple  Stripe"),
        edited("yaw: 30", "yaw: 030"),
        edited("-0.20", "\N{MINUS SIGN}0.2"),
        edited("0.45", "45e-2"),
        edited("  - inside", "  inside"),
        b"---\nformat: 1\nframes:\n" + CLEAN.encode(),
    ],
)
def test_files_as_people_save_them_read_the_same(content):
    assert load_document(content) == read_document(STAR)


def test_json_reads_the_same(tmp_path):
    path = tmp_path / "a.JSON"
    path.write_text(json.dumps(read_document(STAR).model_dump(), indent="\t"), "utf-8-sig")
    assert read_document(path) == read_document(STAR)


def test_yaml_words_stay_words():
    document = load_document(
        b"text: '{no} {1}'\nobjects:\n  no: {shape: star, texture: red, at: [.5, 0]}\n"
        b"  1: {shape: block, texture: red, at: [.5, .2]}\ngoal:\n  - on: [no, 1]"
    )
    assert document.goal[0].on == ("no", "1")


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (edited("[0.45, -0.20]", "[45, -0.20]"), ["objects.star.at", "45", "0.25..0.75"]),
        (edited("[0.45, -0.20]", "[0.45]"), ["objects.star.at", "two numbers"]),
        (edited("[0.45, -0.20]", "[nan, 0]"), ["objects.star.at", "nan"]),
        (edited("[0.45, -0.20]", "[0,45, -0,20]"), ["objects.star.at", "[x, y]"]),
        (edited("shape: heart", "shape: haert"), ["objects.heart.shape", "'haert'", "'heart'"]),
        (edited("texture: yellow", "colour: yellow"), ["objects.other star.colour", "texture"]),
        (edited("{star} into", "{stra} into"), ["text", "{stra}", "'star'"]),
        (edited("{star} into", "{star into"), ["text", "never closed", "{{"]),
        (edited("[star, bowl]", "[star, pan]"), ["goal.0.inside", "'pan'"]),
        (edited("inside:", "insde:"), ["goal.0.insde", "'inside'"]),
        (edited("other star:", "star:"), ["star", "twice"]),
        (edited("title:", "tool: hand\ntitle:"), ["tool", "'hand'", "spatula"]),
        (edited("title:", "format: 2\ntitle:"), ["format", "2", "upgrade"]),
        (edited("title:", "max_steps: 0\ntitle:"), ["max_steps", "0"]),
        (edited("  bowl:", "   bowl:"), ["line 5", "Line the fields up"]),
        (edited("Put", "Put " * 400), ["text", "1500"]),
        (b"", ["text", "missing"]),
        (b"- a\n- b", ["mapping"]),
        (b"\x89PNG\r\n\x1a\n\x00", ["is a picture"]),
        (b"text: caf\xe9", ["UTF-8"]),
        (b"text: !!python/object/apply:os.getcwd []", ["line 1"]),
        (b"#" * (MAX_BYTES + 1), ["too large"]),
        (b"[" * 5000, ["nest"]),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_a_fault_is_named_briefly(content, words):
    with pytest.raises(PromptError) as caught:
        load_document(content)
    assert all(word in str(caught.value) for word in words), caught.value
    assert len(str(caught.value)) < 260


def test_aliases_cannot_unfold_without_end():
    levels = ["a0: &a0 [x, x]"] + [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    with pytest.raises(PromptError, match="too large"):
        load_document("\n".join(levels).encode())


@given(st.text())
def test_doubled_braces_are_literal(words):
    escaped = words.replace("{", "{{").replace("}", "}}")
    assert split_text(f"{{星 1}}{escaped}") == [Slot("星 1"), *([words] if words else [])]


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.sampled_from(["star", "then", "{", ""]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["at", "star", "like", "on"]), inner)
    ),
    max_leaves=6,
)


@given(st.sampled_from(["text", "title", "tool", "objects", "frames", "goal", "max_steps"]), ANYTHING)
def test_any_value_is_refused_or_survives_a_round_trip(field, value):
    try:
        document = parse_document({**read_document(STAR).model_dump(), field: value})
    except PromptError as error:
        message = str(error)
    else:
        message = None
        assert load_document(document.model_dump_json().encode(), is_json=True) == document
    assert message is None or "\n" not in message


def test_a_frame_shows_what_it_lists_and_piles_in_order():
    document = read_document(STAR.with_name("build-a-tower.yaml"))
    tower = document.frame("three")
    assert tower["green"].pose.z == 0
    assert tower["blue"].pose.z == pytest.approx(2 * tower["red"].pose.z) == pytest.approx(0.066)
    assert list(read_document(STAR.with_name("clear-the-way.yaml")).frame("layout")) == ["heart", "flower"]

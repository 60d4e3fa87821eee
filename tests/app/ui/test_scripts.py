"""The unit tests of the page's scripts, in Node, and the server's side of their test vectors."""

import json
import math
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from support import owner_link

from vima_core.prompt import parse_document
from vima_core.prompt.rules import Rule
from vima_core.prompt.text import split_text
from vima_core.runs.episode import Episode
from vima_studio.web.page_goals import RULE_KINDS

SCRIPTS = Path(__file__).with_name("scripts")
VECTORS = json.loads((SCRIPTS / "vectors.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", sorted(path.name for path in SCRIPTS.glob("*.test.js")))
def test_in_node(url, name):
    command = [
        shutil.which("node") or "node",
        "--import",
        "./browser.js",
        "--test",
        "--test-reporter=spec",
        name,
    ]
    environment = os.environ | {"VIMA_STUDIO_LINK": owner_link(url)}
    done = subprocess.run(command, cwd=SCRIPTS, env=environment, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr


def test_text_is_split_as_the_page_splits_it():
    for text, parts in VECTORS["texts"]:
        assert [part if isinstance(part, str) else {"name": part.name} for part in split_text(text)] == parts


def test_the_page_knows_every_kind_of_rule_and_the_objects_that_it_names():
    rules = [Rule.model_validate(each["rule"]) for each in VECTORS["rules"]]
    assert {rule.kind for rule in rules} == set(RULE_KINDS) == set(Rule.model_fields)
    for rule, vector in zip(rules, VECTORS["rules"], strict=True):
        assert sorted(rule.objects or [rule.like] * bool(rule.like)) == sorted(vector["names"])


def test_a_dropped_object_stays_where_the_page_puts_it():
    def drift(drop, at):
        objects = {
            "below": {"shape": drop["below"], "texture": "blue", "at": [0.5, 0]},
            "dropped": {"shape": drop["shape"], "texture": "red", "at": at},
        }
        with Episode(parse_document({"text": ".", "objects": objects})) as episode:
            body = episode.history[0]["dropped"]
            return math.dist(body.at, at) + (1 - body.pose.matrix[2, 2])  # tilting counts too

    assert [drop for drop in VECTORS["drops"] if drift(drop, drop["rests"]) > 0.003] == []
    assert any(drift(drop, drop["at"]) > 0.02 for drop in VECTORS["drops"])

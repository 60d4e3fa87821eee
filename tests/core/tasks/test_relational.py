"""What the words for where an object is mean in training."""

from random import Random

import pytest
from support import thing

from vima_core.prompt.document import Thing
from vima_core.tasks.language.plan import Ref, Way
from vima_core.tasks.language.relational import selected
from vima_core.tasks.language.scene_context import SceneContext, UnfitError

OBJECTS = {
    "bowl": thing("bowl", "blue", 0.5, 0.1),
    "red": thing("block", "red", 0.31, -0.43),
    "green": thing("block", "green", 0.5, -0.12),
    "blue": thing("block", "blue", 0.68, 0.4),
    "star": thing("star", "red", 0.5, -0.12),
}
CONTEXT = SceneContext({name: Thing(**each) for name, each in OBJECTS.items()}, Random(0), wide=True)
BLOCKS = ("red", "green", "blue")


def meant(relation, anchor=None, rivals=BLOCKS, **fields):
    anchors = (Ref((anchor,)),) if anchor else ()
    return selected(CONTEXT, Way(relation=relation, anchors=anchors, rivals=rivals, **fields))


@pytest.mark.parametrize(
    ("relation", "anchor", "fields", "names"),
    [
        ("nearest", "bowl", {}, ("green",)),
        ("farthest", "bowl", {}, ("red",)),
        ("left_of", "bowl", {}, ("green",)),
        ("under", "star", {}, ("green",)),
        ("on", "bowl", {}, ()),
        ("same colour", "bowl", {}, ("blue",)),
        ("nth", None, {"area": "right", "number": 3}, ("red",)),
        ("middle", None, {}, ("green",)),
        ("area", None, {"area": "back left corner"}, ("red",)),
        ("top", None, {"rivals": (*BLOCKS, "star")}, ("star",)),
        ("odd", None, {"rivals": ("green", "blue", "red", "star")}, ("star",)),
    ],
)
def test_a_relation_singles_out_what_people_would(relation, anchor, fields, names):
    assert meant(relation, anchor, **fields) == names


def test_a_near_tie_is_not_trained_on():
    with pytest.raises(UnfitError):
        meant("nearest", "bowl", rivals=("green", "star"))

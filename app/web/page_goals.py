"""The table from which the page builds the rules of a goal, puts them in words, and follows their names."""

from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

from vima_core.prompt.fields import MAX_OBJECTS
from vima_core.prompt.rules import Area, Direction

Choice = tuple[str | bool, str]


@dataclass(frozen=True)
class RulePart:
    """One value of a rule, which has one control in the builder."""

    key: str | int | None
    """Its field, or its index, from which a list of names takes the rest. None is the whole value."""
    takes: Literal["mover", "thing", "marking", "frame", "choice", "degrees", "length", "count", "place"]
    label: str
    words: str = "{}"
    """What it adds to the rule's description. `{}` stands for the value."""
    depth: int = 0
    """1 for a list of names, and 2 for a list of such lists. Either has `least` to `most` items."""
    least: int = 1
    most: int = MAX_OBJECTS
    optional: bool = False
    choices: tuple[Choice, ...] = ()
    silent: str | bool | None = None
    """The choice that goes without saying."""
    refusal: str | None = None
    """What to say when the server refuses this field."""


@dataclass(frozen=True)
class RuleKind:
    label: str
    parts: tuple[RulePart, ...]
    refusal: str | None = None
    tool: str | None = None
    group: str = ""


_OBJECT = RulePart(0, "mover", "Object")
_AREAS = tuple((area, area if area.startswith("any") else f"the {area}") for area in get_args(Area))
_SIDES = (
    ("left", "to the left"),
    ("right", "to the right"),
    ("back", "to the back"),
    ("front", "to the front"),
)


def _relation(words: str, other: Literal["mover", "thing"] = "thing") -> RuleKind:
    return RuleKind(words, (_OBJECT, RulePart(1, other, "Other object", f" {words} {{}}")))


def _objects(key: str | None, words: str, least: int = 2, **more: Any) -> RulePart:
    return RulePart(key, "mover", "Objects", words, depth=1, least=least, **more)


_PLACES = {
    "inside": _relation("inside"),
    "on": _relation("on"),
    "inside_any": RuleKind(
        "inside any of", (_OBJECT, RulePart(1, "thing", "Other objects", " inside any of {}", 1, least=2))
    ),
    "out_of": _relation("out of"),
    "next_to": _relation("next to"),
    "left_of": _relation("left of"),
    "right_of": _relation("right of"),
    "behind": _relation("behind"),
    "in_front_of": _relation("in front of"),
    "between": RuleKind(
        "between", (*_relation("between").parts, RulePart(2, "thing", "Third object", " and {}"))
    ),
    "in_area": RuleKind("in an area", (_OBJECT, RulePart(1, "choice", "Area", " at {}", choices=_AREAS))),
    "at": RuleKind("at a spot", (_OBJECT, RulePart(1, "place", "Spot", " at its spot"))),
}
_MOVES = {
    "offset": RuleKind(
        "moved by an amount",
        (
            RulePart("object", "mover", "Object"),
            RulePart("by", "length", "Distance", " {}", refusal="That distance would be off the table."),
            RulePart("direction", "choice", "Direction", " {}", choices=_SIDES),
            RulePart("of", "thing", "Measured from", " of {}", optional=True),
        ),
        "Give a move of 2 cm or more, and a range that is at least 3 cm wide.",
    ),
    "closer": _relation("closer to"),
    "farther": _relation("farther from"),
    "swapped": _relation("swapped with", "mover"),
    "turned": RuleKind(
        "turned",
        (_OBJECT, RulePart(1, "degrees", "Degrees clockwise", " turned {}")),
        "Give at most ten whole turns.",
    ),
    "back": RuleKind("back at its start", (RulePart(None, "mover", "Object", "{} back at its start"),)),
    "swept": RuleKind(
        "swept into",
        (
            RulePart(
                "count",
                "count",
                "How many",
                "{} of ",
                optional=True,
                refusal="Give a number from 1 to as many as look like that.",
            ),
            RulePart("blocks", "mover", "Those like"),
            RulePart("into", "marking", "Zone", " swept into {}", refusal="That zone has its sweep already."),
            RulePart("avoiding", "marking", "Not touching", ", not touching {}", optional=True),
        ),
        tool="spatula",
    ),
}
_ARRANGEMENTS = {
    "tower": RuleKind(
        "in a tower",
        (
            _objects("of", "a tower of {}"),
            RulePart(
                "ordered",
                "choice",
                "Order",
                ", {}",
                choices=((False, "in any order"), (True, "from the bottom up")),
                silent=False,
            ),
            RulePart("on", "thing", "Standing on", ", on {}", optional=True),
            RulePart("area", "choice", "Area", ", at {}", optional=True, choices=_AREAS),
        ),
        "A tower can stand on an object or in an area, but not both.",
    ),
    "unstacked": RuleKind("unstacked", (_objects(None, "{} unstacked", 1),)),
    "line": RuleKind(
        "in a line",
        (
            _objects("of", "{} in a line"),
            RulePart(
                "direction",
                "choice",
                "Direction",
                ", {}",
                choices=tuple((each, each) for each in get_args(Direction)),
                silent="any",
            ),
            RulePart(
                "order",
                "choice",
                "Order",
                ", {}",
                choices=(
                    ("any", "in any order"),
                    ("listed", "in this order"),
                    ("either way", "in this order or its reverse"),
                ),
                silent="any",
            ),
        ),
    ),
    "spelt": RuleKind("spelling a word", (_objects(None, "{} read as a word"),)),
    "circle": RuleKind(
        "in a circle",
        (
            _objects("of", "{} in a circle", 3),
            RulePart("around", "thing", "Around", " around {}", optional=True),
        ),
    ),
    "corners": RuleKind("each in a corner", (_objects(None, "{} each in its own corner", most=4),)),
    "grouped": RuleKind("in groups", (RulePart(None, "mover", "Groups", "in groups: {}", depth=2),)),
    "like": RuleKind(
        "as in a frame",
        (RulePart(None, "frame", "Frame", "as in {}"),),
        "That frame shows nothing that is on the table.",
    ),
}
_WHOLE_GOAL = {
    "idle": RuleKind("nothing moves", (RulePart(None, "choice", "", choices=((True, "nothing moves"),)),)),
    "either": RuleKind(
        "any of these will do",
        (RulePart(None, "thing", "Objects", "any of {} will do", depth=1, least=2),),
        "First add a condition that moves one of these.",
    ),
    "exactly": RuleKind(
        "no twin will do",
        (RulePart(None, "thing", "Object", "no twin for {}"),),
        "First add a condition that names it.",
    ),
}
_GROUPS = {"Places": _PLACES, "Moves": _MOVES, "Arrangements": _ARRANGEMENTS, "The whole goal": _WHOLE_GOAL}

RULE_KINDS = {
    name: replace(kind, group=group) for group, kinds in _GROUPS.items() for name, kind in kinds.items()
}
"""By the fields of `prompt.rules.Rule`."""

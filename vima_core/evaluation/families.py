"""The 14 families of instruction in Code as Policies (Liang et al., ICRA 2023), on fresh tables."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random
from typing import Any

import numpy as np
from numpy.random import Generator

from vima_core.evaluation.cases import Case, CaseSuite
from vima_core.models.checkpoint import EXPERT
from vima_core.prompt import Document, parse_document
from vima_core.prompt.document import Thing
from vima_core.runs.rollout import outcome_of
from vima_core.tasks.benchmark.table import NoRoomError, free_pose
from vima_core.tasks.goals.figures import CORNERS
from vima_core.tasks.language.patterns import FAMILY_SLOTS, load_wordings
from vima_core.utils.arrays import Point
from vima_core.utils.seeds import Stream
from vima_core.world.textures.catalogue import COLOURS
from vima_core.world.workspace import CENTRE, SIDES, X_RANGE, Y_RANGE

Goals = list[list[dict[str, Any]]]
"""Alternatives, each as a prompt file writes it."""

_CLEARLY = 0.05
"""By so much the block that is meant leads its rivals, in metres."""
_SIDE_OF = dict(zip(FAMILY_SLOTS["side_of"], SIDES, strict=True))


class _Table:
    """Blocks and bowls, each named by its colour and shape, and a value for each slot of a sentence."""

    def __init__(self, rng: Generator, matching: bool) -> None:
        random = Random(int(rng.integers(2**62)))
        colours = random.sample(list(COLOURS), random.randint(2, 4) if matching else random.randint(3, 4))
        bowl_colours = colours if matching else random.sample(list(COLOURS), random.randint(1, 3))
        size = random.choice((0.7, 0.8, 1))
        wanted = [Thing(shape="bowl", texture=colour) for colour in bowl_colours]
        wanted += [Thing(shape="block", texture=colour, size=size) for colour in colours]
        self.objects: dict[str, Thing] = {}
        for thing in wanted:
            taken = [each.body() for each in self.objects.values()]
            self.objects[f"{thing.texture} {thing.shape}"] = free_pose(rng, thing, taken, tight=True)
        self.slots = {slot: random.choice(values) for slot, values in FAMILY_SLOTS.items()}
        self.slots |= {"block": colours[0], "other": colours[1], "bowl": random.choice(bowl_colours)}
        self.blocks = [f"{colour} block" for colour in colours]
        self.bowls = [f"{colour} bowl" for colour in bowl_colours]
        self.block, self.bowl = self.blocks[0], f"{self.slots['bowl']} bowl"
        self.area = (
            self.slots["place"].replace("top", "back").replace("bottom", "front").replace("side", "edge")
        )

    def at(self, name: str) -> Point:
        return self.objects[name].at or CENTRE

    def to_place(self, block: str) -> Goals:
        return [[{"in_area": [block, self.area]}]]


def _nth(measures: dict[str, float], rank: int = 0) -> str:
    """The name with that rank from the least, if no other is close to it."""
    ranked = sorted(measures, key=measures.__getitem__)
    if (
        rank >= len(ranked)
        or sum(abs(it - measures[ranked[rank]]) < _CLEARLY for it in measures.values()) > 1
    ):
        raise NoRoomError
    return ranked[rank]


def _by_side(table: _Table) -> Goals:
    """Just one block is to that side of the bowl, and more to that side than to another."""
    way = SIDES[_SIDE_OF[table.slots["side_of"]]]
    offsets = {name: np.subtract(table.at(name), table.at(table.bowl)) for name in table.blocks}
    there = [name for name, offset in offsets.items() if offset @ way > -_CLEARLY / 2]
    if len(there) != 1 or offsets[there[0]] @ way < abs(offsets[there[0]] @ way[::-1]):
        raise NoRoomError
    return table.to_place(there[0])


def _by_distance(sign: int) -> Callable[[_Table], Goals]:
    return lambda t: t.to_place(_nth({name: sign * math.dist(t.at(name), t.at(t.bowl)) for name in t.blocks}))


def _by_rank(table: _Table) -> Goals:
    measures = {name: -float(np.dot(table.at(name), SIDES[table.slots["side"]])) for name in table.blocks}
    return table.to_place(_nth(measures, FAMILY_SLOTS["nth"].index(table.slots["nth"])))


def _to_corner(sign: int) -> Callable[[_Table], Goals]:
    def goals(table: _Table) -> Goals:
        corner = _nth({name: sign * math.dist(at, table.at(table.bowl)) for name, at in CORNERS.items()})
        return [[{"in_area": [table.block, corner]}]]

    return goals


def _beside_bowl(*gap: float) -> Callable[[_Table], Goals]:
    return lambda t: [
        [{"offset": {"object": t.block, "direction": _SIDE_OF[t.slots["side_of"]], "by": gap, "of": t.bowl}}]
    ]


def _mismatching(table: _Table) -> Goals:
    others = {
        block: [it for it in table.bowls if it.split()[0] != block.split()[0]] for block in table.blocks
    }
    return [
        [{"inside_any" if len(bowls) > 1 else "inside": [block, *bowls]} for block, bowls in others.items()]
    ]


def _stack_at_place(table: _Table) -> Goals:
    return [[{"tower": {"of": table.blocks, "area": table.area}}]]


FAMILIES: dict[str, dict[str, Callable[[_Table], Goals]]] = {
    "pick_and_place": {
        "on_block": lambda t: [[{"on": t.blocks[:2]}]],
        "in_bowl": lambda t: [[{"inside": [t.block, t.bowl]}]],
    },
    "stack": {"stack": lambda t: [[{"tower": t.blocks}]]},
    "all_to_place": {
        "all_to_place": lambda t: [[{"in_area": [it, t.area]} for it in t.blocks], *_stack_at_place(t)]
    },
    "all_in_bowl": {"all_in_bowl": lambda t: [[{"inside": [it, t.bowl]} for it in t.blocks]]},
    "matching": {"matching": lambda t: [[{"inside": pair} for pair in zip(t.blocks, t.bowls, strict=True)]]},
    "by_side": {"by_side": _by_side},
    "by_distance": {"nearest": _by_distance(1), "farthest": _by_distance(-1)},
    "nth": {"nth": _by_rank},
    "corners": {"corners": lambda t: [[{"corners": t.blocks}]]},
    "mismatching": {"mismatching": _mismatching},
    "stack_at_place": {"stack_at_place": _stack_at_place},
    "by_amount": {"a_little": _beside_bowl(0, 0.08), "a_lot": _beside_bowl(0.12, 1)},
    "corner_by_distance": {"nearest_corner": _to_corner(1), "farthest_corner": _to_corner(-1)},
    "line": {"line": lambda t: [[{"line": {"of": t.blocks, "direction": t.slots["direction"]}}]]},
}
"""Each family's meanings, under which its sentences are listed."""


class Families(CaseSuite):
    def parts(self) -> Sequence[str]:
        return [*FAMILIES]

    def case(self, part: str, index: int) -> Case:
        """A table is drawn again if the words are in doubt on it, or the expert fails or has no work."""
        lap, turn = divmod(index, len(FAMILIES[part]))
        meaning, goals_of = [*FAMILIES[part].items()][turn]
        sentences = load_wordings(f"families-{self.config.wordings}")[meaning]
        rng = Stream.FAMILIES.rng([*FAMILIES].index(part), self.config.seed, index)
        while True:
            with suppress(NoRoomError):
                table = _Table(rng, matching=meaning.endswith("matching"))
                fields = {
                    "text": sentences[lap % len(sentences)].format(**table.slots),
                    "objects": {name: thing.model_dump() for name, thing in table.objects.items()},
                }
                readings = [parse_document({**fields, "goal": goal}) for goal in goals_of(table)]
                if _is_fair(readings[0]):
                    return Case(readings)


def _is_fair(document: Document) -> bool:
    """A block that bounces off the table may meet the goal by luck, where no place on it would."""
    expert = outcome_of(document, EXPERT)
    places = np.array([body.at for body in expert.history[-1].values()])
    low, high = np.transpose([X_RANGE, Y_RANGE])
    return bool(expert.actions and not expert.faults and ((low < places) & (places < high)).all())

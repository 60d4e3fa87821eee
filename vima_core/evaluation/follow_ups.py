"""Conversations of two turns, and runs in which a person moves something, on fresh tables."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from numpy.random import Generator

from vima_core.evaluation.suite import Suite
from vima_core.models.checkpoint import EXPERT
from vima_core.prompt import Document, parse_document
from vima_core.prompt.document import Thing
from vima_core.runs.episode import Episode
from vima_core.runs.rollout import outcome_of, play_to_end
from vima_core.tasks.benchmark.table import NoRoomError, free_pose
from vima_core.tasks.language.patterns import load_wordings
from vima_core.utils.seeds import Stream
from vima_core.world.textures.catalogue import COLOURS

Rules = list[dict[str, Any]]
_SHAPES = ("star", "heart", "block", "triangle", "ring", "hexagon", "flower", "cross")
_CONTAINERS = ("bowl", "pan", "container")
INTERFERENCE = "interference"

_TURNS: dict[str, Callable[..., tuple[dict[str, str], Rules]]] = {
    "undo": lambda a, **_: ({}, [{"back": a}]),
    "back": lambda a, **_: ({"a": a}, [{"back": a}]),
    "other": lambda a, like, b, **_: ({}, [{"back": a}, {"inside": [like, b]}]),
    "instead": lambda a, c, b, **_: ({"a": c}, [{"back": a}, {"inside": [c, b]}]),
    "too": lambda c, b, **_: ({"a": c}, [{"inside": [c, b]}]),
    "it_into": lambda a, d, **_: ({"b": d}, [{"inside": [a, d]}]),
    "it_left": lambda a, c, **_: ({"b": c}, [{"left_of": [a, c]}]),
    "onto_it": lambda a, c, **_: ({"a": c}, [{"on": [c, a]}]),
}
"""After `a` has gone into `b`: the slots of the follow-up, and its goal. `like` has the shape of `a`."""


class FollowUps(Suite):
    def parts(self) -> Sequence[str]:
        return [*_TURNS, INTERFERENCE]

    def documents(self, part: str, index: int) -> list[Document]:
        """A table is drawn again if the expert fails on it, or has no work in the second turn."""
        rng = Stream.FOLLOW_UPS.rng(self.parts().index(part), self.config.seed, index)
        while True:
            with suppress(NoRoomError):
                document = parse_document(self._fields(rng, part, index))
                expert = outcome_of(document, EXPERT)
                if not expert.faults and all(turn.actions for turn in expert.turns):
                    return [document]

    def _fields(self, rng: Generator, part: str, index: int) -> dict[str, Any]:
        random = Random(int(rng.integers(2**62)))
        (own, other, third), bases = random.sample(_SHAPES, 3), random.sample(_CONTAINERS, 2)
        shapes = {"b": bases[0], "d": bases[1], "a": own, "like": own, "c": other, "spare": third}
        objects, names = dict[str, Thing](), dict[str, str]()
        for (role, shape), colour in zip(
            shapes.items(), random.sample(list(COLOURS), len(shapes)), strict=True
        ):
            names[role], taken = f"{colour} {shape}", [each.body() for each in objects.values()]
            objects[names[role]] = free_pose(rng, Thing(shape=shape, texture=colour), taken, tight=True)
        a, b, c = (names[role] for role in "abc")
        fields: dict[str, Any] = {"objects": {name: thing.model_dump() for name, thing in objects.items()}}
        if part == INTERFERENCE:  # after the first step, the object that is done or the one to come is moved
            moved = (a, c)[index % 2]
            to = free_pose(rng, objects[moved], [each.body() for each in objects.values()], tight=True).at
            return fields | {
                "text": f"Put the {a} in the {b}, then the {c}.",
                "goal": [{"inside": [a, b]}, {"inside": [c, b]}],
                "events": [{"after": 1, "move": moved, "to": to}],
            }
        slots, goal = _TURNS[part](**names)
        sentences = load_wordings(f"follow-ups-{self.config.wordings}")[part]
        text = sentences[index % len(sentences)].format(
            **{slot: f"the {name}" for slot, name in slots.items()}
        )
        first = {"text": f"Put the {a} in the {b}.", "goal": [{"inside": [a, b]}]}
        return fields | first | {"turns": [{"text": text, "goal": goal}]}

    def attempt(self, part: str, index: int) -> str | None:
        with Episode(self.documents(part, index)[0]) as episode:
            outcome = play_to_end(episode, self.config.policy_for(episode))
        if not outcome.faults:
            return None
        if len(outcome.turns) > 1 and outcome.turns[0].faults:
            return "first turn"
        return "wrong move" if outcome.turns[-1].actions else "declined"

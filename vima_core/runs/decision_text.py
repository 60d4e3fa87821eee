"""Puts a decision and its runners-up into words. The names are the simulator's; only people see them."""

import math
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from vima_core.models.learned import LearnedDecision, Mixture
from vima_core.models.perception import features as f
from vima_core.runs.record import Option
from vima_core.utils.arrays import Floats, Point
from vima_core.world.scene import Body, Scene, lowered, support, uppermost_at
from vima_core.world.workspace import wrap_degrees

_MOST, _MIN_LIKELY = 3, 0.0005
_ONE_PLACE = 0.07


def names_of(tokens: Floats, scene: Scene) -> list[str | None]:
    """For each token, the object that it most likely shows."""

    def distance(token: Floats, body: Body) -> float:
        top = body.pose.z + body.shape.height
        sizes = abs(token[f.RADIUS.start] - body.shape.radius) + abs(token[f.TOP.start] - top)
        return math.dist(token[f.AT], body.at) + 0.4 * float(sizes)

    nearest = (min(scene, key=lambda name: distance(token, scene[name]), default=None) for token in tokens)
    return [
        n if n and distance(token, scene[n]) < 0.08 else None
        for token, n in zip(tokens, nearest, strict=True)
    ]


def intent(decision: LearnedDecision, scene: Scene) -> str:
    if not (decision.action and decision.target):
        return "Stop"
    name = _picked(decision, scene)
    if not name:
        return "Reach for the bare table"
    turn, place = decision.action.turn, _place(decision.target, name, scene)
    if turn and place == "where it is":
        return f"Turn {_chip(name)} {_turn(turn)}"
    return f"Move {_chip(name)} {place}" + f", turned {_turn(turn)}" * bool(turn)


def options(decision: LearnedDecision, scene: Scene) -> list[Option]:
    names = names_of(decision.sight.tokens, scene)
    heads = {} if decision.poses else {"go": [("Go on", 1 - decision.stopping), ("Stop", decision.stopping)]}
    if decision.place and decision.turns is not None:
        picked, step = _picked(decision, scene), 360 / len(decision.turns)
        heads["pick"] = list(zip(map(_chip, names), decision.picks, strict=True))
        if decision.pick:  # it picks at a place, and its tokens may be no objects
            heads["pick"] = _picks(decision.pick, scene)
        heads["place"] = [(_place(at, picked, scene), weight) for at, weight in _peaks(decision.place)]
        heads["turn"] = [(_turn(index * step), weight) for index, weight in enumerate(decision.turns)]
    return [
        Option(head=head, text=text, probability=round(float(weight), 4))
        for head, listed in heads.items()
        for rank, (text, weight) in enumerate(sorted(listed, key=lambda each: -each[1])[:_MOST])
        if rank < 2 or weight >= _MIN_LIKELY
    ]


def _picked(decision: LearnedDecision, scene: Scene) -> str | None:
    """What the action takes. That is not the chosen token's object if another lies on that one."""
    assert decision.action
    return uppermost_at(decision.action.pose0, scene)


def _picks(mixture: Mixture, scene: Scene) -> list[tuple[str, float]]:
    weights = defaultdict[str, float](float)
    for at, weight in _peaks(mixture):
        weights[_chip(name) if (name := uppermost_at(at, scene)) else "the bare table"] += weight
    return [*weights.items()]


def _chip(name: str | None) -> str:
    return f"{{{name}}}" if name else "a false detection"


def _turn(degrees: float) -> str:
    degrees = round(wrap_degrees(degrees))
    way = "" if abs(degrees) == 180 else " counter-clockwise" if degrees > 0 else " clockwise"
    return f"{abs(degrees)}°{way}" if degrees else "No turn"


def _peaks(mixture: Mixture) -> Iterator[tuple[Point, float]]:
    points, weights = mixture.points, mixture.weights.copy()
    for _ in range(_MOST + 1):
        x, y = points[weights.argmax()].tolist()
        near = np.linalg.norm(points - (x, y), axis=1) < _ONE_PLACE
        yield (x, y), float(weights[near].sum())
        weights[near] = 0


def _place(at: Point, name: str | None, scene: Scene) -> str:
    if name is None:
        return "elsewhere"
    if math.dist(at, scene[name].at) < 0.03:
        return "where it is"
    others = {key: body for key, body in scene.items() if key != name}
    if base := support(lowered(scene[name].posed(at), others.values()), others):
        return f"{'onto' if scene[base].shape.movable else 'into'} {{{base}}}"
    near = min(others, key=lambda key: math.dist(at, others[key].at), default=None)
    if near is None or math.dist(at, others[near].at) > 0.22:
        return "to an open spot"
    x, y = np.subtract(at, others[near].at)
    side = ("behind", "in front of")[int(x > 0)] if abs(x) > abs(y) else ("left of", "right of")[int(y > 0)]
    return f"{side} {{{near}}}"

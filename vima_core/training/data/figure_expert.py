"""Lays out lines, words and circles by simple rules that a policy can learn, and offers every right move."""

import math

import numpy as np

from vima_core.tasks.expert import Move
from vima_core.tasks.expert.placing import park
from vima_core.tasks.goals.figures import HEADINGS, Circle, Line, Word, upright_yaw
from vima_core.tasks.goals.free_space import distances
from vima_core.utils.arrays import Floats
from vima_core.world.scene import Scene, support
from vima_core.world.workspace import CENTRE, SPOTS, Action, clamp_to_table, likeliest_spot, wrap_degrees

_IN_PLACE, _GAP, _SPREAD, _AMPLE = 0.019, 0.02, 0.011, 0.03
_LETTER_PITCH, _LETTER_RADIUS, _ASKEW = 0.13, 0.058, 15
_LOW, _HIGH = SPOTS.min(0) - 0.008, SPOTS.max(0) + 0.008


def _lines(line: Line, through: Floats, radius: float) -> Floats:
    """Every line that has a slot at one of these points; float (pattern, slot, 2)."""
    count, patterns = len(line.members), []
    for degrees in HEADINGS[line.direction]:
        heading = np.array([math.cos(math.radians(degrees)), math.sin(math.radians(degrees))])
        span = ((_HIGH - _LOW - 0.02) / (np.abs(heading) + 1e-6)).min()
        pitch = min(_LETTER_PITCH if isinstance(line, Word) else 2 * radius + _GAP, span / (count - 1))
        if pitch >= 1.9 * radius:
            steps = np.arange(count) - np.arange(count)[:, None]
            patterns.append(
                (through[:, None, None] + steps[..., None] * pitch * heading).reshape(-1, count, 2)
            )
    return np.concatenate(patterns) if patterns else np.zeros((0, count, 2))


def _circles(circle: Circle, now: Scene, radius: float) -> Floats:
    count = len(circle.members)
    least = (radius + 0.008) / math.sin(math.pi / count)
    centres, reach = [np.add(CENTRE, (0, y)) for y in (0, -0.1, 0.1, -0.2, 0.2, -0.3, 0.3)], max(least, 0.12)
    if circle.around:
        centres, reach = (
            [np.array(now[circle.around].at)],
            max(least, now[circle.around].shape.radius + radius + _GAP),
        )
    angles = 2 * math.pi * (np.arange(count) + np.array([[0], [0.5]])) / count
    rings = reach * np.stack([np.sin(angles), np.cos(angles)], -1)
    return np.concatenate([centre + rings for centre in centres])


def figure_moves(figure: Line | Circle, start: Scene, now: Scene) -> list[Move] | None:
    """None if there is no room for it."""
    members, ordered = figure.members, isinstance(figure, Line) and figure.order == "listed"
    radius = _LETTER_RADIUS if isinstance(figure, Word) else max(now[name].shape.radius for name in members)
    points = np.array([now[name].at for name in members])
    # In a given order, only what has been set down counts as in place.
    settled = np.array(
        [not support(now[it], now) and (not ordered or now[it] is not start[it]) for it in members]
    )
    if isinstance(figure, Circle):
        candidates = [_circles(figure, now, radius)]
    else:
        candidates = [_lines(figure, through, radius) for through in (points[settled], SPOTS) if len(through)]
    for patterns in candidates:
        patterns = patterns[((patterns >= _LOW) & (patterns <= _HIGH)).all((1, 2))]
        room = np.full(len(patterns), _AMPLE)
        for body in (body for name, body in now.items() if name not in members and len(patterns)):
            gaps = distances(patterns.reshape(-1, 2), body.outline).reshape(patterns.shape[:2])
            room = np.minimum(room, gaps.min(1) - radius)
        patterns, room = patterns[room > 0.003], room[room > 0.003]
        apart = np.linalg.norm(patterns[:, None] - points[:, None], axis=-1)
        """float (pattern, member, slot)."""
        holds = (apart < _IN_PLACE) & settled[:, None] & (np.eye(len(members), dtype=bool) | (not ordered))
        if len(patterns) and (
            holds.any() or patterns is candidates[-1] or isinstance(figure, Circle) or not settled.any()
        ):
            break
    if not len(patterns):
        return None
    radii = np.array([radius if isinstance(figure, Word) else now[name].shape.radius for name in members])
    blocks = (apart < 0.92 * (radii[:, None] + radius)) & ~holds
    score = holds.sum((1, 2)) - 0.1 * ordered * (blocks & ~np.eye(len(members), dtype=bool)).any(2).sum(1)
    score = score - 1e-3 * np.arange(len(patterns)) * isinstance(figure, Circle)
    best = score >= score.max() - 1e-6
    return _moves(figure, now, patterns[best], room[best], holds[best], blocks[best], ordered)


def _moves(
    figure: Line | Circle,
    now: Scene,
    patterns: Floats,
    room: Floats,
    holds: np.ndarray,
    blocks: np.ndarray,
    ordered: bool,
) -> list[Move]:
    """`holds` and `blocks` are bool (pattern, member, slot): the member is in the slot, or is in its way."""
    members, filled = figure.members, np.asarray(holds.any(1))
    turns = [
        wrap_degrees(upright_yaw(now[name]) - now[name].pose.yaw, 360 / (now[name].shape.symmetry or 360))
        * isinstance(figure, Word)
        for name in members
    ]
    wanted = ~filled
    if isinstance(figure, Line) and not ordered and filled.any():  # it grows from its ends
        beside = np.pad(filled, ((0, 0), (1, 1)))
        wanted &= beside[:, :-2] | beside[:, 2:]
    found = []
    for index, name in enumerate(members):
        if any(body.covers(now[name]) for body in now.values()):
            continue
        free = wanted & ~np.delete(blocks, index, 1).any(1) & ~holds[:, index].any(1, keepdims=True)
        free &= (np.arange(len(members)) == index) | (not ordered)
        at = clamp_to_table(*now[name].at)
        if free.any():
            apart = np.linalg.norm(SPOTS - patterns[free][:, None], axis=-1)
            ease = np.broadcast_to(room[:, None] / _AMPLE, free.shape)[free, None] ** 2
            spots = (ease * np.exp(-0.5 * (apart / _SPREAD) ** 2)).max(0)
            found.append(
                Move(name, Action(at, likeliest_spot(spots), turns[index]), spots=spots / spots.max())
            )
        elif holds[0, index].any() and abs(turns[index]) > _ASKEW:
            found.append(Move(name, Action(at, at, turns[index]), anchor=at))
    if found or filled.all():
        return found[: 1 if ordered else None]
    covering = [name for name, body in now.items() if any(body.covers(now[it]) for it in members)]
    in_the_way = [name for index, name in enumerate(members) if (blocks[0, index] & ~filled[0]).any()]
    reserved = [now[members[0]].posed((x, y)) for x, y in patterns[0].tolist()]
    loose = [it for it in covering or in_the_way if not any(body.covers(now[it]) for body in now.values())]
    return [park(name, now, reserved) for name in loose]

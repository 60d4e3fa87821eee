"""Lets objects take one another's roles in a goal, wherever they may and that meets more of it."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, combinations, islice, product

import scipy

from vima_core.tasks.goals.arrangement import Arrangement
from vima_core.tasks.goals.compiler import Stage
from vima_core.tasks.goals.conditions import AsPictured, Back, Condition
from vima_core.utils.cancellation import stop_if_cancelled
from vima_core.world.scene import Scene

_MAX_ASSIGNMENTS = 150
"""For one arrangement. The objects that have moved the most are tried first."""


def unmet(conditions: Iterable[Condition], start: Scene, now: Scene) -> list[Condition]:
    return [condition for condition in conditions if condition.fault(start, now)]


def interchangeable(conditions: Sequence[Condition], scene: Scene) -> list[list[str]]:
    """Divide the objects into groups: peers, twins, and each other one alone."""
    listed = (*conditions[0].twins, *conditions[0].peers) if conditions else ()
    owners = {name: group for group in listed for name in group}
    groups: dict[object, list[str]] = {}
    for name in scene:
        groups.setdefault(owners.get(name, name), []).append(name)
    return list(groups.values())


def assign_roles(stage: Stage, start: Scene, now: Scene, played: Mapping[str, str]) -> Stage:
    """`played` has the object that took each role in earlier stages.

    It keeps that role, unless only a frame asks for it, and it can take no other.
    """
    named = {name for each in stage if not isinstance(each, AsPictured) for name in each.movers}
    roles = {name for each in stage for name in each.movers}
    players = {each.subject: each.subject for each in stage if isinstance(each, Back)}
    players |= {role: player for role, player in played.items() if role in named}
    busy = {player for role, player in played.items() if role in named or role not in roles}
    busy |= set(players.values())
    groups = [group for group in interchangeable(stage, now) if len(group) > 1]
    singles = [each for each in stage if not isinstance(each, Arrangement)]
    for group in groups:
        wanted = [name for name in group if name not in players and any(c.subject == name for c in singles)]
        players |= _best_players(singles, wanted, [name for name in group if name not in busy], start, now)
    for arrangement in (each for each in stage if isinstance(each, Arrangement)):
        tried = list(islice(_assignments(arrangement, groups, players, busy, start, now), _MAX_ASSIGNMENTS))
        fitting = (
            each for each in tried if len(tried) > 1 and not arrangement.reassigned(each).fault(start, now)
        )
        players = next(fitting, tried[0] if tried else players)
    return tuple(each.reassigned(players) for each in stage)


def _best_players(
    conditions: Sequence[Condition], roles: list[str], free: list[str], start: Scene, now: Scene
) -> dict[str, str]:
    if not 0 < len(roles) <= len(free):
        return {}
    costs = [
        [
            len(unmet((c.reassigned({role: player}) for c in conditions if c.subject == role), start, now))
            + 0.01 * (player != role)
            for player in free
        ]
        for role in roles
    ]
    return dict(zip(roles, (free[at] for at in scipy.optimize.linear_sum_assignment(costs)[1]), strict=True))


def _assignments(
    arrangement: Arrangement,
    groups: list[list[str]],
    players: dict[str, str],
    busy: set[str],
    start: Scene,
    now: Scene,
) -> Iterator[dict[str, str]]:
    """Each way to fill its open roles, with the goal's own objects first."""
    stop_if_cancelled()
    taken, roles, choices = {*busy, *players.values()}, list[str](), list[list[Sequence[str]]]()
    for group in groups:
        own = [name for name in arrangement.members if name in group and name not in players]
        free = sorted(
            set(group) - taken,
            key=lambda name: (-round(math.dist(start[name].at, now[name].at), 2), group.index(name)),
        )
        first = sorted(free, key=lambda name: own.index(name) if name in own else len(own))[: len(own)]
        others = (it for it in combinations(free, len(own)) if set(it) != set(first))
        orders = (order for it in chain([first], others) for order in arrangement.orders(own, it, now))
        if own and len(first) == len(own):
            roles += own
            choices.append(list(islice(orders, _MAX_ASSIGNMENTS)))
    for chosen in product(*choices):
        yield players | dict(zip(roles, chain(*chosen), strict=True))

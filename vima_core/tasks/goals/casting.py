"""Lets objects take one another's roles in a goal, wherever they may and that meets more of it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice, permutations, product

import scipy

from vima_core.tasks.goals.arrangement import Arrangement
from vima_core.tasks.goals.compiler import Stage
from vima_core.tasks.goals.conditions import AsPictured, Condition
from vima_core.world.scene import Scene

_MOST_CASTS = 720
"""Of one arrangement. That is every order of six identical objects."""


def unmet(conditions: Iterable[Condition], start: Scene, now: Scene) -> list[Condition]:
    return [condition for condition in conditions if condition.fault(start, now)]


def interchangeable(conditions: Sequence[Condition], scene: Scene) -> list[list[str]]:
    """Divide the objects into groups: peers, twins, and each other one alone."""
    twins = conditions[0].twins if conditions else ()
    owners = {name: group for group in (*twins, *(each.peers for each in conditions)) for name in group}
    groups: dict[object, list[str]] = {}
    for name in scene:
        groups.setdefault(owners.get(name, name), []).append(name)
    return list(groups.values())


def cast(stage: Stage, start: Scene, now: Scene, played: Mapping[str, str]) -> Stage:
    """`played` has the object that took each role in earlier stages.

    It keeps that role, unless only a frame asks for it, and it can take no other.
    """
    named = {name for each in stage if not isinstance(each, AsPictured) for name in each.movers}
    roles = {name for each in stage for name in each.movers}
    players = {role: player for role, player in played.items() if role in named}
    busy = {player for role, player in played.items() if role in named or role not in roles}
    groups = [group for group in interchangeable(stage, now) if len(group) > 1]
    singles = [each for each in stage if not isinstance(each, Arrangement)]
    for group in groups:
        wanted = [name for name in group if name not in players and any(c.subject == name for c in singles)]
        players |= _best_players(singles, wanted, [name for name in group if name not in busy], start, now)
    for arrangement in (each for each in stage if isinstance(each, Arrangement)):
        casts = islice(_casts(arrangement, groups, players, busy), _MOST_CASTS)
        fitting = (each for each in casts if not arrangement.recast(each).fault(start, now))
        players = next(fitting, players)
    return tuple(each.recast(players) for each in stage)


def _best_players(
    conditions: Sequence[Condition], roles: list[str], free: list[str], start: Scene, now: Scene
) -> dict[str, str]:
    if not 0 < len(roles) <= len(free):
        return {}
    costs = [
        [
            len(unmet((c.recast({role: player}) for c in conditions if c.subject == role), start, now))
            + 0.01 * (player != role)
            for player in free
        ]
        for role in roles
    ]
    return dict(zip(roles, (free[at] for at in scipy.optimize.linear_sum_assignment(costs)[1]), strict=True))


def _casts(
    arrangement: Arrangement, groups: list[list[str]], players: dict[str, str], busy: set[str]
) -> Iterator[dict[str, str]]:
    """Each way to fill its open roles, the goal's own first."""
    roles = [
        [name for name in arrangement.members if name in group and name not in players] for group in groups
    ]
    if not any(roles):
        return
    taken = {*busy, *players.values()}
    free = (
        [name for name in dict.fromkeys([*own, *group]) if name not in taken]
        for own, group in zip(roles, groups, strict=True)
    )
    orders = (
        islice(permutations(names, len(own)), _MOST_CASTS) for own, names in zip(roles, free, strict=True)
    )
    for chosen in product(*orders):
        yield players | dict(zip(chain(*roles), chain(*chosen), strict=True))

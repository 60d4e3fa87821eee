"""Decides which identical objects may stand in for one another.

A goal names objects. A twin will do only where nothing in the prompt or on the table tells the two apart.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace

from vima_core.prompt import Document
from vima_core.prompt.rules import Rule
from vima_core.tasks.goals.arrangement import Arrangement
from vima_core.tasks.goals.conditions import AsPictured, At, Condition, FromStart, Twins, group_of
from vima_core.tasks.goals.zones import Zone
from vima_core.tasks.locating import is_located, words_of
from vima_core.world.scene import Scene, support


def twins_of(document: Document, table: Scene, rules: Sequence[tuple[Rule, list[Condition]]]) -> Twins:
    """`rules` are the goal's, each with its conditions."""
    identical = _groups((body.look, name) for name, body in table.items())
    if not identical:
        return ()
    named = {name for rule, _ in rules if not (rule.either or rule.swept) for name in rule.objects}
    singled_out = {rule.exactly for rule, _ in rules} | _told_by_words(document, table, rules)
    for rule, conditions in rules:
        if any(_met_only_by_twins(each, table, identical) for each in conditions):
            singled_out.update(rule.objects)
    return _groups(
        ((group, _situation(name, table) if named.intersection(group) else None), name)
        for group in identical
        for name in group
        if name not in singled_out
    )


def _groups(keyed: Iterable[tuple[Hashable, str]]) -> Twins:
    groups = defaultdict(list)
    for key, name in keyed:
        groups[key].append(name)
    return tuple(tuple(names) for names in groups.values() if len(names) > 1)


def _situation(name: str, table: Scene) -> Hashable:
    """What it lies in or on, and what lies in or on it."""
    body, base = table[name], support(table[name], table)
    return base, tuple(sorted(other.look for other in table.values() if other.rests_on(body)))


def _told_by_words(
    document: Document, table: Scene, rules: Sequence[tuple[Rule, list[Condition]]]
) -> set[str]:
    words = words_of(document)
    conditions = (
        each for _, own in rules for each in own if isinstance(each, Zone | At | FromStart | Arrangement)
    )
    placed = {name for each in conditions for name in each.movers}
    return {
        name
        for rule, _ in rules
        for name in rule.objects
        if is_located(words, table[name].shape.name, name in placed)
    }


def _met_only_by_twins(condition: Condition, table: Scene, identical: Twins) -> bool:
    """A goal that the twins would meet from the start means the objects that it names."""
    if isinstance(condition, AsPictured) or not condition.fault(table, table):
        return False
    loose = replace(condition, twins=identical)
    players = group_of(condition.subject, identical)
    others = (name for name in players if name == condition.subject or name not in condition.movers)
    return any(not loose.reassigned({condition.subject: name}).fault(table, table) for name in others)

"""The goals of the clauses that `skills` draws. Where words leave a range, these lie well within it."""

import math
from collections.abc import Hashable, Sequence
from typing import Any

import numpy as np

from vima_core.tasks.goals.figures import CORNERS, upright_yaw
from vima_core.tasks.language.descriptions import share_a_colour
from vima_core.tasks.language.plan import Clause
from vima_core.tasks.language.scene_context import SceneContext, UnfitError
from vima_core.world.workspace import CENTRE, wrap_degrees

Rules = list[dict[str, Any]]
"""As a prompt file writes them."""

_SHIFTS = {"bit": (0.035, 0.09), "": (0.07, 0.5), "lot": (0.2, 0.9)}
_GAPS = {"bit": (0.005, 0.065), "lot": (0.135, 1.0)}


class NoContainerError(UnfitError):
    """The clause is clear, but the table has nowhere to put things."""


def stages_of(context: SceneContext, clause: Clause) -> list[Rules] | None:
    """None for the clauses that are not skills."""
    names, others = clause.movers, [other.names[0] if other.names else None for other in clause.others]
    first, second = (*others, None, None)[:2]
    if clause.action == "tower":
        return _tower(clause, names, first, second)
    if ("corner" in clause.action.split()[2:] and len(names) > 2) or (
        clause.action == "middle" and len(names) > 1
    ):
        return [[{"tower": {"of": names, "area": clause.action}}]]  # side by side they would not fit
    rules = _arrangement(context, clause, names, first)
    rules = rules or [rule for name in names if (rule := _amount(context, clause, name, first or name))]
    return [rules] if rules else None


def _tower(clause: Clause, names: list[str], base: str | None, top: str | None) -> list[Rules]:
    def tower(members: list[str]) -> Rules:
        if len(members) > 1:
            return [
                {"tower": {"of": members, "ordered": clause.ranked, "on": base, "area": clause.area or None}}
            ]
        return [{"on": (members[0], base)}] if members and base else []

    storeys = [name for name in names if name not in (base, top)]
    if not top:
        return [tower(storeys)]
    if len(storeys) > 1:
        return [tower(storeys), tower([*storeys, top])]
    return [[{"tower": {"of": [*[base] * bool(base), *storeys, top], "ordered": True}}]]


def _arrangement(context: SceneContext, clause: Clause, names: list[str], first: str | None) -> Rules:
    action, scene = clause.action, context.scene
    if action == "line":
        order = "listed" if clause.ranked else "any"
        return [{"line": {"of": names, "direction": clause.heading or "horizontal", "order": order}}]
    if action == "circle":
        return [{"circle": {"of": names, "around": first}}]
    if kind := {"spell": "spelt", "corners": "corners", "unstack": "unstacked"}.get(action):
        return [{kind: names}]
    if action == "out_of" and not first:
        held = [(name, base) for name in names for base in context.bases if scene[name].rests_on(scene[base])]
        if not held:
            raise UnfitError
        return [{"out_of": pair} for pair in held]
    if action.startswith("sort "):
        return [{"grouped": _groups(context, names, action.removeprefix("sort "))}]
    if action not in ("tidy", "match", "mismatch"):
        return []
    rules = []
    for name in names:
        alike = {
            it: _same_colour(scene[name].texture, scene[it].texture)
            for it in context.bases
            if action != "tidy"
        }
        if bases := [it for it in context.bases if action == "tidy" or alike[it] == (action == "match")]:
            rules.append({"inside_any" if len(bases) > 1 else "inside": (name, *bases)})
    if not rules:
        raise NoContainerError
    return rules


def _same_colour(first: str, second: str) -> bool:
    if first != second and share_a_colour(first, second) and (" " in first or " " in second):
        raise UnfitError
    return first == second


def _groups(context: SceneContext, names: Sequence[str], trait: str) -> list[list[str]]:
    bodies = [context.scene[name] for name in names]
    radii = np.log([body.shape.radius for body in bodies])
    middle = (radii.min() + radii.max()) / 2
    if trait == "size" and np.abs(radii - middle).min() < 0.1:
        raise UnfitError
    keys: dict[str, Sequence[Hashable]] = {
        "colour": [body.texture for body in bodies],
        "shape": [body.shape.name for body in bodies],
        "size": (radii > middle).tolist(),
    }
    own = keys[trait]
    if len(set(own)) == 1:
        raise UnfitError
    return [[name for name, it in zip(names, own, strict=True) if it == key] for key in dict.fromkeys(own)]


def _amount(context: SceneContext, clause: Clause, name: str, other: str) -> dict[str, Any] | None:
    action, body, length = clause.action, context.scene[name], clause.length
    if action in ("shift", "gap"):
        by = length / 100 if isinstance(length, int) else (_SHIFTS if action == "shift" else _GAPS)[length]
        return {
            "offset": {
                "object": name,
                "direction": clause.side,
                "by": by,
                "of": other if action == "gap" else None,
            }
        }
    if action in ("across", "aside"):
        least = max(abs(body.at[1]) + 0.15, 0.35) if action == "across" else 0.12
        return {
            "offset": {"object": name, "direction": "left" if body.at[1] > 0 else "right", "by": (least, 1)}
        }
    if action in ("closer", "farther"):
        return {action: (name, other)}
    if action in ("nearest corner", "farthest corner"):
        return {"in_area": (name, _corner(context.scene[other].at, farthest=action.startswith("far")))}
    if action == "in place of":
        return {"at": (name, context.scene[other].at)}
    if action == "upright":
        return {"turned": (name, round(wrap_degrees(upright_yaw(body) - body.pose.yaw)))}
    return None


def _corner(landmark: tuple[float, float], farthest: bool) -> str:
    if min(abs(np.subtract(landmark, CENTRE))) < 0.015:
        raise UnfitError
    return (max if farthest else min)(CORNERS, key=lambda corner: math.dist(CORNERS[corner], landmark))

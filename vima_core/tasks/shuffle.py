"""Gives any document a new layout."""

from collections.abc import Callable, Mapping
from typing import TypeVar

import numpy as np
import scipy
import shapely
from numpy.random import Generator

from vima_core.errors import UserError
from vima_core.prompt.document import Appearance, Document, Thing, Turn
from vima_core.prompt.goal_checks import stays_on_table
from vima_core.prompt.rules import Rule
from vima_core.tasks.locating import place_signature
from vima_core.utils.arrays import Floats, Point
from vima_core.world.scene import Body
from vima_core.world.workspace import X_RANGE, Y_RANGE

Placed = TypeVar("Placed", Thing, Appearance)

_GAP = 0.015
_INSET = 0.04
_LAYOUTS, _PLACES, _MOVES_EACH = 12, 60, 60


class NoLayoutError(UserError):
    pass


def shuffled(document: Document, rng: Generator, reach: float | None = None) -> Document:
    """Move everything, on the table and in the frames; or, with a `reach`, nudge it by about so many metres.

    Whatever shares a spot, at the start, in any frame or in the goal, moves as one. So piles stay piles,
    containers keep their contents, and the frames ask for the same moves as before. What the words tell
    by its place, such as "the leftmost heart", keeps that place among its rivals.
    """
    if document.photos:
        raise UserError("An uploaded frame shows this very layout, and cannot be shuffled with the table.")
    table, rules = document.table(), [rule for rule in document.goal if isinstance(rule, Rule)]
    wanted = [{"": document.objects[rule.at[0]].body().posed(rule.at[1])} for rule in rules if rule.at]
    later = [rule.at for turn in document.turns for rule in turn.goal if isinstance(rule, Rule) and rule.at]
    later += [(event.name, event.to) for event in document.events if event.to]
    wanted += [{"": document.objects[name].body().posed(at)} for name, at in later]
    scenes = [table, *map(document.frame, document.frames), *wanted]
    bodies = list({(body.at, body.look, body.pose.yaw): body for s in scenes for body in s.values()}.values())
    if not bodies:
        return document
    outlines = np.array([body.silhouette for body in bodies])
    count, labels = scipy.sparse.csgraph.connected_components(shapely.intersects(outlines[:, None], outlines))
    groups = [[body for body, label in zip(bodies, labels, strict=True) if label == n] for n in range(count)]
    layout, signature = _Layout(groups), place_signature(document)
    before = signature({name: body.at for name, body in table.items()})

    def fits_the_goal() -> bool:
        places = layout.places()
        at = {name: places[body.at] for name, body in table.items()}
        offsets = (rule.offset for rule in rules if rule.offset and rule.offset.object in at)
        return all(stays_on_table(it, at[it.object]) for it in offsets) and signature(at) == before

    if reach or not any(layout.scatter(rng) and fits_the_goal() for _ in range(_LAYOUTS)):
        layout.walk(rng, fits_the_goal, reach)
    places = layout.places()
    if all(old == new for old, new in places.items()):
        raise NoLayoutError("The table is too full for a new layout. Remove an object.")
    frames = {name: _moved(frame, places) for name, frame in document.frames.items()}

    def goal(prompt: Document | Turn) -> dict[str, object]:
        return {
            "goal": [
                Rule(at=(rule.at[0], places[rule.at[1]])) if isinstance(rule, Rule) and rule.at else rule
                for rule in prompt.goal
            ]
        }

    turns = [turn.model_copy(update=goal(turn)) for turn in document.turns]
    events = [event.model_copy(update={"to": event.to and places[event.to]}) for event in document.events]
    objects = _moved(document.objects, places)
    return document.model_copy(
        update={"objects": objects, "frames": frames, "turns": turns, "events": events, **goal(document)}
    )


class _Layout:
    """A shift for each group of bodies, the largest group first."""

    def __init__(self, groups: list[list[Body]]) -> None:
        outlined = [(shapely.union_all([body.silhouette for body in group]), group) for group in groups]
        outlined.sort(key=lambda pair: -pair[0].area)
        self._outlines = np.array([outline for outline, _ in outlined])
        self._old = [np.array([body.at for body in group]) for _, group in outlined]
        self._shifts = np.zeros((len(groups), 2))
        low, high = np.transpose([X_RANGE, Y_RANGE])
        insets = [max(_INSET, *(min(body.shape.radius, 0.1) for body in group)) for _, group in outlined]
        # Staying put is always allowed, even for a group that is wider than the inset leaves room for.
        self._least = np.minimum(
            [low + inset - old.min(0) for inset, old in zip(insets, self._old, strict=True)], 0
        )
        self._most = np.maximum(
            [high - inset - old.max(0) for inset, old in zip(insets, self._old, strict=True)], 0
        )

    def places(self) -> dict[Point, Point]:
        """Each old place, with its new one."""
        pairs = (
            zip(old.tolist(), (old + shift).round(4).tolist(), strict=True)
            for old, shift in zip(self._old, self._shifts, strict=True)
        )
        return {(x, y): (new_x, new_y) for own in pairs for (x, y), (new_x, new_y) in own}

    def scatter(self, rng: Generator) -> bool:
        """Give each group any free place, and tell whether there was room for all."""
        taken = shapely.Polygon()
        for index, outline in enumerate(self._outlines):
            shifts = _in_millimetres(rng.uniform(self._least[index], self._most[index], (_PLACES, 2)))
            shift = next((each for each in shifts if not taken.dwithin(_shifted(outline, each), _GAP)), None)
            if shift is None:
                return False
            taken |= _shifted(outline, shift)
            self._shifts[index] = shift
        return True

    def walk(self, rng: Generator, allowed: Callable[[], bool], reach: float | None) -> None:
        """Go from the author's own layout by moves and swaps that each keep it valid, so it never fails."""
        self._shifts[:], placed = 0, self._outlines.copy()
        gaps = np.minimum(shapely.distance(placed[:, None], placed), _GAP)
        middles = np.array([old.mean(0) for old in self._old])
        for _ in range(_MOVES_EACH * len(placed)):
            before, moved, luck = self._shifts.copy(), placed.copy(), rng.random()
            chosen = rng.permutation(len(placed))[: 2 if luck < 0.3 and not reach else 1]
            if len(chosen) == 2:
                wanted = (middles + before)[chosen[::-1]] - middles[chosen]
            elif reach:
                wanted = rng.uniform(-reach, reach, (1, 2))
            else:
                wanted = before[chosen] + rng.normal(0, 0.3 if luck < 0.6 else 0.03, (1, 2))
            self._shifts[chosen] = _in_millimetres(wanted.clip(self._least[chosen], self._most[chosen]))
            moved[chosen] = [_shifted(self._outlines[index], self._shifts[index]) for index in chosen]
            if (shapely.distance(moved[chosen, None], moved) >= gaps[chosen]).all() and allowed():
                placed = moved
            else:
                self._shifts = before


def _in_millimetres(shifts: Floats) -> Floats:
    return np.trunc(1000 * shifts) / 1000


def _shifted(outline: shapely.Geometry, shift: Floats) -> shapely.Geometry:
    return shapely.transform(outline, lambda points: points + shift)


def _moved(things: Mapping[str, Placed], places: Mapping[Point, Point]) -> dict[str, Placed]:
    return {
        name: each.model_copy(update={"at": each.at and places[each.at]}) for name, each in things.items()
    }

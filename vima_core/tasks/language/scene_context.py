"""A table, and the ways to refer to what is on it without doubt."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property
from itertools import product
from random import Random
from typing import TypeVar

import numpy as np

from vima_core.prompt.document import Thing
from vima_core.tasks.language.descriptions import (
    ANY_FORM,
    ANY_SURFACE,
    EXTREMES,
    Fit,
    form_fit,
    forms_for,
    surface_fit,
    surfaces_for,
)
from vima_core.tasks.language.plan import Memory, Ref, Way
from vima_core.tasks.language.stages import STAGES
from vima_core.tasks.language.tables import catalogue
from vima_core.world.render.policy_views import table_views
from vima_core.world.scene import stacked, support
from vima_core.world.shapes import MARKINGS

Item = TypeVar("Item")

_MIN_PIXELS = 70
_CLEAR_LEAD = np.repeat([0.05, 0.05, 0.45, 0.02], 2)
"""By how much an extreme beats its rivals, in the order of EXTREMES; for volumes, as a logarithm."""


class UnfitError(Exception):
    """The table does not allow what was drawn. The caller draws again."""


def retry(draw: Callable[[], Item], tries: int) -> Item:
    for _ in range(tries - 1):
        with suppress(UnfitError):
            return draw()
    return draw()


class SceneContext:
    def __init__(
        self, objects: dict[str, Thing], random: Random, wide: bool = False, words: Sequence[str] = ()
    ) -> None:
        """A `wide` one is for training: its plans also have skills, relations and hidden objects.

        `words` are any English words, for nonsense and for nouns and verbs that the grammar lacks.
        """
        self.wide, self.words, self.memory = wide, words, Memory()
        self.stage = STAGES[0]
        self.objects, self.random = dict(objects), random
        """Objects that are only pictured are added as they are needed."""
        self.scene = scene = stacked({name: thing.body() for name, thing in objects.items() if thing.at})
        self.covered = {name for name in scene if any(each.covers(scene[name]) for each in scene.values())}
        masks = table_views(scene.values()).masks if self.covered and not wide else None
        self.visible = [
            name
            for number, name in enumerate(scene, 1)
            if masks is None or name not in self.covered or (masks[0] == number).sum() >= _MIN_PIXELS
        ]
        self.movers = [name for name in self.visible if scene[name].shape.movable]
        fixed = (name for name in self.visible if not scene[name].shape.movable)
        self.bases = [name for name in fixed if scene[name].shape.name not in MARKINGS]
        self.supports = {name: support(body, scene) for name, body in scene.items()}
        self._refs: dict[tuple[str, bool], Ref] = {}
        self.fitting, self.descriptions = cache(self._fitting), cache(self._descriptions)

    def draw(self, odds: Mapping[str, float]) -> str:
        return self.random.choices(list(odds), list(odds.values()))[0]

    def choose(self, pool: Iterable[Item]) -> Item:
        if not (items := list(pool)):
            raise UnfitError
        return self.random.choice(items)

    def sometimes(self, odds: float) -> bool:
        return self.random.random() < odds

    def twins(self, name: str) -> list[str]:
        return [other for other, body in self.scene.items() if body.look == self.scene[name].look]

    def pins(self, name: str, others: Iterable[str]) -> bool:
        """Whether it lies on a mover among `others`, which then cannot move without it."""
        below = (self.scene[other] for other in others if other in self.movers)
        return any(map(self.scene[name].covers, below))

    def ref(self, name: str, moves: bool = False) -> Ref:
        """One object. If it `moves`, a container that fits the words is no rival."""
        if (name, moves) not in self._refs:
            self._refs[name, moves] = Ref((name,), tuple(self._ways(name, moves)))
        return self._refs[name, moves]

    def ref_within(self, name: str, holder: str) -> Ref:
        """One object, told apart only from what else is in or on `holder`."""
        held = [other for other, body in self.scene.items() if body.rests_on(self.scene[holder])]
        alone = [other for other in self.twins(name) if other in held] == [name]
        ways = [way for way in self.descriptions(name) if set(self.fitting(way, True)) & set(held) == {name}]
        if name not in held or not alone:
            raise UnfitError
        return Ref((name,), (Way(name), *ways))

    def narrowed(self, ref: Ref, keep: Callable[[Way], object]) -> Ref:
        ways = tuple(way for way in ref.ways if keep(way))
        if not ways:
            raise UnfitError
        return Ref(ref.names, ways, ref.quantity, ref.count)

    def _fitting(self, way: Way, moves: bool) -> dict[str, Fit]:
        """The objects that the words do not rule out."""
        fits = {
            name: (surface_fit(way.surface, body.texture), form_fit(way.form, body.shape.name))
            for name, body in self.scene.items()
            if body.shape.movable or not moves
        }
        return {name: min(both) for name, both in fits.items() if Fit.NO not in both}

    def _descriptions(self, name: str) -> list[Way]:
        body = self.scene[name]
        hidden = name in self.covered and body.shape.movable
        return [
            Way(None, surface, form)
            for surface, form in product(surfaces_for(body.texture), forms_for(body.shape.name))
            if surface or not hidden
        ]

    def _ways(self, name: str, moves: bool) -> Iterable[Way]:
        twins, descriptions = self.twins(name), self.descriptions(name)
        if len(twins) == 1:
            yield Way(name)
        else:
            yield from (Way(name, extreme=end, rivals=tuple(twins)) for end in self.extremes(name, twins))
        for way in descriptions:
            fits = self.fitting(way, moves)
            rivals = tuple(fits)
            if Fit.UNKNOWN in fits.values():
                continue
            if all(fit < fits[name] for other, fit in fits.items() if other != name):
                if way.surface or way.form != ANY_FORM:
                    yield way
                elif moves:
                    yield way  # the only thing that can move
            if len(rivals) > 1 and (moves or way.form != ANY_FORM) and len(way.surface) < 2:
                yield from (way._replace(extreme=end, rivals=rivals) for end in self.extremes(name, rivals))

    @cached_property
    def _measures(self) -> dict[str, np.ndarray]:
        def ends(name: str) -> np.ndarray:
            body = self.scene[name]
            volume = np.log(body.shape.footprint.area * body.shape.height)
            return np.outer([*body.at, volume, body.shape.height], (-1, 1)).ravel()

        return {name: ends(name) for name in self.scene}

    def extremes(self, name: str, rivals: Sequence[str]) -> list[str]:
        if any(rival in self.covered and self.scene[rival].shape.movable for rival in rivals):
            return []
        lead = self._measures[name] - np.max(
            [self._measures[each] for each in rivals if each != name], axis=0
        )
        kinds = {self.scene[each].shape.name.split()[-1] for each in rivals}
        comparable = len(kinds) == 1 and not self.covered.intersection(rivals)
        return [end for end, clear in zip(EXTREMES, lead >= _CLEAR_LEAD, strict=True) if clear][
            : None if comparable else int((lead >= _CLEAR_LEAD)[:4].sum())
        ]

    @cached_property
    def groups(self) -> dict[tuple[str, ...], tuple[Way, ...]]:
        """The sets of movers that one description or picture means, with those ways."""
        found = defaultdict(list)
        for way in dict.fromkeys(way for name in self.movers for way in self.descriptions(name)):
            fits = self.fitting(way, True)
            best = tuple(name for name, fit in fits.items() if fit == Fit.EXACT)
            # "All the blocks" takes in every kind of block, but "all the red ones" leaves a red swirl.
            names = best if best and way.form not in ("block", "cube", "letter") else tuple(fits)
            doubtful = way.form in ("block", "cube", "letter") and way.surface and 0 < len(best) < len(fits)
            if Fit.UNKNOWN not in fits.values() and not doubtful and set(names) <= set(self.movers):
                found[names].append(way)
        for twins in dict.fromkeys(tuple(self.twins(name)) for name in self.movers):
            if set(twins) <= set(self.movers):
                found[twins].append(Way(twins[0]))
        return {names: tuple(ways) for names, ways in found.items()}

    def absent(self, movable: bool) -> Ref:
        """An object that is not on the table, but often has the shape of one and the texture of another."""
        pool, bodies = catalogue().movers if movable else catalogue().bases, list(self.scene.values())
        shapes = [body.shape.name for body in bodies if body.shape.name in pool]
        shape = self.choose(shapes if shapes and self.sometimes(0.6) else pool)
        looks = [body.texture for body in bodies] if self.sometimes(0.6) else catalogue().mover_textures
        thing = Thing(shape=shape, texture=self.choose(looks))
        # A grey picture stands for its shape in any texture.
        if any(body.shape.name == shape and thing.texture in (body.texture, "grey") for body in bodies):
            raise UnfitError
        name = f"{thing.texture} {shape}"
        self.objects[name] = thing
        described = (Way(None, s, form) for s, form in product(surfaces_for(thing.texture), forms_for(shape)))
        ways = [way for way in described if not self.fitting(way, False)]
        return Ref(
            (), (Way(name), *(way for way in ways if way.surface != ANY_SURFACE or way.form != ANY_FORM))
        )

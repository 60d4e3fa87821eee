"""Lays out a task's table: draws objects, finds them room and names them."""

import math
from collections.abc import Collection, Iterable, Sequence
from typing import TypeVar

import shapely
from numpy.random import Generator

from vima_core.arrays import Point
from vima_core.prompt.document import Appearance, Thing
from vima_core.scene import Body
from vima_core.shapes import get_shape
from vima_core.tasks.splits import Split
from vima_core.workspace import X_RANGE, Y_RANGE

Item = TypeVar("Item")


class NoRoomError(Exception):
    """The table is too full. The caller starts again."""


def free_pose(rng: Generator, thing: Thing, taken: Collection[Body], tight: bool = False) -> Thing:
    """Give an object a random pose that is clear of `taken`.

    VIMA-Bench keeps a square as wide as the object's nominal diagonal free. A `tight` pose only
    avoids contact, and may overhang the edge of the table.
    """
    shape = get_shape(thing.shape)
    half = shape.nominal / math.sqrt(2)
    inset = min(shape.radius, 0.1) * (0.6 if shape.movable else 0.9) if tight else half
    for _ in range(60):
        x, y = (round(rng.uniform(low + inset, high - inset), 3) for low, high in (X_RANGE, Y_RANGE))
        posed = thing.model_copy(update={"at": (x, y), "yaw": float(rng.integers(-180, 180))})
        body, square = posed.body(), shapely.box(x - half, y - half, x + half, y + half)
        if not any(body.overlaps(b, 0.006) or (not tight and square.intersects(b.silhouette)) for b in taken):
            return posed
    raise NoRoomError


class Table:
    def __init__(self, rng: Generator, split: Split) -> None:
        self.rng, self.split = rng, split
        self.objects: dict[str, Thing] = {}
        self._taken: list[Body] = []
        self._tight = self.sometimes(0.5)
        self._square = self.sometimes(0.2)

    def choose(self, pool: Sequence[Item], but: Collection[Item] = ()) -> Item:
        while (item := pool[int(self.rng.integers(len(pool)))]) in but:
            pass
        return item

    def sometimes(self, odds: float) -> bool:
        """Whether to widen the task in some way. It never is on the benchmark's levels."""
        return self.split.wide and self.rng.random() < odds

    def say(self, template: str, paraphrases: Sequence[str], **slots: object) -> str:
        """Word the prompt, on a wide split also in other ways and as people type."""
        text = self.choose(paraphrases) if self.sometimes(0.35) else template
        if self.sometimes(0.08):
            text = text[0].lower() + text[1:]
        if self.sometimes(0.12):
            text = text.removesuffix(".") + self.choose(["", "", "!", " ."])
        return text.format(**slots)

    def draw(self, shapes: Sequence[str], textures: Sequence[str]) -> Thing:
        """Draw an object that looks like no other. On a wide split it often shares a shape or a texture."""
        known = list(self.objects.values())
        while True:
            shape, texture = self.choose(shapes), self.choose(textures)
            if known and self.sometimes(0.45):
                model = self.choose(known)
                if self.rng.random() < 0.5:
                    texture = model.texture
                elif model.shape in shapes:
                    shape, texture = model.shape, self._related(model.texture, textures)
            if all((shape, texture) != (thing.shape, thing.texture) for thing in known):
                return Thing(shape=shape, texture=texture)

    def _related(self, texture: str, textures: Sequence[str]) -> str:
        words = set(texture.split()) - {"and"}
        candidates = (self.choose(textures) for _ in range(self.rng.choice([1, 12])))
        return max(candidates, key=lambda other: len(words.intersection(other.split())))

    def find_room(self, thing: Thing) -> Thing:
        """Return the object at a free pose, which is then kept free."""
        posed = free_pose(self.rng, thing, self._taken, self._tight)
        if self._square:  # people rarely type a yaw
            level = posed.model_copy(update={"yaw": 0.0})
            posed = posed if any(level.body().overlaps(other, 0.006) for other in self._taken) else level
        self.keep_free(posed)
        return posed

    def keep_free(self, thing: Thing) -> None:
        self._taken.append(thing.body())

    def add(self, thing: Thing, at: Point | None = None, yaw: float = 0.0) -> str:
        """Put an object at `at`, or else at a free pose, and return its name."""
        if at is None:
            thing = self.find_room(thing)
        else:
            thing = thing.model_copy(update={"at": at, "yaw": yaw})
            self.keep_free(thing)
        name = plain = f"{thing.texture} {thing.shape}"
        while name in self.objects:
            name = f"{plain} {len(self.objects) + 1}"
        self.objects[name] = thing
        return name

    def add_clutter(self) -> list[str]:
        """On a wide split, add more bystanders while there is room."""
        names = []
        for _ in range(self.choose([0, 0, 0, 1, 1, 2, 2, 3, 4, 6, 8]) if self.split.wide else 0):
            pool = self.split.bases if self.rng.random() < 0.25 else self.split.movers
            try:
                names.append(self.add(self.draw(pool, self.split.mover_textures)))
            except NoRoomError:
                continue
        return names

    def picture(self, names: Iterable[str]) -> dict[str, Appearance]:
        """Show objects in a frame as they are on the table."""
        return {name: Appearance() for name in names}

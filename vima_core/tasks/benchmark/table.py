"""Lays out a task's table: draws objects, finds them room and names them."""

import math
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Literal, TypeVar

import shapely
from numpy.random import Generator

from vima_core.prompt.document import THEN, Appearance, Document, Thing
from vima_core.prompt.rules import Rule
from vima_core.tasks.benchmark.splits import Split
from vima_core.utils.arrays import Point
from vima_core.world.scene import Body
from vima_core.world.workspace import X_RANGE, Y_RANGE, Tool

Item = TypeVar("Item")
Check = Callable[[Thing], bool]


def slot(name: str) -> str:
    return f"{{{name}}}"


def anything(_: Thing) -> bool:
    return True


class NoRoomError(Exception):
    """The table is too full. The caller starts again."""


def free_pose(rng: Generator, thing: Thing, taken: Collection[Body], tight: bool = False) -> Thing:
    """Give an object a random pose that is clear of `taken`.

    VIMA-Bench keeps a square as wide as the object's nominal diagonal free. A `tight` pose only
    avoids contact, and may overhang the edge of the table.
    """
    shape = thing.body().shape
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
    def __init__(self, rng: Generator, split: Split, tight: bool = False) -> None:
        self.rng, self.split = rng, split
        self.objects: dict[str, Thing] = {}
        self.frames: dict[str, dict[str, Appearance]] = {}
        self._taken: list[Body] = []
        self._tight = tight or self.sometimes(0.5)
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

    def draw(self, shapes: Sequence[str], textures: Sequence[str], fits: Check = anything) -> Thing:
        """Draw an object that looks like no other. On a wide split it often shares a shape or a texture."""
        known = list(self.objects.values())
        for _ in range(200):
            shape, texture = self.choose(shapes), self.choose(textures)
            if known and self.sometimes(0.45):
                model = self.choose(known)
                if self.rng.random() < 0.5:
                    texture = model.texture if model.texture in textures else texture
                elif model.shape in shapes:
                    shape, texture = model.shape, self.related(model.texture, textures)
            thing = Thing(shape=shape, texture=texture)
            if all((shape, texture) != (other.shape, other.texture) for other in known) and fits(thing):
                return thing
        raise NoRoomError

    def related(self, texture: str, textures: Sequence[str]) -> str:
        """Draw a texture that often has colours or a pattern in common with `texture`."""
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
        return self.name(thing)

    def name(self, thing: Thing) -> str:
        """List an object as it is. Without a place, it is only pictured."""
        stature = "" if thing.height == 1 else "tall " if thing.height > 1 else "short "
        stature += "" if thing.size == 1 else "wide " if thing.size > 1 else "narrow "
        name = plain = f"{stature}{thing.texture} {thing.shape}"
        for number in range(2, len(self.objects) + 2):
            name = f"{plain} {number}" if name in self.objects else name
        self.objects[name] = thing
        return name

    def add_clutter(self, fits: Check = anything, most: int = 8) -> list[str]:
        """On a wide split, add more bystanders while there is room."""
        names = []
        for _ in range(min(self.choose([0, 0, 0, 1, 1, 2, 2, 3, 4, 6, 8]), most) if self.split.wide else 0):
            pool = self.split.bases if self.rng.random() < 0.25 else self.split.movers
            try:
                names.append(self.add(self.draw(pool, self.split.mover_textures, fits)))
            except NoRoomError:
                continue
        return names

    def picture(self, names: Iterable[str]) -> dict[str, Appearance]:
        """Show objects in a frame as they are on the table."""
        return {name: Appearance() for name in names}

    def is_clear(self, thing: Thing, margin: float = 0.004, around: Body | None = None) -> bool:
        """Whether it keeps clear of all that is there, or of all but the pile that `around` is in."""
        body = thing.body()
        others = (other for other in self._taken if not (around and other.overlaps(around)))
        return not any(body.overlaps(other, margin) for other in others)

    def document(self, text: str, *stages: Sequence[Rule], tool: Tool = "suction") -> Document:
        goal: list[Rule | Literal["then"]] = []
        for stage in stages:
            goal += [THEN, *stage] if goal else stage
        return Document(text=text, objects=self.objects, frames=self.frames, goal=goal, tool=tool)

"""Tables as people make them: up to 12 objects, with look-alikes, piles and things that touch."""

from dataclasses import replace
from functools import cache

import numpy as np
from numpy.random import Generator

from vima_core.prompt.document import Thing
from vima_core.tasks.benchmark.splits import Split, widened
from vima_core.tasks.benchmark.table import NoRoomError, Table
from vima_core.tasks.goals.zones import DIRECTIONS
from vima_core.world import shapes, textures
from vima_core.world.textures.catalogue import COLOURS
from vima_core.world.workspace import X_RANGE, Y_RANGE

_COUNTS = (2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 8, 8, 9, 10, 11, 12, 12, 12)
_INSET = 0.04
_SIZES = (0.6, 0.7, 0.75, 0.8, 0.9, 1.0, 1.0, 1.1, 1.2, 1.3, 1.4, 1.5)


@cache
def catalogue() -> Split:
    """What the editor offers. People choose plain colours the most."""
    looks = (*textures.CATALOGUE, *textures.LIGHT, *(7 * tuple(COLOURS)), "brown", "white", "navy")
    movers = (*shapes.MOVERS, "block", "block", "star", "heart")
    return replace(
        widened(held_out=True),
        movers=movers,
        bases=(*shapes.CONTAINERS, "bowl"),
        mover_textures=looks,
        base_textures=looks,
        baseless_textures=looks,
    )


def lay_table(rng: Generator, count: int | None = None, tangle: float | None = None) -> dict[str, Thing]:
    """`tangle` is the share of the movers that lie in, on, against or in line with another object."""
    count = count or int(rng.choice(_COUNTS))
    tangle = rng.choice([0.0, 0.2, 0.2, 0.5]) if tangle is None else tangle
    while True:
        table = Table(rng, catalogue() if rng.random() < 0.8 else widened(held_out=True), tight=True)
        try:
            _fill(table, count, tangle)
        except NoRoomError:
            continue
        return table.objects


def _fill(table: Table, count: int, tangle: float) -> None:
    bases = min(table.choose([0, 1, 1, 1, 1, 2, 2, 2, 3] if count < 8 else [1, 2, 2, 3, 3]), count // 2)
    base = None
    for _ in range(bases):
        fresh = table.draw(table.split.bases, table.split.base_textures)
        base = (
            _resized(table, base, fresh.texture) if base and table.sometimes(0.1) else _varied(table, fresh)
        )
        table.add(base)
    if count > 3 and table.sometimes(0.04):
        table.add(table.draw(list(shapes.MARKINGS), table.split.base_textures))
    likeness, movers = table.choose([0.2, 0.5, 0.75]), list[Thing]()
    for _ in range(count - len(table.objects)):
        if movers and table.sometimes(likeness):
            thing = _relative(table, table.choose(movers))
        elif not movers and table.sometimes(0.12):
            thing = table.draw(shapes.BLOCKS, table.split.mover_textures)
        else:
            thing = _varied(table, table.draw(table.split.movers, table.split.mover_textures))
        movers.append(thing)
        posed = _tangled(table, thing) if table.objects and table.sometimes(tangle) else None
        table.add(thing, posed.at if posed else None, posed.yaw if posed else 0.0)


def _varied(table: Table, thing: Thing) -> Thing:
    size = table.choose(_SIZES) if table.sometimes(0.12) and thing.shape != "small block" else 1.0
    return thing.model_copy(update={"size": size})


def _resized(table: Table, model: Thing, texture: str) -> Thing:
    """The same shape, plainly larger or smaller."""
    least = 0.7 if model.shape in table.split.bases or model.shape == "small block" else 0
    size = table.choose(
        [each for each in _SIZES if abs(np.log(each / model.size)) > 0.25 and each > least] or [1.4]
    )
    return Thing(shape=model.shape, texture=table.choose([texture, texture, model.texture]), size=size)


def _relative(table: Table, model: Thing) -> Thing:
    """An object that shares something with `model`."""
    split, way = table.split, table.rng.random()
    texture = table.related(model.texture, split.mover_textures)
    if model.shape in shapes.BLOCKS and table.sometimes(0.5):
        shape = table.choose(shapes.BLOCKS, but=[model.shape])
        return Thing(shape=shape, texture=table.choose([texture, texture, model.texture]))
    if way < 0.1:
        return model
    if way > 0.88:
        return _resized(table, model, texture)
    if way < 0.4:
        return Thing(shape=table.choose(split.movers), texture=model.texture)
    if way < 0.5:
        return Thing(shape=table.choose(split.movers), texture=texture)
    if way < 0.56 and model.shape not in shapes.BLOCKS:
        return Thing(shape=model.shape, texture=table.choose([texture, model.texture]), height=2.2)
    return Thing(shape=model.shape, texture=texture)


def _tangled(table: Table, thing: Thing) -> Thing | None:
    rng, shape = table.rng, thing.body().shape
    other = table.choose(list(table.objects.values())).body()
    piled = sum(each.body().near(other, -0.06) for each in table.objects.values())
    yaw, way = float(rng.integers(-180, 180)), rng.random()

    def at(offset: np.ndarray) -> Thing:
        x, y = (other.at + offset).round(3).tolist()
        return thing.model_copy(update={"at": (x, y), "yaw": yaw})

    steady = other.shape.name != "small block" and shape.radius < 1.5 * other.shape.radius
    if way < (0.3 if other.shape.movable else 0.7) and steady and piled < 3:
        posed = at(rng.normal(0, rng.choice([0.0, 0.008]), 2).clip(-0.012, 0.012))
        return posed if table.is_clear(posed, around=other) else None
    if way < 0.8:
        angle = rng.uniform(0, 2 * np.pi)
        heading, distance = np.array([np.cos(angle), np.sin(angle)]), shape.radius + other.shape.radius
        for _ in range(2):
            distance -= at(heading * distance).body().silhouette.distance(other.silhouette)
        posed = at(heading * (distance + rng.uniform(0.002, 0.006)))
    else:
        side = np.array(table.choose(list(DIRECTIONS.values())))
        posed = at(side * rng.uniform(0.11, 0.19) + rng.normal(0, 0.012, 2))
    x, y = posed.body().at
    within = all(low + _INSET <= v <= high - _INSET for v, (low, high) in ((x, X_RANGE), (y, Y_RANGE)))
    return posed if within and table.is_clear(posed, 0.0005) else None

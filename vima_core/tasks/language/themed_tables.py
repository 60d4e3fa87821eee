"""Tables that invite an arrangement: blocks and bowls, letters, piles, a few colours, a few sizes."""

from collections.abc import Callable

from numpy.random import Generator

from vima_core.prompt.document import Thing
from vima_core.tasks.benchmark.table import NoRoomError, Table
from vima_core.tasks.language.tables import catalogue, lay_table
from vima_core.world import shapes
from vima_core.world.textures.catalogue import COLOURS

_LETTERS = [name for name in shapes.MOVERS if name.startswith("letter ")]


def _palette(table: Table, count: int) -> list[str]:
    pool = [*COLOURS] if table.rng.random() < 0.85 else sorted(set(catalogue().mover_textures))
    return [pool[index] for index in table.rng.permutation(len(pool))[:count]]


def _add_containers(table: Table, textures: list[str]) -> None:
    shape = "bowl" if table.rng.random() < 0.7 else None
    for texture in textures:
        table.add(Thing(shape=shape or table.choose([*shapes.CONTAINERS]), texture=texture))


def _blocks_and_bowls(table: Table) -> None:
    colours = _palette(table, table.choose([2, 3, 3, 3, 4, 4, 4, 5, 6, 8]))
    matching = table.rng.random() < 0.4
    _add_containers(table, colours[:4] if matching else _palette(table, table.choose([0, 1, 1, 2, 2, 3])))
    shape, size = table.choose(["block"] * 8 + [*shapes.MOVERS][::3]), table.choose([0.7, 0.8, 1.0, 1.0])
    for colour in colours:
        table.add(Thing(shape=shape, texture=colour, size=size))


def _few_kinds(table: Table) -> None:
    colours = _palette(table, table.choose([2, 2, 3]))
    kinds = [table.choose([*shapes.MOVERS, "block"]) for _ in range(table.choose([1, 2, 2, 3, 6]))]
    sizes = table.choose([[1.0], [1.0], [0.7, 1.1], [0.6, 1.0]])
    _add_containers(table, table.choose([[], [], colours, colours, _palette(table, 1), _palette(table, 2)]))
    for _ in range(table.choose([3, 4, 4, 5, 6, 6, 8])):
        shape = table.choose(kinds)
        size = 1.0 if shape == "small block" else table.choose(sizes)
        table.add(Thing(shape=shape, texture=table.choose(colours), size=size))


def _graded(table: Table) -> None:
    shape, colours = table.choose(["block", table.choose([*shapes.MOVERS][:-1])]), _palette(table, 4)
    _add_containers(table, colours[: table.choose([0, 0, 1, 2])])
    sizes = table.choose([[0.6, 1.0, 1.4], [0.7, 1.0, 1.3], [0.6, 0.8, 1.05, 1.4], [0.7, 1.2]])
    for size in sizes:
        table.add(Thing(shape=shape, texture=table.choose(colours), size=size))


def _letters(table: Table) -> None:
    _add_containers(table, _palette(table, table.choose([0, 0, 0, 1])))
    pool = [_LETTERS[index] for index in table.rng.permutation(7)[: table.choose([3, 3, 4, 4, 5, 5, 6, 7])]]
    pool += table.choose(
        [[], [], [], [], pool[:1], ["ring"], ["L-shaped block"], ["heart"], ["star", "block"]]
    )
    for shape in pool:
        table.add(Thing(shape=shape, texture=_palette(table, 1)[0]))


def _piles(table: Table) -> None:
    colours = _palette(table, table.choose([3, 4, 6]))
    _add_containers(table, _palette(table, table.choose([0, 0, 1, 2])))
    tops = table.choose([["block"], ["block", "triangle"], [*shapes.MOVERS]])
    corners = [(x, y) for x in (0.31, 0.69) for y in (-0.43, 0.43)]
    for _ in range(table.choose([2, 3, 4, 5, 6])):
        height, at = table.choose([1, 1, 2, 2, 3]), None
        for level in range(height):
            thing = Thing(
                shape=table.choose(tops) if level + 1 == height else "block", texture=table.choose(colours)
            )
            if not level and table.rng.random() < 0.15:
                at = table.choose(corners)
                if not table.is_clear(thing.model_copy(update={"at": at}), 0.03):
                    raise NoRoomError
            at = table.objects[table.add(thing, at, float(table.choose([0, int(table.rng.integers(90))])))].at
    if len(table.objects) > 12:
        raise NoRoomError


_THEMES: list[Callable[[Table], None]] = [
    *[_blocks_and_bowls] * 8,
    *[_few_kinds, _letters, _piles] * 4,
    _graded,
]


def any_table(rng: Generator, crowded: float = 0.0) -> dict[str, Thing]:
    """`crowded` is a further share of tables with many look-alikes."""
    if crowded and rng.random() < crowded:
        return lay_table(rng, int(rng.integers(7, 13)))
    if rng.random() < 0.45:
        return lay_table(rng)
    while True:
        table = Table(rng, catalogue(), tight=True)
        try:
            table.choose(_THEMES)(table)
        except NoRoomError:
            continue
        return table.objects

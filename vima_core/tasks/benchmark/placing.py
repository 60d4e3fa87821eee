"""Tasks that put objects into containers."""

import numpy as np

from vima_core.prompt.document import Appearance, Document, Thing
from vima_core.prompt.rules import Rule
from vima_core.tasks.benchmark import paraphrases
from vima_core.tasks.benchmark.table import NoRoomError, Table, free_pose, slot
from vima_core.utils.arrays import Point
from vima_core.world.shapes import get_shape, plate_name
from vima_core.world.textures import NAMED

_PROFILES = {
    **dict.fromkeys(
        ("block", "shorter block", "small block", "frame", "square", "container", "pallet"), "square"
    ),
    **dict.fromkeys(("ring", "round", "bowl", "pan"), "circle"),
}
_SIDES = {"north": (-1, 0), "south": (1, 0), "west": (0, -1), "east": (0, 1)}
_BOWL_SHIFT = (-0.044, 0.014)
"""VIMA-Bench's bowl lies this far from the point at which it is placed."""


def visual_manipulation(table: Table) -> Document:
    """Put one pictured object into another."""
    split = table.split
    base = table.add(table.draw(split.movers if table.sometimes(0.15) else split.bases, split.base_textures))
    mover = table.add(table.draw(split.movers, split.mover_textures))
    if not table.sometimes(0.15):
        shapes = (
            table.choose([split.movers] * 2 + [split.bases]) if split.wide else split.movers + split.bases
        )
        distractor = table.draw(shapes, split.mover_textures + split.base_textures)
        other = table.add(distractor)
        if not get_shape(distractor.shape).movable and table.sometimes(0.3):
            table.objects[mover] = table.objects[mover].model_copy(update={"at": table.objects[other].at})
    table.add_clutter()
    if not get_shape(table.objects[base].shape).movable and table.sometimes(0.1):
        table.add(table.draw(["shorter block", "pentagon"], split.mover_textures), table.objects[base].at)
    text = table.say("Put the {mover} into the {base}.", paraphrases.PUT, mover=slot(mover), base=slot(base))
    return table.document(text, [Rule(inside=(mover, base))])


def scene_understanding(table: Table) -> Document:
    """Words give two textures, and a picture of another table gives the shape that has the first."""
    split, either = table.split, table.split.mover_textures + table.split.base_textures
    goal = table.draw(split.bases, split.base_textures, lambda it: it.texture in NAMED)
    base = table.add(goal)
    target = table.draw(
        split.movers, split.mover_textures, lambda it: it.texture in NAMED and it.texture != goal.texture
    )
    mover = table.add(target)
    if table.rng.random() < 0.6:
        table.add(table.draw(split.movers, [target.texture]))
    else:
        table.add(table.draw([goal.shape], either))
    others = table.add_clutter(lambda it: it.texture != goal.texture, most=4)
    others = [name for name in others if table.objects[name].texture != target.texture]
    if others and table.sometimes(0.7):
        other = table.choose(others)
    else:
        other = table.name(
            table.draw(split.movers + split.bases, either, lambda it: it.texture != target.texture)
        )
    shown = free_pose(table.rng, table.objects[other], [])
    poses = {other: shown, mover: free_pose(table.rng, target, [shown.body()])}
    table.frames["scene"] = {name: Appearance(at=pose.at, yaw=pose.yaw) for name, pose in poses.items()}
    text = table.say(
        "Put the {mover} object in {scene} into the {base} object.",
        paraphrases.IN_SCENE,
        mover=target.texture,
        base=goal.texture,
        scene="{scene}",
    )
    return table.document(text, [Rule(inside=(mover, base))])


def same_texture(table: Table) -> Document:
    """Put into a container all that shares its texture."""
    split = table.split
    shapes = [shape if shape != "block" else "shorter block" for shape in split.movers]
    model = table.draw(split.bases, split.base_textures)
    base = table.add(model)
    movers = [
        table.add(Thing(shape=table.choose(shapes), texture=model.texture)) for _ in range(_how_many(table))
    ]
    table.add(table.draw(shapes, split.mover_textures, lambda it: it.texture != model.texture))
    table.add_clutter(lambda it: it.texture != model.texture, most=4)
    return _gather(table, "texture", movers, base)


def same_shape(table: Table) -> Document:
    """Put into a container all that shares its outline."""
    split = table.split
    shapes = [*(shape for shape in split.movers if shape != "block"), "shorter block"]
    if table.sometimes(0.3):
        matches = [table.choose(shapes, but=_PROFILES)]
        model = table.draw([plate_name(matches[0])], split.base_textures)
    else:
        model = table.draw(split.bases, split.base_textures, lambda it: it.shape in _PROFILES)
        matches = [{"bowl": "ring", "pan": "round"}.get(model.shape, "shorter block")]
    profile = _PROFILES.get(matches[0], matches[0])
    if split.held_out and table.sometimes(0.4):
        matches = [shape for shape in split.movers if _PROFILES.get(shape, shape) == profile]

    def texture() -> str:
        """Targets and distractors are equally likely to wear the base's texture."""
        borrowed = model.texture in split.mover_textures and table.sometimes(0.5)
        return model.texture if borrowed else table.choose(split.mover_textures)

    base, movers, taken = table.add(model), list[str](), [texture()]
    for _ in range(_how_many(table)):
        movers.append(table.add(Thing(shape=table.choose(matches), texture=taken[-1])))
        taken.append(taken[-1] if table.sometimes(0.4) else texture())

    def is_other(thing: Thing) -> bool:
        unlike = _PROFILES.get(thing.shape, thing.shape) != profile
        return unlike and (split.held_out or thing.texture not in taken[:-1])

    table.add(table.draw(shapes, [texture() for _ in range(20)], is_other))
    table.add_clutter(is_other, most=4 if split.held_out else 1)
    return _gather(table, "shape" if table.sometimes(0.2) else "profile", movers, base)


def _how_many(table: Table) -> int:
    return table.choose([1, 2, 2, 3]) if table.split.held_out else 2


def _gather(table: Table, trait: str, movers: list[str], base: str) -> Document:
    text = table.say(
        "Put all objects with the same {trait} as {base} into it.",
        paraphrases.ALIKE,
        trait=trait,
        base=slot(base),
    )
    return table.document(text, [Rule(inside=(mover, base)) for mover in movers])


def manipulate_old_neighbor(table: Table) -> Document:
    """Put one object of a grid into a container, and then the one that stood beside it."""
    split, rng = table.split, table.rng
    first, pitch, at = np.array([0.375, -0.25]), np.array([0.125, 0.25]), (0.5, 0.25)
    if table.sometimes(0.5):
        first, pitch = rng.uniform((0.33, -0.4), (0.37, -0.25)), rng.uniform((0.13, 0.14), (0.16, 0.26))
        at = (round(rng.uniform(0.4, 0.6), 3), round(rng.uniform(0.25, 0.35), 3))
    mirror = np.array([1, -1 if table.sometimes(0.25) else 1])
    base = table.add(table.draw(split.bases, split.base_textures), (at[0], at[1] * int(mirror[1])))
    cells = [(row, column) for row in range(3) for column in range(2)]
    row, column = table.choose(cells)
    steps = {side: (row + down, column + across * mirror[1]) for side, (down, across) in _SIDES.items()}
    side = table.choose([side for side, cell in steps.items() if cell in cells])
    cells.remove(table.choose(cells, but=[(row, column), steps[side]]))
    names, askew = {}, table.sometimes(0.3)
    for cell in cells:
        x, y = ((first + pitch * cell) * mirror + rng.normal(0, 0.006, 2) * askew).round(3).tolist()
        thing = table.draw(split.movers, split.mover_textures)
        yaw = float(rng.integers(360)) * askew
        if not table.is_clear(thing.model_copy(update={"at": (x, y), "yaw": yaw})):
            raise NoRoomError
        names[cell] = table.add(thing, (x, y), yaw)
    text = table.say(
        "First put {mover} into {base} then put the object that was previously at its {side} "
        "into the same {base}.",
        paraphrases.NEIGHBOUR,
        mover=slot(names[row, column]),
        base=slot(base),
        side={"west": "left", "east": "right"}.get(side, side) if table.sometimes(0.25) else side,
    )
    own, neighbour = (Rule(inside=(names[cell], base)) for cell in ((row, column), steps[side]))
    return table.document(text, [own], [own, neighbour])


def pick_in_order_then_restore(table: Table) -> Document:
    """Take an object from container to container, and back to the one that it started in."""
    split = table.split
    shapes = [table.choose(split.bases, but=["pan"])]
    places: list[Point | None] = [(x, y) for x in (0.375, 0.625) for y in (-0.25, 0.0, 0.25)]
    shift = _BOWL_SHIFT if shapes == ["bowl"] else (0.0, 0.0)
    if table.sometimes(0.4):
        places, shift = [None] * table.choose([3, 3, 4]), (0.0, 0.0)
        shapes = list(split.bases) if table.sometimes(0.5) else shapes
    bases = []
    for at in places:
        thing = table.draw(shapes, split.base_textures)
        if at and not table.is_clear(thing.model_copy(update={"at": at}), 0.0) and split.wide:
            raise NoRoomError
        bases.append(table.add(thing, at and (round(at[0] + shift[0], 3), round(at[1] + shift[1], 3))))
    visits = table.choose([1, 3]) if table.sometimes(0.2) else 2
    home, *route = (bases[index] for index in table.rng.permutation(len(bases))[: visits + 1])
    x, y = np.subtract(table.objects[home].body().at, shift).round(3).tolist()
    mover = table.add(table.draw(split.movers, split.mover_textures), (x, y))
    table.add_clutter(most=0 if places[0] else 2)
    text = table.say(
        "Put {mover} into {bases}. Finally restore it into its original container.",
        paraphrases.TOUR,
        mover=slot(mover),
        bases=" then ".join(map(slot, route)),
    )
    return table.document(text, *([Rule(inside=(mover, base))] for base in [*route, home]))

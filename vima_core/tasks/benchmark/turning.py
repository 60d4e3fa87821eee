"""Tasks that turn objects on the spot."""

from vima_core.prompt.document import Appearance, Document, Thing
from vima_core.prompt.rules import Rule
from vima_core.tasks.benchmark import paraphrases
from vima_core.tasks.benchmark.table import Table, slot
from vima_core.world.textures import NAMED

_ANGLES = (30, 60, 90, 120, 150)


def rotate(table: Table) -> Document:
    """Turn a pictured object by a number of degrees, clockwise unless the prompt says otherwise."""
    split = table.split
    shapes = split.movers if split.wide else split.asymmetric
    place = (
        table.objects[table.add(table.draw(split.bases, split.base_textures))].at
        if table.sometimes(0.06)
        else None
    )
    mover = table.add(table.draw(shapes, split.baseless_textures), place, table.rng.uniform(-180, 180))
    if not table.sometimes(0.15):
        others = [
            name for name in split.baseless_textures if split.wide or name != table.objects[mover].texture
        ]
        table.add(table.draw(shapes, others))
    table.add_clutter()
    angle = table.choose(_ANGLES)
    if table.sometimes(0.6 if split.held_out else 0.25):
        angle = table.choose([*range(15, 360, 15), *range(10, 185, 5), 45, 180])
    direction = table.choose(
        ["", "", " clockwise", " counter-clockwise", " counterclockwise", " anticlockwise"]
    )
    text = table.say(
        "Rotate the {mover} {angle} degrees.",
        paraphrases.ROTATE,
        mover=slot(mover),
        angle=angle,
        direction=direction,
    )
    sign = 1 if "counter" in text or "anti" in text else -1
    return table.document(text, [Rule(turned=(mover, sign * angle))])


def twist(table: Table) -> Document:
    """Pairs of frames show an angle. Turn by it every object of a named texture."""
    split, rng = table.split, table.rng
    named = table.draw(split.asymmetric, split.baseless_textures, lambda it: it.texture in NAMED).texture
    count = 3 if table.sometimes(0.1) else table.choose([1, 2])
    targets = [Thing(shape=table.choose(split.asymmetric), texture=named) for _ in range(count)]
    movers = [table.add(thing) for thing in targets]
    for _ in range(3 - count):
        texture = table.related(named, split.baseless_textures)
        pool = [texture] if texture != named and table.sometimes(0.5) else split.baseless_textures
        table.add(table.draw(split.asymmetric, pool, lambda it: it.texture != named))
    table.add_clutter(lambda it: it.texture != named, most=3)
    angle, examples = table.choose(_ANGLES) * (-1 if table.sometimes(0.15) else 1), []
    for index in range(1, 1 + (table.choose([1, 2]) if table.sometimes(0.25) else 3)):
        shown = table.name(
            table.draw([table.choose(targets).shape], split.baseless_textures, lambda it: it.texture != named)
        )
        at, yaw = (
            (round(rng.uniform(0.4375, 0.5625), 3), round(rng.uniform(-0.375, 0.375), 3)),
            rng.integers(-180, 180),
        )
        table.frames[f"before {index}"] = {shown: Appearance(at=at, yaw=float(yaw))}
        table.frames[f"after {index}"] = {shown: Appearance(at=at, yaw=float(yaw - angle))}
        examples.append(f"From {{before {index}}} to {{after {index}}}.")
    text = table.say(
        '"Twist" is defined as rotating object a specific angle. For examples: {examples} '
        "Now twist all {texture} objects.",
        paraphrases.TWIST,
        examples=" ".join(examples),
        texture=named,
    )
    return table.document(text, [Rule(turned=(mover, -angle)) for mover in movers])

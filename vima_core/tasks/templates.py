"""The task samplers. The first wording of each is VIMA-Bench's; the paraphrases are model-written."""

from vima_core.arrays import Point
from vima_core.prompt.document import THEN, Appearance, Document, Rule, Thing
from vima_core.shapes import get_shape
from vima_core.tasks.table import Table
from vima_core.textures import LIGHT
from vima_core.workspace import clamp_to_table

_PUT = [
    f"{start} {way} {article}{{base}}."
    for start in (
        "Put the {mover}",
        "Put {mover}",
        "Place the {mover}",
        "Move the {mover}",
        "Drop the {mover}",
        "Pick up the {mover} and put it",
        "Take the {mover} and place it",
        "Please put the {mover}",
    )
    for way in ("into", "in", "inside", "on", "onto", "on top of")
    for article in ("the ", "the ", "")
]
_ROTATE = [
    f"{start} {amount}{{direction}}."
    for start in ("Rotate the {mover}", "Rotate {mover}", "Turn the {mover}", "Please rotate the {mover}")
    for amount in ("{angle} degrees", "by {angle} degrees")
]
_REARRANGE = [
    "Rearrange to {scene}.",
    "Rearrange to this: {scene}.",
    "Rearrange objects to this setup {scene}.",
    "Rearrange the objects to match {scene}.",
    "Rearrange like this {scene}.",
    "Arrange things like {scene}.",
    "Make the table look like {scene}.",
]
_STACK = [
    "Stack objects in this order: {frames}.",
    "Stack the objects in this order {frames}.",
    "Stack in this order {frames}.",
    "Stack them in this order {frames}.",
]


def _slot(name: str) -> str:
    return f"{{{name}}}"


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
        table.add(
            table.draw(["shorter block", "round", "hexagon"], split.mover_textures), table.objects[base].at
        )
    text = table.say("Put the {mover} into the {base}.", _PUT, mover=_slot(mover), base=_slot(base))
    return Document(text=text, objects=table.objects, goal=[Rule(inside=(mover, base))])


def rotate(table: Table) -> Document:
    """Turn a pictured object by a number of degrees, clockwise unless the prompt says otherwise."""
    split = table.split
    place = (
        table.objects[table.add(table.draw(split.bases, split.base_textures))].at
        if table.sometimes(0.06)
        else None
    )
    mover = table.add(table.draw(split.asymmetric, split.free_textures), place, table.rng.uniform(-180, 180))
    if not table.sometimes(0.15):
        others = [name for name in split.free_textures if split.wide or name != table.objects[mover].texture]
        table.add(table.draw(split.asymmetric, others))
    table.add_clutter()
    angle = table.choose([30, 60, 90, 120, 150])
    if table.sometimes(0.6):
        angle = table.choose([*range(15, 360, 15), *range(10, 185, 5), 45, 180])
    direction = table.choose(
        ["", "", " clockwise", " counter-clockwise", " counterclockwise", " anticlockwise"]
    )
    text = table.say(
        "Rotate the {mover} {angle} degrees.", _ROTATE, mover=_slot(mover), angle=angle, direction=direction
    )
    sign = 1 if "counter" in text or "anti" in text else -1
    return Document(text=text, objects=table.objects, goal=[Rule(turned=(mover, sign * angle))])


def rearrange(table: Table) -> Document:
    """Bring objects to where a goal picture shows them, parking whatever is in the way."""
    split, scene = table.split, dict[str, Appearance]()
    count = table.choose([4, 5]) if table.sometimes(0.12) else table.choose([1, 1, 2, 2, 3])
    for _ in range(count):
        thing = Thing(shape=table.choose(split.movers), texture=table.choose(split.free_textures))
        if split.wide and not table.sometimes(0.04):
            thing = table.draw(split.movers, split.free_textures)
        elif split.wide and scene:
            thing = table.objects[table.choose(list(scene))]
        goal = table.find_room(thing)
        scene[table.add(thing)] = Appearance(at=goal.at, yaw=goal.yaw)
    if split.wide:
        _tangle(table, scene)
    if count == 1 or table.sometimes(0.2):
        name = table.choose(list(scene))
        shapes = [shape for shape in split.movers if split.wide or shape != table.objects[name].shape]
        distractor = table.draw(shapes, split.free_textures if split.wide else tuple(LIGHT))
        crowded = any(thing.at == scene[name].at for thing in table.objects.values())
        if table.rng.random() < 0.5 and not crowded:
            table.add(distractor, _nudged(table, scene[name].at), scene[name].yaw or 0.0)
        else:
            table.add(distractor)
    bystanders = table.add_clutter()
    scene |= table.picture(bystanders if table.sometimes(0.4) else [])
    text = table.say("Rearrange to this {scene}.", _REARRANGE, scene="{scene}")
    return Document(text=text, objects=table.objects, frames={"scene": scene}, goal=[Rule(like="scene")])


def _nudged(table: Table, at: Point | None) -> Point | None:
    if at is None or not table.sometimes(0.4):
        return at
    return clamp_to_table(*(at + table.rng.uniform(-0.03, 0.03, 2)))


def _tangle(table: Table, scene: dict[str, Appearance]) -> None:
    """Make goals depend on each other, as people's own frames do: swaps, chains, piles and containers."""
    first, *others = scene
    thing = table.objects[first]
    if table.sometimes(0.35):
        scene.update(
            {name: Appearance(at=shown.at, yaw=table.objects[name].yaw) for name, shown in scene.items()}
        )
    if others and table.sometimes(0.15):
        scene[others[0]] = scene[others[0]].model_copy(update={"at": thing.at})
        if table.sometimes(0.5):
            scene[first] = scene[first].model_copy(update={"at": table.objects[others[0]].at})
    elif others and table.sometimes(0.1):
        scene[first] = Appearance(at=thing.at, yaw=thing.yaw) if table.sometimes(0.6) else scene[first]
        scene[others[0]] = scene[others[0]].model_copy(update={"at": scene[first].at})
    elif table.sometimes(0.1):
        base = table.add(table.draw(table.split.bases, table.split.base_textures))
        scene[first] = scene[first].model_copy(update={"at": table.objects[base].at})
        scene[base] = Appearance()
    elif table.sometimes(0.06):
        scene[first] = Appearance(at=thing.at, yaw=thing.yaw + table.rng.uniform(40, 320))


def follow_order(table: Table) -> Document:
    """Move objects between three places, one at a time, as a row of demo frames shows."""
    split = table.split
    places: list[Point | None] = [(0.5, -0.25), (0.5, 0.0), (0.5, 0.25)]
    if table.sometimes(0.55):
        places = [None] * table.choose([2, 3, 3, 3, 3, 4])
    shapes = split.movers if table.sometimes(0.35) else [table.choose(split.movers)]
    names = [table.add(table.draw(shapes, split.free_textures), at) for at in places]
    slots = [table.objects[name].at for name in names]
    for name in names:  # any of them may come to lie on any place, at its own yaw
        for slot in slots:
            table.keep_free(table.objects[name].model_copy(update={"at": slot}))
    if not table.sometimes(0.3):
        table.add(
            table.draw(
                [shape for shape in split.movers if shape not in shapes] or shapes, split.free_textures
            )
        )
    shown = table.add_clutter()
    shown = shown if table.sometimes(0.3) else []
    piles, frames = [[name] for name in names], {}
    for index in range(1 + (table.choose([1, 3, 3, 4]) if table.sometimes(0.25) else 2)):
        if index:
            source = table.choose([slot for slot, pile in enumerate(piles) if pile])
            piles[table.choose(range(len(piles)), but=[source])].append(piles[source].pop())
        frame = {name: Appearance(at=at) for at, pile in zip(slots, piles, strict=True) for name in pile}
        frames[f"frame {index}"] = table.picture(shown) | frame
    goal = [item for name in list(frames)[1:] for item in (THEN, Rule(like=name))][1:]
    if len(frames) > 2 and table.sometimes(0.15):
        del frames["frame 0"]
    slots_text = table.choose([" ", ", "] if table.sometimes(0.2) else [" "]).join(map(_slot, frames))
    text = table.say("Stack objects in this order {frames}.", _STACK, frames=slots_text)
    return Document(text=text, objects=table.objects, frames=frames, goal=goal)

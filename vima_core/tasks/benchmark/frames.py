"""Tasks whose goals are shown in frames."""

import numpy as np

from vima_core.prompt.document import Appearance, Document, Thing
from vima_core.prompt.rules import Rule
from vima_core.tasks.benchmark import paraphrases
from vima_core.tasks.benchmark.table import Table, slot
from vima_core.utils.arrays import Point
from vima_core.world.workspace import CENTRE, clamp_to_table


def rearrange(table: Table) -> Document:
    """Bring objects to where a goal picture shows them, parking whatever is in the way."""
    _lay_out(table, tangled=table.split.wide, most=5)
    text = table.say("Rearrange to this {scene}.", paraphrases.REARRANGE, scene="{scene}")
    return table.document(text, [Rule(like="scene")])


def rearrange_then_restore(table: Table) -> Document:
    """As `rearrange`, and then bring the pictured objects back."""
    _lay_out(table, tangled=False, most=3)
    table.frames["start"] = table.picture(table.frames["scene"])
    text = table.say(
        "Rearrange objects to this setup {scene} and then restore.", paraphrases.RESTORE, scene="{scene}"
    )
    return table.document(text, [Rule(like="scene")], [Rule(like="start")])


def _lay_out(table: Table, tangled: bool, most: int) -> None:
    split, scene = table.split, dict[str, Appearance]()
    count = table.choose([most - 1, most]) if table.sometimes(0.12) else table.choose([1, 1, 2, 2, 3])
    for _ in range(count):
        thing = Thing(shape=table.choose(split.movers), texture=table.choose(split.baseless_textures))
        if split.wide and not (tangled and table.sometimes(0.04)):
            thing = table.draw(split.movers, split.baseless_textures)
        elif split.wide and scene:
            thing = table.objects[table.choose(list(scene))]
        goal = table.find_room(thing)
        scene[table.add(thing)] = Appearance(at=goal.at, yaw=goal.yaw)
    if tangled:
        _tangle(table, scene)
    if count == 1 or table.sometimes(0.8 if split.held_out else 0.2):
        name = table.choose(list(scene))
        shapes = [shape for shape in split.movers if split.wide or shape != table.objects[name].shape]
        distractor = table.draw(shapes, split.stray_textures)
        crowded = any(thing.at == scene[name].at for thing in table.objects.values())
        if table.rng.random() < (0.7 if split.held_out else 0.5) and not crowded:
            table.add(distractor, _nudged(table, scene[name].at), scene[name].yaw or 0.0)
        else:
            table.add(distractor)
    bystanders = table.add_clutter(most=8 if tangled else 3)
    fixtures = table.picture(bystanders if table.sometimes(0.4) else [])
    table.frames["scene"] = scene | (_with_stray(table, fixtures, bystanders) if tangled else fixtures)


def _with_stray(
    table: Table, fixtures: dict[str, Appearance], bystanders: list[str]
) -> dict[str, Appearance]:
    """Frames may show an absent object, even in a bystander's place. It asks for nothing."""
    if not table.sometimes(0.35):
        return fixtures
    stray = table.draw(table.split.movers, table.split.baseless_textures)
    place = (
        table.objects[table.choose(bystanders)]
        if bystanders and table.sometimes(0.7)
        else table.find_room(stray)
    )
    kept = {name: shown for name, shown in fixtures.items() if table.objects[name] is not place}
    return kept | {table.name(stray): Appearance(at=place.at, yaw=place.yaw)}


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
    names = [table.add(table.draw(shapes, split.baseless_textures), at) for at in places]
    slots = [table.objects[name].at for name in names]
    for name in names:  # any of them may come to lie on any place, at its own yaw
        for at in slots:
            table.keep_free(table.objects[name].model_copy(update={"at": at}))
    if not table.sometimes(0.3):
        table.add(
            table.draw(
                [shape for shape in split.movers if shape not in shapes] or shapes, split.baseless_textures
            )
        )
    shown = table.add_clutter(most=8 if split.held_out else 3)
    fixtures = table.picture(shown if table.sometimes(0.3) else [])
    fixtures = _with_stray(table, fixtures, [name for name in table.objects if name not in names])
    piles, moved = [[name] for name in names], []
    for index in range(1 + (table.choose([1, 3, 3, 4]) if table.sometimes(0.2) else 2)):
        if index:
            source = table.choose([number for number, pile in enumerate(piles) if pile])
            moved.append(piles[source].pop())
            piles[table.choose(range(len(piles)), but=[source])].append(moved[-1])
        frame = {name: Appearance(at=at) for at, pile in zip(slots, piles, strict=True) for name in pile}
        table.frames[f"frame {index}"] = fixtures | frame
    return _follow(table, "Stack objects in this order {frames}.", paraphrases.STACK, moved[0])


def follow_motion(table: Table) -> Document:
    """Move one object round a circle as the frames show. What they show at its centre is not on the table."""
    split, angles = table.split, np.radians(72 * np.arange(5))
    points = [
        (x, y) for x, y in (CENTRE + 0.19 * np.stack([np.cos(angles), np.sin(angles)], 1)).round(3).tolist()
    ]
    steps = table.choose([1, 3, 4]) if table.sometimes(0.25) else 2
    walk = (table.rng.integers(5) + np.cumsum([0, *table.rng.choice([-1, 1], steps)])) % 5
    thing, path = table.draw(split.movers, split.baseless_textures), [points[index] for index in walk]
    if table.sometimes(0.5):
        path = [table.find_room(thing).body().at for _ in walk]
        mover = table.add(thing, path[0])
        fixtures = table.picture(name for name in table.add_clutter(most=4) if table.sometimes(0.5))
    else:
        mover = table.add(thing, path[0])
        table.add(table.draw(split.movers, split.baseless_textures), CENTRE)
        fixtures = {table.name(table.draw(split.movers, split.baseless_textures)): Appearance(at=CENTRE)}
    for index, at in enumerate(path):
        table.frames[f"frame {index}"] = fixtures | {mover: Appearance(at=at)}
    return _follow(table, "Follow this motion for {first}: {frames}.", paraphrases.MOTION, mover)


def _follow(table: Table, template: str, paraphrases: list[str], first: str) -> Document:
    """Frame 0 shows the start, and people may leave it out."""
    stages = [[Rule(like=name)] for name in list(table.frames)[1:]]
    if len(stages) > 1 and table.sometimes(0.12):
        del table.frames["frame 0"]
    frames = table.choose([" ", ", "] if table.sometimes(0.2) else [" "]).join(map(slot, table.frames))
    return table.document(table.say(template, paraphrases, frames=frames, first=slot(first)), *stages)

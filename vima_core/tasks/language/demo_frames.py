"""Goal pictures and demo frames, of a table that earlier clauses may have changed."""

from numpy.random import default_rng

from vima_core.prompt.document import Appearance, Thing
from vima_core.tasks.benchmark.table import NoRoomError, free_pose
from vima_core.tasks.language.plan import Clause
from vima_core.tasks.language.scene_context import SceneContext, UnfitError
from vima_core.world.shapes.similarity import shows_turns

MAX_FRAMES = 6


class Layout:
    """Where the clauses so far leave each object, as far as they say. Later ones lie on earlier ones."""

    def __init__(self, context: SceneContext) -> None:
        self.context = context
        self.things = {name: context.objects[name] for name in context.scene}
        self.holders = {name: self._holder(name) for name in context.scene}
        self.turned: set[str] = set()

    def _holder(self, name: str) -> str | None:
        """The container that an object is in, or else what it lies on."""
        below = self.context.supports[name]
        return (below and (self.context.scene[below].shape.movable and self._in_container(below))) or below

    def _in_container(self, name: str) -> str | None:
        below = self.context.supports[name]
        return self._in_container(below) if below and self.context.scene[below].shape.movable else below

    def put(self, name: str, like: Thing | None, yaw: float | None = None, holder: str | None = None) -> None:
        """Put an object at the place of `like`; without that, somewhere unknown."""
        thing, self.holders[name] = self.things.pop(name, None), holder
        if thing and like:
            self.things[name] = thing.model_copy(
                update={"at": like.at, "yaw": thing.yaw if yaw is None else yaw}
            )

    def apply(self, clause: Clause) -> None:
        start, names = self.context.objects, clause.movers
        if clause.action == "turn":
            if self.turned.intersection(names):
                raise UnfitError
            self.turned.update(names)
        for name in names:
            if name not in self.holders:
                continue
            if clause.subject.count:
                self.put(name, None)
            elif clause.action in ("into", "onto"):
                base = clause.others[0].names[0]
                self.put(name, self.things.get(base), holder=base)
            elif clause.action == "turn":
                self.put(name, self.things.get(name), start[name].yaw + clause.degrees, self.holders[name])
            elif clause.action == "back":
                self.put(name, start[name], start[name].yaw, self._holder(name))
            elif clause.action == "swap":
                self.put(name, start[names[name == names[0]]])
            else:
                self.put(name, None)


def demonstrate(
    layout: Layout, action: str, busy: set[str], earlier: int
) -> tuple[dict[str, dict[str, Appearance]], list[str]]:
    """Return one goal picture or the frames of a demo, and what they move. `layout` follows them."""
    context = layout.context
    if earlier:
        raise UnfitError
    pool = [name for name in context.movers if name not in busy and len(context.twins(name)) == 1]
    whole = len(layout.things) == len(context.scene) and context.sometimes(0.6)
    states, holders = [dict(layout.things)], dict(layout.holders)
    with_start = action == "demo" and context.sometimes(0.7)
    steps = 1 if action == "picture" else context.choose([1, 2, 2, 2, 3, 3, 4, 5, 6])
    moved: list[str] = []
    try:
        for _ in range(min(steps + (action == "demo" and not with_start), MAX_FRAMES - with_start)):
            changes = context.choose([1, 1, 2, 2, 3, 4] if action == "picture" else [1] * 9 + [2])
            fresh: list[str] = []
            for _ in range(min(changes, len(pool))):
                again = moved and action == "demo" and context.sometimes(0.35)
                fresh.append(_change(layout, [n for n in (moved if again else pool) if n not in fresh]))
            moved += fresh
            states.append(dict(layout.things))
        if not moved:
            raise UnfitError
    except UnfitError:
        layout.things, layout.holders = states[0], holders
        raise
    shown = set(layout.things) if whole else _involved(states, set(moved))
    layout.turned.update(moved)
    names = ["start"] * with_start + [f"frame {number}" for number in range(1, len(states))]
    frames = {
        label: {name: Appearance(at=it.at, yaw=it.yaw) for name, it in state.items() if name in shown}
        for label, state in zip(names, states[not with_start :], strict=True)
    }
    return frames, list(dict.fromkeys(moved))


def _change(layout: Layout, names: list[str]) -> str:
    """Move or turn one object that nothing lies on."""
    context, order = layout.context, list(layout.things)
    bodies = {name: thing.body() for name, thing in layout.things.items()}

    def is_free(name: str) -> bool:
        later = (bodies[each] for each in order[order.index(name) + 1 :])
        return not any(body.shape.movable and body.overlaps(bodies[name]) for body in later)

    name = context.choose(name for name in names if name in bodies and is_free(name))
    thing, way = layout.things[name], context.random.random()
    others = [body for key, body in bodies.items() if key != name]
    turn = context.choose([90, -90, 180, context.random.uniform(30, 330), context.random.uniform(30, 330)])
    if way < 0.2 and shows_turns(bodies[name].shape):
        if any(body.near(bodies[name]) and not body.overlaps(bodies[name]) for body in others):
            raise UnfitError
        layout.put(name, thing, round(thing.yaw + turn), layout.holders[name])
    elif way < 0.5:
        bases = [
            key
            for key, body in bodies.items()
            if not body.overlaps(bodies[name]) and body.shape.name != "small block" and key in context.visible
        ]
        base = context.choose(key for key in bases if is_free(key) or key in context.bases)
        layout.put(name, layout.things[base], holder=base)
    else:
        for _ in range(5):
            try:
                place = free_pose(
                    default_rng(context.random.getrandbits(32)), thing, [*bodies.values()], True
                )
            except NoRoomError as error:
                raise UnfitError from error
            yaw = place.yaw if context.sometimes(0.35) else thing.yaw
            if not any(place.model_copy(update={"yaw": yaw}).body().overlaps(b, 0.012) for b in others):
                layout.put(name, place, yaw)
                return name
        raise UnfitError
    return name


def _involved(states: list[dict[str, Thing]], moved: set[str]) -> set[str]:
    """What moves, and all that it ever lies on."""
    places = [state[name].body() for state in states for name in moved]
    return {name for name, thing in states[0].items() if any(map(thing.body().overlaps, places))}

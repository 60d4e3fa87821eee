"""Draws subjects that are several objects."""

from vima_core.tasks.language.descriptions import share_a_colour
from vima_core.tasks.language.plan import Ref, Role, Way
from vima_core.tasks.language.referents import ReferentPicker
from vima_core.tasks.language.scene_context import UnfitError

SETS = ("all", "both", "number", "same_colour", "same_shape", "except", "list", "contents", "twin")


def any_set(picker: ReferentPicker, kind: str, plain: bool) -> tuple[Ref, tuple[Ref, ...]]:
    """Return a subject and the exceptions from it. A bare plural such as "red stars" names a `plain` set."""
    context, spared = picker.context, tuple[Ref, ...]()
    groups = {
        names: tuple(way for way in ways if not (plain and (way.picture or way == Way())))
        for names, ways in context.groups.items()
    }
    groups = {names: ways for names, ways in groups.items() if ways}
    several = [names for names in groups if len(names) > 1 or (kind == "all" and context.sometimes(0.1))]
    if kind in ("all", "both"):
        names = context.choose(each for each in several if kind == "all" or len(each) == 2)
        subject = Ref(names, groups[names], "all")
    elif kind == "number":
        names = context.choose(each for each in several if len(each) > 1 + plain)
        count = context.choose(range(1 + plain, min(len(names), 5) + context.sometimes(0.15)))
        subject = Ref(names, groups[names], "some", count)
    elif kind == "twin":
        names = context.choose(each for each in several if 1 < len(each) == len(context.twins(each[0])))
        subject = Ref(names, groups[names], "some", 1)
    elif kind == "except":
        everything = [names for names, ways in context.groups.items() if Way() in ways and len(names) > 1]
        names = context.choose(everything if plain or context.sometimes(0.55) else several)
        subject = Ref(names, (Way(),) if names in everything else groups[names], "all")
        spared = _exceptions(picker, names, plain)
    elif kind == "list":
        first = picker.mover()
        members = [first, picker.mover(set(first.names))]
        if context.sometimes(0.25):
            members.append(picker.mover({name for ref in members for name in ref.names}))
        subject = Ref(tuple(ref.names[0] for ref in members), quantity="all", members=tuple(members))
    else:
        subject = _linked(picker, kind)
    return subject, spared


def _exceptions(picker: ReferentPicker, names: tuple[str, ...], plain: bool) -> tuple[Ref, ...]:
    context = picker.context
    within = [each for each in context.groups if 1 < len(each) < len(names) and set(each) <= set(names)]
    if not plain and within and context.sometimes(0.5):
        chosen = context.choose(within)
        return (Ref(chosen, context.groups[chosen], "all"),)
    first = picker.referable(list(names), moves=True)
    if plain or context.sometimes(0.8):
        return (first,)
    return first, picker.referable([name for name in names if name not in first.names], moves=True)


def _linked(picker: ReferentPicker, kind: str) -> Ref:
    context, scene = picker.context, picker.context.scene
    if kind == "contents":
        holder = picker.bystander([name for name in context.bases if name in context.supports.values()])
        names = [n for n in scene if scene[n].shape.movable and scene[n].rests_on(scene[holder.names[0]])]
        role, model = Role.HOLDER, holder
    else:
        traits = {n: b.texture if kind == "same_colour" else b.shape.name for n, b in scene.items()}
        shared = [n for n in context.visible if any(traits[m] == traits[n] for m in context.movers if m != n)]
        model = picker.bystander(shared)
        own, role = (
            scene[model.names[0]],
            Role.COLOUR_MODEL if kind == "same_colour" else Role.SHAPE_MODEL,
        )
        others = {name: body for name, body in scene.items() if body.shape.movable and body is not own}
        if kind == "same_colour":
            names = [name for name, body in others.items() if body.texture == own.texture]
            near = [name for name, body in others.items() if share_a_colour(body.texture, own.texture)]
        else:
            names = [name for name, body in others.items() if body.shape.name == own.shape.name]
            near = [n for n, b in others.items() if b.shape.name.split()[-1] == own.shape.name.split()[-1]]
        if len(near) > len(names) and (kind == "same_shape" or context.sometimes(0.7)):
            raise UnfitError
        if len(context.twins(model.names[0])) > 1 or model.names[0] in context.covered - set(context.bases):
            raise UnfitError
    if not set(names) <= set(context.movers):
        raise UnfitError
    return Ref(tuple(names), quantity="all", link=(role, model))

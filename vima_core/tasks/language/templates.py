"""The plans that the 17 tasks' prompts stand for, and which of their words make each phrase."""

import re
from collections.abc import Callable
from dataclasses import replace

from vima_core.prompt import Document
from vima_core.prompt.rules import Rule
from vima_core.prompt.text import Slot
from vima_core.tasks.language.descriptions import surface_of
from vima_core.tasks.language.plan import NOBODY, Clause, Plan, Ref, Role, Way
from vima_core.tasks.language.utterance import Mention, Piece, Utterance

_SIDES = {"north": "behind", "south": "in_front_of", "west": "left_of", "east": "right_of"}
_SIDES |= {"left": "left_of", "right": "right_of"}


class _Prompt:
    def __init__(self, document: Document) -> None:
        self.document, self.stages = document, list(document.stages())
        self.pieces = [
            Piece("", None, it.name) if isinstance(it, Slot) else Piece(it) for it in document.parts()
        ]
        self.movers = tuple(name for name, body in document.table().items() if body.shape.movable)

    @property
    def rule(self) -> Rule:
        return self.stages[0][0]

    def marked(self, ref: Ref, pictures: list[Piece], words: str = "") -> Ref:
        """Make a phrase of these pictures, and of the first group of the pattern `words`."""
        mention = Mention(ref, ref.ways[0] if ref.ways else None)
        for piece in pictures:
            piece.mention = mention
        for index, piece in enumerate(self.pieces if words else ()):
            if not piece.mention and (found := re.search(words, piece.text)):
                start, end = found.span(1)
                text = piece.text
                self.pieces[index : index + 1] = (
                    Piece(text[:start]),
                    Piece(found[1], mention),
                    Piece(text[end:]),
                )
                break
        return ref

    def pictures(self, keep: Callable[[str], bool]) -> list[Piece]:
        return [piece for piece in self.pieces if piece.picture and keep(piece.picture)]

    def pictured(self, name: str) -> Ref:
        """By its own picture, or else by a grey one of its shape."""
        things = self.document.objects
        shown = self.pictures(lambda it: it == name) or self.grey(things[name].shape)
        return self.marked(Ref((name,), (Way(shown[0].picture),)), shown[:1])

    def grey(self, shape: str) -> list[Piece]:
        things = self.document.objects
        return self.pictures(
            lambda it: it in things and (things[it].shape, things[it].texture) == (shape, "grey")
        )

    def frames(self, action: str) -> Clause:
        asked = tuple(
            rule.like for stage in self.stages for rule in stage if rule.like and rule.like != "start"
        )
        return Clause(action, Ref((), quantity="all", frames=asked))


def _put(prompt: _Prompt) -> list[Clause]:
    mover, base = map(prompt.pictured, prompt.rule.objects)
    return [Clause("into", mover, (base,))]


def _in_scene(prompt: _Prompt) -> list[Clause]:
    (mover, base), things = prompt.rule.objects, prompt.document.objects
    own, other = things[mover].texture, things[base].texture
    alike = tuple(name for name in prompt.movers if things[name].texture == own)
    way = Way(surface=surface_of(own), relation="shown", rivals=alike)
    subject = prompt.marked(Ref((mover,), (way,)), prompt.pictures(bool), rf"({own} \w+ (in|from) )$")
    place = prompt.marked(Ref((base,), (Way(surface=surface_of(other)),)), [], rf"^ \w+ (the {other} \w+)")
    return [Clause("into", subject, (place,))]


def _compared(prompt: _Prompt) -> list[Clause]:
    (mover, base), things = prompt.rule.objects, prompt.document.objects
    examples = prompt.pictures(lambda name: things[name].texture != "grey")
    anchors = tuple(prompt.marked(Ref((), (Way(relation="example"),)), examples[side::2]) for side in (0, 1))
    adjective = re.findall(r"is (\w+) than", prompt.document.text)[0]
    shown, twins = (
        prompt.grey(things[mover].shape),
        [it for it in prompt.movers if things[it].shape == things[mover].shape],
    )
    relation = "less" if f"less {adjective}" in prompt.document.text else "more"
    way = Way(shown[0].picture, relation=relation, anchors=anchors, rivals=tuple(twins))
    subject = prompt.marked(Ref((mover,), (way,)), shown, rf"the ((less )?{adjective} )")
    return [Clause("into", subject, (prompt.pictured(base),))]


def _rotate(prompt: _Prompt) -> list[Clause]:
    name, degrees = prompt.rule.value
    return [Clause("turn", prompt.pictured(name), degrees=int(degrees))]


def _twist(prompt: _Prompt) -> list[Clause]:
    names = tuple(rule.objects[0] for rule in prompt.stages[0])
    texture = prompt.document.objects[names[0]].texture
    ref = Ref(names, (Way(surface=surface_of(texture)),), "all")
    return [
        Clause(
            "twist",
            prompt.marked(ref, [], rf"((all|every) {texture} \w+)"),
            degrees=int(prompt.rule.value[1]),
        )
    ]


def _sweep(prompt: _Prompt) -> list[Clause]:
    sweep, things = prompt.rule.value, prompt.document.objects
    names = tuple(name for name in prompt.movers if things[name].texture == things[sweep.blocks].texture)
    every = re.search(r"\ball\b", prompt.document.text)
    ref = Ref(names, (Way(sweep.blocks),), "all" if every else "some", 0 if every else sweep.count)
    subject = prompt.marked(ref, prompt.pictures(lambda name: name == sweep.blocks), r"^\w+ (\w+ )$")
    return [Clause("sweep", subject, (prompt.pictured(sweep.into), prompt.pictured(sweep.avoiding)))]


def _alike(role: Role) -> Callable[[_Prompt], list[Clause]]:
    def clauses(prompt: _Prompt) -> list[Clause]:
        base = prompt.pictured(prompt.rule.objects[1])
        ref = Ref(tuple(rule.objects[0] for rule in prompt.stages[0]), quantity="all", link=(role, base))
        return [Clause("into", prompt.marked(ref, [], r"^\w+ (.* as )"), (base,))]

    return clauses


def _neighbour(prompt: _Prompt) -> list[Clause]:
    (first,) = _put(prompt)
    side = re.findall(rf"(?:its|on the) ({'|'.join(_SIDES)})\b", prompt.document.text)[0]
    way = Way(relation=_SIDES[side], anchors=(first.subject,), rivals=prompt.movers)
    ref = prompt.marked(
        Ref((prompt.stages[1][1].objects[0],), (way,)), [], rf"((the object that|its old) .* {side})"
    )
    return [first, replace(first, subject=ref)]


def _tour(prompt: _Prompt) -> list[Clause]:
    mover = prompt.pictured(prompt.rule.objects[0])
    visits = [Clause("into", mover, (prompt.pictured(stage[0].objects[1]),)) for stage in prompt.stages[:-1]]
    return [*visits, Clause("back", mover)]


_PLANS: dict[str, Callable[[_Prompt], list[Clause]]] = {
    "visual_manipulation": _put,
    "scene_understanding": _in_scene,
    "rotate": _rotate,
    "rearrange": lambda prompt: [prompt.frames("picture")],
    "rearrange_then_restore": lambda prompt: [prompt.frames("picture"), Clause("undo", NOBODY)],
    "novel_adj": _compared,
    "novel_noun": _put,
    "novel_adj_and_noun": _compared,
    "twist": _twist,
    **dict.fromkeys(("follow_motion", "follow_order"), lambda prompt: [prompt.frames("demo")]),
    **dict.fromkeys(("sweep_without_exceeding", "sweep_without_touching"), _sweep),
    "same_texture": _alike(Role.COLOUR_MODEL),
    "same_shape": _alike(Role.SHAPE_MODEL),
    "manipulate_old_neighbor": _neighbour,
    "pick_in_order_then_restore": _tour,
}


def plan_of(task: str, document: Document) -> tuple[Plan, Utterance]:
    prompt = _Prompt(document)
    return Plan(tuple(_PLANS[task](prompt)), document.frames), Utterance(prompt.pieces)

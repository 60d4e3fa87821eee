"""Fits an annotated prompt to a table, by changing the colours and the shapes that its phrases name."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from itertools import product

from vima_core.tasks.language.descriptions import EXTREMES, FORMS, Fit, forms_for, surface_of
from vima_core.tasks.language.plan import MAX_IN_A_SET, NOBODY, Clause, Memory, Plan, Ref, Role, Way
from vima_core.tasks.language.prompts import draw_memory, other_one, pronoun
from vima_core.tasks.language.referents import ReferentPicker
from vima_core.tasks.language.relational import selected
from vima_core.tasks.language.scene_context import SceneContext, UnfitError
from vima_core.tasks.language.skills import in_order, misspell, spell
from vima_core.tasks.language.speaker import Speaker
from vima_core.tasks.language.utterance import Piece, Utterance, is_set_aside
from vima_core.training.data.annotated_prompts import PRONOUNS, Annotated, Marked, Step
from vima_core.world.textures.catalogue import COLOURS

Swaps = Mapping[str, str]
"""From a colour or a form of the prompt, to the one that takes its place."""

_MOVERS = ("block", "cube", "star", "heart", "triangle", "cross", "diamond", "flower", "pentagon", "hexagon")
_KINDS = (tuple(COLOURS), (*_MOVERS, "ring", "round"), ("bowl", "pan", "box", "pallet", "frame"))
_KIND_OF = {word: kind for kind in _KINDS for word in kind}
_FIXED = (*_KINDS[2], "container")
_SPELLINGS = {"round": "(?:disc|disk|circle)"}
_INDEFINITE = re.compile(r"(a|an|any|one|some|either|another)", re.IGNORECASE)
_COMPARING = ("nth", "nearest", "farthest", *EXTREMES)
_BREAK = re.compile(r"[,.;!?]|\b(?:and|then)\b")
_TRIALS, _ABSENT = 60, 0.03


def bind(context: SceneContext, prompt: Annotated, freedom: float = 0.0) -> tuple[Plan, Utterance]:
    """Raises UnfitError if nothing on the table fits, or the wording is set aside.

    With the odds of `freedom`, a phrase that just names an object gives way to the grammar's for any other.
    """
    context.memory = draw_memory(context) if context.sometimes(0.95 if prompt.later else 0.1) else Memory()
    binder = _Binder(context, prompt, freedom)
    if (swaps := next(binder.solutions(0, {}), None)) is None:
        raise UnfitError
    return binder.worded(swaps)


def _word(word: str) -> str:
    return rf"\b{_SPELLINGS.get(word, word)}(e?s)?\b"


@cache
def _variables(prompt: Annotated) -> frozenset[str]:
    """The colours and forms that every phrase which means them says in so many words."""
    named = [(word, it) for it in prompt.phrases for word in (*it.way.surface, it.way.form)]
    implied = {word for word, it in named if not re.search(_word(word), it.own_words, re.IGNORECASE)}
    mixed = {word for it in prompt.phrases if len(it.way.surface) > 1 for word in it.way.surface}
    return frozenset({word for word, _ in named if word in _KIND_OF} - implied - mixed)


@cache
def _landmarks_first(prompt: Annotated) -> list[Marked]:
    """Those that nothing can change fail soonest, so they lead."""

    def with_landmarks(phrase: Marked) -> list[Marked]:
        return [*(it for each in phrase.landmarks for it in with_landmarks(each)), phrase]

    phrases = sorted(prompt.phrases, key=lambda it: (not it.way.relation, it.way.form in _variables(prompt)))
    return [*dict.fromkeys(it for phrase in phrases for it in with_landmarks(phrase))]


class _Binder:
    def __init__(self, context: SceneContext, prompt: Annotated, freedom: float) -> None:
        self._context, self._prompt, self._trials = context, prompt, 0
        self._refs: dict[Marked, Ref] = {}
        steps = prompt.steps
        self._moving = {
            it
            for step in steps
            for own in (*step.phrases[: 1 + (step.action == "swap")], step.spared)
            for it in own
        }
        self._guards = {step.guard for step in steps if step.guard}
        self._missing = {it for it in prompt.phrases if it in self._guards and context.sometimes(0.5)}
        self._missing |= {it for it in prompt.phrases if it.way.form.startswith("strange")}
        if prompt.phrases and not self._missing and context.sometimes(_ABSENT):
            self._missing.add(context.choose(prompt.phrases))
        plain = (it for it in prompt.phrases if not (it.way.relation or it.way.text or it.plural))
        self._free = {it for it in plain if context.sometimes(freedom)} - self._guards - self._missing
        bodies = context.scene.values()
        self._present = {
            word for it in bodies for word in (*surface_of(it.texture), *forms_for(it.shape.name))
        }

    def solutions(self, done: int, swaps: Swaps) -> Iterator[Swaps]:
        """Search depth first, and leave each phrase's objects in `_refs`."""
        if done == len(phrases := _landmarks_first(self._prompt)):
            yield swaps
            return
        phrase = phrases[done]
        if phrase in self._free:
            for ref in self._stand_ins(phrase, {self._refs[it].names for it in phrases[:done]}):
                self._refs[phrase] = ref
                yield from self.solutions(done + 1, swaps)
            return
        free = [it for it in (*phrase.way.surface, phrase.way.form) if it in _variables(self._prompt)]
        free = [it for it in free if it not in swaps]
        for words in product(*(self._choices(it, swaps, phrase in self._missing) for it in free)):
            if (trials := self._trials + 1) > _TRIALS:
                return
            self._trials, more = trials, {**swaps, **dict(zip(free, words, strict=True))}
            try:
                self._refs[phrase] = self._ref(phrase, more)
            except UnfitError:
                continue
            yield from self.solutions(done + 1, more)

    def _stand_ins(self, phrase: Marked, taken: set[tuple[str, ...]]) -> Iterator[Ref]:
        context = self._context
        pool = context.bases if phrase.way.form in _FIXED else context.movers
        for name in context.random.sample(pool, min(len(pool), 3)):
            ref = context.ref(name, phrase in self._moving and pool is context.movers)
            if ref.ways and ref.names not in taken and self._trials < _TRIALS:
                self._trials += 1
                yield Ref(ref.names, ref.ways)

    def _choices(self, word: str, swaps: Swaps, missing: bool) -> list[str]:
        """A word that the prompt already has for something else is no choice."""
        pool = [
            it
            for it in _KIND_OF[word]
            if (missing or it in self._present)
            and it not in swaps.values()
            and (it == word or it in _variables(self._prompt) or it not in self._prompt.text.lower())
        ]
        self._context.random.shuffle(pool)
        return sorted(pool, key=lambda it: it != word) if self._context.sometimes(0.5) else pool

    def _ref(self, phrase: Marked, swaps: Swaps) -> Ref:
        context, way, missing = self._context, phrase.way, phrase in self._missing
        if way.text:
            if "letter" not in self._present:
                raise UnfitError
            return (misspell if missing else spell)(ReferentPicker(context)).subject
        if way.relation == "rest":
            return Ref(tuple(context.movers), (Way(),), "all", rest=True)
        if way.relation in PRONOUNS and not phrase.landmarks:
            is_other = way.relation.startswith("other")
            return other_one(context, way.relation != "other") if is_other else pronoun(context, way.relation)
        way = way._replace(
            surface=frozenset(swaps.get(it, it) for it in way.surface),
            form=swaps.get(way.form, way.form),
            anchors=tuple(self._refs[it] for it in phrase.landmarks),
        )
        way, names = self._meant(phrase, way)
        fits: object
        if missing or not all(anchor.names for anchor in way.anchors):
            fits = not names and (way.relation or not context.fitting(way, False))
        elif phrase.plural:
            least = 1 if way.relation or phrase in self._guards else max(phrase.count, 2)
            fits = least <= len(names) <= (2 if phrase.pair else MAX_IN_A_SET)
        else:
            any_will_do = phrase in self._guards or _INDEFINITE.fullmatch(phrase.own_words.split()[0])
            fits = len(names) == 1 or (
                names and (any_will_do or (not way.relation and context.sometimes(0.04)))
            )
        if not fits:
            raise UnfitError
        return Ref(names, (way,), "some" if phrase.count else "all" if phrase.plural else "one", phrase.count)

    def _meant(self, phrase: Marked, way: Way) -> tuple[Way, tuple[str, ...]]:
        context, relation = self._context, way.relation
        described = Way(surface=way.surface, form=way.form)
        if relation.startswith("not "):
            described = Way(form=way.form) if relation == "not colour" else Way(surface=way.surface)
        fixed = way.form in _FIXED
        fits = context.fitting(described, phrase in self._moving and not fixed)
        # A block is a box too, and a square a frame, but not by every word for those.
        shapes = {context.scene[name].shape.name for name, fit in fits.items() if fit == max(fits.values())}
        doubtful = fixed and way.form != "container" and shapes - set(FORMS[way.form][0])
        if Fit.UNKNOWN in fits.values() or doubtful:
            raise UnfitError
        if not relation:
            best = tuple(name for name, fit in fits.items() if fit == max(fits.values()))
            broad = phrase.plural and not way.surface and way.form in ("block", "cube", "letter", "container")
            return way, tuple(fits) if broad else best
        rivals = tuple(it for it in fits if relation not in ("empty", "full") or it in context.bases)
        if relation in _COMPARING and len(set(rivals).difference(*(it.names for it in way.anchors))) < 2:
            raise UnfitError
        if any(len(anchor.names) > 1 for anchor in way.anchors):
            raise UnfitError
        if relation in EXTREMES:
            name = context.choose(it for it in rivals if relation in context.extremes(it, rivals))
            return way._replace(relation="", extreme=relation, rivals=rivals), (name,)
        way = way._replace(rivals=rivals)
        return way, selected(context, way, phrase.plural or phrase in self._guards)

    def worded(self, swaps: Swaps) -> tuple[Plan, Utterance]:
        context = self._context
        for step in self._prompt.steps:
            if order := step.options.get("order"):
                self._refs[step.phrases[0][0]] = in_order(context, self._refs[step.phrases[0][0]], order)
        plan = Plan(tuple(map(self._clause, self._prompt.steps)))
        speaker = Speaker(context, plan, context.random, plain=context.sometimes(0.7))
        self._say(speaker, self._prompt.words, swaps)
        utterance = speaker.finished()
        if any(is_set_aside(it, broadly=False) for it in (utterance.pieces, *_passages(utterance.pieces))):
            raise UnfitError
        if context.sometimes(0.5):
            utterance.type_up(context.random, sloppy=True)
        return plan, utterance

    def _clause(self, step: Step) -> Clause:
        def ref(listed: tuple[Marked, ...]) -> Ref:
            members = tuple(self._refs[it] for it in listed)
            if len(members) < 2:
                return next(iter(members), NOBODY)
            return Ref(tuple(it for each in members for it in each.names), quantity="all", members=members)

        subject, *others = [*map(ref, step.phrases)] or [NOBODY]
        singles = [it.names for it in {subject, *subject.members, *others} if len(it.names) == 1]
        if len(set(singles)) < len(singles):
            raise UnfitError
        options, length = step.options, step.options.get("by", "")
        return Clause(
            step.action,
            subject,
            tuple(others),
            degrees=int(options.get("degrees", 0)),
            spared=tuple(self._refs[it] for it in step.spared),
            area=options.get("at", ""),
            length=int(length) if length.isdigit() else length,
            guard=self._refs[step.guard] if step.guard else None,
            unless=step.unless,
            side=options.get("side", ""),
            heading=options.get("heading", ""),
            order=options.get("order", ""),
        )

    def _say(self, speaker: Speaker, stretch: Marked, swaps: Swaps) -> None:
        """A colour changes wherever it stands, and a form only in a phrase that means it."""
        own = [it for it in swaps if it in COLOURS or it == stretch.way.form]
        for part in stretch.parts:
            if isinstance(part, str):
                speaker.say(_swapped(speaker, part, {it: swaps[it] for it in own if swaps[it] != it}))
                continue
            ref, role = self._refs[part], Role.SUBJECT if part in self._moving else Role.FIRST
            if part in self._free:
                speaker.refer(ref, 0, role)
                continue
            with speaker.within(speaker.begin(ref, 0, role)):
                if part.way.text:
                    word = ref.ways[0].text
                    speaker.say(word if part.own_words.isupper() else word.lower())
                else:
                    self._say(speaker, part, swaps)


def _swapped(speaker: Speaker, text: str, swaps: Swaps) -> str:
    def other(found: re.Match[str]) -> str:
        word = speaker.word(next(it for old, it in swaps.items() if re.match(_word(old), found[0].lower())))
        plural = any(found.groups())
        return speaker.pluralised(word) if plural else word

    return re.sub("|".join(map(_word, swaps)), other, text, flags=re.IGNORECASE) if swaps else text


def _passages(pieces: list[Piece]) -> list[list[Piece]]:
    """What lies between stops, commas, "and" and "then" may be a clause."""
    passages: list[list[Piece]] = [[]]
    for piece in pieces:
        first, *others = [piece.text] if piece.mention else _BREAK.split(piece.text)
        passages[-1].append(replace(piece, text=first))
        passages += [[Piece(it)] for it in others]
    return passages

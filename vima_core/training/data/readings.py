"""The reader's examples: many prompts on each table, each with its plan and what its phrases mean there."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from vima_core.models.planner.resolver import MEMORY
from vima_core.models.planner.schema import (
    CLAUSE_FIELDS,
    LINKS,
    MAX_LETTERS,
    MAX_RANK,
    PHRASE_FIELDS,
    POINTERS,
    Instruction,
    letters_of,
)
from vima_core.models.policy.tokens import Kind, Tokens
from vima_core.models.tokenizer import PromptTokenizer
from vima_core.prompt import Document
from vima_core.tasks.language.descriptions import FORMS, all_surfaces
from vima_core.tasks.language.plan import Memory, Plan, Way
from vima_core.tasks.language.prompts import draw_plan
from vima_core.tasks.language.scene_context import SceneContext, UnfitError
from vima_core.tasks.language.speaker import sample_utterance
from vima_core.tasks.language.stages import STAGES
from vima_core.tasks.language.sweeps import idle_sweep, sweep_plan
from vima_core.tasks.language.templates import plan_of
from vima_core.tasks.language.themed_tables import any_table
from vima_core.tasks.language.utterance import Utterance
from vima_core.training.data.annotated_prompts import Annotated, annotated_prompts
from vima_core.training.data.annotation import Annotator
from vima_core.training.data.binding import bind
from vima_core.training.data.mixes import READING
from vima_core.training.data.plan_labels import PhraseLabel, PlanLabels
from vima_core.training.data.shard_tables import Columns, ShardBuilder, ShardStore, batched
from vima_core.utils.arrays import Ints
from vima_core.world.workspace import Tool

MAX_TOKENS, MAX_WORDS = 20, 200
_NEGATED, _WAITING, _PATIENCE = 0.13, 160, 14
"""Annotated prompts come from a queue so long, in which each waits for so many tables."""
_FORMS = {form: index for index, form in enumerate(FORMS)}

WORD = np.dtype([("id", np.int16), ("kind", np.int8), ("phrase", np.int8), ("spatula", np.bool_)])
OBJECT = np.dtype([("row", np.int32), ("kind", np.int8), ("memory", np.bool_, MEMORY)])
PICTURED = np.dtype([("row", np.int32), ("kind", np.int8), ("word", np.int16)])
CLAUSE = np.dtype([("fields", np.int8, len(CLAUSE_FIELDS)), ("pointers", np.int8, len(POINTERS))])
PHRASE = np.dtype(
    [
        ("number", np.int8),
        ("fields", np.int8, len(PHRASE_FIELDS)),
        ("links", np.int8, len(LINKS)),
        ("moves", np.bool_),
        ("letters", np.int8, MAX_LETTERS),
        ("verdict", np.int8),
        ("members", np.int8, MAX_TOKENS),
        ("candidates", np.bool_, MAX_TOKENS),
        ("surface", np.int16),
        ("form", np.int8),
    ]
)


class ReadingWriter:
    def __init__(
        self,
        rng: Generator,
        annotator: Annotator,
        tokenizer: PromptTokenizer,
        words: list[str],
        stage: int = 0,
    ) -> None:
        self.builder = ShardBuilder()
        self._rng, self._annotator, self._tokenizer, self._words = rng, annotator, tokenizer, words
        self._stage = STAGES[stage]
        self._random = Random(int(rng.integers(2**62)))
        prompts = annotated_prompts(self._stage.batches)
        newest = prompts[len(annotated_prompts(self._stage.batches - 1)) :]
        self._prompts = prompts + self._stage.newest * newest
        self._waiting: list[tuple[Annotated, float, int]] = []
        self._pictures: dict[object, Ints] = {}

    def write(self) -> None:
        """The prompts of one table."""
        luck = self._rng.random()
        with suppress(UnfitError):
            if luck < 0.37:
                table = any_table(self._rng, self._stage.crowded)
                context = SceneContext(table, self._random, True, self._words)
                self._free(context, self._stage.from_grammar)
                if self._stage.annotated:
                    self._annotated(context)
            elif luck < 0.41:
                self._sweeps()
            else:
                self._task()

    def _look(self, context: SceneContext, benchmark: bool = False) -> None:
        context.stage = self._stage
        self._annotator.begin(benchmark)
        seen, names = self._annotator.table(context.scene, hovering=True), list(context.scene)
        if len(seen.owners) > MAX_TOKENS:
            raise UnfitError
        self._rows = self.builder.rows(seen.sight.tokens, seen.truths)
        self._tokens = {names[owner]: token for token, owner in enumerate(seen.owners) if owner >= 0}

    def _free(self, context: SceneContext, count: int, seen: bool = False) -> None:
        if not seen:
            self._look(context)
        for _ in range(count):
            with suppress(UnfitError):
                self._say(context, draw_plan(context), "suction")

    def _annotated(self, context: SceneContext) -> None:
        """A prompt that fits few tables waits for one, so that all come up about as often."""
        wanted = self.builder.examples + self._stage.annotated
        fresh = self._random.sample(self._prompts, max(_WAITING - len(self._waiting), 0))
        waiting = [*self._waiting, *((it, self._random.choice((0, 0, 0, 0.4, 1)), 0) for it in fresh)]
        self._waiting = []
        for prompt, freedom, tables in waiting:
            if self.builder.examples >= wanted:
                self._waiting.append((prompt, freedom, tables))
                continue
            try:
                self._add(
                    context, *bind(context, prompt, max(freedom, 0.7 * (2 * tables > _PATIENCE))), "suction"
                )
            except UnfitError:
                self._waiting += [(prompt, freedom, tables + 1)] * (tables < _PATIENCE)

    def _say(self, context: SceneContext, plan: Plan, tool: Tool) -> None:
        stage = self._stage
        tries = self._random.choice((1, 1, 2, stage.tries)) if stage.tries > 1 else 1
        plain = stage.plain > 0 and tries > 1 and _is_simple(plan) and context.sometimes(stage.plain)
        wordings = (sample_utterance(context, plan, self._random, _NEGATED, plain) for _ in range(tries))
        self._add(context, plan, min(wordings, key=lambda it: len(it.text)), tool)

    def _sweeps(self) -> None:
        context, plan = sweep_plan(self._rng, plain=self._rng.random() < 0.35)
        context.wide, context.words = True, self._words
        self._look(context)
        for index in range(12):
            with suppress(UnfitError):
                self._say(context, plan if index % 4 else idle_sweep(context, plan), "spatula")

    def _task(self) -> None:
        """A task's own prompt counts several times, as there is just one to its table."""
        task, document = READING.task(self._rng)
        context = SceneContext(document.objects, self._random, True, self._words)
        plan, utterance = plan_of(task, document)
        self._look(context, benchmark=True)
        for _ in range(3):
            self._add(
                context, plan, utterance, document.tool, document if task == "scene_understanding" else None
            )
        if document.tool == "suction":
            self._free(context, 5, seen=True)

    def _picture(self, context: SceneContext, name: str, tool: Tool, framed: Document | None) -> Ints:
        """No phrase depends on what a goal picture or a demo shows, so those stay undrawn."""
        thing = context.objects.get(name)
        if not (thing or framed):
            return np.zeros(0, np.int64)
        key = (thing.shape, thing.texture, thing.size, thing.height, tool) if thing else tuple(self._rows)
        if key not in self._pictures:
            document = framed or Document(text="", objects={name: context.objects[name]}, tool=tool)
            seen = self._annotator.picture(document, name)
            self._pictures[key] = self.builder.rows(seen.sight.tokens, seen.truths)
        return self._pictures[key]

    def _add(
        self,
        context: SceneContext,
        plan: Plan,
        utterance: Utterance,
        tool: Tool,
        framed: Document | None = None,
    ) -> None:
        labels = PlanLabels(context, plan, utterance)
        ids, pieces = self._tokenizer.tokenize(utterance.wording)
        words = np.zeros(len(ids), WORD)
        words["id"], words["phrase"], words["spatula"] = ids, labels.phrase_numbers(pieces), tool == "spatula"
        if len(ids) > MAX_WORDS or set(range(len(labels.phrases))) - set(words["phrase"].tolist()):
            raise UnfitError
        phrases = [
            self._phrase(
                context,
                number,
                phrase,
                "".join(pieces[at] or "" for at in np.flatnonzero(words["phrase"] == number)),
            )
            for number, phrase in enumerate(labels.phrases)
        ]
        pictured = []
        shown = [piece.picture for piece in utterance.pieces if piece.picture]
        for word, name in zip((at for at, piece in enumerate(pieces) if piece is None), shown, strict=True):
            alone = name in context.objects
            words["kind"][word] = 1 if alone else 2
            if words["phrase"][word] >= 0:
                kind = Kind.PICTURED if alone else Kind.FRAMED
                pictured += [(row, kind, word) for row in self._picture(context, name, tool, framed)]
        clauses = [*labels.clauses, (Instruction("end"), [-1] * len(POINTERS))]
        self.builder.add(
            words=words,
            objects=self._objects(context.memory),
            pictured=np.array(pictured, PICTURED),
            clauses=np.array(
                [(instruction.classes(), pointers) for instruction, pointers in clauses], CLAUSE
            ),
            phrases=np.array(phrases, PHRASE),
        )

    def _objects(self, memory: Memory) -> np.ndarray:
        objects = np.zeros(len(self._rows), OBJECT)
        objects["row"], objects["kind"] = self._rows, Kind.SEEN
        for column, names in enumerate(memory):
            objects["memory"][[self._tokens[name] for name in names if name in self._tokens], column] = True
        return objects

    def _phrase(
        self, context: SceneContext, number: int, phrase: PhraseLabel, text: str
    ) -> tuple[object, ...]:
        """A prompt is dropped if perception has missed an object that it names."""
        seen = [name for name in phrase.names if name in self._tokens]
        if len(seen) < (len(phrase.names) if phrase.ranked else min(len(phrase.names), 1)):
            raise UnfitError
        members, candidates = np.zeros(MAX_TOKENS, np.int8), np.zeros(MAX_TOKENS, bool)
        for rank, name in enumerate(seen):
            members[self._tokens[name]] = 2 + min(rank, MAX_RANK - 1) if phrase.ranked else 1
        candidates[[self._tokens[name] for name in phrase.candidates if name in self._tokens]] = True
        way = phrase.mention.way or Way()
        described = all_surfaces()[way.surface], _FORMS[way.form]
        own = number, phrase.fields, phrase.links, phrase.moves, letters_of(text), phrase.verdict(context)
        return *own, members, candidates, *described


def _is_simple(plan: Plan) -> bool:
    """Whether a colour and a shape, or a picture, tell each of its objects."""
    refs = [ref for clause in plan.clauses for ref, _ in clause.leaves()]
    related = any(ref.link or any(way.relation or way.text for way in ref.ways) for ref in refs)
    return not (related or plan.topic or plan.meaning or any(clause.guard for clause in plan.clauses))


class ReadingBatch(NamedTuple):
    words: Columns
    objects: Tokens
    memory: Tensor
    pictured: Tokens
    truths: Tensor
    """int (batch, key, Truth), over the pictured objects and then the table's."""
    clauses: Columns
    """Each is (batch, slot, ...)."""
    phrases: Columns
    """Each is (phrase, ...), over the whole batch."""
    rows: Tensor
    """Each phrase's prompt."""


class Readings(ShardStore):
    def __init__(self, device: torch.device) -> None:
        super().__init__(device, ("phrase", "fields", "pointers"))

    def __len__(self) -> int:
        return len(self.tables["words"].lengths)

    def batches(self, rng: Generator, examples: Ints, tokens: int) -> list[Ints]:
        lengths = self.tables["words"].lengths[examples]
        bands = lengths.clip(min=self._short)
        return [examples[each] for each in batched(rng, bands, bands, tokens)]

    @property
    def _short(self) -> int:
        """Where one batch makes a step, shorter prompts are mixed, or it would hold few kinds of them."""
        return 36 if self.device.type == "cuda" else 1

    def batch(self, chosen: Ints) -> ReadingBatch:
        words, objects, pictured, clauses = (
            self.tables[name].padded(chosen) for name in ("words", "objects", "pictured", "clauses")
        )
        zeros, word = torch.zeros_like(objects["row"]), pictured["word"]
        return ReadingBatch(
            words,
            Tokens(self.features(objects["row"]), objects["kind"], zeros, zeros, zeros.float()),
            objects["memory"],
            Tokens(self.features(pictured["row"]), pictured["kind"], word, word, 0.0 * word),
            self.truths(torch.cat([pictured["row"], objects["row"]], 1)),
            clauses,
            *self.tables["phrases"].joined(chosen),
        )

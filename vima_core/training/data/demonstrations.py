"""Scripted demonstrations, as a policy will see them: rendered, detected and encoded."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from vima_core.models.perception import features as f
from vima_core.models.planner.schema import CLAUSE_FIELDS, Part
from vima_core.models.planner.tracking import Tracker
from vima_core.models.policy.pairs import TURN_BINS
from vima_core.models.policy.tokens import Kind, prompt_layout
from vima_core.models.tokenizer import PromptTokenizer
from vima_core.prompt import Document
from vima_core.prompt.text import Slot, words_in
from vima_core.tasks.goals import goal_of
from vima_core.tasks.goals.figures import upright_yaw
from vima_core.tasks.language.descriptions import all_surfaces, surface_of
from vima_core.training.data.annotation import UNKNOWN, Annotator
from vima_core.training.data.clause_episodes import STAGES, ClauseEpisode, draw_table
from vima_core.training.data.mixes import TaskMix
from vima_core.training.data.noisy_expert import ExpertStep, play_expert
from vima_core.training.data.shard_tables import IGNORED, ShardBuilder
from vima_core.utils.arrays import Floats, Ints
from vima_core.world.scene import Body, Scene
from vima_core.world.textures import NAMED
from vima_core.world.workspace import SPOTS, Tool

_LOST = 0.12
NOTHING = -2
"""The `surface` of a word that describes no object."""
_TOKEN = [("row", np.int32), ("kind", np.int8), ("group", np.int8), ("word", np.int16)]
PROMPT = np.dtype([*_TOKEN, ("id", np.int16), ("surface", np.int16)])
HISTORY = np.dtype(
    [
        *_TOKEN,
        ("turn", np.float32),
        ("stop", np.bool_),
        ("stuck", np.bool_),
        ("parts", np.int16),
        ("askew", np.int8),
    ]
)
ANSWER = np.dtype(
    [
        ("step", np.int8),
        ("pick", np.int16),  # the index in the history
        ("anchor", np.float32, 2),
        ("place", np.float32, 2),
        ("turn", np.float32),
        ("spots", np.uint8, len(SPOTS)),  # all 0 unless the place is on the bare table
    ]
)
INSTRUCTION = np.dtype([("mirrors", np.int8, (4, len(CLAUSE_FIELDS))), ("handed", np.bool_)])
"""As it reads in no mirror, across, along and in both. A `handed` one is not to be mirrored."""

_TEXTURE_NAME = re.compile(rf"\b({'|'.join(sorted(NAMED, key=len, reverse=True))})\b")


class _Seen(NamedTuple):
    rows: Ints
    names: list[str | None]
    tokens: Floats


class _Writer:
    def __init__(self, rng: Generator, annotator: Annotator) -> None:
        self.builder, self._rng, self._annotator = ShardBuilder(), rng, annotator
        self._sights: dict[int, _Seen] = {}
        self._pictures: dict[object, Ints] = {}

    def _begin(self, benchmark: bool) -> None:
        self._annotator.begin(benchmark)
        self._sights.clear()

    def _see(self, scene: Scene) -> _Seen:
        """Each scene of a table is seen once."""
        if id(scene) not in self._sights:
            seen, names = self._annotator.table(scene, hovering=not self._sights), [*scene, None]
            rows = self.builder.rows(seen.sight.tokens, seen.truths)
            self._sights[id(scene)] = _Seen(rows, [names[owner] for owner in seen.owners], seen.sight.tokens)
        return self._sights[id(scene)]

    def _sight(self, scene: Scene, group: int, parts: Mapping[str, int], earlier: bool = False) -> np.ndarray:
        rows, names, _ = self._see(scene)
        run, numbers = np.zeros(len(rows), HISTORY), sorted(scene)
        run["row"], run["kind"], run["group"] = rows, Kind.SEEN, group
        run["word"] = [1 + numbers.index(name) if name else 0 for name in names]
        run["parts"] = [parts.get(name or "", 0) | Part.EARLIER * earlier for name in names]
        if group > 1 and parts:  # the tracker may lose what lies under something
            covered = [name is not None and _is_covered(scene[name], scene) for name in names]
            lost = np.array(covered, bool) & (self._rng.random(len(names)) < _LOST)
            run["word"][lost] = run["parts"][lost] = 0
        run["askew"] = [_askew(scene[name]) if name else IGNORED for name in names]
        return run

    def _history(
        self, steps: Sequence[ExpertStep], tool: Tool, parts: Mapping[str, int], first: int, length: int
    ) -> tuple[np.ndarray, np.ndarray]:
        """As `step_tokens` lays them out. The steps count from `first`, and follow `length` other tokens."""
        runs, answers = [], []
        for step, (scene, last, options, _) in enumerate(steps):
            names = self._see(scene).names
            for move in (move for move in options if move.name in names):
                spots = 0 if move.spots is None else (255 * move.spots).round()
                pick = length + 1 + names.index(move.name)
                answers.append(
                    (step, pick, move.anchor or (0, 0), move.action.pose1, move.action.turn, spots)
                )
            own = np.zeros(1 + 2 * bool(last), HISTORY)
            own["kind"], own["askew"] = [Kind[tool.upper()], Kind.PICKED, Kind.PLACED][: len(own)], IGNORED
            own["group"], own["stop"] = first + step, not options
            if last:
                ends = np.zeros((2, f.WIDTH))
                ends[:, f.AT] = last.pose0, last.pose1
                own["row"][1:], own["turn"][2] = self.builder.rows(ends, [UNKNOWN] * 2), last.turn
            runs += [own[:1], self._sight(scene, first + step, parts), own[1:]]
            length += len(own) + len(names)
        return np.concatenate(runs), np.array(answers, ANSWER)

    def _prompt(self, document: Document, pieces: Sequence[str | None], slots: Sequence[str]) -> np.ndarray:
        rows = [self._picture(document, name) for name in slots]
        layout = prompt_layout(
            pieces, [(len(r), name in document.objects) for r, name in zip(rows, slots, strict=True)]
        )
        run = np.zeros(len(layout[0]), PROMPT)
        run["kind"], run["group"], run["word"] = layout
        run["row"], run["surface"] = np.concatenate([np.zeros(len(pieces)), *rows]), IGNORED
        return run

    def _picture(self, document: Document, name: str) -> Ints:
        thing = document.objects.get(name)
        key = (thing.body().look, document.tool) if thing else None
        if not thing or key not in self._pictures:
            seen = self._annotator.picture(document, name)
            self._pictures[key] = self.builder.rows(seen.sight.tokens, seen.truths)
        return self._pictures[key]


def _is_covered(body: Body, scene: Scene) -> bool:
    return body.shape.movable and any(
        other.near(body, -0.05) and other.covers(body) for other in scene.values()
    )


def _askew(body: Body) -> int:
    if not body.shape.name.startswith("letter "):
        return IGNORED
    return round((upright_yaw(body) - body.pose.yaw) * TURN_BINS / 360) % TURN_BINS


class TaskWriter(_Writer):
    """Whole episodes of the training tasks, with their prompts."""

    def __init__(
        self, rng: Generator, annotator: Annotator, tokenizer: PromptTokenizer, mix: TaskMix
    ) -> None:
        super().__init__(rng, annotator)
        self._tokenizer, self._mix = tokenizer, mix
        self.words: set[str] = set()

    def write(self) -> None:
        document = self._mix.task(self._rng, self._annotator.source)[1]
        self._begin(benchmark=True)
        steps = list(
            play_expert(self._rng, goal_of(document), [document.table()], document.tool, document.max_steps)
        )
        history, answers = self._history(steps, document.tool, {}, 0, 0)
        history["word"] = 0  # `bench` tracks nothing
        wording = tuple(None if isinstance(part, Slot) else part for part in document.parts())
        ids, pieces = self._tokenizer.tokenize(wording)
        prompt, words = self._prompt(document, pieces, document.slots()), slice(len(ids))
        prompt["id"][words], prompt["surface"][words] = ids, _surfaces(pieces)
        self.words.update(word for part in wording if part for word in words_in(part))
        self.builder.add(prompts=prompt, history=history, answers=answers)


def _surfaces(pieces: Sequence[str | None]) -> Ints:
    """A task's prompt describes objects by the names of textures alone."""
    texts = ["{}" if piece is None else piece for piece in pieces]
    ends, labels = np.cumsum([len(text) for text in texts]), np.full(len(pieces), NOTHING)
    for found in _TEXTURE_NAME.finditer("".join(texts)):
        labels[(ends > found.start()) & (ends <= found.end())] = all_surfaces()[surface_of(found[0])]
    return labels


class ClauseWriter(_Writer):
    """Single clauses, for the controller."""

    def __init__(self, rng: Generator, annotator: Annotator, stage: int = 0) -> None:
        super().__init__(rng, annotator)
        self._stage = stage

    def write(self) -> None:
        benchmark, episodes = draw_table(self._rng, self._stage)
        self._begin(benchmark)
        for episode in episodes:
            self._add(episode)

    def _add(self, episode: ClauseEpisode) -> None:
        """It is dropped if perception has missed an object that the clause names."""
        instruction, parts, steps, stuck, earlier, document, frames = episode
        seen = {*self._see(earlier or steps[0].scene).names} & {*self._see(steps[0].scene).names}
        if any(part and name not in seen for name, part in parts.items()):
            return
        before = self._sight(earlier, 0, parts, earlier=True) if earlier else np.zeros(0, HISTORY)
        history, answers = self._history(steps, document.tool, parts, 1, len(before))
        history["stuck"] = stuck
        if STAGES[self._stage].as_seen and not earlier and len(steps) > 1:
            self._track(history, steps, parts)
        prompt = self._prompt(document, [*[None] * len(frames), ""], frames)
        mirrors = [
            instruction.mirrored(across, along).classes()
            for along in (False, True)
            for across in (False, True)
        ]
        ranked = any(part >= Part.RANK for part in parts.values())
        handed = instruction.action in ("upright", "spell", "circle") or (
            instruction.action == "line" and ranked
        )
        self.builder.add(
            prompts=prompt,
            history=np.concatenate([before, history]),
            answers=answers,
            instructions=np.array([(mirrors, handed)], INSTRUCTION),
        )

    def _track(self, history: np.ndarray, steps: Sequence[ExpertStep], parts: Mapping[str, int]) -> None:
        """Tell the tokens their objects as a rollout would, with the tracker's mistakes."""
        tracker, carried, ids = Tracker(), 0, list[int]()
        _, known, tokens = self._see(steps[0].scene)
        for group, (scene, last, *_) in enumerate(steps, 1):
            if last and ids:
                away = np.linalg.norm(tokens[:, f.AT] - last.pose0, axis=-1)
                carried = ids[(away - 0.3 * tokens[:, f.TOP.start] + tokens[:, f.HIDDEN.start]).argmin()]
            tracker, tracked = tracker.updated(tokens := self._see(scene).tokens, last, carried)
            ids, own = tracked.ids.tolist(), (history["group"] == group) & (history["kind"] == Kind.SEEN)
            history["word"][own] = ids
            history["parts"][own] = [
                parts.get(known[it - 1] or "", 0) if it <= len(known) else 0 for it in ids
            ]

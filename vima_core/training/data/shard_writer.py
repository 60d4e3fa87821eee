"""Scripted demonstrations, as the policy will see them: rendered, detected and encoded."""

from collections import defaultdict
from collections.abc import Hashable, Sequence

import numpy as np
from numpy.random import Generator

from vima_core.models.perception import features as f
from vima_core.models.perception.pipeline import Perception
from vima_core.models.policy.tokens import Kind, prompt_layout, step_tokens
from vima_core.models.tokenizer import PromptTokenizer
from vima_core.prompt import Document
from vima_core.prompt.text import Slot, split_text, words_in
from vima_core.tasks.goals import faults, goal_of
from vima_core.tasks.language.plan import MAX_CLAUSES
from vima_core.training.data import labels
from vima_core.training.data.annotation import UNKNOWN, AnnotatedSight, Annotator, Truth
from vima_core.training.data.labels import IGNORED
from vima_core.training.data.mixes import EpisodeSpec
from vima_core.training.data.noisy_expert import ExpertStep, play_expert
from vima_core.utils.arrays import Floats, Ints
from vima_core.world.workspace import SPOTS, MaskSource

Shard = dict[str, np.ndarray]
"""Tables, each with the lengths of its runs, and the `features` and `truths` that a `row` points into."""

_TOKEN = [("row", np.int32), ("kind", np.int8), ("group", np.int8)]
PROMPT = np.dtype(
    [
        *_TOKEN,
        ("word", np.int16),
        ("id", np.int16),
        ("picture", np.bool_),
        ("mirror", np.int8),
        *labels.WORD.descr,
    ]
)
HISTORY = np.dtype(
    [
        *_TOKEN,
        ("turn", np.float32),
        ("stop", np.bool_),
        ("roles", np.int16),
        ("rank", np.int8),
        ("action", np.int8),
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


class ShardWriter:
    """Plays episodes, and writes them down as one shard."""

    def __init__(
        self, rng: Generator, perception: Perception, source: MaskSource, tokenizer: PromptTokenizer
    ) -> None:
        self._rng, self._annotator, self._tokenizer = rng, Annotator(rng, perception, source), tokenizer
        self._features, self._truths = [np.zeros((1, f.WIDTH), np.float16)], [UNKNOWN]
        self._tables: dict[str, list[np.ndarray]] = defaultdict(list)
        self._alone: dict[Hashable, Ints] = {}
        self._words: set[str] = set()
        self.wordings: list[int] = []
        """How many each episode has."""

    def write(self, group: Sequence[EpisodeSpec]) -> None:
        """An episode of free wording is dropped if the expert fails in it, as when clauses conflict."""
        self._annotator.begin(benchmark=any(not episode.wordings for episode in group))
        first = None
        for episode in group:
            turns = list(play_expert(self._rng, episode.document))
            scenes = [turn.scene for turn in turns]
            if episode.wordings and (turns[-1].options or faults(goal_of(episode.document), scenes)):
                continue
            first = first or self._annotator.table(scenes[0], hovering=True)
            later = (self._annotator.table(scene, hovering=False) for scene in scenes[1:])
            self._write_history(episode, turns, [first, *later])
            self._write_prompts(episode)

    def shard(self) -> Shard:
        return {
            "features": np.concatenate(self._features),
            "truths": np.array(self._truths, np.int32),
            "wordings": np.array(self.wordings),
            "words": np.array(sorted(self._words)),
            **{name: np.concatenate(runs) for name, runs in self._tables.items()},
            **{
                f"{name}_lengths": np.array([len(run) for run in runs]) for name, runs in self._tables.items()
            },
        }

    def _rows(self, features: Floats, truths: Sequence[Truth]) -> Ints:
        self._features.append(features.astype(np.float16))
        self._truths += truths
        return np.arange(len(self._truths) - len(truths), len(self._truths))

    def _write_history(
        self, episode: EpisodeSpec, turns: list[ExpertStep], sights: list[AnnotatedSight]
    ) -> None:
        steps, answers, length = [], [], 0
        for step, ((scene, last, options, stage), seen) in enumerate(zip(turns, sights, strict=True)):
            names = list(scene)
            for move in options:
                if (owner := names.index(move.name)) in seen.owners:
                    spots = 0 if move.spots is None else (255 * move.spots).round()
                    pick = length + 1 + seen.owners.index(owner)
                    answers.append(
                        (step, pick, move.anchor or (0, 0), move.action.pose1, move.action.turn, spots)
                    )
            tokens = step_tokens(step, seen.sight.tokens, episode.document.tool, last)
            run = np.zeros(len(tokens.kind), HISTORY)
            run["row"] = self._rows(
                tokens.features.numpy(), [UNKNOWN, *seen.truths, *[UNKNOWN] * 2 * bool(last)]
            )
            run["kind"], run["group"], run["turn"], run["stop"] = tokens.kind, step, tokens.turn, not options
            run["roles"] = run["rank"] = run["action"] = IGNORED
            if episode.ranks:
                plan, rank = episode.wordings[0][0], episode.ranks[stage]
                bits = [
                    labels.roles(plan, rank, names[owner]) if owner >= 0 else IGNORED for owner in seen.owners
                ]
                run["roles"][run["kind"] == Kind.SEEN] = bits
                run["rank"][0] = rank if options else MAX_CLAUSES
                run["action"][0] = labels.action_of(plan.clauses[rank]) if options else IGNORED
            steps.append(run)
            length += len(run)
        self._tables["history"].append(np.concatenate(steps))
        self._tables["answers"].append(np.array(answers, ANSWER))

    def _picture(self, document: Document, name: str, frames: dict[Hashable, Ints]) -> Ints:
        thing = document.objects.get(name)
        known = self._alone if thing else frames
        key = (thing.body().look, document.tool) if thing else name
        if key not in known:
            seen = self._annotator.picture(document, name)
            known[key] = self._rows(seen.sight.tokens, seen.truths)
        return known[key]

    def _write_prompts(self, episode: EpisodeSpec) -> None:
        document, frames = episode.document, dict[Hashable, Ints]()
        for said in [*episode.wordings] or (None,):
            parts = split_text(said[1].text if said else document.text)
            ids, pieces = self._tokenizer.tokenize(tuple(None if isinstance(p, Slot) else p for p in parts))
            slots = [part.name for part in parts if isinstance(part, Slot)]
            rows = [self._picture(document, name, frames) for name in slots]
            layout = prompt_layout(
                pieces, [(len(r), name in document.objects) for r, name in zip(rows, slots, strict=True)]
            )
            run, words = np.zeros(len(layout[0]), PROMPT), slice(len(ids))
            run["kind"], run["group"], run["word"] = layout
            run["row"] = np.concatenate([np.zeros(len(ids)), *rows])
            run["id"][words], run["picture"][words] = ids, [piece is None for piece in pieces]
            run["mirror"] = said[0].mirror if said else 0
            named = labels.of_utterance(*said, pieces) if said else labels.of_template(pieces)
            for field in labels.WORD.names or ():
                run[field], run[field][words] = IGNORED, named[field]
            self._tables["prompts"].append(run)
            if not said:
                self._words.update(word for part in parts if isinstance(part, str) for word in words_in(part))
        self.wordings.append(len(episode.wordings) or 1)

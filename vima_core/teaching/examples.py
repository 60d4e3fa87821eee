"""A lesson as tensors: its words, the plan that they are to give, and what its phrases are to fit."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from vima_core.models.planner.interpretation import Interpretation
from vima_core.models.planner.policy import PlanningPolicy
from vima_core.models.planner.reader import Reader
from vima_core.models.planner.resolver import MEMORY
from vima_core.models.planner.schema import LINKS, PHRASE_FIELDS, POINTERS, Instruction
from vima_core.models.policy.phrase_grounding import Phrases
from vima_core.prompt import Document
from vima_core.runs.episode import prompt_of
from vima_core.runs.layouts import fresh_layout
from vima_core.teaching.alignment import Alignment, Probe
from vima_core.teaching.clauses import Clause
from vima_core.training.data.annotation import Annotator
from vima_core.training.data.shard_tables import Columns
from vima_core.training.plan_losses import plan_losses
from vima_core.utils.arrays import Floats
from vima_core.utils.cancellation import stop_if_cancelled
from vima_core.utils.seeds import Stream

LAYOUTS = 8


class Example(NamedTuple):
    vectors: Tensor
    """With the changes of earlier lessons."""
    words: Columns
    clauses: Columns
    phrases: Columns
    codes: Tensor
    """Of the objects of all its layouts; see `PhraseGrounding.of_objects`."""
    fits: Tensor
    """float (2, object, phrase): how far each is to fit, loosely and exactly."""

    def read(self, reader: Reader, vectors: Tensor) -> tuple[Tensor, Tensor]:
        """The mean loss of the plan, and the `fits`, of some variants of it: float (variant, word, width)."""
        words, clauses, phrases = (
            {name: torch.cat([column] * len(vectors)) for name, column in table.items()}
            for table in (self.words, self.clauses, self.phrases)
        )
        rows = torch.arange(len(vectors), device=vectors.device).repeat_interleave(
            len(self.phrases["number"])
        )
        read = reader.decoder.read(vectors, words["kind"], words["kind"] < 0, words["spatula"][:, 0])
        losses, heads, spans = plan_losses(reader.decoder, read, words["phrase"], clauses, phrases, rows)
        fits = Phrases.unpacked(reader.describe(read, rows, heads, spans)).fits(self.codes).sigmoid()
        return torch.stack([*losses.values()]).sum() / len(vectors), fits.prod(0)


@torch.no_grad()
def example_of(
    pupil: PlanningPolicy, lesson: Document, clauses: Sequence[Clause], novelty: Floats
) -> Example:
    reader, rng = pupil.reader, Stream.LESSONS.rng(0)
    annotator, probes, codes = Annotator(rng, pupil.perception, "detector"), list[Probe](), list[Tensor]()
    prompt = pupil.encoded(pupil.see_prompt(prompt_of(lesson)))
    for layout in (lesson, *(fresh_layout(lesson, rng) for _ in range(LAYOUTS - 1))):
        stop_if_cancelled()
        sight, owners, _ = annotator.table(scene := layout.table(), hovering=False)
        table = prompt.table(reader, lesson.tool, sight.tokens, np.zeros((len(owners), MEMORY), bool))
        read = Interpretation(reader, prompt.text(lesson.tool))
        read.find_more_phrases()
        read.resolve(table)
        probes.append(Probe(read, scene, [[*scene, None][owner] for owner in owners]))
        codes.append(table.codes[0, :-1])
    aligned = Alignment(clauses, probes, np.where(prompt.kinds(), -1, novelty))
    labels, instructions = aligned.labels, [*(clause.instruction for clause in clauses), Instruction("end")]

    def columns(**values: object) -> Columns:
        return {
            name: torch.tensor(np.array(it, np.int64), device=table.codes.device)
            for name, it in values.items()
        }

    example = Example(
        prompt.vectors,
        columns(kind=[prompt.kinds()], phrase=[aligned.numbers], spatula=[[lesson.tool == "spatula"]]),
        columns(
            fields=[[each.classes() for each in instructions]],
            pointers=[[*aligned.pointers, [-1] * len(POINTERS)]],
        ),
        columns(
            number=range(len(labels)),
            fields=np.reshape([it.fields for it in labels], (-1, len(PHRASE_FIELDS))),
            links=np.reshape([[*map(aligned.number, it.links)] for it in labels], (-1, len(LINKS))),
        ),
        torch.cat(codes),
        torch.zeros(0),
    )
    fits = example.read(reader, prompt.vectors[None])[1]
    looks = [name and probe.table[name].look for probe in probes for name in probe.names]
    for number, label in enumerate(labels):
        if wanted := {probes[0].table[name].look for name in label.taught}:
            fits[:, :, number] = fits.new_tensor([look in wanted for look in looks])
    return example._replace(fits=fits)

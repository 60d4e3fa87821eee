"""The reader's losses: those of its plan, and those of the objects that its phrases mean."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from vima_core.models.planner.config import ReaderConfig
from vima_core.models.planner.reader import Reader
from vima_core.models.planner.resolver import Query
from vima_core.models.planner.schema import letters_of
from vima_core.models.policy.text_encoder import TextEncoder
from vima_core.models.policy.tokens import Kind
from vima_core.tasks.language.skills import glyph_of
from vima_core.training.data.annotation import SHAPE_INDEX
from vima_core.training.data.readings import ReadingBatch
from vima_core.training.data.shard_tables import IGNORED
from vima_core.training.loop import Losses
from vima_core.training.losses import classification, matching
from vima_core.training.naming import NamingLosses, some_of
from vima_core.training.plan_losses import first_phrases, plan_losses


class ReaderTraining(nn.Module):
    glyphs: Tensor

    def __init__(self, device: torch.device) -> None:
        super().__init__()
        config = ReaderConfig()
        self._text_encoder = TextEncoder(config.t5, blocks=config.t5_blocks)
        self._text_encoder.t5.to(device)
        self.lora, self.reader, self.naming = (
            self._text_encoder.add_lora(config.lora_rank),
            Reader(config),
            NamingLosses(),
        )
        glyphs = [letters_of(glyph_of(shape))[0] for shape in (*SHAPE_INDEX, "")]
        self.register_buffer("glyphs", torch.tensor(glyphs), persistent=False)
        self.to(device)

    def networks(self) -> dict[str, nn.Module]:
        return {"reader": self.reader, "adapter": self.lora}

    def forward(self, data: ReadingBatch) -> Losses:
        self._text_encoder.t5.train(self.training)
        ids, kinds = data.words["id"], data.words["kind"]
        vectors = self._text_encoder.encode(ids, kinds > 0)
        words = self.reader.decoder.read(vectors, kinds, ids == 0, data.words["spatula"][:, 0])
        losses, heads, spans = plan_losses(
            self.reader.decoder, words, data.words["phrase"], data.clauses, data.phrases, data.rows
        )
        if not len(heads):
            return losses
        return losses | self._meanings(data, self.reader.describe(words, data.rows, heads, spans), spans)

    def _meanings(self, data: ReadingBatch, described: Tensor, spans: Tensor) -> Losses:
        firsts = first_phrases(data.rows, len(data.truths))
        resolver, phrases, rows = self.reader.resolver, data.phrases, data.rows
        table = resolver.look(data.objects, data.pictured, data.memory, data.words["spatula"][:, 0])
        count, split = data.objects.kind.shape[1], data.pictured.kind.shape[1]
        members, present = phrases["members"][:, :count], (data.objects.kind == Kind.SEEN)[rows]
        linked = phrases["links"][:, :2, None] >= 0
        anchors = (phrases["links"][:, :2] + firsts[rows, None]).clamp(min=0)
        own = phrases["fields"], phrases["moves"], phrases["letters"]
        query = Query(
            rows, spans, described, *own, ((members > 0)[anchors] & linked).float(), spans[anchors] & linked
        )
        resolved = resolver(table, query)
        truths = data.truths[:, split:]
        seen, (said,) = some_of(truths[..., 0] >= 0), some_of(phrases["surface"] >= 0)
        naming = self.naming.of_phrases(
            described[said], phrases["surface"][said], phrases["form"][said], table.codes[seen], truths[seen]
        )
        candidates = phrases["candidates"][:, :count].float()
        return {
            "naming": 4 * len(rows) * naming,
            "match": len(firsts) * matching(table.related, data.truths, split),
            "glyph": 0.3 * classification(table.glyphs[seen], self.glyphs[truths[seen][:, 3]]),
            "candidates": 0.3
            * F.binary_cross_entropy_with_logits(
                resolved.candidates, candidates, present.float(), reduction="sum"
            ),
            "members": 0.7 * classification(resolved.members, members.masked_fill(~present, IGNORED)),
            "verdict": 0.5 * classification(resolved.verdict, phrases["verdict"]),
        }

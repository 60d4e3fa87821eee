"""The reader's losses. Each of its choices is made with the right answers to the earlier ones in hand."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from vima_core.models.planner.config import ReaderConfig
from vima_core.models.planner.plan_decoder import Words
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


def _pointing(logits: Tensor, numbers: Tensor, targets: Tensor, padding: Tensor) -> Tensor:
    """Any word of the right phrase will do. `numbers` has each word's, and a target of -1 is none."""
    own = (numbers == targets[..., None]) & (targets[..., None] >= 0)
    right = torch.cat([own, targets[..., None] < 0], -1)
    return -(logits.log_softmax(-1).masked_fill(~right, -1e4).logsumexp(-1) * ~padding).sum()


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
        numbers, phrases = data.words["phrase"], data.phrases
        spans = numbers[data.rows] == phrases["number"][:, None]
        heads = (spans * (1 + torch.rand_like(spans, dtype=torch.float32))).argmax(-1)
        firsts = torch.searchsorted(data.rows, torch.arange(len(ids), device=ids.device))
        losses = self._clauses(data, words, F.pad(heads, (0, 1), value=-1), firsts)
        if not len(heads):
            return losses
        inside, links = self.reader.decoder.phrases(words, data.rows, heads)
        fields = self.reader.decoder.fields_of(words, data.rows, heads, spans)
        return losses | {
            "span": 0.3 * F.binary_cross_entropy_with_logits(inside, spans.float(), reduction="sum"),
            "links": _pointing(links, numbers[data.rows, None], phrases["links"], phrases["links"] < -1),
            "phrase": torch.stack([*map(classification, fields, phrases["fields"].T)]).sum(),
            **self._meanings(data, self.reader.describe(words, data.rows, heads, spans), spans, firsts),
        }

    def _clauses(self, data: ReadingBatch, words: Words, heads: Tensor, firsts: Tensor) -> Losses:
        fields, pointers = data.clauses["fields"], data.clauses["pointers"]
        pointed = heads[torch.where(pointers >= 0, pointers + firsts[:, None, None], -1)]
        written = self.reader.decoder.clauses(words, fields[:, :-1].clamp(min=0), pointed[:, :-1])
        action, *others = map(classification, written.fields, fields.unbind(-1))
        return {
            "action": action,
            "clause": torch.stack(others).sum(),
            "pointers": _pointing(
                written.pointers, data.words["phrase"][:, None, None], pointers, fields[..., :1] < 0
            ),
        }

    def _meanings(self, data: ReadingBatch, described: Tensor, spans: Tensor, firsts: Tensor) -> Losses:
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

"""The plan decoder's losses. Each choice is made with the right answers to the earlier ones in hand."""

import torch
from torch import Tensor
from torch.nn import functional as F

from vima_core.models.planner.plan_decoder import PlanDecoder, Words
from vima_core.training.data.shard_tables import Columns
from vima_core.training.loop import Losses
from vima_core.training.losses import classification


def _pointing(logits: Tensor, numbers: Tensor, targets: Tensor, padding: Tensor) -> Tensor:
    """Any word of the right phrase will do. `numbers` has each word's, and a target of -1 is none."""
    own = (numbers == targets[..., None]) & (targets[..., None] >= 0)
    right = torch.cat([own, targets[..., None] < 0], -1)
    return -(logits.log_softmax(-1).masked_fill(~right, -1e4).logsumexp(-1) * ~padding).sum()


def first_phrases(rows: Tensor, prompts: int) -> Tensor:
    return torch.searchsorted(rows, torch.arange(prompts, device=rows.device))


def plan_losses(
    decoder: PlanDecoder, words: Words, numbers: Tensor, clauses: Columns, phrases: Columns, rows: Tensor
) -> tuple[Losses, Tensor, Tensor]:
    """Also return a random word of each phrase, and all its words. See `ReadingBatch` for the arguments."""
    spans = numbers[rows] == phrases["number"][:, None]
    heads = (spans * (1 + torch.rand_like(spans, dtype=torch.float32))).argmax(-1)
    fields, pointers = clauses["fields"], clauses["pointers"]
    targets = torch.where(pointers >= 0, pointers + first_phrases(rows, len(numbers))[:, None, None], -1)
    pointed = F.pad(heads, (0, 1), value=-1)[targets]
    written = decoder.clauses(words, fields[:, :-1].clamp(min=0), pointed[:, :-1])
    action, *others = map(classification, written.fields, fields.unbind(-1))
    losses = {
        "action": action,
        "clause": torch.stack(others).sum(),
        "pointers": _pointing(written.pointers, numbers[:, None, None], pointers, fields[..., :1] < 0),
    }
    if len(heads):
        inside, links = decoder.phrases(words, rows, heads)
        own = decoder.fields_of(words, rows, heads, spans)
        losses |= {
            "span": 0.3 * F.binary_cross_entropy_with_logits(inside, spans.float(), reduction="sum"),
            "links": _pointing(links, numbers[rows, None], phrases["links"], phrases["links"] < -1),
            "phrase": torch.stack([*map(classification, own, phrases["fields"].T)]).sum(),
        }
    return losses, heads, spans

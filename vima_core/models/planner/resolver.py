"""Learns which objects a phrase means. A phrase with a landmark gets that phrase's answer as an input."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from vima_core.models.perception import features as f
from vima_core.models.planner.config import ReaderConfig
from vima_core.models.planner.plan_decoder import Classes, pooled
from vima_core.models.planner.schema import MAX_LETTERS, MAX_RANK, PHRASE_FIELDS, Verdict
from vima_core.models.policy.blocks import PromptBlock
from vima_core.models.policy.network import Embedding
from vima_core.models.policy.pairs import bell
from vima_core.models.policy.phrase_grounding import PhraseGrounding, Phrases
from vima_core.models.policy.relations import Related, Relations
from vima_core.models.policy.tokens import Kind, Tokens, chain

GLYPHS = 28
MEMORY = 3
"""An object's part in the last turn: it was moved, it was the place, or the subject's words fitted it."""
_LIKENESS, _MEASURES = 6, 8


class Table(NamedTuple):
    """What all the phrases of a prompt share. The axes begin with (batch, object)."""

    objects: Tokens
    pictured: Tokens
    """The objects of the prompt's pictures."""
    states: Tensor
    related: Related
    """From the objects to the pictured ones, and then to the objects."""
    codes: Tensor
    """See `PhraseGrounding.of_objects`."""
    glyphs: Tensor
    """Logits of the letter that each looks like; see `schema.letters_of`."""


class Query(NamedTuple):
    """Phrases to resolve. The axes begin with (phrase,)."""

    rows: Tensor
    """Its prompt in the batch."""
    spans: Tensor
    """bool (phrase, word)."""
    described: Tensor
    """Packed `Phrases`."""
    fields: Tensor
    """int (phrase, field), of PHRASE_FIELDS."""
    moves: Tensor
    letters: Tensor
    anchors: Tensor
    """float (phrase, 2, object): what its landmarks mean."""
    anchor_spans: Tensor
    """bool (phrase, 2, word)."""


class Resolved(NamedTuple):
    """Logits."""

    candidates: Tensor
    """float (phrase, object): the description fits, whatever the selector says."""
    members: Tensor
    """float (phrase, object, 2 + MAX_RANK): not meant, meant, or meant with a rank."""
    verdict: Tensor


def _height(x: Tensor) -> Tensor:
    return (x[..., f.TOP.start] - x[..., f.BOTTOM.start]).clamp(0.005, 0.1)


def _brightness(x: Tensor) -> Tensor:
    return x[..., f.COLOUR].mean(-1)


class Resolver(nn.Module):
    def __init__(self, config: ReaderConfig) -> None:
        super().__init__()
        width, relations = config.resolver_width, len(config.relations)
        self.relations, self.naming = Relations(config.relations, ()), PhraseGrounding(config.t5_width)
        self.embedding, self.memory = Embedding(width), nn.Linear(MEMORY + 2, width)
        self.glyph = nn.Sequential(nn.Linear(f.SHAPE.stop, 64), nn.SiLU(), nn.Linear(64, GLYPHS))
        self.fields, self.moves = Classes(PHRASE_FIELDS, width), nn.Embedding(2, width)
        self.fit = nn.Sequential(
            nn.Linear(10 + 2 * _LIKENESS + 6 + MAX_LETTERS + 1, width), nn.SiLU(), nn.Linear(width, width)
        )
        self.first_block = PromptBlock(width, config.heads, relations)
        self.candidate = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 1))
        self.measure = nn.Linear(width, 2 * _MEASURES)
        selecting = 4 * _MEASURES + MAX_RANK + 5 + 2 * (relations + 2) + width
        self.select = nn.Sequential(nn.Linear(selecting, 2 * width), nn.SiLU(), nn.Linear(2 * width, width))
        self.gate = nn.Linear(width, selecting)
        self.blocks = nn.ModuleList(PromptBlock(width, config.heads, relations) for _ in range(2))
        self.norm, self.member = nn.LayerNorm(width), nn.Linear(width, 2 + MAX_RANK)
        self.verdict = nn.Sequential(
            nn.Linear(2 * width + 1, width), nn.SiLU(), nn.Linear(width, len(Verdict))
        )

    def look(self, objects: Tokens, pictured: Tokens, memory: Tensor, spatula: Tensor) -> Table:
        """`memory` is bool (batch, object, MEMORY)."""
        x = objects.features
        flags = torch.stack([memory.flatten(1).any(1), spatula], -1)[:, None].expand(-1, x.shape[1], -1)
        states = self.embedding(objects) + self.memory(2 * torch.cat([memory, flags], -1).float())
        related = self.relations(objects, chain([pictured, objects], axis=1), lambda _: {})
        return Table(
            objects, pictured, states, related, self.naming.of_objects(x), self.glyph(4 * x[..., f.SHAPE])
        )

    def forward(self, table: Table, query: Query) -> Resolved:
        rows, split = query.rows, table.pictured.kind.shape[1]
        present, relations = (
            (table.objects.kind == Kind.SEEN)[rows],
            table.related.relations[:, :, split:][rows],
        )
        phrase = self.fields(query.fields) + self.moves(query.moves.long())
        with torch.no_grad():
            fits = torch.cat(
                [self._described(table, query), self._pictured(table, query), self._spelt(table, query)], -1
            )
        states = table.states[rows] + phrase[:, None] + self.fit(fits)
        states = self.first_block(states, relations, ~present[:, None])
        candidates = self.candidate(states)[..., 0]

        with torch.no_grad():
            weights = candidates.sigmoid() * present * (1 - query.anchors[:, 0])
            counts = self._outdone(table, query, weights)
            shares = query.anchors / query.anchors.sum(-1, keepdim=True).clamp(min=1)
            towards = torch.einsum("pak,pokr->poar", shares, relations).flatten(2)
            given = torch.cat([query.anchors, query.anchors.amax(-1, keepdim=True).expand_as(shares)], 1).mT
        ahead = counts @ (3 * self.measure(phrase)).softmax(-1)[..., None]
        total = weights.sum(-1)[:, None, None].expand_as(ahead)
        selecting = [
            *(torch.exp(-counts), counts / 4, bell(ahead - torch.arange(MAX_RANK, device=rows.device), 0.5)),
            *(bell(ahead - query.fields[:, 1, None, None], 0.5), bell(2 * ahead + 1 - total, 1), total / 4),
            *(weights[..., None], self._off_the_way(table, rows, shares), towards, given),
            pooled(table.states, rows, shares[:, 0])[:, None].expand_as(states),
        ]
        states = states + self.select(torch.cat(selecting, -1) * (1 + self.gate(phrase))[:, None])
        for block in self.blocks:
            states = block(states, relations, ~present[:, None])
        states = self.norm(states)
        members = self.member(states)
        best = (1 - members.detach().softmax(-1)[..., :1]).mul(present[..., None]).amax(1)
        summary = torch.cat([states.masked_fill(~present[..., None], -3).amax(1), phrase, 4 * best], -1)
        return Resolved(candidates, members, self.verdict(summary))

    def _described(self, table: Table, query: Query) -> Tensor:
        """How the words fit each object's surface and form, loosely and exactly."""
        logits = torch.einsum(
            "poac,pabc->poab", table.codes[query.rows], Phrases.unpacked(query.described).codes
        )
        fits = logits.sigmoid()
        return torch.cat([2 * fits.flatten(2), logits.flatten(2).clamp(-12, 12) / 8, 2 * fits.prod(-2)], -1)

    def _pictured(self, table: Table, query: Query) -> Tensor:
        """How like each object is to the phrase's lone picture and to its frames, and what those are."""
        pictured, rows = table.pictured, query.rows
        own = query.spans.gather(1, pictured.word[rows])
        likeness = table.related.relations[:, :, : own.shape[1], :_LIKENESS][rows] + 1
        lone, framed = (own & (pictured.kind[rows] == kind) for kind in (Kind.PICTURED, Kind.FRAMED))
        likes = [
            2 * ((likeness * it[:, None, :, None]).amax(2) - it.any(1)[:, None, None].float())
            for it in (lone, framed)
        ]
        colour = pooled(pictured.features[..., f.COLOUR], rows, lone)
        grey = bell((colour - colour.new_tensor([0.73, 0.69, 0.675])).norm(dim=-1), 0.15)
        kind = torch.cat([torch.stack([lone.any(1), framed.any(1), grey], -1), 3 * colour], -1)
        return torch.cat([*likes, kind[:, None].expand(-1, likeness.shape[1], -1)], -1)

    def _spelt(self, table: Table, query: Query) -> Tensor:
        """Which place in the word each object could take, and whether every place is taken."""
        letters, y = query.letters, table.objects.features[..., f.AT.stop - 1][query.rows]
        glyphs = (table.glyphs.softmax(-1) * (table.objects.kind == Kind.SEEN)[..., None])[query.rows]
        fits = glyphs.gather(2, letters[:, None].expand(-1, y.shape[1], -1)) * (letters > 0)[:, None]
        repeats = (letters[..., None] == letters[:, None]).tril(-1).sum(-1)
        taken = fits * bell((y[..., None] > y[:, None]).float() @ fits - repeats[:, None], 0.5)
        whole = (taken.amax(1) + (letters == 0)).amin(-1)[:, None, None].expand(-1, y.shape[1], 1)
        spelling = query.fields[:, 3] == PHRASE_FIELDS["order"].index("spelt")
        return 3 * torch.cat([taken, whole], -1) * spelling[:, None, None]

    def _outdone(self, table: Table, query: Query, weights: Tensor) -> Tensor:
        """How many candidates have more, and less, of each measure; float (phrase, object, count)."""
        rows, x = query.rows, table.objects.features[query.rows][..., : f.SIGNATURE.start]
        landmark = pooled(table.objects.features[..., f.AT], rows, query.anchors[:, 0])
        shown = torch.stack([_height(table.pictured.features), _brightness(table.pictured.features)], -1)
        more, less = (
            pooled(
                shown,
                rows,
                query.anchor_spans[:, index].gather(1, table.pictured.word[rows])
                & table.pictured.has_look[rows],
            )
            for index in (0, 1)
        )
        taller, brighter = (
            F.softshrink((more - less) / more.new_tensor([0.04, 0.15]), 0.15).tanh().T[..., None]
        )
        measures = [
            *(x[..., f.AT] / 0.005).unbind(-1),
            (_height(x) * (x[..., f.EXTENT.start] + 1e-3) ** 2).log() / 0.05,
            _height(x) / 0.002,
            (x[..., f.RADIUS.start] + 1e-3).log() / 0.03,
            (x[..., f.AT] - landmark[:, None]).norm(dim=-1) / 0.005,
            taller * _height(x) / 0.005 + brighter * _brightness(x) / 0.02,
            4 * table.glyphs.argmax(-1)[rows],
        ]
        stacked = torch.stack(measures, 1)
        others = weights[:, None] * (1 - torch.eye(x.shape[1], device=x.device))
        above = (torch.sigmoid(stacked[:, :, None] - stacked[..., None]) * others[:, None]).sum(-1)
        return torch.cat([above, others.sum(-1)[:, None] - above], 1).mT

    def _off_the_way(self, table: Table, rows: Tensor, shares: Tensor) -> Tensor:
        """The detour that each object would add to the way from one landmark to the other."""
        at = table.objects.features[..., f.AT][rows]
        ends = shares @ at
        detour = torch.cdist(at, ends).sum(-1) - (ends[:, 0] - ends[:, 1]).norm(dim=-1, keepdim=True)
        return torch.exp(-detour / 0.05)[..., None]

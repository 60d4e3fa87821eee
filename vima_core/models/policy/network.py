"""The policy network: a small prompt encoder over T5's words and object tokens, and a causal decoder."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from vima_core.models.perception import features as f
from vima_core.models.policy.blocks import CausalBlock, Dense, HistoryBlock, PromptBlock
from vima_core.models.policy.flat_heads import FlatHeads
from vima_core.models.policy.heads import Decoded, Heads
from vima_core.models.policy.pairs import Pairs
from vima_core.models.policy.perceiver import Perceiver, Pooled
from vima_core.models.policy.phrase_grounding import PhraseGrounding
from vima_core.models.policy.relations import Related, Relations
from vima_core.models.policy.texture_grounding import TextureGrounding
from vima_core.models.policy.tokens import Kind, Tokens, chain
from vima_core.models.policy_config import PolicyConfig, TrunkConfig
from vima_core.world.workspace import CENTRE

_ORDINALS = 10
MANY_TOKENS, _PAIRS = 200, 16_000
"""The tokens of a prompt that are related at once; and, of a longer one, the pairs."""
_WAVES = (6.0, 12.0, 24.0, 48.0, 96.0)
"""Radians per metre."""
_GROUNDINGS: dict[str, type[TextureGrounding | PhraseGrounding]] = {
    "textures": TextureGrounding,
    "phrases": PhraseGrounding,
}


class Cache(NamedTuple):
    """All that later steps need of the prompt and of earlier steps, so that neither is read twice."""

    keys: Tokens
    states: Tensor
    phrases: Tensor
    """What a subclass of `Trunk` keeps for each token of the prompt."""
    past: list[Tensor]
    shares: tuple[Tensor, ...] = ()
    """With a Perceiver, `Pooled.shares` of the prompt and of each reading of steps."""


class StepOutput(NamedTuple):
    decoded: Decoded
    cache: Cache
    attention: list[tuple[Tensor, Tensor]]
    """For each block, the weights on the prompt and on the history, float (batch, head, token, key)."""


class Embedding(nn.Module):
    """A token does not know its texture. Only relations do, and those hold for textures never seen."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.look = nn.Sequential(
            nn.Dropout1d(0.2), nn.Dropout(0.15), nn.Linear(f.SHAPE.stop, width, bias=False)
        )
        self.measures = nn.Linear(20, width)
        self.mix = nn.Sequential(nn.SiLU(), nn.Linear(width, width))
        self.kind, self.ordinal = nn.Embedding(len(Kind), width), nn.Embedding(2 * _ORDINALS, width)
        self.from_last = nn.Embedding(4, width)
        for table in (self.kind, self.ordinal, self.from_last):
            nn.init.normal_(table.weight, std=0.3)

    def forward(self, tokens: Tokens) -> Tensor:
        x, turn = tokens.features, tokens.turn.deg2rad()[..., None]
        at = (x[..., f.AT] - x.new_tensor(CENTRE)) * 4
        position = torch.cat([at, at.cos(), (3 * at).sin(), (3 * at).cos()], -1) * tokens.has_place[..., None]
        floor = (
            x[..., f.BOTTOM] * (tokens.kind == Kind.PICTURED)[..., None]
        )  # a lone object stands on nothing
        sizes = [x[..., f.RADIUS], x[..., f.EXTENT], x[..., f.BOTTOM] - floor, x[..., f.TOP] - floor]
        turned = [
            turn.sin(),
            1 - turn.cos(),
            (2 * turn).sin(),
            1 - (2 * turn).cos(),
            (3 * turn).sin(),
            (turn != 0).float(),
        ]
        measures = torch.cat(
            [
                position,
                15 * torch.cat(sizes, -1).clamp(-0.05, 0.25),
                x[..., f.SCORE],
                x[..., f.HIDDEN],
                *turned,
            ],
            -1,
        )
        # Frames count among frames alone, so that a lone picture before them changes nothing.
        framed = tokens.kind == Kind.FRAMED
        frames = tokens.group.new_zeros(len(x), int(tokens.group.max()) + 1)
        frames = frames.scatter_reduce(1, tokens.group, framed.long(), "amax").cumsum(1)
        number = frames.gather(1, tokens.group) * framed
        from_last = (frames[:, -1:] - number + 1).clamp(max=3) * framed
        ordinal = torch.where(tokens.in_prompt, number, tokens.group)
        embedded: Tensor = (
            self.mix(self.look(x[..., f.SHAPE]) + self.measures(measures))
            + self.kind(tokens.kind)
            + self.ordinal(ordinal.clamp(max=_ORDINALS - 1) + _ORDINALS * tokens.in_prompt)
            + self.from_last(from_last)
        )
        return embedded


class Appearance(nn.Module):
    """Without relations, a token must itself hold its texture, its turn and its exact place."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.look = nn.Linear(f.COLOUR.stop + f.SIGNATURE.stop - f.SIGNATURE.start, width, bias=False)
        self.place = nn.Linear(4 * len(_WAVES), width, bias=False)

    def forward(self, tokens: Tokens) -> Tensor:
        x = tokens.features
        phases = (x[..., f.AT, None] * x.new_tensor(_WAVES)).flatten(-2)
        place = torch.cat([phases.sin(), phases.cos()], -1) * tokens.has_place[..., None]
        embedded: Tensor = self.look(6 * torch.cat([x[..., : f.COLOUR.stop], x[..., f.SIGNATURE]], -1))
        return embedded + self.place(place)


class Trunk(nn.Module):
    """All but the words. `grounded` names the relations that `_ground` gives."""

    def __init__(self, config: TrunkConfig, grounded: Sequence[str]) -> None:
        super().__init__()
        self.config = config
        width, sizes = config.width, (config.heads, len(config.relations))
        self.embedding, self.relations = Embedding(width), Relations(config.relations, grounded)
        self.prompt_blocks = nn.ModuleList(PromptBlock(width, *sizes) for _ in range(config.prompt_blocks))
        block = HistoryBlock if config.prompting == "cross" else CausalBlock
        self.history_blocks = nn.ModuleList(block(width, *sizes) for _ in range(config.history_blocks))
        self.prompt_norm, self.history_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.heads = Heads(config) if config.actions == "pointers" else FlatHeads(width)
        self.appearance = None if config.relations else Appearance(width)
        self.perceiver = Perceiver(width, config.heads, config.latents) if config.latents else None

    def encode_prompt(self, prompt: Tokens, words: Tensor, phrases: Tensor) -> Cache:
        """`words` is added to the tokens' embeddings."""
        with torch.no_grad():
            relations = self._relate_prompt(prompt, phrases)
        prompt, states, shares = self._embed(prompt)
        states, padding = states + words, (prompt.kind == Kind.PADDING)[:, None]
        for block in self.prompt_blocks:
            states = block(states, relations, padding)
        states = self.prompt_norm(states)
        past = [states[:, :0]] * len(self.history_blocks)
        if self.config.prompting == "causal":  # T5's end token is the separator
            prefix, barred = states, padding | (prompt.word[:, None] > prompt.word[..., None])
            for index, block in enumerate(self.history_blocks):
                sides = (relations[:, :, :0], relations), (barred[..., :0], barred)
                prefix, past[index], _ = block(prefix, past[index], past[index], *sides)
        return Cache(prompt, states, phrases, past, shares)

    def read_steps(self, tokens: Tokens, cache: Cache, extra: Tensor | float = 0.0) -> StepOutput:
        """Read whole steps: all of an episode in training, the newest one in a rollout."""
        pooled, states, shares = self._embed(tokens)
        keys, split = chain([cache.keys, pooled], axis=1), cache.phrases.shape[1]
        related = self._relate(tokens, keys, cache.phrases)
        relations = related.relations[:, :, :split].contiguous(), related.relations[:, :, split:].contiguous()
        padding = (keys.kind == Kind.PADDING)[:, None]
        barred = (
            padding[..., :split],
            padding[..., split:] | (keys.group[:, None, split:] > tokens.group[..., None]),
        )
        states, past, attention = states + extra, [], []
        for block, earlier in zip(self.history_blocks, cache.past, strict=True):
            states, history, weights = block(states, cache.states[:, :split], earlier, relations, barred)
            past.append(history)
            attention.append(weights)
        states = torch.cat([cache.states, self.history_norm(states)], dim=1)
        cache = Cache(keys, states, cache.phrases, past, cache.shares + shares)
        return StepOutput(Decoded(tokens, keys, states, related), cache, attention)

    def _embed(self, tokens: Tokens) -> tuple[Tokens, Tensor, tuple[Tensor, ...]]:
        states = self.embedding(tokens) + (self.appearance(tokens) if self.appearance else 0)
        if not self.perceiver:
            return tokens, states, ()
        pooled: Pooled = self.perceiver(tokens, states)
        return pooled.tokens, pooled.states, (pooled.shares,)

    def _relate(self, queries: Tokens, keys: Tokens, phrases: Tensor) -> Related:
        if not self.config.relations and self.config.actions == "flat":
            return Related.none(queries, keys)
        related: Related = self.relations(queries, keys, lambda pairs: self._ground(pairs, phrases))
        return related

    def _relate_prompt(self, prompt: Tokens, phrases: Tensor) -> Tensor:
        """One prompt with many frames goes a few pictures at a time, in a third of the time and memory."""
        batch, count = prompt.kind.shape
        if batch > 1 or count <= MANY_TOKENS or self.perceiver:
            return self._relate(prompt, prompt, phrases).relations.contiguous()
        relations, start = prompt.turn.new_empty(1, count, count, len(self.config.relations)), 0
        for end in [*(prompt.word[0].diff().nonzero()[:, 0] + 1).tolist(), count]:
            if (end - start) * count >= _PAIRS or end == count:
                some = Tokens(*(part[:, start:end] for part in prompt))
                relations[:, start:end], start = self._relate(some, prompt, phrases).relations, end
        return relations

    def _ground(self, pairs: Pairs, phrases: Tensor) -> dict[str, Tensor]:
        return {}


class PolicyNetwork(Trunk):
    """The whole policy in one network, which reads the prompt's words again at each step."""

    config: PolicyConfig

    def __init__(self, config: PolicyConfig) -> None:
        grounding = _GROUNDINGS[config.grounding]
        super().__init__(config, grounding.RELATIONS)
        self.words = nn.Sequential(
            nn.LayerNorm(config.t5_width), Dense(config.t5_width, config.width), nn.Dropout(0.1)
        )
        self.naming = grounding(config.t5_width) if config.relations else None

    def read_prompt(self, prompt: Tokens, words: Tensor) -> Cache:
        """Encode a batch of prompts, given T5's vectors, float (batch, word, t5_width)."""
        states, phrases = (
            each.take_along_dim(prompt.word[..., None], dim=1)
            for each in (self.words(words), self.naming.of_words(words) if self.naming else words[..., :0])
        )
        return self.encode_prompt(prompt, states, phrases)

    def _ground(self, pairs: Pairs, phrases: Tensor) -> dict[str, Tensor]:
        if not self.naming:
            return {}
        length = phrases.shape[1]
        prompt = Tokens(*(part[:, :length] for part in pairs.keys))
        return self.naming.relations(
            pairs.queries, prompt, phrases, pairs.same_look[..., :length], pairs.query_groups
        )

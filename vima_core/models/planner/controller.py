"""The controller: it carries out one clause, and says when that is done."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from vima_core.models.perception import features as f
from vima_core.models.perception.crops import HARMONICS, RINGS
from vima_core.models.planner.frame_relations import FrameRelations
from vima_core.models.planner.plan_decoder import Classes
from vima_core.models.planner.schema import CLAUSE_FIELDS, MAX_RANK, SIDES, Part
from vima_core.models.policy.blocks import PromptBlock
from vima_core.models.policy.heads import Hints
from vima_core.models.policy.network import MANY_TOKENS, Cache, StepOutput, Trunk
from vima_core.models.policy.pairs import TURN_BINS, from_edges, turn_fits
from vima_core.models.policy.tokens import Kind, Tokens
from vima_core.models.policy_config import TrunkConfig
from vima_core.world.workspace import CENTRE
from vima_core.world.workspace import SIDES as HEADINGS

_FIELD = {name: index for index, name in enumerate(CLAUSE_FIELDS)}
_EDGE, _MIDDLE, _SOFTNESS = 0.14, 0.08, 0.02
"""In metres. The judge has the same limits for its areas."""


def _in_areas(tokens: Tokens) -> Tensor:
    """Up to 1 within each edge, each corner and the middle; float (batch, token, 9)."""
    at = tokens.features[..., f.AT]
    edges, middle = _EDGE - from_edges(at), _MIDDLE - (at - at.new_tensor(CENTRE)).norm(dim=-1, keepdim=True)
    margins = torch.cat([edges, torch.minimum(edges, edges.roll(1, -1)), middle], -1)
    return (2 * margins / _SOFTNESS).sigmoid() * tokens.has_place[..., None]


class Controller(Trunk):
    metres: Tensor
    headings: Tensor

    def __init__(self, config: TrunkConfig) -> None:
        super().__init__(config, ())
        width = config.width
        self.instruction, self.amounts = Classes(CLAUSE_FIELDS, width), nn.Linear(6, width)
        self.parts, self.rank = nn.Linear(4 + 4, width), nn.Embedding(MAX_RANK + 1, width)
        nn.init.normal_(self.rank.weight, std=0.3)
        self.template = nn.Sequential(
            nn.Linear(f.SHAPE.stop, 64), nn.SiLU(), nn.Linear(64, HARMONICS * 8 * RINGS)
        )
        self.stuck, self._frames = nn.Linear(width, 1), FrameRelations()
        self.areas = nn.Parameter(torch.zeros(9, width)) if config.areas else None
        lengths = [it / 100 if isinstance(it, int) else 0.0 for it in CLAUSE_FIELDS["length"]]
        self.register_buffer("metres", torch.tensor(lengths), persistent=False)
        self.register_buffer(
            "headings", torch.tensor([HEADINGS.get(it, (0.0, 0.0)) for it in SIDES]), persistent=False
        )

    def _shift(self, instruction: Tensor) -> Tensor:
        return (
            self.headings[instruction[:, _FIELD["side"]]]
            * self.metres[instruction[:, _FIELD["length"]], None]
        )

    def begin(self, prompt: Tokens, instruction: Tensor) -> Cache:
        """`prompt` has one word, for the clause, and then the frames. `instruction` is int (batch, field)."""
        turn = instruction[:, _FIELD["degrees"]] * (2 * torch.pi / TURN_BINS)
        length, count = self.metres[instruction[:, _FIELD["length"]]], instruction[:, _FIELD["count"]]
        amounts = torch.cat(
            [
                10 * self._shift(instruction),
                torch.stack([10 * length, turn.sin(), turn.cos(), count / 2], -1),
            ],
            -1,
        )
        clause = (self.instruction(instruction) + self.amounts(amounts))[:, None]
        long = len(prompt.kind) == 1 and prompt.kind.shape[1] > MANY_TOKENS and not self.training
        encode = self._encode_by_frames if long else self.encode_prompt
        return encode(prompt, clause, clause.expand(-1, prompt.kind.shape[1], -1))

    def _encode_by_frames(self, prompt: Tokens, words: Tensor, phrases: Tensor) -> Cache:
        """`encode_prompt`, without ever holding the relations of all the pairs."""
        order = prompt.group[0].argsort(stable=True)
        grouped = Tokens(*(part[:, order] for part in prompt))
        states, padding = self.embedding(grouped) + words, (grouped.kind == Kind.PADDING)[:, None]
        for block in self.prompt_blocks:
            assert isinstance(block, PromptBlock)
            states = block.in_parts(states, self._frames.rows(self.relations, grouped), padding)
        states = self.prompt_norm(states)[:, order.argsort()]
        return Cache(prompt, states, phrases, [states[:, :0]] * len(self.history_blocks))

    def askew(self, tokens: Tokens) -> Tensor:
        """Logits of the turn that would set each token's letter upright; float (batch, token, TURN_BINS)."""
        x = tokens.features.flatten(0, 1)[:, None]
        fits = turn_fits(x[..., f.SIGNATURE], self.template(4 * x[..., f.SHAPE]))
        return 10 * fits.view(*tokens.kind.shape, TURN_BINS)

    def act(
        self, tokens: Tokens, parts: Tensor, instruction: Tensor, cache: Cache
    ) -> tuple[StepOutput, Tensor]:
        """Read whole steps, and also return `askew`. `parts` is int (batch, token); see `Part`."""
        askew = self.askew(tokens)
        chances = askew.detach().softmax(-1) * (tokens.kind == Kind.SEEN)[..., None]
        angles = torch.arange(TURN_BINS, device=parts.device) * (2 * torch.pi / TURN_BINS)
        waves = torch.stack(
            [angles.sin(), angles.cos(), (8 * (angles.cos() - 1)).exp(), (60 * (angles.cos() - 1)).exp()], -1
        )
        bits = parts[..., None] >> torch.arange(4, device=parts.device) & 1
        extra = (
            self.parts(torch.cat([2 * bits, chances @ waves], -1))
            + self.rank(parts // Part.RANK)
            + cache.phrases[:, :1]
            + (0 if self.areas is None else 4 * _in_areas(tokens) @ self.areas)
        )
        output = self.read_steps(tokens, cache, extra)
        asked = F.one_hot(instruction[:, _FIELD["degrees"]], TURN_BINS)[:, None].expand_as(chances)
        hints = Hints(torch.stack([asked, (chances + 1e-3).log() / 7], 2), self._shift(instruction))
        return output._replace(decoded=output.decoded._replace(hints=hints)), askew

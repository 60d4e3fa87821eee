"""The heads point, one after another: stop or go, which object, then where to and with what turn.

A place is an anchor and an offset from it. The anchor is any token with a position (on the table
now, earlier, or in a frame) or the bare table, which spreads over a grid of spots. A sweep also
takes an object to a place, so these heads serve both tools.
"""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn

from vima_core.models.perception import features as f
from vima_core.models.policy.pairs import TURN_BINS, turn_fits
from vima_core.models.policy.relations import Related
from vima_core.models.policy.spot_head import POINTERS, SpotHead
from vima_core.models.policy.tokens import Kind, Tokens
from vima_core.models.policy_config import TrunkConfig
from vima_core.world.workspace import SPOTS

_POINTER = 48
_BARRED, _NEGLIGIBLE = -1e4, math.log(1e-3)


class Hints(NamedTuple):
    """What the heads may copy, as far as they learn to."""

    turns: Tensor
    """float (batch, token, 2, TURN_BINS): the turn asked for, and that which sets a letter upright."""
    shift: Tensor
    """float (batch, 2), metres."""


class Decoded(NamedTuple):
    """The network's state after reading some steps. `keys` are the prompt and then the whole history.

    Attributes:
        tokens: the steps just read, which are the last of `keys`.
        states: float (batch, key, width).
        related: from `tokens` to `keys`.
    """

    tokens: Tokens
    keys: Tokens
    states: Tensor
    related: Related
    hints: Hints | None = None

    def own_states(self) -> Tensor:
        return self.states[:, -self.tokens.kind.shape[1] :]


class Placement(NamedTuple):
    """Distributions for each of some picked objects, as log-probabilities."""

    anchor: Tensor
    """float (pick, key + 1); the last is the bare table."""
    places: Tensor
    """float (pick, key, 2): each anchor's position plus its offset, metres."""
    spot: Tensor
    """float (parking pick, spot), given the bare table."""
    turn: Tensor
    """float (pick, TURN_BINS), counter-clockwise from 0."""


def _mlp(inputs: int, width: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, width), nn.SiLU(), nn.Linear(width, outputs))


class Heads(nn.Module):
    def __init__(self, config: TrunkConfig) -> None:
        super().__init__()
        width = config.width
        self.stop = _mlp(width, width, 1)
        self.pick_query, self.pick_key = nn.Linear(width, _POINTER), _mlp(width, width, _POINTER)
        self.intent = nn.Sequential(nn.Linear(2 * width, 2 * width), nn.SiLU())
        self.queries = nn.Linear(2 * width, (2 + POINTERS) * (_POINTER + len(config.relations)))
        self.keys = nn.Linear(width, _POINTER)
        self.offset_query, self.offset_key = nn.Linear(2 * width, 32), nn.Linear(width, 32)
        self.offset = nn.Linear(32, 2)
        nn.init.zeros_(self.offset.weight)
        self.scalars = nn.Linear(2 * width, 2)
        self.field = SpotHead(2 * width, config.spot_features, config.spot_width)
        self.turn_prior = nn.Linear(2 * width, TURN_BINS)
        if config.hints:
            self.copying = nn.Linear(2 * width, 3)

    def choose(self, decoded: Decoded, episode: Tensor, decider: Tensor) -> tuple[Tensor, Tensor]:
        """Return the logit of stopping (decider,), and the log-probabilities (decider, token) of picks."""
        states, tokens = decoded.own_states(), decoded.tokens
        state = states[episode, decider]
        keys = self.pick_key(states).index_select(0, episode)
        logits = (keys @ self.pick_query(state)[..., None])[..., 0] / 4
        this_step = tokens.group[episode] == tokens.group[episode, decider, None]
        in_sight = this_step & (tokens.kind[episode] == Kind.SEEN)
        return self.stop(state)[:, 0], logits.masked_fill(~in_sight, _BARRED).log_softmax(-1)

    def place(
        self,
        decoded: Decoded,
        episode: Tensor,
        decider: Tensor,
        picked: Tensor,
        parking: Tensor | None = None,
        among: Tensor | None = None,
    ) -> Placement:
        """Place some picked objects.

        Spots are costly, so only the rows in `parking` get them: all, or those of int (row, spot) `among`.
        By default those are the rows that give the bare table any chance to speak of.
        """
        states, tokens, keys = decoded.own_states(), decoded.tokens, decoded.keys
        intent = self.intent(torch.cat([states[episode, decider], states[episode, picked]], dim=-1))
        relations = decoded.related.relations[episode, picked]
        signatures = (
            tokens.features[episode, picked, None, f.SIGNATURE],
            keys.features[..., f.SIGNATURE][episode],
        )
        fits = turn_fits(*signatures)[:, 0]
        pointed = torch.cat([self.keys(decoded.states).index_select(0, episode) / 4, 2 * relations], dim=-1)
        pointers = self.queries(intent).unflatten(-1, (2 + POINTERS, -1)) @ pointed.mT
        anchor, model = pointers[:, 0], pointers[:, 1]
        table, gain = self.scalars(intent).split(1, dim=-1)
        offset_keys = self.offset_key(decoded.states).index_select(0, episode)
        offset = self.offset((self.offset_query(intent)[:, None] + offset_keys).relu())

        known = keys.in_prompt[episode] | (keys.group[episode] <= tokens.group[episode, decider, None])
        placed = known & keys.has_place[episode]
        disc = slice(f.AT.start, f.RADIUS.stop)
        discs, own = keys.features[..., disc][episode], tokens.features[episode, picked, disc]
        anchor = torch.cat([anchor.masked_fill(~placed, _BARRED), table], dim=-1).log_softmax(-1)
        parking = (anchor[:, -1] > _NEGLIGIBLE).nonzero()[:, 0] if parking is None else parking
        if len(parking) or self.training:
            marks = pointers[:, 2:].masked_fill(~placed[:, None], _BARRED)
            spot = self.field(intent[parking], own[parking], discs[parking], marks[parking], among)
        else:
            spot = anchor.new_zeros(0, len(SPOTS) if among is None else among.shape[1])

        # A turn can be copied from a look-alike, such as the same object in a frame.
        same_look = decoded.related.same_look[episode, picked]
        model = (model + 4 * same_look).masked_fill(~(known & keys.has_look[episode]), _BARRED)
        turn = 2 * self.turn_prior(intent) + 20 * gain * (model.softmax(-1)[:, None] @ fits)[:, 0]
        places = discs[..., :2] + 0.05 * offset
        if hints := decoded.hints:
            gains = self.copying(intent)
            turn = turn + 10 * (gains[:, None, :2] @ hints.turns[episode, picked])[:, 0]
            places = places + (1.1 * (4 * gains[:, 2:]).sigmoid() * hints.shift[episode])[:, None]
        return Placement(anchor, places, spot, turn.log_softmax(-1))

"""Turns the heads' outputs for one step into a decision."""

import numpy as np
import torch

from vima_core.models.device import device
from vima_core.models.learned import LearnedDecision, Mixture
from vima_core.models.perception import features as f
from vima_core.models.perception.pipeline import Sight
from vima_core.models.policy.flat_heads import BIN_VALUES, FlatChoice, FlatHeads
from vima_core.models.policy.heads import Heads, Placement
from vima_core.models.policy.network import StepOutput
from vima_core.models.policy.pairs import TURN_BINS
from vima_core.models.policy.tokens import Kind, Tokens
from vima_core.utils.arrays import Floats, Point
from vima_core.world.workspace import (
    SPOTS,
    Action,
    Tool,
    clamp_to_table,
    likeliest_spot,
    stroke,
    wrap_degrees,
)

STOP_THRESHOLD = 0.5
_SAME_PLACE, _FAINT = 0.03, 1e-5
_ANYWHERE = np.full(len(SPOTS), 1 / len(SPOTS), np.float32)


def choose(
    heads: Heads | FlatHeads, output: StepOutput, sight: Sight, tool: Tool, pick: int | None
) -> LearnedDecision:
    if isinstance(heads, FlatHeads):
        return _choose_bins(heads, output, sight)
    first = torch.zeros(1, dtype=torch.long, device=device())
    stop, picks = heads.choose(output.decoded, first, first)
    stopping = float(stop.sigmoid()) if len(sight.tokens) else 1.0
    chances = picks[0, output.decoded.tokens.kind[0] == Kind.SEEN].exp().numpy(force=True)
    if stopping > STOP_THRESHOLD and pick is None:
        return LearnedDecision(None, stopping, stopping, sight, *_attention(output, [0]), chances)

    picked = picks.argmax(-1) if pick is None else first + 1 + pick
    placement = heads.place(output.decoded, first, first, picked)
    target, sureness, mixture = _likeliest_place(placement)
    pose0 = clamp_to_table(*output.decoded.tokens.features[0, int(picked), f.AT].tolist())
    turns = placement.turn[0].exp().numpy(force=True)
    turn = wrap_degrees(int(turns.argmax()) * 360 / TURN_BINS)
    action = stroke(pose0, target) if tool == "spatula" else Action(pose0, target, turn)
    confidence = (1 - stopping) * float(chances.max()) * sureness
    attention = _attention(output, [0, int(picked)])
    return LearnedDecision(action, confidence, stopping, sight, *attention, chances, mixture, target, turns)


def _choose_bins(heads: FlatHeads, output: StepOutput, sight: Sight) -> LearnedDecision:
    choice: FlatChoice = heads(output.decoded.own_states()[:, 0])
    stopping, attention = float(choice.stop.sigmoid()), _attention(output, [0])
    *chances, turns = (each[0].exp().numpy(force=True) for each in choice.numbers)
    points = torch.cartesian_prod(*BIN_VALUES[:2]).numpy()
    pick, place = (Mixture(points, np.outer(*pair).ravel()) for pair in (chances[:2], chances[2:]))
    picks = np.array([pick.near(at, _SAME_PLACE) for at in sight.tokens[:, f.AT]])
    if stopping > STOP_THRESHOLD:
        return LearnedDecision(None, stopping, stopping, sight, *attention, picks)
    pose0, pose1 = (clamp_to_table(*points[each.weights.argmax()]) for each in (pick, place))
    action = Action(pose0, pose1, wrap_degrees(int(turns.argmax()) * 360 / TURN_BINS))
    confidence = (1 - stopping) * pick.near(pose0, _SAME_PLACE) * place.near(pose1, _SAME_PLACE)
    return LearnedDecision(action, confidence, stopping, sight, *attention, picks, place, pose1, turns, pick)


def alone(tokens: Tokens) -> Tokens:
    """As a batch of one."""
    return Tokens(*(part[None].to(device()) for part in tokens))


def _attention(output: StepOutput, queries: list[int]) -> tuple[Floats, Floats, Floats]:
    """What falls on a Perceiver's latents is shown on the tokens that they hold."""
    sides = [torch.cat(side)[:, :, queries] for side in zip(*output.attention, strict=True)]
    if shares := [each[0] for each in output.cache.shares]:
        sides = [sides[0] @ shares[0], sides[1] @ torch.block_diag(*shares[1:])]
    on_prompt, on_history = (each.numpy(force=True) for each in sides)
    kinds = output.decoded.tokens.kind[0].numpy(force=True)
    return on_prompt, on_history, on_history[..., -len(kinds) :][..., kinds == Kind.SEEN]


def _likeliest_place(placement: Placement) -> tuple[Point, float, Mixture]:
    """Anchors that mean the same place pool their weight, and so do all spots on the bare table."""
    weights, points = placement.anchor[0].exp().numpy(force=True), placement.places[0].numpy(force=True)
    weights, table = weights[:-1], float(weights[-1])
    spots = placement.spot[0].exp().numpy(force=True) if len(placement.spot) else _ANYWHERE
    mixture = Mixture(np.concatenate([points, SPOTS]), np.concatenate([weights, table * spots]))
    likely = weights >= _FAINT * weights.max()  # many frames have hundreds of anchors
    weights, points = weights[likely], points[likely]
    pooled = (np.linalg.norm(points[:, None] - points, axis=-1) < _SAME_PLACE) * weights
    best = pooled[(pooled.sum(axis=1) + 0.01 * weights).argmax()]
    if table >= best.sum():
        return likeliest_spot(spots), table, mixture
    return clamp_to_table(*(best @ points / best.sum())), float(best.sum()), mixture

"""Behaviour cloning, in which the likelihoods of all right moves add; and the losses of the relations."""

import torch
from torch import Tensor
from torch.nn import functional as F

from vima_core.perception import features as f
from vima_core.policy.heads import Decoded
from vima_core.policy.network import Policy
from vima_core.policy.relations import TURN_BINS
from vima_core.policy.tokens import Kind
from vima_core.training.batches import Batch
from vima_core.training.loop import Losses

_ANCHOR_REACH = 0.035


def losses(policy: Policy, data: Batch) -> Losses:
    """Each is a sum over the batch, so that every decision weighs the same whatever its company."""
    memory = policy.read_prompt(data.prompt, data.words)
    decoded = policy.read_steps(data.history, memory).decoded
    episode, decider = data.history.decides.nonzero(as_tuple=True)
    stop, picks = policy.heads.choose(decoded, episode, decider)
    row, query, key = decoded.related.pairs
    own, other = data.truths[row, query + data.prompt.kind.shape[1]], data.truths[row, key]
    match = F.binary_cross_entropy_with_logits(
        decoded.related.match, (own == other).float(), reduction="none"
    )
    return {
        "stop": F.binary_cross_entropy_with_logits(stop, data.stops, reduction="sum"),
        "match": 30 * (match * (own >= 0) * (other >= 0)).mean(),
        "naming": _naming_loss(policy, data, decoded, memory.phrases),
        **_move_losses(policy, decoded, episode, decider, picks, data.answers),
    }


def _naming_loss(policy: Policy, data: Batch, decoded: Decoded, phrases: Tensor) -> Tensor:
    """Compare every word in the batch with every object in it."""
    words, textures = data.prompt.kind == Kind.WORD, data.truths[..., 2]
    objects = data.truths[..., 0] >= 0
    logits = phrases[words] @ policy.naming.of_objects(decoded.keys.features[..., : f.COLOUR.stop][objects]).T
    names = textures[:, : words.shape[1]][words, None]
    right = (names == textures[objects]).float()
    weights = torch.where(names >= 0, 1 + 6 * right, 0.05)
    return (
        0.1
        * F.binary_cross_entropy_with_logits(logits, right, weights, reduction="none").sum()
        / len(logits.T) ** 0.5
    )


def _move_losses(
    policy: Policy,
    decoded: Decoded,
    episode: Tensor,
    decider: Tensor,
    picks: Tensor,
    answers: dict[str, Tensor],
) -> Losses:
    step, parks = answers["step"], answers["spots"].amax(-1) > 0
    placement = policy.heads.place(decoded, episode[step], decider[step], answers["pick"], parks)
    distance = (decoded.keys.features[..., f.AT][episode[step]] - answers["anchor"][:, None]).norm(dim=-1)
    right = (distance < _ANCHOR_REACH) & (placement.anchor[:, :-1] > -1e3) & ~parks[:, None]
    # Of the anchors at the right place, the one that is nearest to it is the best.
    nearest = distance.masked_fill(~right, 1).amin(-1, keepdim=True)
    anchored = (
        placement.anchor[:, :-1] - ((distance - nearest).clamp(min=0.004) - 0.004) / 0.006
    ).masked_fill(~right, -1e4)
    place = (anchored.logsumexp(-1) * right.any(-1)).masked_scatter(parks, placement.anchor[parks, -1])
    spots = F.normalize(answers["spots"][parks].float(), p=1)

    moves = torch.full((len(picks), len(step)), -1e4)
    moves[step, torch.arange(len(step))] = picks[step, answers["pick"]] + place
    miss = F.smooth_l1_loss(
        placement.places, answers["place"][:, None].expand_as(placement.places), reduction="none", beta=0.003
    )
    bins = (torch.arange(TURN_BINS) - answers["turn"][:, None] * TURN_BINS / 360 + TURN_BINS / 2) % TURN_BINS
    two_hot = (1 - (bins - TURN_BINS / 2).abs()).clamp(min=0)
    return {
        "move": -moves[step.unique()].logsumexp(-1).sum(),
        "offset": 10 * (miss.sum(-1) * anchored.softmax(-1).detach() * right).sum(),
        "turn": -0.3 * (two_hot * placement.turn).sum(),
        "spot": 0.4 * F.kl_div(placement.spot, spots, reduction="sum"),
    }

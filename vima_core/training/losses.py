"""Behaviour cloning, in which the likelihoods of all right moves add; and the loss of the matcher."""

import torch
from torch import Tensor
from torch.nn import functional as F

from vima_core.models.perception import features as f
from vima_core.models.policy.flat_heads import BIN_VALUES, FlatHeads
from vima_core.models.policy.heads import Decoded, Heads
from vima_core.models.policy.network import Trunk
from vima_core.models.policy.pairs import TURN_BINS
from vima_core.models.policy.relations import Related
from vima_core.models.policy.tokens import Kind, Tokens
from vima_core.training.data.dataset import Batch
from vima_core.training.data.shard_tables import IGNORED
from vima_core.training.loop import Losses

_ANCHOR_REACH = 0.035
_SAMPLED_SPOTS = 150


def classification(logits: Tensor, labels: Tensor) -> Tensor:
    return F.cross_entropy(logits.flatten(0, -2), labels.flatten(), ignore_index=IGNORED, reduction="sum")


def matching(related: Related, truths: Tensor, first_query: int) -> Tensor:
    """The matcher's mean error. `truths` is of the keys, among which the queries begin at `first_query`."""
    row, query, key = related.pairs
    own, other = truths[row, query + first_query, :3], truths[row, key, :3]
    errors = F.binary_cross_entropy_with_logits(related.match, (own == other).float(), reduction="none")
    return (errors * (own >= 0) * (other >= 0)).sum() / max(errors.numel(), 1)


def imitation(policy: Trunk, decoded: Decoded, data: Batch) -> Losses:
    episode, decider = data.history.decides.nonzero(as_tuple=True)
    stops = data.steps["stop"][episode, decider].float()
    if isinstance(heads := policy.heads, FlatHeads):
        stop, numbers = heads(decoded.own_states()[episode, decider])
        moves = _bin_losses(numbers, data.history, episode, decider)
    else:
        stop, picks = heads.choose(decoded, episode, decider)
        moves = _move_losses(heads, decoded, episode, decider, picks, data.answers)
    return {
        "stop": F.binary_cross_entropy_with_logits(stop, stops, reduction="sum"),
        "match": len(stops) * matching(decoded.related, data.truths, data.prompt.kind.shape[1]),
        **moves,
    }


def _bin_losses(numbers: list[Tensor], history: Tokens, episode: Tensor, decider: Tensor) -> Losses:
    """As in the paper, it imitates the one action that was taken. The neighbouring bins count a little."""
    following = history.group[episode] == history.group[episode, decider, None] + 1
    row, picked = (following & (history.kind[episode] == Kind.PICKED)).nonzero(as_tuple=True)
    at = history.features[..., f.AT]
    taken = [
        *at[episode[row], picked].T,
        *at[episode[row], picked + 1].T,
        history.turn[episode[row], picked + 1],
    ]
    losses = []
    for chances, wanted, values in zip(numbers, taken, BIN_VALUES, strict=True):
        off = values.to(wanted) - wanted[:, None]
        off = ((off + 180) % 360 - 180) / float(values[1] - values[0])
        losses.append(F.kl_div(chances[row], (-off.square()).softmax(-1), reduction="sum"))
    return {"move": 0.5 * torch.stack(losses[:-1]).sum(), "turn": 0.3 * losses[-1]}


def sampled_spots(wanted: Tensor) -> tuple[Tensor, Tensor]:
    """Some spots for each row, the wanted ones more often, and the chance that each had to be among them.

    This is Duffield, Lund and Thorup's priority sampling: a sum weighted by 1 / chance is unbiased.
    """
    weights = 0.25 * F.normalize(wanted, p=1) + 0.75 / wanted.shape[1]
    priorities, among = (weights / (1 - torch.rand_like(weights))).topk(_SAMPLED_SPOTS + 1)
    return among[:, :-1], (weights.gather(1, among[:, :-1]) / priorities[:, -1:]).clamp(max=1)


def _move_losses(
    heads: Heads,
    decoded: Decoded,
    episode: Tensor,
    decider: Tensor,
    picks: Tensor,
    answers: dict[str, Tensor],
) -> Losses:
    step, parks = answers["step"], answers["spots"].amax(-1) > 0
    wanted = answers["spots"][parks].float()
    among, chances = sampled_spots(wanted)
    placement = heads.place(decoded, episode[step], decider[step], answers["pick"], parks, among)
    distance = (decoded.keys.features[..., f.AT][episode[step]] - answers["anchor"][:, None]).norm(dim=-1)
    right = (distance < _ANCHOR_REACH) & (placement.anchor[:, :-1] > -1e3) & ~parks[:, None]
    # Of the anchors at the right place, the one that is nearest to it is the best.
    nearest = distance.masked_fill(~right, 1).amin(-1, keepdim=True)
    anchored = (
        placement.anchor[:, :-1] - ((distance - nearest).clamp(min=0.004) - 0.004) / 0.006
    ).masked_fill(~right, -1e4)
    place = (anchored.logsumexp(-1) * right.any(-1)).masked_scatter(parks, placement.anchor[parks, -1])
    spots = F.normalize(wanted.gather(1, among) / chances, p=1)

    moves = picks.new_full((len(picks), len(step)), -1e4)
    moves[step, torch.arange(len(step), device=step.device)] = picks[step, answers["pick"]] + place
    miss = F.smooth_l1_loss(
        placement.places, answers["place"][:, None].expand_as(placement.places), reduction="none", beta=0.003
    )
    bins = (
        torch.arange(TURN_BINS, device=step.device)
        - answers["turn"][:, None] * TURN_BINS / 360
        + TURN_BINS / 2
    ) % TURN_BINS
    two_hot = (1 - (bins - TURN_BINS / 2).abs()).clamp(min=0)
    return {
        "move": -moves[step.unique()].logsumexp(-1).sum(),
        "offset": 10 * (miss.sum(-1) * anchored.softmax(-1).detach() * right).sum(),
        "turn": -0.3 * (two_hot * placement.turn).sum(),
        "spot": 0.4 * F.kl_div((placement.spot - chances.log()).log_softmax(-1), spots, reduction="sum"),
    }

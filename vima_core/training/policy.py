"""Trains the policy by behaviour cloning. Where several moves are right, their likelihoods add."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F
from torch.nn.utils.rnn import pad_sequence

from vima_core.perception import features as f
from vima_core.policy.heads import Decoded
from vima_core.policy.network import Policy, PolicyConfig
from vima_core.policy.relations import TURN_BINS
from vima_core.policy.tokens import Tokens, batch, prompt_tokens
from vima_core.policy.words import Reading, Words
from vima_core.seeds import Stream
from vima_core.training.demonstrations import Demonstration
from vima_core.training.loop import Losses, fit
from vima_core.vocabulary import words_in

_TOKENS_PER_BATCH = 2400
_ANCHOR_REACH = 0.035


class Batch(NamedTuple):
    prompt: Tokens
    words: Tensor
    history: Tokens
    looks: Tensor
    """int (batch, key), over the prompt and then the history."""
    stops: Tensor
    """One for each deciding token, in order; `answers["step"]` indexes these."""
    answers: dict[str, Tensor]


def train_policy(demonstrations: Sequence[Demonstration], steps: int, state_file: Path) -> Policy:
    torch.manual_seed(0)
    wordings = {key: tuple(json.loads(key)) for key in {each.wording.tobytes() for each in demonstrations}}
    vocabulary = {word for wording in wordings.values() for run in wording if run for word in words_in(run)}
    policy = Policy(PolicyConfig(vocabulary=sorted(vocabulary)))
    words = Words(policy.config.t5)
    readings = {key: words.read(wording) for key, wording in wordings.items()}
    batches: list[np.ndarray] = []
    while len(batches) < steps:
        batches += _epoch(Stream.POLICY.rng(len(batches)), demonstrations)

    def losses_at(step: int) -> Losses:
        torch.manual_seed(step)
        return losses(policy, collate([demonstrations[index] for index in batches[step]], readings))

    fit(policy, losses_at, steps, 2e-3, state_file)
    return policy


def _epoch(rng: np.random.Generator, demonstrations: Sequence[Demonstration]) -> list[np.ndarray]:
    """Batch episodes of about one length, so that little is padding."""
    lengths = np.array([len(each.kind) + len(each.pictured) + 12 for each in demonstrations])
    order = np.argsort(lengths * rng.uniform(0.9, 1.1, len(lengths)))
    batches = np.split(order, np.flatnonzero(np.diff(lengths[order].cumsum() // _TOKENS_PER_BATCH)) + 1)
    return [batches[index] for index in rng.permutation(len(batches))]


def collate(demonstrations: Sequence[Demonstration], readings: dict[bytes, Reading]) -> Batch:
    prompts, vectors, histories, prompt_looks, answers = [], [], [], [], []
    steps = 0
    for each in demonstrations:
        reading = readings[each.wording.tobytes()]
        objects = np.split(each.pictured, each.pictures[:-1, 0].cumsum())
        prompts.append(prompt_tokens(reading.pieces, list(zip(objects, each.pictures[:, 1], strict=True))))
        vectors.append(reading.vectors)
        prompt_looks.append(np.concatenate([np.full(len(reading.pieces), -1), each.pictured_look]))
        histories.append(
            Tokens(*map(torch.from_numpy, (each.features, each.kind, each.group, 0 * each.kind, each.turn)))
        )
        answers.append(each.answers.copy())
        answers[-1]["step"] += steps
        steps += len(each.stops)
    looks = [
        pad_sequence([torch.from_numpy(look) for look in side], batch_first=True, padding_value=-1)
        for side in (prompt_looks, [each.look for each in demonstrations])
    ]
    joined = np.concatenate(answers)
    return Batch(
        batch(prompts),
        pad_sequence(vectors, batch_first=True),
        batch(histories),
        torch.cat(looks, dim=1),
        torch.from_numpy(np.concatenate([each.stops for each in demonstrations])).float(),
        {name: torch.from_numpy(joined[name].copy()) for name in joined.dtype.names or ()},
    )


def losses(policy: Policy, data: Batch) -> Losses:
    recall = policy.read_steps(data.history, policy.read_prompt(data.prompt, data.words))
    episode, decider = data.history.decides.nonzero(as_tuple=True)
    stop, picks = policy.heads.choose(recall.decoded, episode, decider)
    own_looks, looks = data.looks[:, -data.history.kind.shape[1] :, None], data.looks[:, None]
    known = (own_looks >= 0) & (looks >= 0)
    return {
        "stop": F.binary_cross_entropy_with_logits(stop, data.stops),
        "match": F.binary_cross_entropy_with_logits(
            recall.decoded.related.match[known], (own_looks == looks)[known].float()
        ),
        **_move_losses(policy, recall.decoded, episode, decider, picks, data.answers),
    }


def _move_losses(
    policy: Policy,
    decoded: Decoded,
    episode: Tensor,
    decider: Tensor,
    picks: Tensor,
    answers: dict[str, Tensor],
) -> Losses:
    step, parks = answers["step"], answers["spots"].any(-1)
    placement = policy.heads.place(decoded, episode[step], decider[step], answers["pick"], parks)
    distance = (decoded.keys.features[..., f.AT][episode[step]] - answers["anchor"][:, None]).norm(dim=-1)
    right = (distance < _ANCHOR_REACH) & (placement.anchor[:, :-1] > -1e3) & ~parks[:, None]
    # Of the anchors at the right place, the one that is nearest to it is the best.
    nearest = distance.masked_fill(~right, 1).amin(-1, keepdim=True)
    anchored = (
        placement.anchor[:, :-1] - ((distance - nearest).clamp(min=0.004) - 0.004) / 0.006
    ).masked_fill(~right, -1e4)
    parked = placement.anchor[parks, -1] + placement.spot.masked_fill(
        ~answers["spots"][parks], -1e4
    ).logsumexp(-1)
    place = (anchored.logsumexp(-1) * right.any(-1)).masked_scatter(parks, parked)

    moves = torch.full((len(picks), len(step)), -1e4)
    moves[step, torch.arange(len(step))] = picks[step, answers["pick"]] + place
    miss = F.smooth_l1_loss(
        placement.places, answers["place"][:, None].expand_as(placement.places), reduction="none", beta=0.003
    )
    bins = (torch.arange(TURN_BINS) - answers["turn"][:, None] * TURN_BINS / 360 + TURN_BINS / 2) % TURN_BINS
    two_hot = (1 - (bins - TURN_BINS / 2).abs()).clamp(min=0)
    return {
        "move": -moves[step.unique()].logsumexp(-1).mean(),
        "offset": 10 * (miss.sum(-1) * anchored.softmax(-1).detach() * right).sum(-1).mean(),
        "turn": -0.3 * (two_hot * placement.turn).sum(-1).mean(),
    }

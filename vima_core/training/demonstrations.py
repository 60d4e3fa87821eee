"""Scripted demonstrations, as the policy will see them: rendered, detected and encoded."""

import json
from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator

from vima_core.arrays import Floats, Ints
from vima_core.perception.sight import Perception
from vima_core.policy.tokens import chain, step_tokens
from vima_core.prompt import Document
from vima_core.prompt.text import Slot
from vima_core.training.enactment import enact
from vima_core.training.witness import UNKNOWN, Witness
from vima_core.workspace import SPOTS, MaskSource

ANSWER = np.dtype(
    [
        ("step", np.int64),
        ("pick", np.int64),  # the index in the history
        ("anchor", np.float32, 2),
        ("place", np.float32, 2),
        ("turn", np.float32),
        ("spots", np.uint8, len(SPOTS)),  # all 0 unless the place is on the bare table
    ]
)


class Demonstration(NamedTuple):
    """Arrays, each with a leading axis of its own length, so that many pack into one file.

    `truths` are as a `Witness` gives them. They are targets for the losses, and never inputs.
    """

    wording: np.ndarray
    """The bytes of a `Wording` in JSON."""
    pictures: Ints
    """(picture, 2): how many objects each has, and whether it is a lone object."""
    pictured: Floats
    pictured_truths: Ints
    features: Floats
    kind: Ints
    group: Ints
    turn: Floats
    truths: Ints
    stops: np.ndarray
    answers: np.ndarray


def demonstrate(
    rng: Generator, document: Document, perception: Perception, source: MaskSource
) -> Demonstration:
    witness = Witness(rng, perception, source)
    pictures = [(witness.picture(document, name), name in document.objects) for name in document.slots()]
    steps, truths, stops, answers = [], list[tuple[int, int, int]](), [], []
    for step, (scene, last, options) in enumerate(enact(rng, document)):
        seen, names = witness.table(scene, hovering=step == 0), list(scene)
        for move in options:
            if (owner := names.index(move.name)) in seen.owners:
                pick = len(truths) + 1 + seen.owners.index(owner)
                spots = 0 if move.spots is None else (255 * move.spots).round()
                answers.append(
                    (step, pick, move.anchor or (0, 0), move.action.pose1, move.action.turn, spots)
                )
        steps.append(step_tokens(step, seen.sight.tokens, document.tool, last))
        truths += [UNKNOWN, *seen.truths, *[UNKNOWN] * (2 if last else 0)]
        stops.append(not options)

    tokens = chain(steps)
    wording = json.dumps([None if isinstance(part, Slot) else part for part in document.parts()])
    return Demonstration(
        np.frombuffer(wording.encode(), np.uint8),
        np.array([(len(each.truths), alone) for each, alone in pictures]),
        np.concatenate([each.sight.tokens for each, _ in pictures], dtype=np.float16),
        np.array([truth for each, _ in pictures for truth in each.truths], np.int64).reshape(-1, 3),
        tokens.features.to(torch.float16).numpy(),
        tokens.kind.numpy(),
        tokens.group.numpy(),
        tokens.turn.numpy(),
        np.array(truths),
        np.array(stops),
        np.array(answers, ANSWER),
    )

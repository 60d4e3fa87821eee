"""Auxiliary losses, which tell the network what its inner states should hold. They speed up learning.

Their heads are dropped after training: nothing at run time reads a tag, a role or a rank.
"""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from vima_core.models.policy.phrase_grounding import PhraseGrounding, Phrases
from vima_core.models.policy.texture_grounding import TextureGrounding
from vima_core.models.policy.tokens import Tokens
from vima_core.tasks.language.descriptions import FORMS, Fit, all_surfaces, form_fit, surface_fit
from vima_core.tasks.language.plan import ACTIONS, MAX_CLAUSES
from vima_core.training.data.annotation import SHAPE_INDEX, TEXTURE_INDEX
from vima_core.training.data.dataset import Batch, Columns
from vima_core.training.data.labels import IGNORED, NOTHING, ROLE_BITS, TAG_SIZES, TURN_SIZES
from vima_core.training.loop import Losses

_MAX_COMPARED = 1500


def _classify(logits: Tensor, labels: Tensor) -> Tensor:
    return F.cross_entropy(logits.flatten(0, -2), labels.flatten(), ignore_index=IGNORED, reduction="sum")


def _some(mask: Tensor) -> tuple[Tensor, ...]:
    places = mask.nonzero()
    return places[torch.randperm(len(places), device=mask.device)[:_MAX_COMPARED]].unbind(1)


class AuxiliaryLosses(nn.Module):
    surface_fits: Tensor
    form_fits: Tensor

    def __init__(self, width: int) -> None:
        super().__init__()
        self.tags = nn.Linear(width, MAX_CLAUSES * sum(TAG_SIZES))
        self.spin = nn.Linear(width, sum(TURN_SIZES))
        self.states = nn.Linear(width, ROLE_BITS + MAX_CLAUSES + 1 + len(ACTIONS))
        # The last column is for an invented texture or shape.
        fits = {
            "surface_fits": [
                [surface_fit(surface, name) for name in (*TEXTURE_INDEX, "")] for surface in all_surfaces()
            ],
            "form_fits": [
                [*(form_fit(form, name) for name in SHAPE_INDEX), Fit.UNKNOWN if index else Fit.EXACT]
                for index, form in enumerate(FORMS)
            ],
        }
        for name, table in fits.items():
            self.register_buffer(name, torch.from_numpy(np.array(table, np.int8)), persistent=False)

    def on_words(self, states: Tensor, words: Columns) -> Losses:
        """Each word tells the part that its phrase plays in each clause."""
        logits = self.tags(states).unflatten(-1, (MAX_CLAUSES, -1)).split(TAG_SIZES, dim=-1)
        losses = [_classify(*pair) for pair in zip(logits, words["tags"].unbind(-1), strict=True)]
        return {"tags": 0.15 * torch.stack(losses).sum()}

    def on_turns(self, states: Tensor, words: Columns) -> Losses:
        """Without this it learns angles but not directions, as mirrored episodes make the two cancel out."""
        logits = self.spin(states).split(TURN_SIZES, dim=-1)
        direction, angle = (_classify(*pair) for pair in zip(logits, words["spin"].unbind(-1), strict=True))
        return {"spin": 0.15 * direction + 0.05 * angle}

    def on_steps(self, states: Tensor, steps: Columns) -> Losses:
        """Each object tells its parts, and each deciding token the clause that is due."""
        roles, rank, action = self.states(states).split((ROLE_BITS, MAX_CLAUSES + 1, len(ACTIONS)), dim=-1)
        bits = steps["roles"][..., None] >> torch.arange(ROLE_BITS, device=states.device) & 1
        known = (steps["roles"] >= 0)[..., None].float()
        return {
            "roles": 0.15 * F.binary_cross_entropy_with_logits(roles, bits.float(), known, reduction="sum"),
            "due": 0.3 * (_classify(rank, steps["rank"]) + _classify(action, steps["action"])),
        }

    def on_names(
        self, naming: TextureGrounding | PhraseGrounding, phrases: Tensor, data: Batch, keys: Tokens
    ) -> Losses:
        """Compare words of the whole batch with objects of the whole batch."""
        words, labels = phrases[:, : data.words["id"].shape[1]], data.words["surface"]
        seen = _some(data.truths[..., 0] >= 0)
        objects, (shapes, textures) = naming.of_objects(keys.features[seen]), data.truths[seen][:, 3:].T
        if isinstance(naming, TextureGrounding):
            said = _some(labels != IGNORED)
            named = labels[said][:, None] >= 0
            right = ((self.surface_fits[labels[said].clamp(min=0)][:, textures] == Fit.EXACT) & named).float()
            weights = torch.where(named, 1 + 6 * right, 0.05)
            loss = F.binary_cross_entropy_with_logits(
                words[said] @ objects.T, right, weights, reduction="sum"
            )
            return {"naming": 0.1 * loss / len(objects) ** 0.5}

        read, said = Phrases.unpacked(words), _some(labels >= 0)
        fits = torch.stack(
            [
                self.surface_fits[labels[said]][:, textures].T,
                self.form_fits[data.words["form"][said]][:, shapes].T,
            ]
        )
        right = torch.stack([fits >= Fit.LOOSE, fits == Fit.EXACT], dim=1).float()
        weights = (fits != Fit.UNKNOWN)[:, None] * (1 + right)
        errors = F.binary_cross_entropy_with_logits(
            Phrases.unpacked(words[said]).fits(objects), right, weights, reduction="none"
        )
        describes = F.binary_cross_entropy_with_logits(
            read.describes, (labels != NOTHING).float(), (labels != IGNORED).float(), reduction="sum"
        )
        return {
            "naming": 6 * len(words) * errors.sum() / max(errors[0, 0].numel(), 1),
            "phrases": 0.15 * (describes + _classify(read.extreme, data.words["extreme"])),
        }

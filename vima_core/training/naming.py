"""The losses that teach which words fit which objects. They compare across a whole batch."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from vima_core.models.policy.phrase_grounding import Phrases
from vima_core.tasks.language.descriptions import FORMS, Fit, all_surfaces, form_fit, surface_fit
from vima_core.training.data.annotation import SHAPE_INDEX, TEXTURE_INDEX

_MAX_COMPARED = 1500


def some_of(mask: Tensor) -> tuple[Tensor, ...]:
    """The indices of a random few of the places where it is true."""
    places = mask.nonzero()
    return places[torch.randperm(len(places), device=mask.device)[:_MAX_COMPARED]].unbind(1)


class NamingLosses(nn.Module):
    surface_fits: Tensor
    form_fits: Tensor

    def __init__(self) -> None:
        super().__init__()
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

    def of_textures(self, words: Tensor, surfaces: Tensor, objects: Tensor, truths: Tensor) -> Tensor:
        """For `TextureGrounding`'s codes, (word, code) and (object, code). A negative surface names none."""
        named = surfaces[:, None] >= 0
        right = ((self.surface_fits[surfaces.clamp(min=0)][:, truths[:, 4]] == Fit.EXACT) & named).float()
        weights = torch.where(named, 1 + 6 * right, 0.05)
        loss = F.binary_cross_entropy_with_logits(words @ objects.T, right, weights, reduction="sum")
        return 0.1 * loss / float(len(objects) ** 0.5)

    def of_phrases(
        self, packed: Tensor, surfaces: Tensor, forms: Tensor, objects: Tensor, truths: Tensor
    ) -> Tensor:
        """For `PhraseGrounding`'s; a mean over the pairs."""
        fits = torch.stack(
            [self.surface_fits[surfaces][:, truths[:, 4]].T, self.form_fits[forms][:, truths[:, 3]].T]
        )
        right = torch.stack([fits >= Fit.LOOSE, fits == Fit.EXACT], dim=1).float()
        weights = (fits != Fit.UNKNOWN)[:, None] * (1 + right)
        errors = F.binary_cross_entropy_with_logits(
            Phrases.unpacked(packed).fits(objects), right, weights, reduction="sum"
        )
        return errors / max(fits[0].numel(), 1)

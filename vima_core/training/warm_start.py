"""Starts a trunk from a trained one that is as wide, but has other relations or fewer blocks."""

import torch
from torch import Tensor

from vima_core.models.policy.network import Trunk
from vima_core.models.policy.spot_head import POINTERS

_BLOCK_OUTPUTS = ("out.weight", "out.bias", "layers.3.weight", "layers.3.bias")


@torch.no_grad()
def warm_start(trunk: Trunk, source: Trunk) -> None:
    """New relations, features and blocks begin with no effect."""
    known = source.state_dict()
    for name, own in trunk.named_parameters():
        if name not in known:
            if name.startswith("history_blocks") and name.endswith(_BLOCK_OUTPUTS):
                own.zero_()
        elif name.endswith((".query.weight", ".query.bias")):
            own.copy_(_for_relations(known[name], trunk, source, trunk.config.heads))
        elif name.endswith(".out.weight"):
            own.copy_(_for_relations(known[name].T, trunk, source, trunk.config.heads).T)
        elif name.startswith("heads.queries"):
            own.copy_(_for_relations(known[name], trunk, source, 2 + POINTERS))
        else:
            if name == "heads.field.first.weight":  # its further columns are the new features'
                own[: len(known[name])] = 0
            own[tuple(map(slice, known[name].shape))] = known[name]


def _for_relations(weights: Tensor, trunk: Trunk, source: Trunk, groups: int) -> Tensor:
    """Each group of rows ends with one for each of the source's relations."""
    names = [*source.config.relations]
    content, related = weights.unflatten(0, (groups, -1)).tensor_split([-len(names)], 1)
    blank = torch.zeros_like(related[:, 0])
    rows = [related[:, names.index(it)] if it in names else blank for it in trunk.config.relations]
    return torch.cat([content, torch.stack(rows, 1)], 1).flatten(0, 1)

"""Starts a larger policy from the weights of a trained one."""

import re

import torch
from torch import Tensor

from vima_core.models.policy.network import PolicyNetwork
from vima_core.models.policy.spot_head import POINTERS
from vima_core.models.policy_config import PolicyConfig

_NEW_BLOCKS = (1, 3)


def warm_started(policy: PolicyNetwork, config: PolicyConfig) -> PolicyNetwork:
    """New blocks and relations start with no effect. What reads T5's vectors starts anew, as T5 differs."""
    larger, old = PolicyNetwork(config), policy.state_dict()
    kept = [index for index in range(config.history_blocks) if index not in _NEW_BLOCKS]
    for name, weights in larger.state_dict().items():
        if block := re.match(r"history_blocks\.(\d+)", name):
            if int(block[1]) not in kept:
                if re.search(r"\.(out|layers\.3)\.", name):
                    weights.zero_()
                continue
            name = name.replace(block[0], f"history_blocks.{kept.index(int(block[1]))}")
        if not name.startswith(("naming.", "words.")):
            _copy(name, old[name], weights, config.heads)
    return larger


def _copy(name: str, old: Tensor, new: Tensor, heads: int) -> None:
    if old.shape != new.shape:
        if ".field." in name:
            new[: len(old)] = 0
            if ".mix." in name:
                new.zero_()
        else:  # each head's relations follow its own content
            axis, parts = int(".out." in name), 2 + POINTERS if ".queries." in name else heads
            old, new = (each.unflatten(axis, (parts, -1)) for each in (old, new.zero_()))
    with torch.no_grad():
        new[tuple(map(slice, old.shape))] = old

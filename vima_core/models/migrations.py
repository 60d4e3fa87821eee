"""Brings the header of an older checkpoint up to the present format. The file itself is never changed."""

from typing import Any

from vima_core.models import policy_config as config

Configs = dict[str, dict[str, Any]]
"""Each network's configuration, by its name."""


def from_format_1(networks: Configs) -> Configs:
    """Format 1 had two designs of policy, and the switch `listens` to choose between them."""
    if "policy" not in networks:
        return networks
    policy = dict(networks["policy"])
    listens = policy.pop("listens", False)
    policy |= {
        "lora_rank": networks["adapter"]["rank"] if listens else 0,
        "grounding": "phrases" if listens else "textures",
        "relations": config.BASE_RELATIONS + (config.PHRASE_RELATIONS + config.ZONE_RELATIONS) * listens,
        "spot_features": config.BASE_SPOT_FEATURES + config.ZONE_SPOT_FEATURES * listens,
        "spot_width": 64 if listens else 32,
    }
    return networks | {"policy": policy}

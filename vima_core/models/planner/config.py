"""The settings of the reader and the controller, as a checkpoint stores them. It does not import torch."""

from collections.abc import Sequence
from dataclasses import dataclass

from vima_core.models import policy_config as base

_GEOMETRY = ("distance", "gap", "bearing_x", "bearing_y", "just_above", "just_below", "outline_fit")
_NOT_OF_WORDS = ("best_described", "described", "word_after", "word_before")


@dataclass(frozen=True)
class ReaderConfig:
    t5: str = "google/flan-t5-small"
    t5_width: int = 512
    t5_blocks: int = 6
    """Of its eight."""
    lora_rank: int = 32
    width: int = 192
    heads: int = 4
    plan_blocks: int = 3
    resolver_width: int = 128
    relations: Sequence[str] = (
        *(
            "same_look",
            "same_shape",
            "same_texture",
            "look_logit",
            "best_query_by_look",
            "best_query_by_shape",
        ),
        *("shape_similarity", "higher_nearby", "on", "near", "touching", "nearby_dx", "nearby_dy"),
        *("in_line_behind", "in_line_in_front", "in_line_left", "in_line_right"),
        *("next_to", "within_key", "within_query", "dx", "dy", *_GEOMETRY),
    )
    """The first six also compare the table with the prompt's pictures."""


CONTROLLER = base.TrunkConfig(
    width=128,
    prompt_blocks=1,
    history_blocks=6,
    relations=(
        *(name for name in base.BASE_RELATIONS if name not in _NOT_OF_WORDS),
        *base.ZONE_RELATIONS,
        *_GEOMETRY,
        *("same_object", "same_object_moved"),
        *("aligned_across", "aligned_along", "aligned_falling", "aligned_rising"),
    ),
    spot_features=(*base.BASE_SPOT_FEATURES, *base.ZONE_SPOT_FEATURES, "free_rays", "by_edges", "lined_up"),
    spot_width=64,
    hints=True,
    areas=True,
)

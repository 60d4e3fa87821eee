"""The settings of our policy's network, as a checkpoint stores them. It does not import torch."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

BASE_RELATIONS = (
    *("same_look", "same_shape", "same_texture", "look_logit", "shape_similarity"),
    *("taller", "brighter", "wider", "next_is_taller", "next_is_brighter", "next_turn_cos", "next_turn_sin"),
    *("higher_nearby", "unmoved", "unmoved_and_level", "turned_in_place", "moved"),
    *("best_key_by_look", "best_query_by_look", "best_query_by_shape", "best_described", "described"),
    *("on", "near", "touching", "nearby_dx", "nearby_dy"),
    *("in_line_behind", "in_line_in_front", "in_line_left", "in_line_right"),
    *("same_group", "next_group", "previous_group", "later_group", "earlier_group"),
    *("word_after", "word_before"),
)
PHRASE_RELATIONS = (
    *("loosely_described", "surface_described", "form_described", "outdone", "extreme"),
    *("any_described", "count_described"),
)
ZONE_RELATIONS = (
    *("zone_behind", "zone_in_front", "zone_left", "zone_right"),
    *("next_to", "within_key", "within_query", "dx", "dy"),
)
BASE_SPOT_FEATURES = (
    *("crowding", "path_blocked", "from_landmarks", "from_landmarks_unsigned", "on_own_side"),
    *("path", "path_length", "from_centre_unsigned"),
)
ZONE_SPOT_FEATURES = (
    *("from_centre", "tightest_gap", "landmark_distances", "landmark_gaps", "bearing", "bearing_unsigned"),
    *("from_midpoint", "from_midpoint_nearby", "off_adjacent"),
)


@dataclass(frozen=True)
class TrunkConfig:
    """Of the decoder and its heads."""

    width: int = 128
    heads: int = 4
    prompt_blocks: int = 2
    history_blocks: int = 4
    relations: Sequence[str] = BASE_RELATIONS
    """What attention sees of each pair of tokens, in order; see `policy.relations` and the grounding."""
    spot_features: Sequence[str] = BASE_SPOT_FEATURES
    """What the spot head sees of each spot, in order: names from `policy.spot_head`."""
    spot_width: int = 32
    hints: bool = False
    """Whether the heads can copy a turn or a shift; see `heads.Hints`."""
    areas: bool = False
    """Whether a token knows how far it lies within each edge and corner, and the middle."""
    actions: Literal["pointers", "flat"] = "pointers"
    latents: int = 0
    """If there are any, a Perceiver pools each picture's tokens to so many."""
    prompting: Literal["cross", "causal"] = "cross"
    """Whether the decoder cross-attends to the prompt, or has it at the start of its one sequence."""


@dataclass(frozen=True)
class PolicyConfig(TrunkConfig):
    """Of a policy that goes from words to actions in one network. The defaults are those of `bench`."""

    t5: str = "google-t5/t5-small"
    t5_width: int = 512
    lora_rank: int = 0
    """Of the LoRA on T5's matrices. With 0, T5 stays as published."""
    grounding: Literal["textures", "phrases"] = "textures"
    """Whether words can name only an object's texture, or describe it in any way."""
    vocabulary: Sequence[str] = ()
    """The words that training used, if it had only templates. Only the editor's warnings read this."""
    sight: Literal["objects", "patches"] = "objects"
    perception: str = ""
    """The SHA-256 of `bench`, if the checkpoint has no perception of its own and uses that one's."""


BENCH = PolicyConfig()

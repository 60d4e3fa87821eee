"""Opens a checkpoint in the published format: a `cfg` with the numbers of heads, and a `state_dict`."""

import re
from collections.abc import Mapping
from pathlib import Path

import torch
from torch import Tensor
from transformers import T5Config

from vima_core.errors import UserError
from vima_core.models.paper.network import PaperConfig, PaperNetwork
from vima_core.models.safe_pickle import fill, read_pickled, tensors_in

_MAX_BLOCKS = 64
_T5_BLOCK = "t5.encoder.block.0.layer."
_NAMES = (
    (r"^policy\.", ""),
    (r"^obj_encoder\.cropped_img_encoder\.", ""),
    (r"^vit\.conv1", "vit.patches"),
    (r"^vit\.cls_token", "vit.summary"),
    (r"^vit\.pos_embed", "vit.places"),
    (r"^vit\.projection", "vit.projection.weight"),
    (r"^vit\.ln_pre", "vit.first_norm"),
    (r"^vit\.ln_post", "vit.last_norm"),
    (r"^(vit\..*)attn\.in_proj_", r"\1qkv."),
    (r"^(vit\..*)attn\.out_proj", r"\1out"),
    (r"^(vit\..*)mlp\.", r"\1"),
    (r"^obj_encoder\.bbox_mlp", "boxes"),
    (r"^obj_encoder\.pre_transformer_layer", "joins"),
    (r"^end_effector_encoder", "tools"),
    (r"^obs_fusion_layer", "with_tool"),
    (r"^prompt_embedding\._embed_layer", "words"),
    (r"^prompt_obj_post_layer", "as_word"),
    (r"^t5_prompt_encoder_post_layer", "after_t5"),
    (r"^t5_prompt_encoder\.", ""),
    (r"^xattn_gpt\.positions_embed", "places"),
    (r"^xattn_gpt\.xattn_positions_embed", "prompt_places"),
    (r"^xattn_gpt\.xattns\.(\d+)\.", r"blocks.\1.cross_"),
    (r"cross_layernorm", "cross_norm1"),
    (r"cross_ln", "cross_norm2"),
    (r"cross_query", "cross_q"),
    (r"cross_key_value", "cross_kv"),
    (r"cross_attention_out", "cross_out"),
    (r"cross_linear1", "cross_mlp.up"),
    (r"cross_linear2", "cross_mlp.down"),
    (r"cross_gated_layer", "cross_mlp.gate"),
    (r"^xattn_gpt\.h\.", "blocks."),
    (r"attn\.c_attn", "qkv"),
    (r"attn\.c_proj", "out"),
    (r"gated_layer", "gate"),
    (r"c_fc", "up"),
    (r"c_proj", "down"),
    (r"ln_(\d)", r"norm\1"),
    (r"^action_encoder\._embed_dict\.(\w+)\._layer", r"poses.\1"),
    (r"^action_encoder\._post_layer", "after_poses"),
    (r"^action_decoder\._decoders\.(\w+)\.mlps", r"heads.\1"),
    (r"^((?:boxes|as_word|poses|heads)\b.*)\.3\.(\w+)$", r"\1.2.\2"),
    (r"^((?:boxes|as_word|poses|heads)\b.*)\.6\.(\w+)$", r"\1.4.\2"),
)
"""From the published names to ours, in this order."""
_TRANSPOSED = re.compile(r"blocks\.\d+\.(qkv|out|mlp\.up|mlp\.down)\.weight|vit\.projection\.weight")


def load_published(path: Path) -> PaperNetwork:
    content = read_pickled(path)
    if not isinstance(content.get("cfg"), dict) or "state_dict" not in content:
        raise UserError(f"{path.name} is not one of VIMA's checkpoints: it lacks `cfg` or `state_dict`.")
    tensors = dict(_ours(*each) for each in tensors_in(path, content["state_dict"]).items())
    try:
        with torch.device("meta"):
            policy = PaperNetwork(_config(content["cfg"], tensors))
    except (LookupError, RuntimeError, TypeError, ValueError, ZeroDivisionError) as error:
        cause = str(error)[:80]
        raise UserError(
            f"{path.name} is damaged, or is not of the paper's policy: {cause} does not fit."
        ) from error
    fill(policy, tensors, path)
    return policy.eval().requires_grad_(False)


def _ours(name: str, tensor: Tensor) -> tuple[str, Tensor]:
    for pattern, replacement in _NAMES:
        name = re.sub(pattern, replacement, name[:200], count=1)
    if _TRANSPOSED.fullmatch(name) and tensor.dim() == 2:
        return name, tensor.T
    return name, tensor.flatten(1) if name == "vit.patches.weight" and tensor.dim() == 4 else tensor


def _config(given: Mapping[str, object], tensors: Mapping[str, Tensor]) -> PaperConfig:
    """All but the heads of the decoder can be read from the tensors' shapes."""

    def size(name: str, axis: int = 0) -> int:
        if not (length := tensors[f"{name}.weight"].shape[axis]):
            raise ValueError(name)
        return length

    def count(prefix: str) -> int:
        found = {name.removeprefix(prefix).partition(".")[0] for name in tensors if name.startswith(prefix)}
        if not 0 < len(found) <= _MAX_BLOCKS:
            raise ValueError(prefix.rstrip("."))
        return len(found)

    def heads(key: str) -> int:
        if type(value := given[key]) is not int or value < 1 or size("places", 1) % value:
            raise ValueError(f"cfg.{key}")
        return value

    t5_heads = size(f"{_T5_BLOCK}0.SelfAttention.relative_attention_bias", 1)
    if size("vit.first_norm") % 32 or given.get("xf_n_layers", count("blocks.")) != count("blocks."):
        raise ValueError("cfg.xf_n_layers or the ViT's width")
    return PaperConfig(
        width=size("places", 1),
        blocks=count("blocks."),
        heads=heads("sattn_n_heads"),
        cross_heads=heads("xattn_n_heads"),
        positions=size("places"),
        prompt_positions=size("prompt_places"),
        vit_width=size("vit.first_norm"),
        vit_blocks=count("vit.blocks."),
        head_width=size("heads.pose0_position.0.0"),
        action_width=size("poses.pose0_position.0"),
        words=size("words"),
        t5=T5Config(
            vocab_size=2,
            d_model=size("words", 1),
            d_kv=size(f"{_T5_BLOCK}0.SelfAttention.q") // t5_heads,
            d_ff=size(f"{_T5_BLOCK}1.DenseReluDense.wi"),
            num_layers=count("t5.encoder.block."),
            num_heads=t5_heads,
        ),
    )

"""Makes a small checkpoint with the names and the layout of VIMA's published ones."""

import torch

WIDTH, SEEN, READ, WORDS = 16, 32, 24, 32_128


def shapes(blocks):
    found = {}

    def layer(name, outputs, inputs=None, bias=True, transposed=False):
        found[f"{name}.weight"] = (
            (outputs,) if inputs is None else (inputs, outputs) if transposed else (outputs, inputs)
        )
        if bias:
            found[f"{name}.bias"] = (outputs,)

    def mlp(name, *widths):
        for place in range(len(widths) - 1):
            layer(f"{name}.{3 * place}", widths[place + 1], widths[place])

    for name, rows in (("positions_embed", 512), ("xattn_positions_embed", 256)):
        layer(f"xattn_gpt.{name}", rows, WIDTH, bias=False)
    for block in range(blocks):
        own, cross = f"xattn_gpt.h.{block}", f"xattn_gpt.xattns.{block}"
        for name, more, less in (
            ("attn.c_attn", 3, 1),
            ("attn.c_proj", 1, 1),
            ("mlp.c_fc", 4, 1),
            ("mlp.c_proj", 1, 4),
        ):
            layer(f"{own}.{name}", more * WIDTH, less * WIDTH, transposed=True)
        for name, more, less in (
            ("query", 1, 1),
            ("key_value", 2, 1),
            ("attention_out", 1, 1),
            ("linear1", 4, 1),
            ("linear2", 1, 4),
        ):
            layer(f"{cross}.{name}", more * WIDTH, less * WIDTH, bias=False)
        for name in (f"{own}.mlp", cross):
            layer(f"{name}.gated_layer", 4 * WIDTH, WIDTH, bias=False)
        for name in (f"{own}.ln_1", f"{own}.ln_2", f"{cross}.layernorm", f"{cross}.ln"):
            layer(name, WIDTH)
        found[f"{own}.attn.bias"] = (1, 1, 512, 512)  # the stale mask

    vit = "obj_encoder.cropped_img_encoder.vit"
    found |= {f"{vit}.cls_token": (SEEN,), f"{vit}.pos_embed": (5, SEEN), f"{vit}.projection": (SEEN, SEEN)}
    found |= {
        f"{vit}.conv1.weight": (SEEN, 3, 16, 16),
        f"{vit}.blocks.0.attn.in_proj_weight": (3 * SEEN, SEEN),
    }
    found[f"{vit}.blocks.0.attn.in_proj_bias"] = (3 * SEEN,)
    for name in ("ln_pre", "ln_post", "blocks.0.ln_1", "blocks.0.ln_2"):
        layer(f"{vit}.{name}", SEEN)
    for name, more, less in (("attn.out_proj", 1, 1), ("mlp.c_fc", 4, 1), ("mlp.c_proj", 1, 4)):
        layer(f"{vit}.blocks.0.{name}", more * SEEN, less * SEEN)
    for view in ("front", "top"):
        mlp(f"obj_encoder.bbox_mlp.{view}", 4, SEEN, SEEN, SEEN)
        layer(f"obj_encoder.pre_transformer_layer.{view}", WIDTH, 2 * SEEN)
    layer("end_effector_encoder", 2, 2, bias=False)
    layer("obs_fusion_layer", WIDTH, WIDTH + 2)

    for end in (0, 1):
        for name, bins in ((f"pose{end}_position", (50, 100)), (f"pose{end}_rotation", (50,) * 4)):
            mlp(f"action_encoder._embed_dict.{name}._layer", len(bins), 8, 8)
            for place, count in enumerate(bins):
                mlp(f"action_decoder._decoders.{name}.mlps.{place}", WIDTH, 12, 12, count)
    layer("action_encoder._post_layer", WIDTH, 32)

    t5 = "t5_prompt_encoder.t5.encoder"
    first, second = (f"{t5}.block.0.layer.{place}" for place in (0, 1))
    matrices = {f"{first}.SelfAttention.{name}": (READ, READ) for name in "qkvo"}
    matrices |= {f"{second}.DenseReluDense.wi": (40, READ), f"{second}.DenseReluDense.wo": (READ, 40)}
    matrices |= {
        f"{first}.SelfAttention.relative_attention_bias": (32, 2),
        "prompt_embedding._embed_layer": (WORDS, READ),
    }
    matrices |= dict.fromkeys(
        (f"{first}.layer_norm", f"{second}.layer_norm", f"{t5}.final_layer_norm"), (READ,)
    )
    for name, shape in {**matrices, "t5_prompt_encoder_post_layer": (WIDTH, READ)}.items():
        layer(name, *shape, bias=False)
    mlp("prompt_obj_post_layer", WIDTH, READ, READ, READ)
    return found


def content(blocks=2):
    seeded = torch.Generator().manual_seed(0)
    weights = {
        f"policy.{name}": 0.3 * torch.randn(shape, generator=seeded) for name, shape in shapes(blocks).items()
    }
    return {
        "cfg": {"embed_dim": WIDTH, "xf_n_layers": blocks, "sattn_n_heads": 4, "xattn_n_heads": 2},
        "state_dict": weights,
    }


def write(path, aim=None):
    """With an `aim`, it always picks at the first place and puts at the second."""
    made = content()
    for end, (x, y) in enumerate(aim or ()):
        for place, chosen in enumerate((round((x - 0.25) * 100), round((y + 0.5) * 100))):
            made["state_dict"][f"policy.action_decoder._decoders.pose{end}_position.mlps.{place}.6.bias"][
                chosen
            ] = 30
    torch.save(made, path)
    return str(path)

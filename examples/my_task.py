"""A task of your own: of three blocks, the one whose colour differs is to go into the bowl."""

from vima_core.runs.layouts import fresh_layout


def odd_one_out(rng):
    common, odd = rng.choice(["red", "green", "blue", "yellow"], 2, replace=False).tolist()
    prompt = {
        "text": "Put the {odd} into the {bowl}.",
        "objects": {
            "odd": {"shape": "block", "texture": odd, "at": [0.35, -0.3]},
            "first": {"shape": "block", "texture": common, "at": [0.35, 0.0]},
            "second": {"shape": "block", "texture": common, "at": [0.35, 0.3]},
            "bowl": {"shape": "bowl", "texture": "purple", "at": [0.6, 0.0]},
        },
        "goal": [{"inside": ["odd", "bowl"]}],
    }
    return fresh_layout(prompt, rng)

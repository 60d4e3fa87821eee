"""Policies as users write them, good and bad."""

import os
import time

import numpy as np

MOVE = {"pose0_position": [0.45, -0.2], "pose1_position": [0.5, 0.25]}
"""It solves the prompt `STAR`."""


class Once:
    def reset(self, prompt, prompt_assets):
        print("chatter")
        self.prompt, self.replies = prompt, [self.reply()]

    def reply(self):
        return MOVE

    def act(self, obs):
        return self.replies.pop() if self.replies else None


class Tells(Once):
    def reply(self):
        return MOVE | {
            "notes": "<b>the red one</b>",
            "detections": [{"box": np.array([66, 38, 90, 62]), "label": "star", "score": np.float32(0.5)}],
            "attention": {"top": np.eye(4, 8)},
            "word_attention": [("Put", 1), ("star", 3)],
        }


class Moody(Once):
    """The prompt's first word tells how it fails."""

    def act(self, obs):
        match self.prompt.split()[0]:
            case "raise":
                raise KeyError("a secret")
            case "hang":
                time.sleep(600)
            case "die":
                os._exit(1)
            case "babble":
                return MOVE | {"pose0_position": [float("nan"), 0]}
        return super().act(obs)


class Raises(Once):
    def act(self, obs):
        raise KeyError("a secret")


class Unbuilt:
    def __init__(self):
        raise FileNotFoundError("weights.pt")

"""Moves what looks like the prompt's first picture onto what looks like its last, by colour and area."""

import numpy as np


def looks(rgb, mask):
    return np.append(rgb[:, mask].mean(1), 100 * np.log(mask.sum()))


class ByColour:
    def reset(self, prompt, prompt_assets):
        assets = [prompt_assets[name] for name in sorted(prompt_assets, key=prompt.find)]
        self.wanted = [looks(it["rgb"]["top"], it["segm"]["top"] != 255) for it in assets]

    def act(self, obs):
        if len(self.wanted) < 2:
            return None  # stop
        rgb, segm = obs["rgb"]["top"], obs["segm"]["top"]
        masks = [segm == number for number in np.unique(segm) if number >= 5]  # the rest is table and robot
        reply = {"notes": f"I see {len(masks)} objects.", "detections": []}
        for pose, wanted in ("pose0", self.wanted[0]), ("pose1", self.wanted[-1]):
            rows, columns = min(masks, key=lambda mask: abs(looks(rgb, mask) - wanted).sum()).nonzero()
            reply[f"{pose}_position"] = 0.5 + (rows.mean() - 63) / 251, (columns.mean() - 128) / 251
            box = columns.min(), rows.min(), columns.max(), rows.max()
            reply["detections"].append({"box": box, "label": pose})
        self.wanted = []
        return reply

"""Moves what looks like the prompt's first picture onto what looks like its last, going by colour."""

import numpy as np


class ByColour:
    def reset(self, prompt, prompt_assets):
        pictures = [(it["rgb"]["top"], it["segm"]["top"]) for it in prompt_assets.values()]
        self.colours = [rgb[:, segm != 255].mean(1) for rgb, segm in pictures]

    def act(self, obs):
        if len(self.colours) < 2:
            return None  # stop
        rgb, segm = obs["rgb"]["top"], obs["segm"]["top"]
        masks = [segm == number for number in np.unique(segm) if number >= 5]  # the rest is table and robot
        reply = {"notes": f"I see {len(masks)} objects.", "detections": []}
        for pose, colour in ("pose0", self.colours[0]), ("pose1", self.colours[-1]):
            rows, columns = min(masks, key=lambda mask: abs(rgb[:, mask].mean(1) - colour).sum()).nonzero()
            reply[f"{pose}_position"] = 0.5 + (rows.mean() - 63) / 251, (columns.mean() - 128) / 251
            box = columns.min(), rows.min(), columns.max(), rows.max()
            reply["detections"].append({"box": box, "label": pose})
        self.colours = []
        return reply

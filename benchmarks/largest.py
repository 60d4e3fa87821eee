"""Times the evidence for the largest prompt: 32 chips of 12 frames, on a table of 24 objects.

python benchmarks/largest.py [POLICY]

The first text is one that the policy acts on, and the second is also filled up to the longest.
"""

import os
import resource
import sys
import tempfile
import time
from pathlib import Path

os.environ["OMP_NUM_THREADS"] = "1"

from vima_core.prompt import Document, parse_document
from vima_core.prompt.document import MAX_CHARACTERS, MAX_FRAMES, MAX_SLOTS
from vima_studio.home import Home
from vima_studio.studio import Studio, WhatIf

SHAPES = ("star", "heart", "cross", "hexagon", "flower", "triangle")
COLOURS = ("red", "green", "yellow", "purple")
FILLER = "Take your time, and be as careful as you like. "


def prompt(filled: bool) -> Document:
    """In each frame one more object has gone to the next row."""
    things = {
        f"{colour} {shape}": {
            "shape": shape,
            "texture": colour,
            "at": (0.31 + 0.11 * row, 0.16 * column - 0.4),
        }
        for row, colour in enumerate(COLOURS)
        for column, shape in enumerate(SHAPES)
    }
    places = [each["at"] for each in things.values()]
    frames = {
        f"f{frame}": {
            name: {"at": places[(index + 6) % 24 if index <= frame else index]}
            for index, name in enumerate(things)
        }
        for frame in range(MAX_FRAMES)
    }
    text = (
        "Stack objects in this order " + " ".join(f"{{f{it % MAX_FRAMES}}}" for it in range(MAX_SLOTS)) + "."
    )
    filler = FILLER * ((MAX_CHARACTERS - len(text)) // len(FILLER)) * filled
    return parse_document({"text": filler + text, "objects": things, "frames": frames, "max_steps": 3})


def main(policy: str = "studio") -> None:
    with tempfile.TemporaryDirectory() as folder:
        studio = Studio(Home(Path(folder)))
        for filled in (False, True):
            record = studio.run(prompt(filled), policy, video=False, save=False).record
            start = time.perf_counter()
            studio.what_if(record, WhatIf())
            decision, start = time.perf_counter() - start, time.perf_counter()
            times = [time.perf_counter() - start for _ in studio.watch_evidence(record, 0)]
            print(
                f"{len(record.document.text)} characters, {record.decisions[0].intent!r}: a decision "
                f"{decision:.2f} s, the first result {times[0]:.2f} s, all {len(times)} {times[-1]:.2f} s"
            )
    print(f"Peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3:.0f} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])

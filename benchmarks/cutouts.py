"""Marks things on busy backgrounds roughly, cuts them out, and compares each mask with the true one.

The mark is one box and no correction. Each of its sides lies from 3% inside the thing to 15% outside it.
"""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from busy_pictures import picture
from PIL import Image

from vima_core.models.device import use_one_thread
from vima_core.models.segmenter import segment
from vima_core.utils.arrays import Mask
from vima_core.world.pictures.marks import Marks, marked_thing

GOOD = 0.85


def rough_box(truth: Mask, seed: int) -> Marks:
    inside = np.argwhere(truth)[:, ::-1] / truth.shape[::-1]
    slack = np.random.default_rng(seed).uniform(-0.03, 0.15, (2, 2)) * np.ptp(inside, axis=0)
    left, top, right, bottom = np.clip([inside.min(0) - slack[0], inside.max(0) + slack[1]], 0, 1).flat
    return Marks(box=(left, top, right, bottom))


def _photos(folder: Path, masks: Path) -> Iterator[tuple[str, bytes, Mask]]:
    for path in sorted(folder.iterdir()):
        truth = Image.open(next(masks.glob(f"{path.stem}.*"))).convert("L")
        yield path.stem, path.read_bytes(), np.asarray(truth) > 127


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true", help="ten other pictures, to tune on")
    parser.add_argument("--photos", nargs=2, type=Path, metavar=("PICTURES", "MASKS"), help="two folders")
    options = parser.parse_args()
    use_one_thread()
    composed = (
        (f"{number}", *picture(number)) for number in (range(20, 30) if options.tuning else range(20))
    )
    scores, seconds = [], []
    for seed, (name, content, truth) in enumerate(_photos(*options.photos) if options.photos else composed):
        began = time.process_time()
        _, part, (left, top, right, bottom) = marked_thing(content, rough_box(truth, seed), segment)
        seconds.append(time.process_time() - began)
        found = np.zeros_like(truth)
        found[top:bottom, left:right] = part
        scores.append((found & truth).sum() / (found | truth).sum())
        print(f"{name}: {scores[-1]:.3f}")
    print(
        f"{sum(score >= GOOD for score in scores)} of {len(scores)} have an IoU of {GOOD}. The median is "
        f"{np.median(scores):.2f}, and takes {np.median(seconds):.1f} s of one core."
    )


if __name__ == "__main__":
    main()

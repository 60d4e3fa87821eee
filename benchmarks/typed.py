"""Success on prompt files like those that people type: any catalogue objects, at round positions.

python benchmarks/typed.py [FILES_PER_TASK] [SEED] [POLICY]

It shares no code with the task samplers that make the training data.
"""

import json
import math
import random
import sys
from functools import partial
from typing import Any

from vima_core.models.checkpoint import DEFAULT_POLICY
from vima_core.parallel import processes
from vima_core.prompt import Document, parse_document
from vima_core.runs.rollout import outcome_of
from vima_core.world import shapes, textures

Fields = dict[str, Any]
MOVERS, CONTAINERS = list(shapes.MOVERS), list(shapes.CONTAINERS)


class Typist:
    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.objects: dict[str, Fields] = {}
        self._taken: list[tuple[list[float], float]] = []

    def place(self, radius: float) -> list[float]:
        """Raises IndexError when the table is full."""
        inset = min(radius, 0.1) - 1e-9
        grid = [[x / 20, y / 20] for x in range(6, 15) for y in range(-9, 10)]
        on_table = [at for at in grid if abs(at[0] - 0.5) <= 0.25 - inset and abs(at[1]) <= 0.5 - inset]
        at = self.rng.choice(
            [at for at in on_table if all(math.dist(at, o) > radius + r for o, r in self._taken)]
        )
        self._taken.append((at, radius))
        return at

    def add(self, pool: list[str]) -> str:
        """Half of the objects share a shape or a texture with an earlier one."""
        rng, thing = self.rng, dict[str, Any](shape=self.rng.choice(pool))
        thing["texture"] = rng.choice(list(textures.CATALOGUE))
        if self.objects and rng.random() < 0.5:
            other = rng.choice(list(self.objects.values()))
            shared = rng.choice(["shape", "texture"]) if other["shape"] in pool else "texture"
            thing[shared] = other[shared]
        name = f"{thing['texture']} {thing['shape']}"
        if name in self.objects:
            return self.add(pool)
        radius = max(shapes.get_shape(thing["shape"]).radius, 0.075)
        self.objects[name] = {
            **thing,
            "at": self.place(radius),
            "yaw": rng.choice([0, 0, 0, 30, 45, 90, -60, 180]),
        }
        return name


def visual_manipulation(typist: Typist) -> Fields:
    base, mover = typist.add(CONTAINERS), typist.add(MOVERS)
    return {"text": f"Put the {{{mover}}} into the {{{base}}}.", "goal": [{"inside": [mover, base]}]}


def rotate(typist: Typist) -> Fields:
    mover, angle = typist.add(MOVERS), typist.rng.choice([30, 60, 90, 120, 150])
    return {"text": f"Rotate the {{{mover}}} {angle} degrees.", "goal": [{"turned": [mover, -angle]}]}


def rearrange(typist: Typist) -> Fields:
    scene = {typist.add(MOVERS): {"at": typist.place(0.075)} for _ in range(typist.rng.randint(1, 3))}
    if typist.rng.random() < 0.3:  # something is in the way
        typist.objects[typist.add(MOVERS)]["at"] = typist.rng.choice(list(scene.values()))["at"]
    return {"text": "Rearrange to this {scene}.", "frames": {"scene": scene}, "goal": [{"like": "scene"}]}


def follow_order(typist: Typist) -> Fields:
    pool = MOVERS if typist.rng.random() < 0.5 else [typist.rng.choice(MOVERS)]
    piles = [[typist.add(pool)] for _ in range(3)]
    places, frames = [typist.objects[name]["at"] for (name,) in piles], {}
    for frame in "abc":
        frames[frame] = {name: {"at": at} for at, pile in zip(places, piles, strict=True) for name in pile}
        source = typist.rng.choice([pile for pile in piles if pile])
        typist.rng.choice([pile for pile in piles if pile is not source]).append(source.pop())
    goal = [{"like": "b"}, "then", {"like": "c"}]
    return {"text": "Stack objects in this order {a} {b} {c}.", "frames": frames, "goal": goal}


WRITERS = {each.__name__: each for each in (visual_manipulation, rotate, rearrange, follow_order)}


def typed_document(task: str, seed: str, index: int) -> Document:
    rng = random.Random(f"{task} {seed} {index}")
    while True:
        typist = Typist(rng)
        try:
            fields = WRITERS[task](typist)
            for _ in range(rng.randint(0, 3)):
                typist.add(CONTAINERS if rng.random() < 0.3 else MOVERS)
        except IndexError:
            continue
        return parse_document({**fields, "objects": typist.objects})


def succeeds(task: str, seed: str, index: int, policy: str) -> bool:
    document = typed_document(task, seed, index)
    return outcome_of(document, policy).verdict == "success"


def main(count: str = "200", seed: str = "0", policy: str = DEFAULT_POLICY) -> None:
    with processes() as pool:
        jobs = {
            task: [pool.submit(partial(succeeds, task, seed, n, policy)) for n in range(int(count))]
            for task in WRITERS
        }
        for task, results in jobs.items():
            failed = [index for index, job in enumerate(results) if not job.result()]
            print(
                json.dumps(
                    {
                        "task": task,
                        "successes": len(results) - len(failed),
                        "files": len(results),
                        "failed": failed,
                    }
                )
            )


if __name__ == "__main__":
    main(*sys.argv[1:])

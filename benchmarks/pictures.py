"""Cuts out each of `drawings`, and has `studio` move it as told, on several tables."""

import argparse

from drawings import pictures

from vima_core.analysis.experiment import attempt, layout
from vima_core.errors import UserError
from vima_core.models.device import use_one_thread
from vima_core.prompt import parse_document
from vima_core.world.pictures.cutout import cut_out

_ORDERS = (
    ("Put the {mine} into the {bowl}.", {"inside": ["mine", "bowl"]}),
    ("stack {mine} on the red star", {"on": ["mine", "star"]}),
    ("Move {mine} to the left of the bowl.", {"left_of": ["mine", "bowl"]}),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--policy", default="studio")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    use_one_thread()
    drawn, cut = pictures(), {}
    for name, content in drawn.items():
        try:
            cut[name] = cut_out(content)
        except UserError as error:
            print(f"{name}: {error}")
    results = []
    for index, (name, image) in enumerate(cut.items()):
        objects = {
            "bowl": {"shape": "bowl", "texture": "blue", "at": [0.5, 0.3]},
            "star": {"shape": "star", "texture": "red", "at": [0.65, 0]},
            "mine": {"image": image, "at": [0.4, -0.35], "yaw": 47 * index % 360},
            "other": {"image": [*cut.values()][index - 1], "at": [0.65, -0.3]},
        }
        prompts = (parse_document({"text": text, "objects": objects, "goal": goal}) for text, goal in _ORDERS)
        runs = [
            attempt(layout(each, options.seed, 3 * index + n), options.policy, "detector")
            for n, each in enumerate(prompts)
        ]
        results.append([run.verdict == "success" for run in runs])
        for run in runs:
            if run.blame:
                print(f"{name}: {run.document.text} {run.blame.cause}: {run.faults[0]}")
    print(
        f"Of {len(drawn)} pictures, {len(cut)} were cut out, and {sum(map(all, results))} passed every order."
    )
    for (text, _), passed in zip(_ORDERS, zip(*results, strict=True), strict=True):
        print(f"{text} {sum(passed)} of {len(drawn)}")


if __name__ == "__main__":
    main()

"""Runs the examples of "Writing prompts" with `studio`, and draws each table before and after."""

from pathlib import Path

import numpy as np
from PIL import Image

from vima_core.prompt import read_document
from vima_core.runs.rollout import outcome_of
from vima_core.world.render.display import Camera, MeshRenderer
from vima_core.world.render.mesh_batch import parts_of
from vima_core.world.scene import Scene
from vima_core.world.workspace import CENTRE

_ROOT = Path(__file__).parents[1]
_FOLDER = _ROOT / "docs" / "writing"
_CAMERA = Camera((400, 216), (*CENTRE, 0.0), 1.1, 68)


def picture(scene: Scene) -> np.ndarray:
    renderer = MeshRenderer(parts_of(scene.values()), _CAMERA)
    return renderer.draw([body.pose.matrix for body in scene.values()])[..., :3]


def main() -> None:
    _FOLDER.mkdir(exist_ok=True)
    for path in sorted((_ROOT / "prompts" / "writing").glob("*.yaml")):
        name, document = path.stem, read_document(path)
        outcome = outcome_of(document, "studio")
        pair = np.hstack([picture(outcome.history[0]), picture(outcome.history[-1])])
        Image.fromarray(pair).save(_FOLDER / f"{name}.jpg", quality=85)
        print(name, outcome.verdict, *outcome.faults)


if __name__ == "__main__":
    main()

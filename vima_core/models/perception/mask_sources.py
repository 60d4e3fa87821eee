"""The sources of object masks that users can name. Checking a name does not import torch."""

from importlib.util import find_spec
from pathlib import Path

from vima_core.errors import UserError, suggest
from vima_core.models.checkpoint import FOLDER, MASKRCNN, STAND_INS
from vima_core.world.workspace import MaskSource

NAMES = ("detector", MASKRCNN, "simulator")
INSTALL = "micromamba create -f environment.yml"


def has_detectron2() -> bool:
    return find_spec("detectron2") is not None


def require_detectron2() -> None:
    if not has_detectron2():
        raise UserError(
            f"Mask R-CNN needs detectron2, which PyPI lacks. In VIMA Studio's source folder, `{INSTALL}` "
            "makes an environment that has it."
        )


def weights_of(source: MaskSource) -> Path | None:
    """The file of a Mask R-CNN."""
    if source in NAMES:
        return FOLDER / f"{MASKRCNN}.safetensors" if source == MASKRCNN else None
    return STAND_INS.get(source, Path(source))


def check(name: str) -> MaskSource:
    if weights := weights_of(name := str(name)):
        if name not in NAMES and not weights.is_file():
            raise UserError(
                f"There are no masks {name!r}. {suggest(name, NAMES)} A Mask R-CNN's path will do too."
            )
        require_detectron2()
    return name

"""What the paper's Mask R-CNN file says of itself in its `cfg`. It does not import detectron2."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AliasPath, BaseModel, Field, ValidationError

from vima_core.errors import UserError

_Side = Annotated[int, Field(ge=0, le=4096)]
_Levels = Annotated[
    list[Annotated[list[Annotated[float, Field(gt=0, le=4096)]], Field(min_length=1, max_length=12)]],
    Field(min_length=1, max_length=5),
]
_Channels = Annotated[list[Annotated[float, Field(gt=0, le=255)]], Field(min_length=3, max_length=3)]


def _at(path: str, default: object) -> Any:
    return Field(default, validation_alias=AliasPath(*path.split(".")))


class PaperSettings(BaseModel):
    """The defaults are those of `mask_rcnn_R_50_FPN_3x`. A `shortest` side of 0 leaves the size alone."""

    shortest: _Side = _at("INPUT.MIN_SIZE_TEST", 800)
    longest: _Side = _at("INPUT.MAX_SIZE_TEST", 1333)
    channels: Literal["BGR", "RGB"] = _at("INPUT.FORMAT", "BGR")
    mean: _Channels = _at("MODEL.PIXEL_MEAN", [103.53, 116.28, 123.675])
    deviation: _Channels = _at("MODEL.PIXEL_STD", [1.0, 1.0, 1.0])
    anchor_sizes: _Levels = _at("MODEL.ANCHOR_GENERATOR.SIZES", [[32], [64], [128], [256], [512]])
    anchor_ratios: _Levels = _at("MODEL.ANCHOR_GENERATOR.ASPECT_RATIOS", [[0.5, 1.0, 2.0]])


def settings_in(path: Path, content: dict[Any, Any]) -> PaperSettings:
    try:
        return PaperSettings.model_validate(content.get("cfg", {}))
    except ValidationError as error:
        fault = error.errors()[0]
        field = ".".join(map(str, ("cfg", *fault["loc"])))
        raise UserError(f"{path.name} has a {field} that cannot be used. {fault['msg']}.") from error

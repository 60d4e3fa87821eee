"""A user's rough marks on a picture, and the cut-out of the thing that they mean."""

from collections.abc import Callable, Sequence
from typing import Annotated, Self

import numpy as np
from PIL import Image
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from vima_core.errors import UserError
from vima_core.utils.arrays import Floats, Mask, Pixels
from vima_core.world.pictures.cutout import WORKING_SIDE, finished, sticker_of
from vima_core.world.pictures.foreground import large_parts
from vima_core.world.pictures.opening import open_picture

MAX_POINTS = 20
_OPENED_SIDE = 1600
_MARGIN = 0.3
"""What is looked at around a box, as a share of its longer side."""
_MIN_BOX = 0.01

Share = Annotated[float, Field(ge=0, le=1)]
Points = Annotated[list[tuple[Share, Share]], Field(max_length=MAX_POINTS)]
Segment = Callable[[Image.Image, Floats | None, Floats, Sequence[bool]], Mask]
"""As `models.segmenter.segment`."""


class Marks(BaseModel):
    """Each number is a share of the upright picture's width or height, from its top left corner."""

    model_config = ConfigDict(extra="forbid")

    box: tuple[Share, Share, Share, Share] | None = None
    """Left, top, right and bottom, roughly around the thing."""
    keep: Points = []
    drop: Points = []

    @classmethod
    def read(cls, given: dict[str, object] | str) -> Self:
        """A text is JSON."""
        try:
            return cls.model_validate_json(given) if isinstance(given, str) else cls.model_validate(given)
        except ValidationError as error:
            fault = error.errors()[0]
            field = ".".join(str(step)[:80] for step in ("marks", *fault["loc"]))
            raise UserError(f"{field}: {fault['msg'].removeprefix('Value error, ')}.") from error

    @model_validator(mode="after")
    def _means_something(self) -> Self:
        if not self.box and not self.keep:
            raise ValueError("give a box around the thing, or a point on it to keep")
        if self.box and min(self.box[2] - self.box[0], self.box[3] - self.box[1]) < _MIN_BOX:
            raise ValueError("the box is too small, or is not left, top, right and bottom")
        return self


def marked_thing(content: bytes, marks: Marks, segment: Segment) -> tuple[Pixels, Mask, tuple[int, ...]]:
    """Return the part of the picture around the marks, the thing's mask in it, and the part's box."""
    opened = open_picture(content, _OPENED_SIDE)
    whole = Image.alpha_composite(Image.new("RGBA", opened.size, "white"), opened)
    points = np.reshape([*marks.keep, *marks.drop], (-1, 2)) * whole.size
    box = np.reshape(marks.box or (0, 0, 1, 1), (2, 2)) * whole.size
    margin, spanned = _MARGIN * np.ptp(box, axis=0).max() + 1, np.vstack([box, points])
    first, last = np.clip([spanned.min(0) - margin, spanned.max(0) + margin], 0, whole.size).astype(int)
    part = whole.crop(area := (*first.tolist(), *last.tolist()))
    box, points = ((each - first) / part.size for each in (box, points))
    kept = [True] * len(marks.keep) + [False] * len(marks.drop)
    mask = segment(part, box if marks.box else None, points, kept)
    return np.asarray(part), large_parts(mask, "Draw a box closely around it, or mark more points."), area


def cut_out_marked(content: bytes, marks: Marks, segment: Segment) -> str:
    """Return a data URI, as `cutout.cut_out` does."""
    rgba, mask, _ = marked_thing(content, marks, segment)
    small = Image.fromarray(rgba)
    small.thumbnail((2 * WORKING_SIDE, 2 * WORKING_SIDE))
    return finished(sticker_of(np.array(small), np.array(Image.fromarray(mask).resize(small.size))))

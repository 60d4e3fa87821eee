"""The constants that scripts need to show a run, on a link's page as in the studio."""

from vima_core.models.checkpoint import EXPERT, MASKRCNN
from vima_core.runs.demonstration import Person
from vima_core.runs.record import RECORDED
from vima_core.world.workspace import COLUMNS, FRAME_RATE, ROWS, TOP_CAMERA, TOP_SCALE, X_RANGE, Y_RANGE

LABELS = {
    EXPERT: "scripted expert",
    Person.__name__: "shown by hand",
    RECORDED: "a recording",
    "simulator": "simulator's own",
    MASKRCNN: "Mask R-CNN",
}
"""What people call some policies and sources of masks."""

_CORNER = TOP_CAMERA[:2] @ (X_RANGE[0], Y_RANGE[0], 0, 1) + 0.5  # a canvas counts from a pixel's edge

CONSTANTS = {
    "frame_rate": FRAME_RATE,
    "view": (COLUMNS, ROWS),
    "table_in_view": (*_CORNER.tolist(), *(TOP_SCALE * (high - low) for low, high in (Y_RANGE, X_RANGE))),
    "labels": LABELS,
}

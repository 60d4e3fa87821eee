"""The table, the two policy cameras and the action. The figures are VIMA-Bench's."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from vima_core.utils.arrays import Floats, Ints, Pixels, Point

X_RANGE = (0.25, 0.75)
Y_RANGE = (-0.5, 0.5)
CENTRE = (0.5, 0.0)
SIDES = {"left": (0, -1), "right": (0, 1), "back": (-1, 0), "front": (1, 0)}
"""As the viewer has them. The robot stands at the back."""
HOME = np.array([0.18, 0.55, 0.11, 0.0])
"""The tool's resting (x, y, z, yaw)."""

FRAME_RATE = 25
"""Of videos, and of the moments that the world tells of."""

ROWS, COLUMNS = 128, 256
TOP_SCALE = 251.0
"""Pixels per metre in the top view."""
FRONT_SCALE = 177.8
"""Rows per metre of x or z in the front view, which looks down at 45 degrees."""

# Each maps (x, y, z, 1) to (column, row, nearness). Whole numbers are pixel centres.
TOP_CAMERA = np.array([[0, TOP_SCALE, 0, 128], [TOP_SCALE, 0, 0, 63 - TOP_SCALE * 0.5], [0, 0, 1, 0]])
FRONT_CAMERA = np.array(
    [[0, 251.4, 0, 128], [FRONT_SCALE, 0, -FRONT_SCALE, 63 - FRONT_SCALE * 0.41], [1, 0, 1, 0]]
)

BARE_TABLE = np.full((2, ROWS, COLUMNS, 3), 239, np.uint8)
"""The two views with nothing in them."""
BARE_TABLE[0, 1:126, 3:254] = BARE_TABLE[1, 35:124, 3:254] = 47

SPOT_GRID = (17, 37)
SPOTS = (np.argwhere(np.ones(SPOT_GRID)) - (np.array(SPOT_GRID) - 1) / 2) * 0.025 + CENTRE
"""Places on the bare table, 2.5 cm apart, float (spot, 2)."""

BLADE_BEHIND, BLADE_SHORT = 0.02, 0.05
"""The spatula drops this far before `pose0`, and stops this far before `pose1`."""
RUN_UP = 0.007
_LEAD = 0.0175
"""From the blade's middle to that of a small block which it pushes."""

Tool = Literal["suction", "spatula"]
MaskSource = str
"""One of `masks.NAMES`, or the path of a Mask R-CNN."""

VIEWS = ("top", "front")
FIRST_OBJECT_ID: dict[Tool, int] = {"suction": 5, "spatula": 4}
"""In VIMA-Bench's masks, lower numbers are the floor, the table and the robot."""


@dataclass(frozen=True)
class Action:
    """Pick at `pose0` and place at `pose1`, or sweep from one to the other.

    `turn` is in degrees, counter-clockwise in the top view.
    """

    pose0: Point
    pose1: Point
    turn: float = 0.0

    def rounded(self) -> "Action":
        """As a record stores it, which is also how it is carried out."""
        x0, y0, x1, y1 = (round(float(value), 4) + 0.0 for value in (*self.pose0, *self.pose1))
        return Action((x0, y0), (x1, y1), round(float(self.turn), 1) + 0.0)

    def poses(self) -> dict[str, Floats]:
        """VIMA-Bench's action dictionary."""
        half = math.radians(self.turn) / 2
        values = self.pose0, (0, 0, 0, 1), self.pose1, (0, 0, math.sin(half), math.cos(half))
        names = (f"pose{end}_{part}" for end in (0, 1) for part in ("position", "rotation"))
        return {name: np.array(value, np.float32) for name, value in zip(names, values, strict=True)}


class Views(NamedTuple):
    """What the two cameras show.

    `rgb` is uint8 (view, row, column, 3), top view first. `masks` is int (view, row, column):
    0 on the background and one number for each object, or None if they are not known.
    """

    rgb: Pixels
    masks: Ints | None = None


def numbered(segmentation: Ints, ids: Sequence[int]) -> Ints:
    """Turn VIMA-Bench's ids into masks that number these objects from 1, in this order."""
    numbers = np.zeros(256, np.uint8)
    numbers[list(ids)] = np.arange(1, len(ids) + 1)
    return numbers[segmentation.astype(np.uint8)]


def top_view_to_table(row: float, column: float) -> Point:
    return CENTRE[0] + (row - 63) / TOP_SCALE, (column - 128) / TOP_SCALE


def clamp_to_table(x: float, y: float) -> Point:
    return min(max(float(x), X_RANGE[0]), X_RANGE[1]), min(max(float(y), Y_RANGE[0]), Y_RANGE[1])


def stroke(block: Point, to: Point) -> Action:
    """The sweep that clears a small block's corners on the way down, and leaves it at `to`."""
    along = np.subtract(to, block) / max(math.dist(to, block), 1e-6)
    return Action(
        clamp_to_table(*(block - RUN_UP * along)), clamp_to_table(*(to + (BLADE_SHORT - _LEAD) * along))
    )


def likeliest_spot(weights: Floats) -> Point:
    """The peak of a distribution over SPOTS, found to less than their spacing."""
    near = weights * (np.abs(SPOTS - SPOTS[weights.argmax()]).max(axis=1) < 0.03)
    return clamp_to_table(*(near @ SPOTS / near.sum()))


def wrap_degrees(angle: float, period: float = 360.0) -> float:
    """Return the equivalent angle that is nearest to zero."""
    return (angle + period / 2) % period - period / 2

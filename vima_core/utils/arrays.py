"""Names for the NumPy arrays that the packages pass around."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]
Pixels = NDArray[np.uint8]
"""An image, uint8 (row, column, channel)."""

Point = tuple[float, float]
"""A place on the table: x, y in metres."""

"""The cameras that a user may ask for: one of the named ones, or any place on an orbit around the table."""

from vima_core.errors import UserError, suggest
from vima_core.world.render.display import CAMERAS, VIDEO_SIZE, Camera

LIMITS = {
    "azimuth": (-180, 180),
    "elevation": (15, 89),
    "width": (0.3, 2.2),
    "x": (0, 0.9),
    "y": (-0.6, 0.6),
}
"""Degrees, and then the metres that it shows about the point that it looks at. None shows the horizon."""
DISTANCE = CAMERAS["front"].distance
RISE = 0.1
"""How high the point is, as a share of the width: a wide view has room for the arm."""


def camera_of(text: str) -> Camera:
    """`text` is a name, or the first three or all five of the numbers in LIMITS, with commas between."""
    if text in CAMERAS:
        return CAMERAS[text]
    try:
        numbers = [float(each) for each in text.split(",")]
        azimuth, elevation, width, x, y = [*numbers, *CAMERAS["front"].target[: 2 * (len(numbers) == 3)]]
    except ValueError:
        raise UserError(
            f"A video cannot be {text[:80]!r}. {suggest(text[:80], CAMERAS)} "
            "A free camera is azimuth,elevation,width, such as 40,30,1.2."
        ) from None
    for value, (name, (low, high)) in zip(numbers, LIMITS.items(), strict=False):
        if not low <= value <= high:
            raise UserError(f"camera: give its {name} from {low} to {high}, not {value:g}.")
    return Camera(VIDEO_SIZE, (x, y, RISE * width), width, elevation, azimuth, DISTANCE)

"""What the expert proposes."""

from dataclasses import dataclass

from vima_core.utils.arrays import Floats, Point
from vima_core.world.workspace import Action


@dataclass(frozen=True)
class Move:
    """One right thing to do next.

    The place is meant in relation to `anchor` or, on the bare table, is any of `spots`: a weight
    for each of SPOTS, which is 1 at the best.
    """

    name: str
    action: Action
    anchor: Point | None = None
    spots: Floats | None = None
    parks: bool = False
    """Whether it only gets the object out of the way."""

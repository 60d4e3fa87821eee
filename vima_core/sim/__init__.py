"""Physics, on PyBullet."""

from vima_core.sim.world import FRAME_RATE, Moment, World

__all__ = ["FRAME_RATE", "Moment", "World"]

"""Physics, on PyBullet."""

from vima_core.sim.world import Moment, World

__all__ = ["Moment", "World"]

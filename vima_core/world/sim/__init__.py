"""Physics, on PyBullet."""

from vima_core.world.sim.world import Moment, World

__all__ = ["Moment", "World"]

"""What the world knows about a shape: how it looks, collides and carries other things."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import scipy
import shapely

from vima_core.utils.arrays import Floats, Pixels
from vima_core.world.shapes.mesh import Mesh


@dataclass(frozen=True, eq=False)
class Shape:
    """A rigid form whose origin is the visible centre of its underside.

    Attributes:
        hulls: the convex pieces that collide, each float (point, 3). A mover has one.
        footprint: the area in which something counts as inside or on it.
        mass: kilograms; 0 for a base, which is fixed to the table.
        symmetry: how many turns map it onto itself; 0 for a circle.
        nominal: the size from which VIMA-Bench spaces objects.
        skin: the texture of a shape that brings its own.
    """

    name: str
    mesh: Mesh
    hulls: tuple[Floats, ...]
    footprint: shapely.Geometry
    mass: float
    nominal: float
    symmetry: int = 1
    friction: float = 1.0
    skin: Pixels | None = None

    @property
    def movable(self) -> bool:
        return self.mass > 0

    @cached_property
    def height(self) -> float:
        return float(self.mesh.corners[..., 2].max())

    @cached_property
    def radius(self) -> float:
        """The reach from the origin, seen from above."""
        return float(np.linalg.norm(self.mesh.corners[..., :2], axis=-1).max())

    @cached_property
    def silhouette(self) -> shapely.Geometry:
        """The convex outline from above, with any handle."""
        return shapely.multipoints(self.mesh.corners[..., :2].reshape(-1, 2)).convex_hull

    @cached_property
    def underside(self) -> Floats:
        """Points on and within the footprint, float (point, 2), closer than any wall is thin."""
        axis = np.arange(-self.radius, self.radius, 0.012)
        grid = np.stack(np.meshgrid(axis, axis), axis=-1).reshape(-1, 2)
        edge = shapely.get_coordinates(shapely.segmentize(self.footprint, 0.004))
        return np.concatenate([edge, grid[shapely.contains_xy(self.footprint, grid)]])

    @cached_property
    def _planes(self) -> list[Floats]:
        return [np.unique(scipy.spatial.ConvexHull(hull).equations.round(9), axis=0) for hull in self.hulls]

    def surface(self, points: Floats) -> float | None:
        """Return the highest solid point over any of `points`, float (point, 2), if there is one."""
        heights = []
        for planes in self._planes:
            room = -(points @ planes[:, :2].T + planes[:, 3])
            upward = planes[:, 2] > 1e-6
            top = (room[:, upward] / planes[upward, 2]).min(axis=1)
            solid = (room - top[:, None] * planes[:, 2] > -1e-7).all(axis=1)
            if solid.any():
                heights.append(float(top[solid].max()))
        return max(heights, default=None)

    def scaled(self, width: float, height: float) -> "Shape":
        factors = np.array([width, width, height])
        return replace(
            self,
            mesh=replace(self.mesh, corners=self.mesh.corners * factors),
            hulls=tuple(hull * factors for hull in self.hulls),
            footprint=shapely.transform(self.footprint, lambda points: points * width),
            nominal=self.nominal * width,
        )

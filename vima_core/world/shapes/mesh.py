"""Triangle meshes, and the two ways that we make them: extruding and turning on a lathe."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely

from vima_core.utils.arrays import Floats


@dataclass(frozen=True, eq=False)
class Mesh:
    """Triangles wound counter-clockwise from outside.

    Attributes:
        corners: float (triangle, 3, 3), metres.
        normals: float (triangle, 3, 3), unit length.
        uv: float (triangle, 3, 2); a texture repeats every 1.
    """

    corners: Floats
    normals: Floats
    uv: Floats

    def moved(self, offset: Sequence[float], rotation: Floats | None = None) -> "Mesh":
        turn = np.eye(3) if rotation is None else rotation
        return Mesh(self.corners @ turn.T + offset, self.normals @ turn.T, self.uv)

    def retextured(self, span: float, angle: float, origin: Sequence[float]) -> "Mesh":
        """Turn coordinates in metres into a patch of a texture that is `span` metres wide."""
        return replace(self, uv=self.uv @ rotation_2d(angle) / span + origin)


def rotation_2d(degrees: float) -> Floats:
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.array([[cos, -sin], [sin, cos]])


def join(meshes: Sequence[Mesh]) -> Mesh:
    return Mesh(
        np.concatenate([mesh.corners for mesh in meshes]),
        np.concatenate([mesh.normals for mesh in meshes]),
        np.concatenate([mesh.uv for mesh in meshes]),
    )


def extrude(outline: shapely.Geometry, top: float, bottom: float = 0.0) -> Mesh:
    """Raise an outline into a prism. Its texture coordinates are in metres."""
    triangles = shapely.orient_polygons(shapely.get_parts(shapely.constrained_delaunay_triangles(outline)))
    flat = shapely.get_coordinates(triangles).reshape(-1, 4, 2)[:, :3]
    up = np.broadcast_to([0.0, 0.0, 1.0], (len(flat), 3, 3))
    parts = [
        Mesh(_at_height(flat, top), up, flat),
        Mesh(_at_height(flat[:, ::-1], bottom), -up, flat[:, ::-1]),
    ]
    for ring in shapely.get_rings(shapely.get_parts(shapely.orient_polygons(outline))):
        points = shapely.get_coordinates(ring)
        edges = np.diff(points, axis=0)
        lengths = np.linalg.norm(edges, axis=1)
        outward = _at_height(edges[:, ::-1] * [1, -1] / lengths[:, None], 0)
        along = np.append(0, lengths.cumsum())[:, None]
        parts.append(
            Mesh(
                _quads(np.stack([_at_height(points, bottom), _at_height(points, top)])),
                np.tile(outward[:, None], (2, 3, 1)),
                _quads(np.stack([_at_height(along, bottom), _at_height(along, top)])),
            )
        )
    return join(parts)


def lathe(profile: Sequence[Sequence[float]] | Floats, segments: int = 32) -> Mesh:
    """Spin (radius, z) points about z. They run from the underside, outwards, up and back in."""
    points = np.asarray(profile, dtype=float)
    steps = np.diff(points, axis=0)
    faces = steps[:, ::-1] * [1, -1] / np.linalg.norm(steps, axis=1, keepdims=True)
    angles = np.linspace(0, 2 * np.pi, segments + 1)

    def spin(pairs: Floats) -> Floats:
        radius, z = pairs.T[:, :, None]
        return np.stack([radius * np.cos(angles), radius * np.sin(angles), z + 0 * angles], axis=-1)

    bands = []
    for index, face in enumerate(faces):
        neighbours = faces[[max(index - 1, 0), min(index + 1, len(faces) - 1)]]
        smooth = face + neighbours * (neighbours @ face > 0.6)[:, None]  # creases stay sharp
        corners = _quads(spin(points[index : index + 2]))
        normals = _quads(spin(smooth / np.linalg.norm(smooth, axis=1, keepdims=True)))
        bands.append(Mesh(corners, normals, corners[..., :2] * (1 + 9 * corners[..., 2:])))
    return join(bands)


def _at_height(points: Floats, z: float) -> Floats:
    return np.concatenate([points, np.full((*points.shape[:-1], 1), z)], axis=-1)


def _quads(rails: Floats) -> Floats:
    """Fill the strip between two rails, float (2, point, n), with triangles."""
    low, high = rails
    first = np.stack([low[:-1], low[1:], high[1:]], axis=1)
    second = np.stack([low[:-1], high[1:], high[:-1]], axis=1)
    return np.concatenate([first, second])

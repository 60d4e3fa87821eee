"""A set of meshes and textures, packed once and then drawn in any number of poses."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from vima_core.utils.arrays import Floats, Pixels
from vima_core.world.render import raster
from vima_core.world.scene import Body
from vima_core.world.shapes.mesh import Mesh
from vima_core.world.textures import SIZE, get_texture

Part = tuple[Mesh, Pixels]


def parts_of(bodies: Iterable[Body]) -> list[Part]:
    return [(b.shape.mesh, get_texture(b.texture) if b.shape.skin is None else b.shape.skin) for b in bodies]


def is_plain(texture: Pixels) -> bool:
    flat = texture.ravel()
    return bool((flat[3:] == flat[:-3]).all())


class MeshBatch:
    def __init__(self, parts: Sequence[Part]) -> None:
        def packed(arrays: list[Floats], width: int) -> Floats:
            return np.concatenate([np.empty((0, 3, width)), *arrays], dtype=np.float32)

        meshes = [mesh for mesh, _ in parts]
        self._corners = packed([mesh.corners for mesh in meshes], 3)
        self._normals = packed([mesh.normals for mesh in meshes], 3)
        self.uv = packed([mesh.uv for mesh in meshes], 2)
        self.owners = np.repeat(np.arange(len(parts)), [len(mesh.corners) for mesh in meshes])
        self.textures = np.array([texture for _, texture in parts], np.uint8).reshape(-1, SIZE, SIZE, 3)

    @cached_property
    def paint(self) -> Floats:
        """The red, green and blue of each part that is all of one colour, and -1 for the others; flat."""
        return np.array([it[0, 0] if is_plain(it) else [-1] * 3 for it in self.textures], np.float32).ravel()

    def posed(self, matrices: Sequence[Floats]) -> tuple[Floats, Floats]:
        """Return the corners and normals in the world, given a 3 x 4 matrix for each part."""
        packed = np.array(matrices, np.float32).reshape(-1, 3, 4)
        return (
            raster.place(self._corners, self.owners, packed, 1.0),
            raster.place(self._normals, self.owners, packed, 0.0),
        )

"""Meshes and poses, packed for a browser that draws the scene itself, as it does for a free camera."""

import base64

import numpy as np
from pydantic import BaseModel

from vima_core.utils.arrays import Floats
from vima_core.world.render.arm import arm_matrices
from vima_core.world.render.encoding import data_uri
from vima_core.world.render.mesh_batch import Part, is_plain
from vima_core.world.scene import Scene

POSE_SCALE = 10_000
"""A pose's numbers are 16-bit multiples of one over this, which is a tenth of a millimetre."""


class PackedPart(BaseModel):
    vertices: str
    """Base64 of little-endian float32: the position, normal and uv of each corner of each triangle."""
    texture: str


class PackedPose(BaseModel):
    names: list[str]
    """The objects on the table."""
    matrices: str
    """Base64 of little-endian int16: a 3 x 4 matrix for each of those, and then for each part of the arm."""


def packed_part(part: Part) -> PackedPart:
    mesh, texture = part
    vertices = np.concatenate([mesh.corners, mesh.normals, mesh.uv], axis=-1).astype("<f4")
    return PackedPart(
        vertices=base64.b64encode(vertices.tobytes()).decode(),
        texture=data_uri(texture[:1, :1] if is_plain(texture) else texture, "png"),
    )


def packed_pose(tip: Floats, scene: Scene) -> PackedPose:
    matrices = np.array([*(body.pose.matrix for body in scene.values()), *arm_matrices(tip)])
    whole = (matrices * POSE_SCALE).round().clip(-32767, 32767).astype("<i2")
    return PackedPose(names=[*scene], matrices=base64.b64encode(whole.tobytes()).decode())

"""A person's hand, which moves, adds and removes objects while the arm waits."""

from collections.abc import Iterator

import numpy as np

from vima_core.world.scene import Body, Scene, lowered
from vima_core.world.workspace import wrap_degrees

_FRAMES, _LIFT = 14, 0.12


def changed(scene: Scene, name: str, body: Body | None) -> Scene:
    """Set a body down on what is there, or remove it. A fixed one slides in under what can move."""
    result = {key: each for key, each in scene.items() if key != name}
    if body is None:
        return result
    body = lowered(body, (it for it in result.values() if body.shape.movable or not it.shape.movable))
    below = [body]
    for key in [] if body.shape.movable else sorted(result, key=lambda key: result[key].pose.z):
        if result[key].shape.movable and any(result[key].overlaps(each) for each in below):
            result[key] = max(result[key], lowered(result[key], below), key=lambda it: it.pose.z)
            below.append(result[key])
    return {**scene, **result, name: body}


def carried(before: Scene, after: Scene, name: str) -> Iterator[Scene]:
    """The frames in between. They are for show: the object touches nothing on its way."""
    first, last = before.get(name) or after[name], after.get(name) or before[name]
    heights = first.pose.z + _LIFT * (name not in before), last.pose.z + _LIFT * (name not in after)
    arc, turn = _LIFT * (name in before and name in after), wrap_degrees(last.pose.yaw - first.pose.yaw)
    for time in np.linspace(0, 1, _FRAMES + 2)[1:-1].tolist():
        share = time**2 * (3 - 2 * time)
        x, y = np.add(first.at, share * np.subtract(last.at, first.at)).tolist()
        z = heights[0] + share * (heights[1] - heights[0]) + 4 * arc * time * (1 - time)
        yield {**before, name: first.posed((x, y), first.pose.yaw + share * turn, z)}

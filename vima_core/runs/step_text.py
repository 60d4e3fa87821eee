"""Says in a sentence what one step did to the table."""

import math

from vima_core.tasks.goals.conditions import POSITION_TOLERANCE
from vima_core.world.scene import Scene, support
from vima_core.world.workspace import Tool, wrap_degrees

_MIN_TURN = 4.0


def narrate_event(name: str, before: Scene, after: Scene) -> str:
    """The same for what a person did to an object."""
    if name not in after:
        return f"Took {{{name}}} away"
    if name not in before:
        return f"Added {{{name}}}"
    return narrate({**after, name: before[name]}, after)


def narrate(before: Scene, after: Scene, tool: Tool = "suction") -> str:
    """Objects stand in the sentence as `{name}`, as they do in a prompt's text."""
    distances = {name: math.dist(body.at, before[name].at) for name, body in after.items()}
    turns = {name: wrap_degrees(body.pose.yaw - before[name].pose.yaw) for name, body in after.items()}
    moved = sorted(
        (name for name in after if distances[name] > POSITION_TOLERANCE), key=lambda name: -distances[name]
    )
    if moved:
        name, base = moved[0], support(after[moved[0]], after)
        container = support(after[name], {it: body for it, body in after.items() if not body.shape.movable})
        way = f"{100 * distances[name]:.0f} cm"
        if base:
            way = f"{'onto' if after[base].shape.movable else 'into'} {{{base}}}"
        if container and container != base:
            way = f"into {{{container}}}, {way}"
        return f"{'Swept' if tool == 'spatula' else 'Moved'} {{{name}}} {way}" + "".join(
            f", and {{{other}}} too" for other in moved[1:]
        )
    turned = max(turns, key=lambda name: abs(turns[name]), default=None)
    if turned and abs(turns[turned]) >= _MIN_TURN:
        degrees = round(abs(turns[turned]))
        direction = "" if degrees >= 179 else " counter-clockwise" if turns[turned] > 0 else " clockwise"
        return f"Turned {{{turned}}} {degrees}°{direction}"
    return "Left everything where it was"

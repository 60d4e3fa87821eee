"""Checks the policy's first action on episodes recorded from the real VIMA-Bench, given RGB alone.

python benchmarks/recorded.py FOLDER [POLICY]

docs/results.md gives the files' layout, and what counts as right.
"""

import json
import math
import sys
from pathlib import Path
from typing import Any

import numpy as np

from vima_core.arrays import Floats
from vima_core.checkpoint import DEFAULT_POLICY
from vima_core.goals.conditions import POSITION_TOLERANCE, TURN_TOLERANCE
from vima_core.scene import Pose
from vima_core.tasks import TASKS
from vima_core.vimabench import Agent
from vima_core.workspace import wrap_degrees

Record = dict[str, Any]

_CLEAR = 0.1
"""How far from every other object, and from where it was, a blocker must be parked."""


def first_action(agent: Agent, arrays: Record, meta: Record) -> dict[str, Floats] | None:
    def rgb(prefix: str, index: slice | int) -> Record:
        return {view: arrays[f"{prefix}rgb_{view}"][index].transpose(2, 0, 1) for view in ("top", "front")}

    assets = {
        name: {"rgb": rgb(f"asset/{name}/", slice(None)), "placeholder_type": placeholder["kind"]}
        for name, placeholder in meta["placeholders"].items()
    }
    agent.reset(meta["prompt"], assets)
    return agent.act({"rgb": rgb("", 0), "ee": int(arrays["ee"])})


def fault(action: dict[str, Floats] | None, meta: Record) -> str | None:
    """Compare an action with what the benchmark's oracle did to each object."""
    if action is None:
        return "stopped"
    pick, place = action["pose0_position"], action["pose1_position"]
    movers = [each for each in meta["objects"] if each["body"] == "rigid"]
    picked = min(movers, key=lambda each: math.dist(each["position"][0][:2], pick))
    start = np.array(picked["position"][0][:2])
    if math.dist(start, pick) > POSITION_TOLERANCE:
        return "picked beside every object"
    arrival, oracles = start + place - pick, max(movers, key=_first_motion)
    if meta["task"] == "rearrange":
        pictured = [(each["shape"], each["texture"]) for each in meta["placeholders"]["scene"]["objects"]]
        if (oracles["shape"], oracles["texture"]) in pictured:  # nothing is in the way, so any order will do
            wanted = (picked["shape"], picked["texture"]) in pictured
            return _missed(arrival, picked["position"][-1]) if wanted else "picked a bystander"
    if picked is not oracles:
        return "picked the wrong object"
    if meta["task"] == "rearrange":
        clear = all(math.dist(arrival, each["position"][0][:2]) > _CLEAR for each in movers)
        return None if clear else "parked the blocker too close to something"
    if meta["task"] == "visual_manipulation":
        return _missed(arrival, _visible_centre(meta))
    if meta["task"] == "rotate":
        turn = Pose((0, 0), 0, tuple(action["pose1_rotation"])).yaw
        error = wrap_degrees(turn - math.degrees(picked["yaw"][1] - picked["yaw"][0]))
        return f"turned {error:.0f}° wrong" if abs(error) > TURN_TOLERANCE else _missed(arrival, start)
    return _missed(arrival, picked["position"][1])


def _first_motion(record: Record) -> float:
    turn = wrap_degrees(math.degrees(record["yaw"][1] - record["yaw"][0]))
    return math.dist(record["position"][0][:2], record["position"][1][:2]) + abs(turn) / 1000


def _visible_centre(meta: Record) -> Floats:
    """The benchmark's bowl lies to one side of its own pose."""
    (wanted,) = meta["placeholders"]["base_obj"]["objects"]
    base = next(
        o for o in meta["objects"] if (o["shape"], o["texture"]) == (wanted["shape"], wanted["texture"])
    )
    centre: Floats = (
        np.mean(base["aabb"][0], axis=0) if base["shape"] == "bowl" else np.array(base["position"][0])
    )
    return centre


def _missed(arrival: Floats, goal: Floats) -> str | None:
    distance = math.dist(arrival, goal[:2])
    return f"placed {100 * distance:.1f} cm away" if distance > POSITION_TOLERANCE else None


def main(folder: str, policy: str = DEFAULT_POLICY) -> None:
    agent, faults = Agent(policy, "detector"), {}
    for path in sorted(path for task in TASKS for path in Path(folder).rglob(f"{task}-*.npz")):
        with np.load(path) as file:
            arrays = dict(file)
        meta = json.loads(str(arrays["meta"]))
        faults[f"{path.parent.name}/{path.stem}"] = fault(first_action(agent, arrays, meta), meta)
    wrong = {name: cause for name, cause in faults.items() if cause}
    print(json.dumps({"right": len(faults) - len(wrong), "episodes": len(faults), "wrong": wrong}, indent=1))


if __name__ == "__main__":
    main(*sys.argv[1:])

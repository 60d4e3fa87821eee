"""Plays a document and writes down what happens."""

from collections.abc import Iterator
from functools import cache
from importlib.metadata import version
from pathlib import Path

import numpy as np

from vima_core.external.policy import ExternalDecision
from vima_core.models.interface import Decision, Policy
from vima_core.models.learned import LearnedDecision, LearnedPolicy, Mixture
from vima_core.models.perception import features as f
from vima_core.models.perception.crops import measure
from vima_core.models.perception.pipeline import Sight
from vima_core.prompt import Document
from vima_core.runs.blame import explain
from vima_core.runs.decision_text import intent, options
from vima_core.runs.episode import Episode, Outcome
from vima_core.runs.policies import PolicyLike, make_policy, name_of
from vima_core.runs.record import (
    DecisionRecord,
    ObjectState,
    ReadingRecord,
    Refusal,
    Report,
    RunRecord,
    SightRecord,
    StepRecord,
    ViewRecord,
    Weights,
)
from vima_core.runs.rollout import Transition, play_or_fail
from vima_core.runs.step_text import narrate
from vima_core.utils.arrays import Floats
from vima_core.world.render.encoding import data_uri
from vima_core.world.scene import Scene
from vima_core.world.sim import Moment
from vima_core.world.workspace import VIEWS, X_RANGE, Y_RANGE, MaskSource, Tool

_CELL = 0.01
_BLUR = 0.016


Event = Moment | ReadingRecord | DecisionRecord | StepRecord | RunRecord


def record(document: Document, policy: PolicyLike, masks: MaskSource) -> Iterator[Event]:
    """Yield each moment and each part of the record as it comes about, and the whole record last."""
    with Episode(document) as episode:
        yield from _record(episode, make_policy(policy, masks, episode), policy, masks)


def _record(episode: Episode, policy: Policy, name: PolicyLike, masks: MaskSource) -> Iterator[Event]:
    document, learned = episode.document, policy if isinstance(policy, LearnedPolicy) else None
    reading = declined = None
    steps: list[StepRecord] = []
    decisions: list[DecisionRecord] = []
    reports: list[Report] = []
    heights: list[float] = []
    scene: Scene = {}
    for event in play_or_fail(episode, policy):
        if learned and not reading:
            yield (reading := reading_record(learned))
        if isinstance(event, ExternalDecision):
            reports.append(_report(event))
        if isinstance(event, Moment):
            heights.append(float(event.tool[2]))
            scene = event.scene
            yield event
        elif isinstance(event, Decision):
            declined = Refusal.of(event.declined) or declined
            if isinstance(event, LearnedDecision):
                decisions.append(decision_record(event, scene))
                yield decisions[-1]
        elif isinstance(event, Transition):
            steps.append(_step(event, document.tool, heights, steps[-1].last_frame if steps else 0))
            yield steps[-1]
        elif isinstance(event, Outcome):
            yield RunRecord(
                document=document,
                policy=name_of(name),
                masks=Path(masks).name,  # a shared run must not tell where its author keeps files
                checkpoint_sha256=learned.sha256 if learned else None,
                versions=_versions(),
                verdict=event.verdict,
                ended=event.ended,
                faults=event.faults,
                start=states(event.history[0]),
                steps=steps,
                reading=reading,
                decisions=decisions,
                reports=reports,
                traceback=event.traceback,
                frames=len(heights),
                stops=policy.stops,
                declined=declined,
                blame=explain(document, name, masks, event),
            )


@cache
def _versions() -> dict[str, str]:
    return {name: version(name) for name in ("vima-studio", "pybullet", "torch")}


def _rounded(values: tuple[float, ...], digits: int = 4) -> tuple[float, ...]:
    return tuple(round(value, digits) + 0.0 for value in values)


def states(scene: Scene) -> dict[str, ObjectState]:
    found = {}
    for name, body in scene.items():
        x, y, z = _rounded((*body.at, body.pose.z))
        state = {"at": (x, y), "z": max(z, 0.0), "yaw": round(body.pose.yaw, 1) + 0.0}
        found[name] = ObjectState.model_validate({**state, "quaternion": _rounded(body.pose.quaternion, 5)})
    return found


def _step(event: Transition, tool: Tool, heights: list[float], first_frame: int) -> StepRecord:
    """`heights` has the tool's in each frame so far."""
    action, before, after = event
    rises = np.diff(heights[first_frame:]).round(6)
    arrives, leaves = (rises[:-1] < 0) & (rises[1:] >= 0), (rises[:-1] <= 0) & (rises[1:] > 0)
    low = np.array(heights[first_frame + 1 : -1]) < heights[-1] - 0.02
    lows = np.flatnonzero((arrives | leaves) & low) + first_frame + 1
    return StepRecord(
        pose0=action.pose0,
        pose1=action.pose1,
        turn=action.turn,
        objects=states(after),
        sentence=narrate(before, after, tool),
        last_frame=len(heights) - 1,
        touches=sorted({*lows[:1].tolist(), *lows[-1:].tolist()}),
    )


def _report(decision: ExternalDecision) -> Report:
    pictures = {
        "images": {view: data_uri(rgb, "png") for view, rgb in zip(VIEWS, decision.rgb, strict=True)},
        "attention": {view: data_uri(grey, "png") for view, grey in decision.reply.attention.items()},
    }
    return Report.model_validate(dict(decision.reply) | pictures)


def _sight(sight: Sight) -> SightRecord:
    views = [
        ViewRecord(
            image=data_uri(rgb, "png"),
            masks=data_uri(found.masks.astype(np.uint8), "png"),
            boxes=measure(found.masks, len(found.scores))[0].tolist(),
            scores=list(_rounded(tuple(found.scores.tolist()), 3)),
        )
        for rgb, found in zip(sight.rgb, sight.detections, strict=True)
    ]
    # The inverse of the scaling in `crops.cut`.
    crops = np.concatenate([(sight.crops[..., :3] + 2) / 4, sight.crops[..., 3:]], -1).clip(0, 1)
    strip = data_uri((255 * np.hstack([*crops])).astype(np.uint8), "png") if len(crops) else None
    return SightRecord(views=views, labels=sight.labels.tolist(), crops=strip)


def reading_record(policy: LearnedPolicy) -> ReadingRecord:
    return ReadingRecord(pieces=policy.pieces, pictures=[_sight(each) for each in policy.pictures])


def decision_record(decision: LearnedDecision, scene: Scene) -> DecisionRecord:
    def weights(values: Floats) -> Weights:
        nested: Weights = values.astype(float).round(4).tolist()
        return nested

    picks = decision.pick or Mixture(decision.sight.tokens[:, f.AT], decision.picks)
    return DecisionRecord(
        stops=decision.action is None,
        confidence=round(decision.confidence, 4),
        sight=_sight(decision.sight),
        on_prompt=weights(decision.on_prompt),
        on_history=weights(decision.on_history),
        on_objects=weights(decision.on_objects),
        picks=list(_rounded(tuple(decision.picks.tolist()))),
        pick_map=_heat_map(picks) if decision.place else None,
        place_map=_heat_map(decision.place) if decision.place else None,
        intent=intent(decision, scene),
        options=options(decision, scene),
    )


def _heat_map(mixture: Mixture) -> str:
    rows, columns = (
        np.exp(-0.5 * ((np.arange(low + _CELL / 2, high, _CELL) - points[:, None]) / _BLUR) ** 2)
        for points, (low, high) in zip(mixture.points.T, (X_RANGE, Y_RANGE), strict=True)
    )
    grid = (rows.T * mixture.weights) @ columns
    return data_uri((255 * grid / max(grid.max(), 1e-9)).round().astype(np.uint8), "png")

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
from vima_core.runs.episode import Episode, Interference, Outcome, TurnOutcome
from vima_core.runs.policies import PolicyLike, make_policy, name_of
from vima_core.runs.record import (
    DecisionRecord,
    EventRecord,
    ObjectState,
    ReadingRecord,
    Refusal,
    Report,
    RunRecord,
    SightRecord,
    StepRecord,
    TurnRecord,
    ViewRecord,
    Weights,
)
from vima_core.runs.rollout import Happening, Told, Transition, play_or_fail
from vima_core.runs.step_text import narrate, narrate_event
from vima_core.utils.arrays import Floats
from vima_core.world.render.encoding import data_uri
from vima_core.world.scene import Scene
from vima_core.world.sim import Moment
from vima_core.world.workspace import VIEWS, X_RANGE, Y_RANGE, MaskSource, Tool

_CELL = 0.01
_BLUR = 0.016


Part = Moment | ReadingRecord | DecisionRecord | StepRecord | EventRecord | TurnRecord | RunRecord


def record(document: Document, policy: PolicyLike, masks: MaskSource) -> Iterator[Part]:
    """Yield each moment and each part of the record as it comes about, and the whole record last."""
    with Episode(document) as episode:
        yield from Recorder(episode, make_policy(policy, masks, episode)).play(policy, masks)


class Recorder:
    def __init__(self, episode: Episode, policy: Policy) -> None:
        self.episode, self.policy, self._document = episode, policy, episode.document
        self._parts: list[Part] = []
        self._learned = policy if isinstance(policy, LearnedPolicy) else None
        self._start = self._scene = episode.world.scene
        self._heights: list[float] = []
        self._at_rest = 0
        """The frame after which the step under way began."""
        self._steps, self._events, self._turns = list[StepRecord](), list[EventRecord](), list[TurnRecord]()
        self._decisions, self._reports = list[DecisionRecord](), list[Report]()
        self._turn: dict[str, object] = {}

    def play(self, name: PolicyLike, masks: MaskSource) -> Iterator[Part]:
        """From the start, also after `extend`, when only the last turn is left to play."""
        yield from [*self._parts]
        for happening in play_or_fail(self.episode, self.policy):
            if isinstance(happening, Outcome):
                yield self._whole(happening, name, masks)
            elif part := self._note(happening):
                self._parts.append(part)
                yield part

    def extend(self, document: Document) -> None:
        """Ready a learned policy's finished run for its document with one more turn."""
        last = self._turns.pop()
        stop = self._decisions.pop() if last.ended == "stopped" else None
        self._turns.append(last.model_copy(update={"stop": stop}))
        self._parts = [*(it for it in self._parts if it is not stop and it is not last), self._turns[-1]]
        self._document = document
        self.episode.extend(document)
        self.episode.next_turn(last.ended, self.policy.stops)

    def _note(self, happening: Happening) -> Part | None:
        if isinstance(happening, Moment):
            self._heights.append(float(happening.tool[2]))
            self._scene = happening.scene
            return happening
        if isinstance(happening, Told):
            self._turn["reading"] = reading = reading_record(self._learned) if self._learned else None
            return reading
        if isinstance(happening, Decision):
            return self._decision(happening)
        if isinstance(happening, Transition):
            step = _step(happening, self._document.tool, self._heights, self._at_rest)
            self._steps.append(step.model_copy(update={"prompt": len(self._turns)}))
            return self._steps[-1]
        if isinstance(happening, Interference):
            return self._event(happening)
        assert isinstance(happening, TurnOutcome)
        blank = dict.fromkeys(("declined", "reading", "stop", "report"))
        fields = {**happening._asdict(), **blank, **self._turn, "last_frame": len(self._heights) - 1}
        self._turns.append(TurnRecord.model_validate(fields))
        self._turn = {}
        return self._turns[-1] if self._document.turns else None

    def _decision(self, decision: Decision) -> DecisionRecord | None:
        self._at_rest = len(self._heights) - 1
        if decision.declined:
            self._turn["declined"] = Refusal.of(decision.declined)
        learned = decision_record(decision, self._scene) if isinstance(decision, LearnedDecision) else None
        report = _report(decision) if isinstance(decision, ExternalDecision) else None
        if not decision.action and len(self._turns) < len(self._document.turns):
            self._turn |= {"stop": learned, "report": report}
            return None
        self._decisions += [learned] if learned else []
        self._reports += [report] if report else []
        return learned

    def _event(self, event: Interference) -> EventRecord:
        self._events.append(
            EventRecord(
                index=event.event,
                after=len(self._steps),
                prompt=len(self._turns),
                objects=states(event.after),
                sentence=narrate_event(self._document.events[event.event].name, event.before, event.after),
                last_frame=len(self._heights) - 1,
            )
        )
        return self._events[-1]

    def _whole(self, outcome: Outcome, name: PolicyLike, masks: MaskSource) -> RunRecord:
        return RunRecord(
            document=self._document,
            policy=name_of(name),
            masks=Path(masks).name,  # a shared run must not tell where its author keeps files
            checkpoint_sha256=self._learned.sha256 if self._learned else None,
            versions=_versions(),
            verdict=outcome.verdict,
            ended=outcome.ended,
            faults=outcome.faults,
            start=states(self._start),
            steps=self._steps,
            reading=self._turns[0].reading,
            decisions=self._decisions,
            reports=self._reports,
            traceback=outcome.traceback,
            frames=len(self._heights),
            stops=self.policy.stops,
            declined=next((turn.declined for turn in reversed(self._turns) if turn.declined), None),
            turns=self._turns if self._document.turns else [],
            events=self._events,
            blame=explain(self._document, name, masks, outcome),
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
    return SightRecord(views=views, labels=sight.labels.tolist(), crops=strip, patches=sight.patches)


def reading_record(policy: LearnedPolicy) -> ReadingRecord:
    return ReadingRecord(pieces=policy.pieces, pictures=[_sight(each) for each in policy.pictures])


def decision_record(decision: LearnedDecision, scene: Scene) -> DecisionRecord:
    def weights(values: Floats) -> Weights:
        nested: Weights = values.astype(float).round(4).tolist()
        return nested

    action = decision.action.rounded() if decision.action else None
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
        aim=(action.pose0, action.pose1) if action else None,
    )


def _heat_map(mixture: Mixture) -> str:
    rows, columns = (
        np.exp(-0.5 * ((np.arange(low + _CELL / 2, high, _CELL) - points[:, None]) / _BLUR) ** 2)
        for points, (low, high) in zip(mixture.points.T, (X_RANGE, Y_RANGE), strict=True)
    )
    grid = (rows.T * mixture.weights) @ columns
    return data_uri((255 * grid / max(grid.max(), 1e-9)).round().astype(np.uint8), "png")

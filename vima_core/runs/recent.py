"""The last few live runs of this process, from which a follow-up can go on without repeating them."""

from collections.abc import Iterator

from vima_core.models.learned import LearnedPolicy
from vima_core.models.loading import load_policy
from vima_core.prompt import Document
from vima_core.runs.episode import Episode
from vima_core.runs.policies import PolicyLike, is_learned
from vima_core.runs.recorder import Part, Recorder, record
from vima_core.world.workspace import MaskSource

_MAX_KEPT = 4
_kept: dict[tuple[str, ...], Recorder] = {}


def record_and_keep(document: Document, name: PolicyLike, masks: MaskSource) -> Iterator[Part]:
    """It yields just what `record` does, and sooner if the run up to the last turn is kept."""
    if not isinstance(name, str) or not is_learned(name):
        yield from record(document, name, masks)
        return
    policy = load_policy(name, masks)
    recorder = _kept.pop(_key(_before_last_turn(document), policy, masks), None) if document.turns else None
    if recorder:
        recorder.extend(document)
    recorder = recorder or Recorder(Episode(document), policy)
    try:
        yield from recorder.play(name, masks)
    except BaseException:
        recorder.episode.close()
        raise
    if twin := _kept.pop(key := _key(document, policy, masks), None):
        twin.episode.close()
    _kept[key] = recorder
    if len(_kept) > _MAX_KEPT:
        _kept.pop(next(iter(_kept))).episode.close()


def _before_last_turn(document: Document) -> Document:
    """Only the events at the end are left out, so that the others keep their indices."""
    events = [*document.events]
    while events and events[-1].prompt == len(document.turns):
        events.pop()
    return document.model_copy(update={"turns": document.turns[:-1], "events": events})


def _key(document: Document, policy: LearnedPolicy, masks: MaskSource) -> tuple[str, ...]:
    return document.model_dump_json(exclude={"title"}), policy.sha256, masks

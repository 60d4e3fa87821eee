"""Asks a policy what it makes of a prompt on its table, before anything moves."""

from collections.abc import Iterator, Sequence

from vima_core.models.learned import LearnedPolicy
from vima_core.prompt import Document
from vima_core.prompt.text import spans_of
from vima_core.runs.decision_text import names_of
from vima_core.runs.episode import prompt_of
from vima_core.runs.record import Phrase, ReadBackRecord, Refusal
from vima_core.utils.cancellation import stop_if_cancelled
from vima_core.world.render.policy_views import table_views


def read_back(document: Document, policy: LearnedPolicy) -> ReadBackRecord | None:
    """None from a policy that cannot tell. The objects' names are the simulator's; only people see them."""
    scene, prompt = document.table(), []
    for part in prompt_of(document):
        stop_if_cancelled()
        prompt += policy.see_prompt([part])
    policy.read(prompt)
    stop_if_cancelled()
    sight = policy.see(table_views(scene.values()))
    stop_if_cancelled()
    if not (found := policy.read_back(sight, document.tool)):
        return None
    names, spans = names_of(sight.tokens, scene), [*_spans_of_pieces(document.text, policy.pieces)]
    phrases = []
    for referent in found.referents:
        if own := [index for piece in referent.pieces for index in spans[piece]]:
            start, end = min(own), max(own) + 1
            objects = [*dict.fromkeys(name for index in referent.objects if (name := names[index]))]
            text = document.text[start:end]
            phrases.append(Phrase(text=text, start=start, end=end, objects=objects, moves=referent.moves))
    return ReadBackRecord(
        text=document.text,
        phrases=sorted(phrases, key=lambda phrase: phrase.start),
        declined=Refusal.of(found.declined),
        confidence=round(found.confidence, 4),
    )


def _spans_of_pieces(text: str, pieces: Sequence[str | None]) -> Iterator[list[int]]:
    """For each piece, the indices of the text that it stands for, less the spaces."""
    spans = (span for span in spans_of(text) if not text[span.start].isspace())
    for piece in pieces:
        count = 1 if piece is None else len("".join(piece.split()))
        yield [index for _, span in zip(range(count), spans, strict=False) for index in span]

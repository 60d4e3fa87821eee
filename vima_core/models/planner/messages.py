"""The sentences for what the networks have decided: why the policy will not act."""

from collections.abc import Sequence

from vima_core.models.interface import Declined
from vima_core.models.planner.interpretation import Phrase
from vima_core.models.planner.schema import MAX_CLAUSES, REFUSALS, Verdict

_REFUSALS = {
    "question": "That is a question, and it can only move things: tell it what to put where.",
    "chat": "That asks for no move: tell it what to put where.",
    "no place": "That needs a place: say where it should go.",
    "vague": "That leaves open what should go where: name an object and a place.",
    "unfinished": "The order breaks off: say what should go where.",
    "foreign": "It reads only English.",
    "impossible": "It cannot do that: it can only pick a thing up, turn it, and set it down on the table.",
    "forbidden": "That only says what not to do, so it did nothing.",
}
TOO_LONG = Declined(
    "cannot", f"It follows up to {MAX_CLAUSES} orders in a prompt: give the rest as a follow-up."
)
NOTHING_LEFT = Declined("absent", "With those left out, nothing remains to move.")
NO_EARLIER_TURN = Declined("unclear", "That refers to an earlier move, and there is none.")
NO_FRAMES = Declined("unclear", "It does not keep the last prompt's frames: show them again.")
UNSURE = Declined("unclear", "It is not sure what that asks for: say more plainly what should go where.")
ALREADY_DONE = Declined("already_done", "The table is already as the prompt asks.")
NOTHING_TO_UNDO = Declined("already_done", "Nothing that it has moved is left to put back.")
LOST = Declined("absent", "It can no longer see an object that the prompt names.")


def refusal(action: str) -> Declined:
    return Declined(REFUSALS[action], _REFUSALS[action])


def stuck(action: str) -> Declined:
    if action in ("match", "mismatch"):
        return Declined(
            "absent",
            f"No container on the table has {'the same' if action == 'match' else 'another'} colour.",
        )
    if action == "tidy":
        return Declined("unclear", "There is no container to tidy into: say where things should go.")
    return Declined("cannot", "There is no room on the table for that.")


def _words(phrase: Phrase, pieces: Sequence[str | None], seen: tuple[Phrase, ...] = ()) -> set[int]:
    """With those of its landmarks."""
    anchors = (it for it in phrase.anchors if it and it not in seen and it.verdict != Verdict.EXAMPLE)
    return set(phrase.words()).union(*(_words(it, pieces, (*seen, phrase)) for it in anchors))


def quoted(phrase: Phrase, pieces: Sequence[str | None]) -> str:
    words = sorted(_words(phrase, pieces))
    runs = (
        (" … " if index and at > words[index - 1] + 1 else "")
        + (" (picture) " if pieces[at] is None else pieces[at] or "")
        for index, at in enumerate(words)
    )
    text = " ".join("".join(runs).split()).strip('.,;:?!"')
    return "the picture" if text.lower().removeprefix("the ") == "(picture)" else f"“{text}”"


def about(phrase: Phrase, pieces: Sequence[str | None]) -> Declined:
    """Where a landmark is missing, it names that."""
    phrase = next((it for it in phrase.anchors if it and it.verdict == Verdict.ABSENT), phrase)
    said = quoted(phrase, pieces)
    if phrase.verdict == Verdict.FIXED:
        return Declined("cannot", f"It cannot lift {said}: containers are fixed to the table.")
    if phrase.verdict == Verdict.UNNAMED:
        return Declined("unclear", f"Nothing tells what {said} means: name the object.")
    if phrase.value("order") == "spelt":
        return Declined("absent", f"The table lacks a letter for {said}.")
    return Declined("absent", f"Nothing on the table matches {said}.")


def too_few(subject: Phrase, pieces: Sequence[str | None], found: int) -> Declined:
    return Declined("absent", f"It sees only {found} for {quoted(subject, pieces)}.")


def no_place(subject: Phrase, pieces: Sequence[str | None]) -> Declined:
    return Declined("unclear", f"It needs a place for {quoted(subject, pieces)}: say where that should go.")


def unmet_condition(guard: Phrase, pieces: Sequence[str | None]) -> Declined:
    reason = "already_done" if guard.objects else "absent"
    return Declined(reason, f"It checked {quoted(guard, pieces)}, and the condition for acting is not met.")  # type: ignore[arg-type]

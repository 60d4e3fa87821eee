"""Episodes in our own world, with physics and the strict judge."""

from dataclasses import replace

from vima_core.checkpoint import EXPERT
from vima_core.evaluation.diagnosis import diagnose
from vima_core.evaluation.exam import Exam
from vima_core.prompt import Document
from vima_core.rollout import Stepped, make_pilot, play
from vima_core.tasks import LEVELS, TASKS
from vima_core.trial import Outcome


def episode(exam: Exam, task: str, index: int) -> Document:
    return TASKS[task].sample(exam.rng(task, index), LEVELS[exam.level])


def attempt(exam: Exam, task: str, index: int) -> str | None:
    return failure_of(exam, episode(exam, task, index))


def failure_of(exam: Exam, document: Document) -> str | None:
    shown = document.model_copy(update={"text": ""}) if exam.blank else document
    *events, outcome = play(document, make_pilot(shown, exam.policy, exam.masks))
    assert isinstance(outcome, Outcome)
    if outcome.verdict == "success":
        return None
    if exam.blank:
        return "no prompt"
    if (
        exam.policy != EXPERT
        and exam.masks == "detector"
        and not failure_of(replace(exam, masks="simulator"), document)
    ):
        return "detection"
    return diagnose(
        document, outcome.history, [event.action for event in events if isinstance(event, Stepped)]
    )

"""Episodes in our own world, with physics and the strict judge."""

from vima_core.diagnosis import explain
from vima_core.evaluation.exam import Exam
from vima_core.prompt import Document
from vima_core.rollout import make_pilot, outcome_of
from vima_core.tasks import LEVELS, TASKS


def episode(exam: Exam, task: str, index: int) -> Document:
    return TASKS[task].sample(exam.rng(task, index), LEVELS[exam.level])


def attempt(exam: Exam, task: str, index: int) -> str | None:
    return failure_of(exam, episode(exam, task, index))


def failure_of(exam: Exam, document: Document) -> str | None:
    shown = document.model_copy(update={"text": ""}) if exam.blank else document
    outcome = outcome_of(document, make_pilot(shown, exam.policy, exam.masks))
    if exam.blank:
        return "no prompt" if outcome.faults else None
    blame = explain(document, exam.policy, exam.masks, outcome)
    return blame.cause if blame else None

"""The goal and the faults of one turn of a conversation, in which a person may change the table."""

from collections.abc import Sequence
from itertools import pairwise

from vima_core.prompt import Document
from vima_core.tasks.goals.compiler import Goal, goal_of
from vima_core.tasks.goals.judge import Span, faults_in, shifted
from vima_core.world.scene import Scene

Conversation = Sequence[Sequence[Span]]
"""The spans of each turn so far. The last turn is the one that is judged."""


def goal_of_turn(prompt: Document, turns: Conversation) -> Goal:
    """It is measured from the turn's start. `back` alone reaches into the earlier turns."""
    earlier = {
        name: spans[0].history[0]
        for spans in turns[:-1]
        for span in spans
        for before, after in pairwise(span.history)
        for name in after.keys() & spans[0].history[0].keys()
        if shifted(before[name], after[name])
    }
    return goal_of(prompt, history_of_turn(turns)[0], earlier)


def history_of_turn(turns: Conversation) -> list[Scene]:
    return [scene for span in with_final_objects(turns[-1]) for scene in span.history]


def states_before_steps(spans: Sequence[Span]) -> list[Scene]:
    """The table as it was when each step was decided, and at the end."""
    return [*(scene for span in spans for scene in span.history[:-1]), spans[-1].history[-1]]


def faults_of_turn(prompt: Document, goal: Goal, turns: Conversation) -> list[str]:
    """A rule about an object that is not there does not count, and nor does moving its other objects."""
    spans = with_final_objects(turns[-1])
    present = spans[-1].history[-1].keys()
    void = (rule for stage in prompt.stages() for rule in stage if set(rule.objects) - present)
    return faults_in(goal, spans, spared={name for rule in void for name in rule.objects})


def with_final_objects(spans: Sequence[Span]) -> list[Span]:
    """Each state gets the objects of the last: one that was added has always stood where it was put."""
    filled, later = [spans[-1]], spans[-1].history[0]
    for span in reversed(spans[:-1]):
        history, trail = ([{name: now.get(name, later[name]) for name in later} for now in it] for it in span)
        filled.insert(0, Span([*history], [*trail]))
        later = history[0]
    return filled

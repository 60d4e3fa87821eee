import pytest
from support import Scripted, document, thing

from vima_core.runs.blame import diagnose
from vima_core.runs.rollout import outcome_of
from vima_core.world.workspace import Action

STAR, HEART, BOWL, CROSS = (0.45, -0.25), (0.62, -0.05), (0.5, 0.25), (0.33, 0.0)
LEFT_OF = [{"left_of": ["star", "heart"]}]
FAR_LEFT = (0.66, -0.25)
"""Within the zone, and far from where the expert would go."""


@pytest.mark.parametrize(
    ("goal", "moves", "cause", "step"),
    [
        (LEFT_OF, [], "reading", 0),
        (LEFT_OF, [(STAR, BOWL)], "reading", 0),
        (LEFT_OF, [(CROSS, BOWL)], "reading", 0),
        (LEFT_OF, [(STAR, (0.62, -0.3))], "choice", 0),
        (LEFT_OF, [(STAR, FAR_LEFT), (FAR_LEFT, (0.33, -0.4))], "reading", 1),
        ([{"inside": ["star", "bowl"]}, "then", {"inside": ["heart", "bowl"]}], [(HEART, BOWL)], "choice", 0),
        ([{"inside": ["star", "bowl"]}, {"inside": ["heart", "bowl"]}], [(HEART, BOWL)], "choice", 1),
        ([{"tower": ["star", "heart", "cross"]}], [(STAR, HEART), (CROSS, (0.33, -0.4))], "choice", 1),
        ([{"idle": True}], [(STAR, BOWL)], "reading", 0),
    ],
)
def test_it_names_the_first_step_that_went_wrong(goal, moves, cause, step):
    prompt = document(goal, cross=thing("cross", "yellow", *CROSS))
    outcome = outcome_of(prompt, Scripted(*(Action(*move) for move in moves)))
    blame = diagnose(prompt, outcome.history, outcome.actions)
    assert (outcome.verdict, blame.cause, blame.step) == ("failure", cause, step)

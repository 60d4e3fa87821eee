from types import SimpleNamespace

from support import document, thing

from vima_core.runs.decision_text import intent
from vima_core.world.workspace import Action


def test_a_decision_names_what_the_tool_takes_and_not_what_lies_under_it():
    table = document(star=thing("star", "red", 0.5, 0.25)).table()
    decision = SimpleNamespace(action=Action((0.5, 0.25), (0.62, -0.05)), target=(0.62, -0.05))
    assert intent(decision, table) == "Move {star} onto {heart}"
    decision.action = Action((0.3, 0.0), (0.62, -0.05))
    assert intent(decision, table) == "Reach for the bare table"

import ast
import json

import own_policies
from support import ROOT, STAR, document

from vima_studio.studio import Studio

EXAMPLES = ROOT / "examples"


def test_the_notebook_runs_the_example_policy_on_the_example_task(monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLES)
    scope, shown = {}, []
    for cell in json.loads((EXAMPLES / "notebook.ipynb").read_text())["cells"]:
        if cell["cell_type"] == "code":
            *statements, last = ast.parse("".join(cell["source"])).body
            exec(ast.unparse(ast.Module(statements, [])), scope)
            shown.append(eval(ast.unparse(last), scope))
    prompt, result, experiment, reward = shown
    assert prompt._repr_html_().count("<img") == 2
    assert '<video src="data:video/mp4' in result._repr_html_()
    assert (result.record.verdict, reward) == ("success", 1)
    assert experiment._repr_html_().count("3/3") == 2
    assert len(cells := [*experiment]) == 6
    assert max(len(repr(it)) for it in (result, result.record, *result.record.reports, *cells)) < 1000


def test_the_example_policy_is_under_30_lines():
    assert len((EXAMPLES / "my_policy.py").read_text().splitlines()) < 30


def test_a_notebook_shows_users_text_as_text(home):
    prompt, studio = document(text="<i>Lift</i> the {star}."), Studio(home)
    shown = prompt, studio.run(prompt, own_policies.Once(), video=False, save=False)
    for each in (*shown, studio.experiment([prompt, STAR], 1, [own_policies.Once()], save=False)):
        assert "&lt;i&gt;Lift" in each._repr_html_()
        assert "<i>" not in each._repr_html_()

"""Experiments are kept like runs."""

from contextlib import closing

import pytest
from support import STAR

from vima_core.errors import UserError
from vima_core.prompt import read_document
from vima_studio.home import Home
from vima_studio.library import VISITOR, Standing
from vima_studio.studio import Episodes, Studio

PROMPTS = [read_document(STAR.parent / "pictures" / "a-crown.yaml"), Episodes(task="rotate", level="L1")]


def test_an_experiment_is_kept_resumed_shared_exported_and_binned(studio, tmp_path):
    experiments = studio.library.experiments
    with closing(studio.experiment(PROMPTS, 2, ["expert"], seed=3)) as cancelled:
        first = next(cancelled)
    (kept,) = experiments.all(text="rotate")
    assert (kept.done, kept.total, [*studio.experimenter.cells(kept.id)]) == (1, 4, [first])
    studio.export(tmp_path / "part.zip")

    cells = [*studio.experimenter.conduct(experiments.setup(kept.id), kept.id, resume=True)]
    assert cells == [*studio.experiment(PROMPTS, 2, ["expert"], seed=3, save=False)]
    assert [(each.done, each.successes) for each in experiments.all()] == [(4, 4)]
    assert "data:" not in str([*experiments.cells(kept.id)])

    visitor = studio.acting_as(VISITOR)
    with pytest.raises(UserError, match="private"):
        visitor.experimenter.cells(kept.id)
    experiments.set_standing(kept.id, Standing("link"))
    visitor.export(tmp_path / "whole.zip", experiments=[kept.id])
    other = Studio(Home(tmp_path / "other"))
    assert [other.import_file(tmp_path / name).experiments for name in ("part.zip", "whole.zip")] == [1, 0]
    assert [*other.experimenter.cells(kept.id)] == [*visitor.experimenter.cells(kept.id)] == cells

    experiments.delete(kept.id)
    assert (experiments.all(), [each.id for each in experiments.all(within="bin")]) == ([], [kept.id])
    assert (studio.library.empty_bin(), experiments.all(within="bin")) == (1, [])

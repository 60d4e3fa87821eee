"""Policies that say what a test wants them to, behind the real perception."""

from dataclasses import replace

import numpy as np

from vima_core.models.checkpoint import locate
from vima_core.models.interface import Declined
from vima_core.models.learned import ReadBack, Referent
from vima_core.models.loading import load_policy
from vima_core.models.perception import features as f

NO_MOON = Declined("absent", "Nothing on the table matches “the moon”.")


def outspoken():
    """`bench`, made to decline at its stop, and to read its first picture as the leftmost object."""
    plain = load_policy(str(locate("bench")))

    class Outspoken(type(plain)):
        def decide(self, sight, tool, pick=None):
            made = super().decide(sight, tool, pick)
            return replace(made, confidence=0.9, declined=None if made.action else NO_MOON)

        def read_back(self, sight, tool):
            leftmost = int(np.argmin(sight.tokens[:, f.AT][:, 1]))
            first, last = self.pieces.index(None), len(self.pieces) - 1
            referents = [
                Referent([last - 2, last - 1, last], [], False),
                Referent([first - 1, first], [leftmost], True),
            ]
            return ReadBack(referents, NO_MOON, 0.75)

    plain.__class__ = Outspoken
    return plain

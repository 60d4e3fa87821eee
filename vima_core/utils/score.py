"""A success rate, with its uncertainty."""

import math
from collections.abc import Iterable
from typing import NamedTuple


class Score(NamedTuple):
    successes: int
    episodes: int

    @classmethod
    def of_all(cls, scores: Iterable["Score"]) -> "Score":
        return cls(*map(sum, zip(*scores, strict=True)))

    @property
    def rate(self) -> float:
        return self.successes / self.episodes

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval."""
        z2 = 1.96**2
        spread = math.sqrt(z2 * self.successes * (1 - self.rate) + z2**2 / 4)
        low, high = ((self.successes + z2 / 2 + sign * spread) / (self.episodes + z2) for sign in (-1, 1))
        return max(low, 0.0), min(high, 1.0)

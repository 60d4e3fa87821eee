import pytest

from vima_studio.errors import TooManyError
from vima_studio.web.rate_limit import RateLimit


def test_a_class_of_sixty_at_one_address_may_run_three_times_a_minute_but_not_without_end():
    runs = RateLimit("runs", 20)
    for pupil in [*range(60)] * 3 + [*range(20)]:
        runs.spend("10.0.0.1", f"browser {pupil}")
    with pytest.raises(TooManyError, match="200 runs a minute"):
        runs.spend("10.0.0.1", "a new browser")
    runs.spend("10.0.0.2", "a new browser")

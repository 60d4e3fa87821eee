"""How often visitors may ask for work, and anyone may try a password."""

import math
import time

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter

from ..errors import TooManyError


class RateLimit:
    def __init__(self, what: str, each_minute: int, advice: str = "", browsers: int = 10) -> None:
        """A class may share one address, which therefore gets as much as so many `browsers`."""
        self._what, self._most, self._advice, self._browsers = what, each_minute, advice, browsers
        self._limiter = MovingWindowRateLimiter(MemoryStorage())

    def spend(self, address: str, browser: str, cost: int = 1) -> None:
        own = RateLimitItemPerMinute(self._most), ("browser", address, browser)
        shared = RateLimitItemPerMinute(self._most * self._browsers), ("address", address)
        if cost > self._most:
            raise TooManyError(f"That is over the limit of {self._most} {self._what} a minute.{self._advice}")
        for act in (self._limiter.test, self._limiter.hit):
            for limit, key in (own, shared):
                if not act(limit, *key, cost=cost):
                    seconds = max(
                        math.ceil(self._limiter.get_window_stats(limit, *key).reset_time - time.time()), 1
                    )
                    raise TooManyError(
                        f"The limit of {limit.amount} {self._what} a minute is reached. "
                        f"Try again in {seconds} s.{self._advice}"
                    )

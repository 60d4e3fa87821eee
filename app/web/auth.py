"""Who sends a request. Routes reach the studio only through this, so the library's rules always apply."""

from functools import cached_property
from typing import Annotated

from fastapi import Depends, Request

from ..errors import SignInError
from ..library import VISITOR, User
from ..studio import Studio
from ..workers.queue import Ticket
from .rate_limit import RateLimit
from .service import Service


class _Caller:
    def __init__(self, request: Request) -> None:
        self.service: Service = request.app.state.service
        self.request, self.user = request, _user_of(request, self.service)
        self.place = request.client.host if request.client else "", request.session.get("browser", "")
        if self.user == VISITOR:
            self.service.requests.spend(*self.place)

    @cached_property
    def studio(self) -> Studio:
        who = "" if self.user.role == "owner" else self.user.id or " ".join(self.place)
        return self.service.studio.acting_as(self.user, Ticket(who))

    def running(self, runs: int = 1) -> Studio:
        """The studio, for runs. They count against a visitor's rate limit."""
        return self._limited(self.service.runs, runs)

    def working(self) -> Studio:
        """Likewise for other heavy work, such as a cut-out, a film or a question to the policy."""
        return self._limited(self.service.heavy_requests, 1)

    def reading(self) -> Studio:
        """Likewise for read-backs, which typing causes, and so must not use up the other limits."""
        return self._limited(self.service.read_backs, 1)

    def _limited(self, limit: RateLimit, cost: int) -> Studio:
        if self.user == VISITOR:
            limit.spend(*self.place, cost)
        return self.studio


def caller_of(request: Request) -> _Caller:
    """For what is not one of our routes."""
    return _Caller(request)


def bearer_token(request: Request) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _user_of(request: Request, service: Service) -> User:
    """An address tells nothing: a tunnel, and every account on this computer, also come from 127.0.0.1."""
    accounts = service.studio.library.accounts
    if (token := bearer_token(request)) is None:
        return accounts.bearer(request.session.get("token", "")) or VISITOR
    if user := accounts.bearer(token):
        return user
    raise SignInError("That token is wrong or has expired. Sign in again.")


def _signed_in(caller: Annotated[_Caller, Depends()]) -> Studio:
    caller.user.require("author")
    return caller.studio


Caller = Annotated[_Caller, Depends()]
SignedIn = Annotated[Studio, Depends(_signed_in)]

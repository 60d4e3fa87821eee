"""Signing in, and the accounts that the owner gives out."""

import secrets
from typing import Annotated, Literal

from fastapi import APIRouter, Body
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field

from ...errors import SignInError
from ...library import User
from ..auth import Caller, SignedIn, bearer_token
from ..routing import ThreadedRoute

router = APIRouter(tags=["people"], route_class=ThreadedRoute)

Text = Annotated[str, Body(max_length=200)]


class Me(BaseModel):
    user: User


class Session(BaseModel):
    user: User
    token: str = Field(description="For the header `Authorization: Bearer …`. It lasts 30 days.")


class Change(BaseModel):
    role: Literal["visitor", "author", "curator"] | None = None
    password: str | None = None


def _begin(caller: Caller, user: User) -> Session:
    token = caller.request.session["token"] = caller.studio.library.accounts.token(user)
    return Session(user=user, token=token)


@router.get("/api/me")
def me(caller: Caller) -> Me:
    """It also gives a browser its own share of its address's rate limit."""
    caller.request.session.setdefault("browser", secrets.token_hex(8))
    return Me(user=caller.user)


@router.get("/sign-in", response_class=RedirectResponse)
def follow_link(caller: Caller, token: str = "") -> str:
    """The link that the server prints for its owner."""
    if not (user := caller.studio.library.accounts.redeem(token)):
        raise SignInError(
            "That sign-in link is wrong or has expired. The server prints a new one when it starts."
        )
    _begin(caller, user)
    return "/"


@router.post("/api/session")
def sign_in(caller: Caller, name: Text, password: Text) -> Session:
    caller.service.passwords.spend(
        caller.place[0], "".join(name.casefold().split()).encode(errors="replace").hex()
    )
    return _begin(caller, caller.studio.library.accounts.sign_in(name, password))


@router.delete("/api/session")
def sign_out(caller: Caller) -> None:
    """End this session, or this token, wherever a copy of it may be."""
    for token in (caller.request.session.pop("token", None), bearer_token(caller.request)):
        caller.studio.library.accounts.revoke(token or "")


@router.get("/api/users")
def users(studio: SignedIn) -> list[User]:
    return studio.library.accounts.all()


@router.post("/api/users")
def add_user(
    studio: SignedIn,
    name: Text,
    password: Text,
    role: Annotated[Literal["author", "curator"], Body()] = "author",
) -> User:
    return studio.library.accounts.add(name, password, role)


@router.patch("/api/users/{user}")
def change_user(caller: Caller, studio: SignedIn, user: str, change: Change) -> User:
    """A new password ends the person's other sessions. The role `visitor` takes away all rights."""
    changed = studio.library.accounts.change(user, change.role, change.password)
    if user == caller.user.id:
        _begin(caller, changed)
    return changed

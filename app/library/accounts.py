"""The people who can sign in, their passwords, and the tokens that stand for them."""

import hashlib
import secrets
import unicodedata
from contextlib import suppress
from datetime import timedelta
from functools import cache
from typing import Literal, NamedTuple, cast

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from itsdangerous import BadData, URLSafeTimedSerializer
from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from vima_core.errors import UserError

from ..errors import MissingError, SignInError
from .access import CURATED, OWNER, Role, User, by_id
from .database import Database
from .tables import RevokedTokenRow, UserRow, new_id, now

TOKEN_SECONDS = 30 * 24 * 3600
LONGEST_NAME, PASSWORD_LENGTHS = 40, range(8, 201)
_ONCE = "once"

_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)  # OWASP's minimum


class _Claim(NamedTuple):
    user_id: str
    epoch: str
    once: bool
    digest: str


class Accounts:
    def __init__(self, database: Database, user: User) -> None:
        self._database, self._user = database, user

    def all(self) -> list[User]:
        self._user.require("owner")
        with self._database.reading() as session:
            rows = session.scalars(select(UserRow).where(UserRow.id != CURATED).order_by(UserRow.folded))
            return [*map(user_of, rows)]

    def add(self, name: str, password: str, role: Literal["author", "curator"] = "author") -> User:
        self._user.require("owner")
        hashed = _hashed(password)
        with self._database.writing() as session:
            if named(session, name):
                raise UserError(f"name: {name!r} is taken.")
            session.add(row := new_user(name))
            row.role, row.password = _given(role), hashed
            return user_of(row)

    def change(self, user_id: str, role: Role | None = None, password: str | None = None) -> User:
        """The role `visitor` takes away all rights, and leaves the person's work and password."""
        self._user.require("owner" if role or user_id != self._user.id else "author")
        hashed = None if password is None else _hashed(password)
        with self._database.writing() as session:
            if user_id == CURATED or not (row := by_id(session, UserRow, user_id)):
                raise MissingError("There is no such account.")
            if role and user_id == OWNER.id:
                raise UserError("role: the owner stays the owner.")
            row.role = _given(role) if role else row.role
            if hashed or role == "visitor":
                row.password, row.epoch = hashed or row.password, new_id()
            return user_of(row)

    def sign_in(self, name: str, password: str) -> User:
        with self._database.reading() as session:
            row = named(session, name)
        with suppress(VerificationError):  # an unknown name takes as long as a wrong password
            _hasher.verify((row and row.password) or _decoy(), _plain(password))
            if row and row.role != "visitor":
                return user_of(row)
        raise SignInError("The name or the password is wrong.")

    def token(self, user: User, once: bool = False) -> str:
        """A token that works `once` is revoked when it is redeemed."""
        with self._database.reading() as session:
            epoch = session.get_one(UserRow, user.id).epoch
        return self._signer.dumps([user.id, epoch, secrets.token_hex(4), *[_ONCE] * once])

    def bearer(self, token: str) -> User | None:
        if not (claim := self._claim(token)):
            return None
        with self._database.reading() as session:
            row = session.get(UserRow, claim.user_id)
            valid = row and row.epoch == claim.epoch and not session.get(RevokedTokenRow, claim.digest)
            return user_of(row) if row and valid and row.role != "visitor" else None

    def redeem(self, token: str) -> User | None:
        """`bearer`, for the token of a sign-in link."""
        user, claim = self.bearer(token), self._claim(token)
        if claim and claim.once:
            self.revoke(token)
        return user

    def revoke(self, token: str) -> None:
        if claim := self._claim(token):
            with self._database.writing() as session:
                expired = RevokedTokenRow.revoked < now() - timedelta(seconds=TOKEN_SECONDS)
                session.execute(delete(RevokedTokenRow).where(expired))
                session.merge(RevokedTokenRow(digest=claim.digest, revoked=now()))

    def _claim(self, token: str) -> _Claim | None:
        try:
            content, made = self._signer.loads(token, TOKEN_SECONDS, return_timestamp=True)
        except BadData:
            return None
        # Of the content, as one signature has several spellings in base64.
        digest = hashlib.sha256(f"{content} {made.timestamp()}".encode()).hexdigest()
        return _Claim(content[0], content[1], _ONCE in content[2:], digest)

    @property
    def _signer(self) -> URLSafeTimedSerializer:
        return URLSafeTimedSerializer(self._database.secret, "sign-in")


def user_of(row: UserRow) -> User:
    return User(row.id, row.name, cast(Role, row.role))


def named(session: Session, name: str) -> UserRow | None:
    if not name.isprintable():
        return None
    return session.scalar(select(UserRow).where(UserRow.folded == _folded(name)))


def new_user(name: str) -> UserRow:
    """One who cannot sign in yet."""
    if not (0 < len(name.strip()) <= LONGEST_NAME and name.isprintable() and len(_folded(name)) <= 200):
        raise UserError(f"name: give 1 to {LONGEST_NAME} printable characters.")
    return UserRow(id=new_id(), name=name.strip(), folded=_folded(name), role="visitor")


def _given(role: str) -> str:
    if role not in ("visitor", "author", "curator"):
        raise UserError(f"role: give author or curator, not {role!r}.")
    return role


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _plain(password: str) -> bytes:
    return unicodedata.normalize("NFKC", password).encode(errors="replace")


def _hashed(password: str) -> str:
    if len(password) not in PASSWORD_LENGTHS:
        raise UserError(f"password: give {PASSWORD_LENGTHS[0]} to {PASSWORD_LENGTHS[-1]} characters.")
    return _hasher.hash(_plain(password))


@cache
def _decoy() -> str:
    return _hasher.hash(new_id())

"""An inverted index in an ordinary table, the same on SQLite and PostgreSQL.

A search walks the prompts of its rarest term, newest first, and stops when the page is full. Its
time therefore does not grow with the library. Who may see a prompt is a term like any other.
"""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache
from typing import Any, Literal

from sqlalchemy import Select, bindparam, delete, func, insert, select
from sqlalchemy.orm import Session, aliased

from vima_core.errors import UserError

from .access import User
from .accounts import named
from .entries import Shown
from .tables import PromptRow, SettingRow, TermRow

_EDITION = "2"
"""Raise it when `terms_of` changes, and every library builds its index again."""
_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"
"""Thai, Lao, kana and Han, in which each character counts as a word."""
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")
_LONGEST_WORD, _MAX_WORDS, _COUNTED = 16, 24, 1000

Within = Literal["all", "mine", "featured", "bin"]


@dataclass(frozen=True)
class Query:
    """All fields must match. Each word of `text` begins a word of the title, text, notes, tags or objects."""

    text: str = ""
    tag: str = ""
    task: str = ""
    shape: str = ""
    author: str = ""
    verdict: Literal["", "success", "failure", "unscored", "none"] = ""
    within: Within = "all"


def _folded(text: str) -> str:
    """Without case, accents, and what a database cannot hold."""
    plain = unicodedata.normalize("NFKD", text.encode(errors="replace").decode().replace("\0", "")).casefold()
    return "".join(c for c in plain if not unicodedata.combining(c))


def _words(text: str) -> list[str]:
    return [word[:_LONGEST_WORD] for word in _WORD.findall(_folded(text))]


def _prefixes(text: str) -> set[str]:
    return {word[:length] for word in set(_words(text)) for length in range(1, len(word) + 1)}


def _term(kind: str, value: str) -> str:
    return f"{kind}:{' '.join(_folded(value).split())}"[:200]


def matches(search: str, text: str) -> bool:
    """The rule of `Query.text`, for what has no index."""
    return bool(words := set(_words(search))) and words <= _prefixes(text)


def terms_of(prompt: PromptRow) -> set[str]:
    _, version, run = Shown.of(prompt)
    things = version.document.get("objects", {})
    shapes = {thing.get("shape") or "picture" for thing in things.values()}
    looks = [things[name].get(kind, "") for name in things for kind in ("shape", "texture")]
    said = [each.get("text", "") for each in (version.document, *version.document.get("turns", ()))]
    text = " ".join([version.title, *said, version.notes, *version.tags, *looks])
    places = ["bin"] if prompt.deleted else ["all", prompt.visibility, *["featured"] * bool(prompt.featured)]
    return {
        *_prefixes(text),
        *(_term("tag", tag) for tag in version.tags),
        *(_term("shape", shape) for shape in shapes),
        *(_term("in", place) for place in places),
        _term("task", prompt.task or ""),
        _term("author", prompt.author_id),
        _term("verdict", run.verdict if run else "none"),
    }


def forget(session: Session, prompt: PromptRow) -> None:
    session.execute(delete(TermRow).where(TermRow.prompt_id == prompt.id))


def term_rows(prompt: PromptRow) -> list[dict[str, object]]:
    stamp = (prompt.created - datetime.min) // timedelta(microseconds=1)
    return [{"term": term, "stamp": stamp, "prompt_id": prompt.id} for term in terms_of(prompt)]


def index(session: Session, prompts: Iterable[PromptRow]) -> None:
    session.flush()
    for prompt in prompts:
        forget(session, prompt)
        session.connection().execute(insert(TermRow), term_rows(prompt))


def is_stale(session: Session) -> bool:
    edition = session.get(SettingRow, "index")
    return not edition or edition.value != _EDITION


def rebuild(session: Session) -> None:
    index(session, session.scalars(select(PromptRow)).all())
    session.merge(SettingRow(name="index", value=_EDITION))


def search(session: Session, user: User, query: Query, limit: int | None, offset: int) -> list[str]:
    """Return the ids of a page of prompts, newest first."""
    terms = set(_words(query.text))
    if len(terms) > _MAX_WORDS:
        raise UserError(f"text: a search may have {_MAX_WORDS} words.")
    if query.text.strip() and not terms:
        return []
    terms |= {
        _term(k, value) for k in ("tag", "task", "shape", "verdict") if (value := getattr(query, k).strip())
    }
    if query.author.strip():
        author = named(session, query.author)
        terms.add(_term("author", author.id if author else ""))
    last = 2**62 if limit is None else offset + limit
    asked = [terms | scope for scope in _scopes(user, query.within)]
    # A prompt has one author, and finding that out from the index would walk all of one author's prompts.
    possible = [each for each in asked if sum(term.startswith("author:") for term in each) < 2]
    found = {row for each in possible for row in _matches(session, each, last)}
    return [prompt for _, prompt in sorted(found, reverse=True)[offset:last]]


def _scopes(user: User, within: Within) -> list[set[str]]:
    own = _term("author", user.id)
    if within == "featured":
        return [{"in:featured"}]
    if within == "mine":
        return [{"in:all", own}]
    if user.role == "owner":
        return [{_term("in", within)}]
    return [{"in:bin", own}] if within == "bin" else [{"in:public"}, *[{"in:all", own}] * bool(user.id)]


def _matches(session: Session, terms: set[str], most: int) -> list[tuple[int, str]]:
    def bound(ordered: Iterable[str]) -> dict[str, Any]:
        return {f"term{place}": term for place, term in enumerate(ordered)}

    counts = session.execute(_counting(len(terms)), bound(terms)).one()
    rarest_first = [term for _, term in sorted(zip(counts, terms, strict=True))]
    return [
        (stamp, key)
        for stamp, key in session.execute(_walking(len(terms)), {**bound(rarest_first), "most": most})
    ]


@cache
def _counting(terms: int) -> Select[Any]:
    some = (
        select(TermRow.stamp).where(TermRow.term == bindparam(f"term{n}")).limit(_COUNTED)
        for n in range(terms)
    )
    return select(*(select(func.count()).select_from(each.subquery()).scalar_subquery() for each in some))


@cache
def _walking(terms: int) -> Select[int, str]:
    """The other terms are scalar subqueries, which no planner turns into a join of whole lists."""
    statement = select(TermRow.stamp, TermRow.prompt_id).where(TermRow.term == bindparam("term0"))
    for place in range(1, terms):
        other = aliased(TermRow)
        same = (
            other.term == bindparam(f"term{place}"),
            other.stamp == TermRow.stamp,
            other.prompt_id == TermRow.prompt_id,
        )
        statement = statement.where(select(other.stamp).where(*same).scalar_subquery().is_not(None))
    return statement.order_by(TermRow.stamp.desc(), TermRow.prompt_id.desc()).limit(bindparam("most"))

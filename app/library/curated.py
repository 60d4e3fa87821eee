"""Keeps the prompts that ship with the studio in every library, as the work of an author of their own."""

import hashlib
import json
from datetime import datetime, timedelta

from sqlalchemy.orm import Session

from . import examples, search
from .access import CURATED
from .collections import fill, new_collection
from .entries import Shown
from .history import Draft, add_version, new_prompt
from .tables import CollectionRow, PromptRow, SettingRow

_LONG_AGO = datetime(2000, 1, 1)
"""Their dates only order them, after all that users make."""


def is_stale(session: Session) -> bool:
    stored = session.get(SettingRow, "curated")
    return not stored or stored.value != examples.fingerprint()


def id_of(*parts: object) -> str:
    """It is the same in every library, and so are the links."""
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:12]


def policy_of(prompt_id: str) -> str:
    """The policy whose run a curated prompt's notes tell of."""
    listed = (example for collection in examples.curated_collections() for example in collection.examples)
    return next((each.policy for each in listed if id_of(each.key) == prompt_id), examples.Example.policy)


def refresh(session: Session) -> None:
    """A changed file becomes a new version, so links and forks keep theirs. The bin stays as it is."""
    prompts: dict[str, PromptRow] = {}
    for place, collection in enumerate(examples.curated_collections()):
        for example in collection.examples:
            prompts[example.key] = _prompt(session, example, len(prompts))
        key = id_of(collection.name)
        row = session.get(CollectionRow, key) or new_collection(session, CURATED, id=key, visibility="public")
        if row.author_id == CURATED:
            row.title, row.notes, row.created = (
                collection.title,
                collection.notes,
                _LONG_AGO - timedelta(seconds=place),
            )
            fill(
                session, row, [Shown(each := prompts[it.key], each.head, None) for it in collection.examples]
            )
    search.index(session, prompts.values())
    session.merge(SettingRow(name="curated", value=examples.fingerprint()))


def _prompt(session: Session, example: examples.Example, place: int) -> PromptRow:
    key = id_of(example.key)
    prompt = session.get(PromptRow, key) or new_prompt(session, CURATED, id=key, visibility="public")
    if prompt.author.id == CURATED:  # and not imported from a later release, and then made the user's own
        prompt.created, prompt.task = _LONG_AGO - timedelta(seconds=place), example.task
        draft = Draft(example.document().model_dump(mode="json"), example.notes, example.tags)
        version = id_of(key, *draft)
        known = next((each for each in prompt.versions if each.id == version), None)
        prompt.head = known or add_version(prompt, draft, len(prompt.versions) or None, version)
    return prompt

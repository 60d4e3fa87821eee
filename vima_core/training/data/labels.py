"""What a plan says of each word and object. These are targets for the losses, and never inputs."""

import re
from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from vima_core.tasks.language.descriptions import ANY_FORM, EXTREMES, FORMS, all_surfaces, surface_of
from vima_core.tasks.language.plan import ACTIONS, MAX_CLAUSES, Clause, Plan, Role
from vima_core.tasks.language.utterance import Mention, Utterance
from vima_core.world.textures import NAMED

IGNORED, NOTHING = -1, -2
"""No label, and the label of a word that describes no object."""
TAG_SIZES = (len(Role), len(ACTIONS), 72, 8)
"""For each clause that a phrase is in: its role, and the clause's action, angle and quantity."""
TURN_SIZES = (2, 72)
"""The direction and the angle of a prompt's only turn."""
ROLE_BITS = 2 * MAX_CLAUSES + 3
WORD = np.dtype(
    [
        ("tags", np.int8, (MAX_CLAUSES, len(TAG_SIZES))),
        ("surface", np.int16),
        ("form", np.int8),
        ("extreme", np.int8),
        ("spin", np.int8, len(TURN_SIZES)),
    ]
)

_FORMS = {form: index for index, form in enumerate(FORMS)}
_TEXTURE_NAME = re.compile(rf"\b({'|'.join(sorted(NAMED, key=len, reverse=True))})\b")
_NO_PART = [Role.NONE, IGNORED, IGNORED, IGNORED]


def unlabelled(count: int) -> np.ndarray:
    return np.frombuffer(b"\xff" * (count * WORD.itemsize), WORD).copy()


def of_template(pieces: Sequence[str | None]) -> np.ndarray:
    """A task's prompt describes objects by the names of textures alone."""
    texts = ["{}" if piece is None else piece for piece in pieces]
    ends, labels = np.cumsum([len(text) for text in texts]), unlabelled(len(pieces))
    labels["surface"], labels["extreme"] = NOTHING, len(EXTREMES)
    for found in _TEXTURE_NAME.finditer("".join(texts)):
        named = (ends > found.start()) & (ends <= found.end())
        labels["surface"][named], labels["form"][named] = (
            all_surfaces()[surface_of(found[0])],
            _FORMS[ANY_FORM],
        )
    return labels


def of_utterance(plan: Plan, utterance: Utterance, pieces: Sequence[str | None]) -> np.ndarray:
    return np.array([_label(plan, each) for each in _mentions(utterance)], WORD)[
        phrase_numbers(utterance, pieces)
    ]


def _mentions(utterance: Utterance) -> list[Mention | None]:
    return list(dict.fromkeys([None, *(piece.mention for piece in utterance.pieces)]))


def phrase_numbers(utterance: Utterance, pieces: Sequence[str | None]) -> np.ndarray:
    """For each token, the phrase that holds its last letter, counted from 1; or 0."""
    mentions = _mentions(utterance)
    edges = _edges([None if piece.picture else piece.text for piece in utterance.pieces])
    owners = np.array([*(mentions.index(piece.mention) for piece in utterance.pieces), 0])
    return np.append(owners[np.searchsorted(edges, _edges(pieces[:-1]))], 0)


def _edges(texts: Sequence[str | None]) -> list[int]:
    return list(accumulate(1 if text is None else len(text) - text.count(" ") for text in texts))


def action_of(clause: Clause) -> int:
    return ACTIONS.index("into" if clause.action == "onto" else clause.action)


def _label(plan: Plan, mention: Mention | None) -> tuple[object, ...]:
    tags = [_NO_PART] * MAX_CLAUSES
    for rank, role in mention.parts if mention else ():
        if role in (Role.NONE, Role.SPARED):
            tags[rank] = [role, *_NO_PART[1:]]
        else:
            clause = plan.clauses[rank]
            quantity = 1 + clause.subject.count if clause.subject.plural else 0
            tags[rank] = [role, action_of(clause), clause.degrees // 5 % 72, quantity]
    way = mention.way if mention else None
    extreme = EXTREMES.index(way.extreme) if way and way.extreme else len(EXTREMES)
    turns = [clause.degrees for clause in plan.clauses if clause.degrees]
    turn = (turns[0] > 0, turns[0] // 5 % 72) if len(turns) == 1 and abs(turns[0]) != 180 else IGNORED
    if not way or way.picture:
        return tags, NOTHING, IGNORED, extreme, turn
    return tags, all_surfaces()[way.surface], _FORMS[way.form], extreme, turn


def roles(plan: Plan, rank: int, name: str) -> int:
    """Bits: the object is moved, and is referred to, by each clause; then its part in the present one."""
    clauses, now = plan.clauses, plan.clauses[rank]
    others = [name in other.names for other in now.others] + [False, False]
    bits = [
        *(index < len(clauses) and name in clauses[index].movers for index in range(MAX_CLAUSES)),
        *(
            index < len(clauses) and any(name in other.names for other in clauses[index].others)
            for index in range(MAX_CLAUSES)
        ),
        name in now.movers,
        *others[:2],
    ]
    return sum(bit << place for place, bit in enumerate(bits))

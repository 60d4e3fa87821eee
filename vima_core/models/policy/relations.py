"""The table of relations: hand-designed features of each pair of tokens, which attention sees.

They compare, and never name, so they hold for objects that training did not show. `PolicyConfig.relations`
chooses among them and those of the grounding. The zones share their limits with the judge's "left of".
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from vima_core.models.perception import features as f
from vima_core.models.policy.pairs import LEVEL, MATCH_EVIDENCE, Pairs, bell, on_lines, same_group, waves
from vima_core.models.policy.tokens import Kind, Tokens

# In metres.
ON, NEAR, NEARBY = 0.025, 0.07, 0.3
LINE_WIDTH = 0.06
CONTACT_SOFTNESS, REACH_SOFTNESS = 0.01, 0.012
NEXT_TO_GAP = 0.05
ZONE_NEAREST, ZONE_FARTHEST = 0.08, 0.22
ZONE_SIN, ZONE_COS = 0.5, 0.87
"""Of a zone's half angle, 30 degrees."""
WORD_REACH = 3
"""In T5 tokens."""

Formula = Callable[[Pairs], Sequence[Tensor]]
RELATIONS: dict[tuple[str, ...], Formula] = {}


def relation(*names: str) -> Callable[[Formula], Formula]:
    """Register a formula that gives these relations, each float (batch, query, key)."""
    return lambda formula: RELATIONS.setdefault(names, formula)


def of_objects(pairs: Pairs, *values: Tensor) -> Sequence[Tensor]:
    return pairs.looks.scatter(torch.stack(values)).unbind()


@relation("same_look", "same_shape", "same_texture", "look_logit", "shape_similarity")
def sameness(pairs: Pairs) -> Sequence[Tensor]:
    """The matcher's probabilities; its logit of one look; and the encoder's own likeness of shape."""
    looks = pairs.looks
    return of_objects(
        pairs, *looks.same, looks.match[:, 0].clamp(-10, 10) / 10, looks.shape_cosine.clamp(min=0) ** 4
    )


@relation("taller", "brighter", "wider", "next_is_taller", "next_is_brighter")
def comparisons(pairs: Pairs) -> Sequence[Tensor]:
    """Among objects of one shape, -1 to 1. The last two hold only from one picture to the next."""
    looks = pairs.looks
    more = looks.same.shape * torch.stack([looks.taller, 8 * looks.tint.mean(0), looks.wider]).tanh()
    return of_objects(pairs, *more, *(_key_is_next(pairs) * more[:2]))


@relation("unmoved", "unmoved_and_level", "moved", "turned_in_place", "next_turn_cos", "next_turn_sin")
def changes(pairs: Pairs) -> Sequence[Tensor]:
    """What became of one look between two pictures or steps. The turn is that to the next one."""
    looks = pairs.looks
    unmoved = looks.same.look * looks.gather(pairs.within(ON))
    return of_objects(
        pairs,
        unmoved,
        unmoved * bell(looks.higher, LEVEL),
        looks.same.look * looks.gather(pairs.placed) - unmoved,
        unmoved * (3 * (looks.fit - looks.fit_unturned)).clamp(max=1),
        *(unmoved * _key_is_next(pairs) * waves(unmoved.device)[:2, looks.best_turn]),
    )


def _key_is_next(pairs: Pairs) -> Tensor:
    return pairs.looks.gather((pairs.groups_later == 1) & pairs.same_side)


@relation("higher_nearby")
def higher_nearby(pairs: Pairs) -> Sequence[Tensor]:
    """1 where the key is at the query's place and 2 cm or more above it, and -1 where it is below."""
    return of_objects(pairs, pairs.looks.gather(pairs.within(NEAR)) * (pairs.looks.higher / 0.02).tanh())


@relation("best_key_by_look", "best_query_by_look", "best_query_by_shape")
def best_matches(pairs: Pairs) -> Sequence[Tensor]:
    """A match's share of the odds in its picture or step. Where none is sure, the best still stands out."""
    odds = pairs.looks.scatter(pairs.looks.match[:, :2].T.clamp(-12, 12).exp())
    return [odds[0] / (odds[0] @ same_group(pairs.keys) + 0.1), *(odds / (pairs.query_groups @ odds + 0.1))]


@relation("on", "near", "nearby_dx", "nearby_dy")
def closeness(pairs: Pairs) -> Sequence[Tensor]:
    nearby = pairs.within(NEARBY)
    return [pairs.within(ON), pairs.within(NEAR), nearby * pairs.dx * 6, nearby * pairs.dy * 6]


@relation("touching")
def touching(pairs: Pairs) -> Sequence[Tensor]:
    """Near 1 where the two footprints meet."""
    overlap = pairs.query_radius + pairs.key_radius - pairs.distance
    return [torch.sigmoid(overlap / CONTACT_SOFTNESS) * pairs.placed]


@relation("in_line_behind", "in_line_in_front", "in_line_left", "in_line_right")
def in_line(pairs: Pairs) -> Sequence[Tensor]:
    """The key lies in the query's column or row, on that side."""
    dx, dy, reach = pairs.dx, pairs.dy, pairs.within(NEARBY) - pairs.within(NEAR)
    column, row = bell(dy, LINE_WIDTH) * reach, bell(dx, LINE_WIDTH) * reach
    return [column * (dx < 0), column * (dx > 0), row * (dy < 0), row * (dy > 0)]


@relation("aligned_across", "aligned_along", "aligned_falling", "aligned_rising")
def aligned(pairs: Pairs) -> Sequence[Tensor]:
    """The key lies on a narrow line through the query: a row, a column or a diagonal."""
    reach = pairs.within(2 * NEARBY) - pairs.within(ON)
    return [reach * each for each in on_lines(pairs.dx, pairs.dy)]


@relation("zone_behind", "zone_in_front", "zone_left", "zone_right")
def zones(pairs: Pairs) -> Sequence[Tensor]:
    """The key lies close by, in a wedge on that side of the query."""
    dx, dy, distance = pairs.dx, pairs.dy, pairs.distance
    close = torch.sigmoid((distance - ZONE_NEAREST) / 0.005) * torch.sigmoid(
        (ZONE_FARTHEST - distance) / 0.008
    )
    return [
        close * torch.sigmoid((ZONE_SIN * along - ZONE_COS * aside.abs()) / 0.006) * pairs.placed
        for along, aside in ((-dx, dy), (dx, dy), (-dy, dx), (dy, dx))
    ]


@relation("next_to", "within_key", "within_query")
def reaches(pairs: Pairs) -> Sequence[Tensor]:
    """The two are close; the query's centre is within the key's radius; and the reverse."""
    own, other = pairs.query_radius, pairs.key_radius
    return [
        torch.sigmoid((reach - pairs.distance) / REACH_SOFTNESS) * pairs.placed
        for reach in (own + other + NEXT_TO_GAP, other, own)
    ]


@relation("dx", "dy")
def offset(pairs: Pairs) -> Sequence[Tensor]:
    """In thirds of a metre."""
    return [3 * pairs.dx * pairs.placed, 3 * pairs.dy * pairs.placed]


@relation("distance", "gap", "bearing_x", "bearing_y")
def bearing(pairs: Pairs) -> Sequence[Tensor]:
    """The distance in thirds of a metre; the gap between the two, up to 0.2 m; and the way to the key."""
    gap = (pairs.distance - pairs.query_radius - pairs.key_radius).clamp(-0.05, 0.2) / 0.1
    ways = (each / (pairs.distance + 0.01) for each in (pairs.dx, pairs.dy))
    return [each * pairs.placed for each in (3 * pairs.distance, gap, *ways)]


@relation("just_above", "just_below")
def storeys(pairs: Pairs) -> Sequence[Tensor]:
    """At one place, the key's underside is level with the query's top; and the reverse."""
    own, other, near = pairs.queries.features, pairs.keys.features, pairs.within(NEAR)
    gaps = other[..., f.BOTTOM].mT - own[..., f.TOP], own[..., f.BOTTOM] - other[..., f.TOP].mT
    return [near * bell(gap, LEVEL / 1.5) for gap in gaps]


@relation("outline_fit")
def outline_fit(pairs: Pairs) -> Sequence[Tensor]:
    return of_objects(pairs, pairs.looks.fit)


@relation("same_object", "same_object_moved")
def identity(pairs: Pairs) -> Sequence[Tensor]:
    """The tracker takes the two for one object; and it is not where it was."""
    seen = (pairs.queries.kind == Kind.SEEN)[..., None] & (pairs.keys.kind == Kind.SEEN)[:, None]
    own = pairs.queries.word[..., None]
    same = (seen & (own == pairs.keys.word[:, None]) & (own > 0)).float()
    return [same, same * (1 - pairs.within(ON))]


@relation("same_group", "next_group", "previous_group", "later_group", "earlier_group")
def group_order(pairs: Pairs) -> Sequence[Tensor]:
    """Where the key's picture or step comes, from the query's."""
    later = pairs.groups_later
    order = [later == 0, later == 1, later == -1, later > 0, later < 0]
    return [(each & pairs.same_side).float() for each in order]


@relation("word_after", "word_before")
def word_order(pairs: Pairs) -> Sequence[Tensor]:
    """The key is a word shortly after, or before, the query in the prompt."""
    is_word = pairs.same_side & (pairs.keys.kind == Kind.WORD)[:, None]
    later = (pairs.keys.word[:, None] - pairs.queries.word[..., None]) * is_word
    close = torch.exp(-later.abs() / WORD_REACH)
    return [close * (later > 0), close * (later < 0)]


class Related(NamedTuple):
    relations: Tensor
    """float (batch, query, key, relation)."""
    same_look: Tensor
    """float (batch, query, key)."""
    pairs: Tensor
    """See `Looks.indices`; likewise `match`."""
    match: Tensor

    @classmethod
    def none(cls, queries: Tokens, keys: Tokens) -> "Related":
        blank = queries.turn.new_zeros(*queries.kind.shape, keys.kind.shape[1])
        return cls(blank[..., None][..., :0], blank, queries.kind.new_zeros(3, 0), blank.new_zeros(0, 3))


class Relations(nn.Module):
    def __init__(self, names: Sequence[str], grounded: Sequence[str]) -> None:
        """Stack these relations in this order. The `grounded` ones are not of the table."""
        super().__init__()
        if unknown := set(names).difference(grounded, *RELATIONS):
            raise ValueError(f"There is no relation {min(unknown)!r}.")
        self._names = names
        self._formulas = {given: formula for given, formula in RELATIONS.items() if set(given) & set(names)}
        self.matcher = nn.Sequential(nn.Linear(MATCH_EVIDENCE, 48), nn.SiLU(), nn.Linear(48, 3))

    def forward(
        self, queries: Tokens, keys: Tokens, ground: Callable[[Pairs], Mapping[str, Tensor]]
    ) -> Related:
        """`ground` gives the relations to the prompt's tokens, which are the first of the keys."""
        pairs = Pairs(queries, keys, self.matcher)
        with torch.no_grad():
            length = keys.kind.shape[1]
            found = {name: F.pad(each, (0, length - each.shape[-1])) for name, each in ground(pairs).items()}
            for given, formula in self._formulas.items():
                found.update(zip(given, formula(pairs), strict=True))
            stacked = (
                torch.stack([found[it] for it in self._names]) if self._names else pairs.same_look[None][:0]
            )
            relations = stacked.permute(1, 2, 3, 0)
            return Related(relations, pairs.same_look, pairs.looks.indices, pairs.looks.match)

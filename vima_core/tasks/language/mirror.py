"""A plan as it reads in a mirror. Training shows each episode in four, for the price of one."""

from dataclasses import replace

from vima_core.tasks.language.plan import Plan

ACROSS, ALONG = 1, 2
"""The bits of a mirror: one exchanges left and right, the other back and front."""
_OPPOSITES = {
    ACROSS: {"left": "right", "left_of": "right_of"},
    ALONG: {"back": "front", "behind": "in_front_of"},
}


def mirrored_words(text: str, mirror: int) -> str:
    pairs = [pair for bit, words in _OPPOSITES.items() if mirror & bit for pair in words.items()]
    swaps = dict(pairs) | {second: first for first, second in pairs}
    return " ".join(swaps.get(word, word) for word in text.split())


def mirrored_action(action: str, mirror: int) -> str:
    return action if action == "back" else mirrored_words(action, mirror)


def mirrored(plan: Plan, mirror: int) -> Plan:
    """Its references still hold the table's own extremes, which the speaker mirrors as it says them."""
    reverses = mirror in (ACROSS, ALONG)
    clauses = tuple(
        replace(
            each,
            action=mirrored_action(each.action, mirror),
            degrees=-each.degrees if reverses else each.degrees,
        )
        for each in plan.clauses
    )
    # A listed sentence says "left" or "clockwise" in its own words.
    handed = plan.meaning != "corner" and any(
        (old.action, old.degrees) != (new.action, new.degrees)
        for old, new in zip(plan.clauses, clauses, strict=True)
    )
    listed = not handed and not (mirror & ACROSS and plan.meaning in ("leftmost", "rightmost"))
    return replace(plan, clauses=clauses, meaning=plan.meaning if listed else None, mirror=mirror)

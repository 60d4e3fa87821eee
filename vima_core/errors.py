"""The errors that are meant to be read by users."""

from collections.abc import Iterable
from difflib import get_close_matches


class UserError(Exception):
    """Something that the user can mend. Fronts show the message and no traceback."""


class PromptError(UserError):
    def __init__(self, field: str, problem: str, fix: str) -> None:
        super().__init__(f"{field + ': ' if field else ''}{problem}. {fix}".strip())


def suggest(value: str, choices: Iterable[str]) -> str:
    """Return the fix for a wrong name: the nearest choice, or else the choices."""
    by_folded = {choice.casefold(): choice for choice in choices}
    if near := get_close_matches(value.casefold(), by_folded, n=1):
        return f"Did you mean {by_folded[near[0]]!r}?"
    names = list(by_folded.values())
    if not names:
        return "There is none to choose from."
    return f"Choose from: {', '.join(names[:12])}{', …' if len(names) > 12 else '.'}"

"""The errors that are meant to be read by users."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches


class UserError(Exception):
    """Something that the user can mend. Fronts show the message and no traceback."""


class PromptError(UserError):
    def __init__(self, field: str, problem: str, fix: str) -> None:
        super().__init__(f"{field + ': ' if field else ''}{problem}. {fix}".strip())
        self.field, self.problem, self.fix = field, problem, fix

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.field, self.problem, self.fix)

    @classmethod
    def not_allowed(cls, field: str, value: str, reason: str) -> "PromptError":
        """The `reason` is in Pydantic's words."""
        fix = re.sub(r"^(Input|String|Dictionary|List|Tuple) ", "It ", reason).removeprefix("Value error, ")
        return cls(field, f"{value} is not allowed", f"{fix.replace(' after validation', '')}.")

    @property
    def plain(self) -> str:
        """For a form, which has no paths and no lines."""
        subject = f"“{self.field.rpartition('.')[2]}” " * bool(
            re.match("(is|has|needs|names|lists|asks|cannot) ", self.problem)
        )
        return re.sub(r" ?\(line \d+\)$", "", f"{subject}{self.problem}. {self.fix}").strip()

    def on_line(self, lines: Mapping[str, int]) -> "PromptError":
        """Add the line of the field, or of the nearest one that holds it."""
        field = self.field.casefold()
        while field and field not in lines:
            field = field.rpartition(".")[0]
        return (
            PromptError(self.field, self.problem, f"{self.fix} (line {lines[field]})".strip())
            if field
            else self
        )


def suggest(value: str, choices: Iterable[str]) -> str:
    """Return the fix for a wrong name: the nearest choice, or else the choices."""
    by_folded = {choice.casefold(): choice for choice in choices}
    if near := get_close_matches(value[:200].casefold(), by_folded, n=1):
        return f"Did you mean {by_folded[near[0]]!r}?"
    names = list(by_folded.values())
    if not names:
        return "There is none to choose from."
    return f"Choose from: {', '.join(names[:12])}{', …' if len(names) > 12 else '.'}"


@contextmanager
def about(subject: object) -> Iterator[None]:
    """Say which of several files or prompts an error is about."""
    try:
        yield
    except UserError as error:
        raise UserError(f"{subject}: {error}") from error

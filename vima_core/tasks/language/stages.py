"""The stages of the reader's examples. One that has been trained on stays as it is."""

from typing import NamedTuple


class Stage(NamedTuple):
    kinds: str = "all"
    """The odds of the grammar's kinds of prompt; see `prompts.draw_plan`."""
    patterns: tuple[str, ...] = ()
    """Further files of the grammar."""
    tries: int = 1
    """People mostly type little, so a prompt may be the shortest of up to so many wordings."""
    plain: float = 0.0
    """How often a simple plan is then said with no ornament."""
    elliptic: float = 0.35
    """How often a clause leaves out what it shares with the last."""
    from_grammar: int = 36
    """Prompts to a table; likewise `annotated`."""
    annotated: int = 0
    batches: int = 0
    """Of the annotated prompts."""
    newest: int = 0
    """How many times more the last of those batches counts."""
    crowded: float = 0.0
    """See `any_table`."""


_BOTH = ("everyday-1", "everyday-2")
_ANNOTATED = Stage("beside annotated", _BOTH, tries=2, from_grammar=18, annotated=27, batches=1)
STAGES = (
    Stage(),
    Stage("everyday", _BOTH[:1], tries=3),
    Stage("terse", _BOTH, tries=5, plain=0.7, elliptic=0.6),
    _ANNOTATED,
    _ANNOTATED._replace(batches=2),
    _ANNOTATED._replace(kinds="with spelling", from_grammar=20, annotated=40, batches=3),
    _ANNOTATED._replace(kinds="with likes", tries=4, from_grammar=30, annotated=36, batches=3),
    _ANNOTATED._replace(kinds="with steps", from_grammar=26, annotated=40, batches=4, newest=2, crowded=0.3),
)

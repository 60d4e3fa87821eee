"""Splits text into words, to tell users which of theirs a checkpoint was never trained on."""

import re


def words_in(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())

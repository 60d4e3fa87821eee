"""Splits a prompt into T5's tokens, with a plain noun where each picture goes."""

from collections.abc import Sequence

from tokenizers import Regex, Tokenizer, normalizers

from vima_core.models.hub import fetch

Wording = tuple[str | None, ...]
"""Runs of words, and None for each picture."""
_QUOTES = {"[\u2018\u2019\u201a]": "'", "[\u201c\u201d\u201e]": '"'}
_PICTURE = "▁thing"
"""T5's numbered sentinels would let the policy learn roles by counting pictures."""


class PromptTokenizer:
    """T5's tokenizer, blind to the curl of quotes and, unless `cased`, to letter case."""

    def __init__(self, model: str, cased: bool = False) -> None:
        self._tokenizer = Tokenizer.from_file(str(fetch(model, ["tokenizer.json"]) / "tokenizer.json"))
        steps = [normalizers.Replace(Regex(curly), plain) for curly, plain in _QUOTES.items()]
        self._tokenizer.normalizer = normalizers.Sequence(
            [*steps, *[normalizers.Lowercase()] * (not cased), self._tokenizer.normalizer]
        )
        self._tokenizer.encode_special_tokens = True
        self._picture, self._end = (self._tokenizer.token_to_id(it) or 0 for it in (_PICTURE, "</s>"))

    def rare_words(self) -> list[str]:
        """Whole words of T5's vocabulary, less the commonest."""
        ranked = sorted(self._tokenizer.get_vocab().items(), key=lambda item: item[1])[2500:]
        return [word for piece, _ in ranked if (word := piece.removeprefix("▁")) != piece and _is_plain(word)]

    def tokenize(self, wording: Wording) -> tuple[list[int], list[str | None]]:
        ids: list[int] = []
        pieces: list[str | None] = []
        for run in wording:
            if run is None:
                ids.append(self._picture)
                pieces.append(None)
            elif run.strip():
                encoding = self._tokenizer.encode(run, add_special_tokens=False)
                ids += encoding.ids
                pieces += _split(run, [end for _, end in encoding.offsets])
        return [*ids, self._end], [*pieces, ""]


def _is_plain(word: str) -> bool:
    return len(word) > 3 and word.isascii() and word.isalpha() and word.islower()


def _split(run: str, ends: Sequence[int]) -> list[str]:
    edges = [0, *ends[:-1], len(run)]
    return [run[edges[index] : edges[index + 1]] for index in range(len(ends))]

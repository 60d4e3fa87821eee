"""Compares T5 variants at equal training, on the validation wordings. It needs no pictures and no physics.

Each learns, through an adapter, to tag every phrase with its clause, role, action, angle and quantity.
A prompt is right if all of its phrases are.
"""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import fmean

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from vima_core.models.device import use_one_thread
from vima_core.models.policy.text_encoder import TextEncoder
from vima_core.models.policy_config import STUDIO
from vima_core.tasks.language import suite
from vima_core.tasks.language.plan import Plan, Role
from vima_core.tasks.language.utterance import Utterance
from vima_core.training.auxiliary_losses import AuxiliaryLosses
from vima_core.training.data import labels
from vima_core.training.data.mixes import free_wording_group
from vima_core.training.loop import Losses, fit
from vima_core.utils.seeds import Stream

Said = tuple[Plan, Utterance]

_WIDTH, _BATCH = 128, 32


class Tagger(nn.Module):
    def __init__(self, model: str) -> None:
        super().__init__()
        self.words = TextEncoder(model)
        self.adapter, self.auxiliary = self.words.add_lora(STUDIO.lora_rank), AuxiliaryLosses(_WIDTH)
        width = len(self.adapter.picture)
        self.narrow = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, _WIDTH))

    def forward(self, prompts: list[Said]) -> tuple[Tensor, Tensor]:
        self.words.t5.train(self.training)
        rows = []
        for plan, utterance in prompts:
            tokens, pieces = self.words.tokenizer.tokenize(utterance.wording)
            labelled = labels.of_utterance(plan, utterance, pieces)["tags"]
            rows.append((tokens, [piece is None for piece in pieces], labelled.astype(np.int64)))
        ids, pictures, tags = (
            pad_sequence([torch.tensor(row) for row in column], batch_first=True, padding_value=padding)
            for column, padding in zip(zip(*rows, strict=True), (0, 0, labels.IGNORED), strict=True)
        )
        return self.narrow(self.words.encode(ids, pictures)), tags

    @torch.no_grad()
    def reads(self, prompt: Said) -> bool:
        """Phrases that play no part may be tagged as spared, and the other way round."""
        states, tags = self([prompt])
        logits = (
            self.auxiliary.tags(states).unflatten(-1, (tags.shape[-2], -1)).split(labels.TAG_SIZES, dim=-1)
        )
        found = torch.stack([each.argmax(-1) for each in logits], -1)
        for each in (found, tags):
            each[..., 0] *= each[..., 0] != Role.SPARED
        pieces = self.words.tokenizer.tokenize(prompt[1].wording)[1]
        in_phrase = torch.from_numpy(labels.phrase_numbers(prompt[1], pieces))
        right = ((found == tags) | (tags == labels.IGNORED)).flatten(2).all(-1)[0].float()
        return all(right[in_phrase == number].mean() > 0.5 for number in in_phrase.unique() if number)


def training_batches(steps: int) -> list[list[Said]]:
    rng, said = Stream.DEMONSTRATIONS.rng(99), list[Said]()
    while len(said) < steps * _BATCH:
        said += [each for episode in free_wording_group(rng, ()) for each in episode.wordings]
    said.sort(key=lambda each: sum(len(run or "1234") for run in each[1].wording) * rng.uniform(0.8, 1.25))
    return [said[start * _BATCH :][:_BATCH] for start in rng.permutation(steps)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="+", help="such as google-t5/t5-small")
    parser.add_argument("--steps", type=int, default=1000)
    options = parser.parse_args()
    use_one_thread()
    batches = training_batches(options.steps)
    asked = {
        kind: [
            suite.questions(Stream.WORDING_SUITE.rng(99, i), kind, i, "validation")[0][1:] for i in range(120)
        ]
        for kind in suite.NINE_KINDS[:6]
    }
    for model in options.models:
        torch.manual_seed(0)
        tagger = Tagger(model)

        def losses_at(step: int, tagger: Tagger = tagger) -> Losses:
            states, tags = tagger(batches[step])
            return {"tags": tagger.auxiliary.on_words(states, {"tags": tags})["tags"] / _BATCH}

        with tempfile.TemporaryDirectory() as folder:
            fit(tagger, losses_at, options.steps, 2e-3, Path(folder) / "tagger.pt")
        scores = {kind: fmean(map(tagger.reads, prompts)) for kind, prompts in asked.items()}
        merged, began = TextEncoder(model), time.process_time()
        for _, utterance in asked["order"]:
            merged.read(utterance.wording)
        milliseconds = 1000 * (time.process_time() - began) / len(asked["order"])
        parameters = sum(each.numel() for each in merged.t5.parameters()) / 1e6
        by_kind = ", ".join(f"{kind} {score:.1%}" for kind, score in scores.items())
        print(f"{model}: {fmean(scores.values()):.1%} ({by_kind}); {parameters:.0f}M, {milliseconds:.0f} ms")


if __name__ == "__main__":
    main()

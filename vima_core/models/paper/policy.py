"""Runs the paper's policy behind the interface of ours.

It takes only masks and pixels from a `Sight`. The tokens of a sight serve to show people which
object it attended to and picked.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from vima_core.errors import UserError
from vima_core.models.checkpoint import DEFAULT_POLICY, PAPER_T5, Checkpoint, locate, sha256_of
from vima_core.models.device import device
from vima_core.models.inference import optimised
from vima_core.models.interface import ContextFullError
from vima_core.models.learned import LearnedDecision, LearnedPolicy, Seen
from vima_core.models.paper import poses
from vima_core.models.paper.crops import Objects, objects_in
from vima_core.models.paper.loading import load_published
from vima_core.models.paper.network import Pair
from vima_core.models.perception import features as f
from vima_core.models.perception.pipeline import Perception, Sight
from vima_core.models.tokenizer import PromptTokenizer
from vima_core.utils.arrays import Floats
from vima_core.world.workspace import VIEWS, Action, Tool

_NEAR = 0.04
_SIDES = (1, 0)
"""The paper takes the front view first."""


class PaperPolicy(LearnedPolicy):
    stops = False

    def __init__(self, path: Path) -> None:
        self.network = optimised(load_published(path))
        super().__init__(sha256_of(path), Perception.load(Checkpoint(locate(DEFAULT_POLICY))))
        self._tokenizer = PromptTokenizer(PAPER_T5, cased=True)

    @torch.inference_mode()
    def read(self, prompt: Sequence[str | Seen]) -> None:
        self._looks = dict[bytes, Tensor]()
        ids, self.pieces = self._tokenizer.tokenize(
            tuple(it if isinstance(it, str) else None for it in prompt)
        )
        self.pictures = [part.sight for part in prompt if isinstance(part, Seen)]
        self._prompt, self._prompt_keys = self._encode(ids)
        self._past: list[Pair] = []
        self._past_keys: list[int] = []
        self._key_count = self._known = 0
        self._bins: poses.Bins | None = None
        self.logits: dict[str, list[Tensor]] = {}
        """Those of the last decision."""

    def follow(self, action: Action) -> None:
        if not self._bins or poses.action_of(poses.poses_of(self._bins)).rounded() != action.rounded():
            self._bins = poses.bins_of(action.poses())

    @torch.inference_mode()
    def decide(self, sight: Sight, tool: Tool, pick: int | None = None) -> LearnedDecision:
        """Its heads are independent, so a `pick` changes nothing."""
        network, found = self.network, _objects(sight)
        keys = [self._key_count + key for key in _keys(sight, found, first=1)]
        # The last slot of the top view decides. It is a blank if an object is known to be out of sight.
        self._known = max(self._known, sight.numbered, 1)
        if len(found[-1].numbers) < self._known:
            found[-1] = found[-1].padded()
        seen = torch.cat(self._tokens([found])[0])
        tokens = network.with_tool(
            torch.cat([seen, network.tools.weight[int(tool == "spatula")].expand(len(seen), 2)], 1)
        )
        now = slice(self._key_count + 1, self._key_count + 1 + len(sight.labels))
        self._key_count = now.stop + 2 * bool(self._bins)
        if self._bins:
            shares = {name: _tensor(each) for name, each in poses.shares_of(self._bins).items()}
            tokens, keys = torch.cat([network.action_token(shares)[None], tokens]), [now.stop, *keys]
        if len(self._past_keys) + len(keys) > network.config.positions:
            raise ContextFullError(
                f"The paper's policy remembers {network.config.positions} tokens, and no more."
            )
        self._past_keys += keys
        self.logits, self._past, attention = network.decode(tokens, len(keys), self._prompt, self._past)

        on_prompt, on_history = (torch.stack(side).cpu().numpy() for side in zip(*attention, strict=True))
        on_prompt = _gathered(
            on_prompt, self._prompt_keys, len(self.pieces) + sum(len(it.labels) for it in self.pictures)
        )
        on_history = _gathered(on_history, self._past_keys, self._key_count)
        return self._decision(_as_shown(sight, found), (on_prompt, on_history, on_history[..., now]))

    def _decision(self, sight: Sight, attention: tuple[Floats, Floats, Floats]) -> LearnedDecision:
        chances = {
            name: [each.softmax(0).cpu().numpy() for each in heads] for name, heads in self.logits.items()
        }
        self._bins = {name: np.array([each.argmax() for each in heads]) for name, heads in chances.items()}
        action = poses.action_of(chosen := poses.poses_of(self._bins))
        pick, place = (poses.grid_of(chances[f"pose{end}_position"]) for end in (0, 1))
        return LearnedDecision(
            action,
            pick.near(action.pose0, _NEAR) * place.near(action.pose1, _NEAR),
            0.0,
            sight,
            *attention,
            picks=np.array([pick.near(tuple(at), _NEAR) for at in sight.tokens[:, f.AT]]),
            place=place,
            target=action.pose1,
            turns=poses.turns_of(chances["pose1_rotation"], chosen),
            pick=pick,
            poses=chosen,
        )

    def _tokens(self, pictures: list[list[Objects]]) -> list[list[Tensor]]:
        """By picture and view. What has not moved looks the same, and goes through the ViT only once."""
        crops = {crop.tobytes(): crop for views in pictures for each in views for crop in each.crops}
        if new := [key for key in crops if key not in self._looks]:
            self._looks |= zip(
                new, self.network.vit(_tensor(np.stack([crops[key] for key in new]))), strict=True
            )

        def of(side: int, objects: Objects) -> Tensor:
            if not len(objects.crops):
                return torch.zeros(0, self.network.config.width, device=device())
            looks = torch.stack([self._looks[crop.tobytes()] for crop in objects.crops])
            return self.network.object_tokens(VIEWS[side], looks, _tensor(objects.boxes))

        return [[*map(of, _SIDES, views)] for views in pictures]

    def _encode(self, ids: list[int]) -> tuple[list[Pair], list[int]]:
        """Every picture is padded, view by view, to the most objects that any has there."""
        network, found = self.network, [*map(_objects, self.pictures)]
        slots = [max((len(views[place].numbers) for views in found), default=0) for place in range(2)]
        length = len(ids) + len(found) * (sum(slots) - 1)
        if length > network.config.prompt_positions:
            raise UserError(
                f"The paper's policy reads {network.config.prompt_positions} tokens, and this prompt has "
                f"{length}. Shorten it, or use fewer frames."
            )
        if max(ids) >= network.config.words:
            raise UserError("This checkpoint lacks a part of T5's vocabulary.")
        pictures = zip(self.pictures, found, self._tokens(found), strict=True)
        rows, real, keys, first = list[Tensor](), list[bool](), list[int](), len(ids)
        for place, (word, piece) in enumerate(zip(ids, self.pieces, strict=True)):
            if piece is not None:
                rows, real, keys = [*rows, network.words.weight[word, None]], [*real, True], [*keys, place]
                continue
            sight, views, tokens = next(pictures)
            for own, most in zip(tokens, slots, strict=True):
                rows += [network.as_word(own), own.new_zeros(most - len(own), network.config.t5.d_model)]
                real += [slot < len(own) for slot in range(most)]
            keys += _keys(sight, views, first, otherwise=place)
            first += len(sight.labels)
        return network.read_prompt(torch.cat(rows), torch.tensor(real, device=device())), keys


def _tensor(array: np.ndarray) -> Tensor:
    return torch.from_numpy(array).to(device())


def _objects(sight: Sight) -> list[Objects]:
    return [objects_in(sight.rgb[side], sight.detections[side]) for side in _SIDES]


def _keys(sight: Sight, found: list[Objects], first: int, otherwise: int = 0) -> list[int]:
    """For each of the paper's tokens, the key of `LearnedDecision` that its attention is shown on."""
    return [
        first + int(np.argmax(own)) if (own := sight.labels[:, side] == number).any() else otherwise
        for side, objects in zip(_SIDES, found, strict=True)
        for number in objects.numbers
    ]


def _gathered(weights: Floats, keys: list[int], count: int) -> Floats:
    """Sum each object's two views, and add the axis of the one query."""
    return (weights @ np.eye(count, dtype=np.float32)[keys])[:, :, None]


def _as_shown(sight: Sight, found: list[Objects]) -> Sight:
    """With the crops that this policy got, scaled as `crops.cut` scales ours."""
    cut = {
        (side, n): crop
        for side, it in zip(_SIDES, found, strict=True)
        for n, crop in zip(it.numbers, it.crops, strict=False)
    }
    crops = np.ones_like(sight.crops)
    for crop, (top, front) in zip(crops, sight.labels.tolist(), strict=True):
        crop[..., :3] = cut[(0, top) if top else (1, front)] / 255 * 4 - 2
    return replace(sight, crops=crops)

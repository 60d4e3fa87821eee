"""The reader: all that lies between T5's vectors and a plan whose phrases have their objects."""

from torch import Tensor, nn

from vima_core.models.planner.config import ReaderConfig
from vima_core.models.planner.plan_decoder import PlanDecoder, Words, pooled
from vima_core.models.planner.resolver import Resolver


class Reader(nn.Module):
    def __init__(self, config: ReaderConfig) -> None:
        super().__init__()
        self.config, self.decoder, self.resolver = config, PlanDecoder(config), Resolver(config)

    def describe(self, words: Words, rows: Tensor, heads: Tensor, spans: Tensor) -> Tensor:
        """What surface and form each phrase asks for, as packed `Phrases`."""
        return self.resolver.naming.of_words(words.vectors[rows, heads] + pooled(words.vectors, rows, spans))

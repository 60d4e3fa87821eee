"""Random streams. Each purpose has its own, so that no evaluation episode is ever trained on."""

from enum import IntEnum

from numpy.random import Generator, SeedSequence, default_rng


class Stream(IntEnum):
    EVALUATION = 1
    EXAMPLES = 2
    DETECTOR = 3
    ENCODER = 4
    DEMONSTRATIONS = 5
    POLICY = 6
    WORDING_SUITE = 7
    EXPERIMENTS = 8
    STICKERS = 9
    MASKRCNN = 10
    FAMILIES = 11
    DATASETS = 20
    FOLLOW_UPS = 30
    LESSONS = 31
    PERTURBATIONS = 32

    def rng(self, *indices: int) -> Generator:
        return default_rng(SeedSequence(indices, spawn_key=(self.value,)))

"""The Python API: the use cases that the page, the HTTP API and the command line share."""

from vima_core.runs.record import WhatIf

from ..library.experiment_record import Episodes
from .results import Experiment, Result
from .use_cases import HeldRun, Studio

__all__ = ["Episodes", "Experiment", "HeldRun", "Result", "Studio", "WhatIf"]

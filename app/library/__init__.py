"""The prompt library: rows in a database, and media in files named by their content."""

from .access import OWNER, VISITOR, Standing, User
from .collections import Collection
from .entries import Entry
from .experiments import Experiment
from .search import Query
from .store import Library

__all__ = ["OWNER", "VISITOR", "Collection", "Entry", "Experiment", "Library", "Query", "Standing", "User"]

"""The HTTP API, for users' programs and for the page."""

from . import accounts, authoring, collections, exchange, experiments, links, prompts, runs

ROUTERS = [
    each.router for each in (runs, authoring, experiments, prompts, collections, exchange, links, accounts)
]

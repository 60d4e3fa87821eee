"""The HTTP API, for users' programs and for the page."""

from . import accounts, authoring, collections, exchange, experiments, links, prompts, runs, teachings

ROUTERS = [
    each.router
    for each in (runs, authoring, experiments, teachings, prompts, collections, exchange, links, accounts)
]

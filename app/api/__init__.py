"""The HTTP API, for users' programs and for the page."""

from . import authoring, collections, exchange, experiments, links, people, prompts, runs

ROUTERS = [
    each.router for each in (runs, authoring, experiments, prompts, collections, exchange, links, people)
]

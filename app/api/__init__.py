"""The HTTP API, for users' programs and for the page."""

from fastapi import APIRouter

from ..service import Service
from .authoring import authoring_routes
from .experiments import experiment_routes
from .library import library_routes
from .runs import run_routes


def api_routes(service: Service) -> APIRouter:
    router = APIRouter()
    for routes in (run_routes, authoring_routes, experiment_routes, library_routes):
        router.include_router(routes(service))
    return router

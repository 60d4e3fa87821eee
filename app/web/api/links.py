"""The permanent links that people hand out. They load no model."""

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from ...share_pages import link_page, presentation
from ...share_pages.card import card
from ..auth import Caller
from ..routing import ThreadedRoute
from .exchange import check_offline_size

router = APIRouter(tags=["links"], route_class=ThreadedRoute)


def _site(caller: Caller) -> str:
    return caller.service.options.public_url or str(caller.request.base_url).rstrip("/")


@router.get("/p/{ref}", response_class=HTMLResponse)
def link(caller: Caller, ref: str) -> str:
    """Replays a prompt, a version or a run, and offers to run it again and to fork it."""
    return link_page(caller.studio.library, ref, _site(caller))


@router.get("/p/{ref}/card.jpg", response_class=Response)
def preview(caller: Caller, ref: str) -> Response:
    """The picture that chat programs show for the link."""
    return Response(card(caller.studio.library.entry(ref)), media_type="image/jpeg")


@router.get("/e/{experiment}", response_class=RedirectResponse)
def show_experiment(caller: Caller, experiment: str) -> str:
    """Opens a kept experiment in the page."""
    return f"/?tab=experiments&experiment={caller.studio.library.experiments.get(experiment).id}"


@router.get("/c/{collection}", response_class=HTMLResponse)
def present(caller: Caller, collection: str, offline: bool = False) -> str:
    """Steps through a collection. An `offline` page holds its runs and videos."""
    library = (caller.working() if offline else caller.studio).library
    found = library.collections.get(collection)
    if offline:
        check_offline_size(library, found)
    if found.curated:
        caller.service.previews.request()
    return presentation(library, found, offline, _site(caller))

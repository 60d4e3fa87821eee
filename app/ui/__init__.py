"""The studio's page: its Gradio layout, and the scripts and styles of its panels."""

import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gradio as gr
from fastapi import FastAPI, Response
from fastapi.staticfiles import StaticFiles

from .blocks import build_blocks

_STATIC = Path(__file__).with_name("static")
_LINKS = {".css": "stylesheet", ".js": "modulepreload"}


class _Assets(StaticFiles):
    """Their address changes with their content, so browsers may keep them for good."""

    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers["Cache-Control"] = "max-age=31536000, immutable"
        return response


def mount_page(app: FastAPI, run: Callable[..., object]) -> None:
    """Gradio answers every path that is left, so this comes after all other routes."""
    # The widgets' styles come first, so that a panel's own win.
    files = sorted(_STATIC.rglob("*.*"), key=lambda path: (path.parent.name != "widgets", path))
    assets = f"/page/{zlib.crc32(b''.join(path.read_bytes() for path in files)):x}"
    app.mount(assets, _Assets(directory=_STATIC))
    links = (
        f'<link rel="{_LINKS[path.suffix]}" href="{assets}/{path.relative_to(_STATIC).as_posix()}">'
        for path in files
        if path.suffix in _LINKS
    )
    gr.mount_gradio_app(
        app,
        build_blocks(assets, run),
        path="/",
        head="".join(links),
        theme=gr.themes.Default(font=[gr.themes.Font("IBM Plex Sans"), "system-ui", "sans-serif"]),
        favicon_path=str(_STATIC / "masthead" / "logo.svg"),
        footer_links=[],
        max_file_size=1,  # uploads go to the API, and never through Gradio
        run_history=False,
        show_error=False,
        enable_monitoring=False,
        ssr_mode=False,
    )

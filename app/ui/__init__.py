"""The studio's page: its Gradio layout, and the scripts and styles of its panels."""

import zlib
from pathlib import Path

import gradio as gr
from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from .blocks import build_blocks

_STATIC = Path(__file__).with_name("static")


def _edition() -> str:
    return f"{zlib.crc32(b''.join(path.read_bytes() for path in sorted(_STATIC.glob('*.*')))):x}"


def mount_page(app: FastAPI) -> None:
    """Gradio answers every path that is left, so this comes after all other routes."""
    assets = f"/page/{_edition()}"  # no browser keeps an old script after an upgrade
    app.mount(assets, StaticFiles(directory=_STATIC))
    gr.mount_gradio_app(
        app,
        build_blocks(assets),
        path="/",
        head="".join(
            f'<link rel="stylesheet" href="{assets}/{css.name}">' for css in sorted(_STATIC.glob("*.css"))
        ),
        theme=gr.themes.Default(font=[gr.themes.LocalFont("IBM Plex Sans"), "system-ui", "sans-serif"]),
        favicon_path=str(_STATIC / "logo.svg"),
        footer_links=[],
        max_file_size=1,  # uploads go to the API, and never through Gradio
        run_history=False,
        show_error=False,
        enable_monitoring=False,
        ssr_mode=False,
    )

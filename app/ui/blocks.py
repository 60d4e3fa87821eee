"""The page's layout."""

from collections.abc import Callable

import gradio as gr
from gradio.events import api

_MAX_WAITING = 64


def build_blocks(assets: str, run: Callable[..., object]) -> gr.Blocks:
    """`run` is for `gradio_client`. The page itself uses our own API."""

    def panel(name: str) -> gr.HTML:
        """`main.js` draws the panel. Its template stays constant, so users' text never meets Gradio's."""
        # Safari hands out a module too early if it is imported again while it still waits for the server.
        page = f"(window.vimaPage ??= import('{assets}/main.js'))"
        return gr.HTML(
            html_template="",
            js_on_load=f"{page}.then(page => page.mount('{name}', element))",
            apply_default_css=False,
            elem_classes=f"{name}-panel",
            min_width=0,
        )

    with (
        gr.Blocks(title="VIMA Studio", fill_width=True, analytics_enabled=False) as blocks,
        gr.Column(elem_id="vima"),
    ):
        panel("masthead")
        with gr.Column(elem_classes="workbench"):
            for name in ("guide", "composer", "table", "player", "inspector"):
                panel(name)
        for name in ("experiments", "compare", "library"):
            panel(name)
        api(run, api_name="run", concurrency_limit=None)  # the workers have a queue of their own
    return blocks.queue(max_size=_MAX_WAITING, api_open=False)

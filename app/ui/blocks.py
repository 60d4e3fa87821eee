"""The page's layout, and the stream that carries a run to it."""

from collections.abc import Iterator
from contextlib import closing
from typing import Any

import gradio as gr

from vima_core.errors import UserError
from vima_core.workspace import mask_source

from ..jobs import Update
from ..service import Service
from ..workers import WorkerError
from .views import Draft, held_run

_MOST_WAITING = 64


def build_blocks(service: Service, assets: str) -> gr.Blocks:
    def call(script: str, function: str) -> str:
        return f"import('{assets}/{script}.js').then(module => module.{function})"

    def panel(script: str, **props: Any) -> gr.HTML:
        """A script builds the panel. Its template stays constant, so users' text never meets Gradio's."""
        return gr.HTML(
            html_template="",
            js_on_load=call(script, "mount({element, props, trigger, watch})"),
            apply_default_css=False,
            elem_classes=f"{script}-panel",
            min_width=0,
            **props,
        )

    def stream(request: dict[str, Any]) -> Iterator[dict[str, Any]]:
        for number, message in enumerate(_messages(service, request)):
            yield {"run": request["run"], "number": number, **message}

    with (
        gr.Blocks(title="VIMA Studio", fill_width=True, analytics_enabled=False) as blocks,
        gr.Column(elem_id="vima"),
    ):
        panel("masthead", policies=list(service.policies), policy=service.default_policy)
        with gr.Tabs() as tabs:
            with gr.Tab("Studio", id="studio"), gr.Column(elem_classes="workbench"):
                composer = panel("composer")
                panel("table")
                player = panel("player")
                panel("inspector")
            with gr.Tab("Library", id="library"):
                library = panel("library")

        quiet: dict[str, Any] = {"show_progress": "hidden", "api_visibility": "private"}
        running = composer.submit(
            stream,
            composer,
            player,
            trigger_mode="multiple",
            concurrency_limit=service.workers.count,
            **quiet,
        )
        running.failure(None, js=f"() => {call('run', 'loseConnection()')}", **quiet)
        composer.stop(None, cancels=[running], **quiet)
        library.select(lambda: gr.Tabs(selected="studio"), None, tabs, queue=False, **quiet)
    return blocks.queue(max_size=_MOST_WAITING)


def _messages(service: Service, request: dict[str, Any]) -> Iterator[dict[str, Any]]:
    try:
        document, masks = Draft.model_validate(request["draft"]).document(), mask_source(request["masks"])
        with closing(service.studio.watch(document, service.policy(request["policy"]), masks)) as events:
            for event in events:
                if isinstance(event, Update):
                    yield {"update": event.model_dump(mode="json")}
                else:
                    yield {"finished": held_run(event.token, event.record).model_dump(mode="json")}
    except (UserError, WorkerError) as error:
        yield {"error": str(error)}

"""The page's layout, and the stream that carries a run to it."""

from collections.abc import Iterator
from contextlib import closing
from typing import Any

import gradio as gr

from vima_core.errors import UserError
from vima_core.prompt.reading import load_document

from ..jobs import Update
from ..service import Service, video_url
from ..workers import WorkerError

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
        with gr.Tabs():
            with gr.Tab("Studio"), gr.Column(elem_classes="workbench"):
                composer = panel("composer")
                panel("table")
                player = panel("player")
                panel("inspector")
            for name in ("Experiments", "Compare", "Library"):
                with gr.Tab(name):
                    panel(name.lower(), policies=list(service.policies))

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
    return blocks.queue(max_size=_MOST_WAITING)


def _messages(service: Service, request: dict[str, Any]) -> Iterator[dict[str, Any]]:
    try:
        document, masks = load_document(request["prompt"].encode(errors="replace"), True), request["masks"]
        with closing(service.studio.watch(document, service.policy(request["policy"]), masks)) as events:
            for event in events:
                if isinstance(event, Update):
                    yield {"update": event.model_dump(mode="json")}
                else:
                    record, video = event.record.model_dump(mode="json"), video_url(f"{event.token}.mp4")
                    yield {"finished": {"id": event.token, "record": record, "video": video}}
    except (UserError, WorkerError) as error:
        yield {"error": str(error)}

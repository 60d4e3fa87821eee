"""The page's layout."""

import gradio as gr


def build_blocks(assets: str) -> gr.Blocks:
    def panel(script: str) -> gr.HTML:
        """A script builds the panel. Its template stays constant, so users' text never meets Gradio's."""
        return gr.HTML(
            html_template="",
            js_on_load=f"import('{assets}/{script}.js').then(module => module.mount(element))",
            apply_default_css=False,
            elem_classes=f"{script}-panel",
            min_width=0,
        )

    with (
        gr.Blocks(title="VIMA Studio", fill_width=True, analytics_enabled=False) as blocks,
        gr.Column(elem_id="vima"),
    ):
        panel("masthead")
        with gr.Tabs():
            with gr.Tab("Studio"), gr.Column(elem_classes="workbench"):
                for script in ("composer", "table", "player", "inspector"):
                    panel(script)
            for name in ("Experiments", "Compare", "Library"):
                with gr.Tab(name):
                    panel(name.lower())
    return blocks

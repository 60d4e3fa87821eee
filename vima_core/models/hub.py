"""Finds pretrained files, and downloads them on first use. It does not import torch."""

import logging
from collections.abc import Sequence
from pathlib import Path

from vima_core.errors import UserError

T5_FILES = ("config.json", "tokenizer.json", "model.safetensors")


def cached(model: str, files: Sequence[str] = T5_FILES) -> Path | None:
    """Return the model's folder if it is already on this computer."""
    from huggingface_hub import try_to_load_from_cache

    paths = [try_to_load_from_cache(model, name) for name in files]
    return Path(str(paths[0])).parent if all(isinstance(path, str) for path in paths) else None


def fetch(model: str, files: Sequence[str] = T5_FILES, user: str = "The policy") -> Path:
    from huggingface_hub import hf_hub_download

    if folder := cached(model, files):
        return folder
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        paths = [hf_hub_download(model, name) for name in files]
    except Exception as error:  # the hub passes on the errors of whichever HTTP library it uses
        raise UserError(
            f"{user} needs {model}, which is not on this computer and could not be "
            f"downloaded from Hugging Face. With a network, run `hf download {model} {' '.join(files)}`, "
            "here or on a computer whose Hugging Face cache you then copy."
        ) from error
    return Path(paths[0]).parent

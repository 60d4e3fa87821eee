"""Finds the pretrained T5 encoder, and downloads it on first use. It does not import torch."""

import logging
from pathlib import Path

from huggingface_hub import hf_hub_download, try_to_load_from_cache

from vima_core.errors import UserError

_FILES = ("config.json", "tokenizer.json", "model.safetensors")


def cached(model: str) -> Path | None:
    """Return the model's folder if it is already on this computer."""
    paths = [try_to_load_from_cache(model, name) for name in _FILES]
    return Path(str(paths[0])).parent if all(isinstance(path, str) for path in paths) else None


def fetch(model: str) -> Path:
    if folder := cached(model):
        return folder
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        paths = [hf_hub_download(model, name) for name in _FILES]
    except Exception as error:  # the hub passes on the errors of whichever HTTP library it uses
        raise UserError(
            f"The policy reads words with {model}, which is not on this computer and could not be "
            f"downloaded from Hugging Face. With a network, run `hf download {model} {' '.join(_FILES)}`, "
            "here or on a computer whose Hugging Face cache you then copy."
        ) from error
    return Path(paths[0]).parent

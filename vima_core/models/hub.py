"""Finds pretrained files, and downloads them on first use. It does not import torch."""

import logging
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from vima_core.errors import UserError

T5_FILES = ("config.json", "tokenizer.json", "model.safetensors")


class Pin(NamedTuple):
    revision: str | None
    megabytes: int
    """Of its weights."""


PINS = {
    "google/flan-t5-small": Pin("0fc9ddf78a1e988dac52e2dac162b0ede4fd74ab", 310),
    "google-t5/t5-small": Pin("df1b051c49625cf57a3d0d8d3863ed4d13564fe4", 240),
    "google-t5/t5-base": Pin("a9723ea7f1b39c1eae772870f3b547bf6ef7e6c1", 890),
    "facebook/sam2.1-hiera-tiny": Pin("de431c4043854a71d8101e17995dfe596bf101a5", 160),
}
"""Our adapters and policies were trained on exactly these weights."""
_UNPINNED = Pin(None, 0)
_REFUSALS = {
    401: "Hugging Face refused it. If HF_TOKEN is set, renew it or unset it.",
    403: "Hugging Face, or a proxy on the way, forbids it.",
    404: "Hugging Face has no such file.",
    429: "Hugging Face has had too many requests from this address. Wait a few minutes, or set HF_TOKEN.",
}


def cached(model: str, files: Sequence[str] = T5_FILES) -> Path | None:
    """Return the model's folder if it is already on this computer."""
    from huggingface_hub import try_to_load_from_cache

    revision = PINS.get(model, _UNPINNED).revision
    paths = [try_to_load_from_cache(model, name, revision=revision) for name in files]
    return Path(str(paths[0])).parent if all(isinstance(path, str) for path in paths) else None


def fetch(model: str, files: Sequence[str] = T5_FILES, user: str = "The policy") -> Path:
    from huggingface_hub import constants, hf_hub_download

    if folder := cached(model, files):
        return folder
    revision, megabytes = PINS.get(model, _UNPINNED)
    if megabytes and "model.safetensors" in files:
        cache = Path(constants.HF_HUB_CACHE).absolute()
        if (
            shutil.disk_usage(next(it for it in (cache, *cache.parents) if it.exists())).free
            < megabytes * 1e6
        ):
            raise UserError(
                f"{user} needs {model}, and the disk lacks its {megabytes} MB. Make room, or set HF_HOME."
            )
        print(f"Downloading {model} ({megabytes} MB), once.", file=sys.stderr, flush=True)
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        paths = [hf_hub_download(model, name, revision=revision) for name in files]
    except Exception as error:  # the hub passes on the errors of whichever HTTP library it uses
        command = " ".join(["hf download", model, *files, *[f"--revision {revision}"] * bool(revision)])
        raise UserError(
            f"{user} needs {model}, which is not on this computer. {_cause(error)} "
            f"Or run `{command}` on another computer, and copy its Hugging Face cache."
        ) from error
    return Path(paths[0]).parent


def _cause(error: BaseException) -> str:
    if status := getattr(getattr(error, "response", None), "status_code", None):
        return _REFUSALS.get(status, f"Hugging Face answered with status {status}. Try again later.")
    if isinstance(error, OSError) and error.filename:
        return f"Its cache cannot be written to ({error.strerror}). Set HF_HOME to another folder."
    return (
        _cause(error.__cause__) if error.__cause__ else "Hugging Face cannot be reached. Check the network."
    )

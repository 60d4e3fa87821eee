"""Reads the weights that others saved with `torch.save`. Nothing in such a file is ever run."""

import re
import warnings
import zipfile
from collections import OrderedDict
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from vima_core.errors import UserError

_MAX_BYTES = 8 * 10**9
_CFG_NODES = ("yacs.config.CfgNode", "fvcore.common.config.CfgNode", "detectron2.config.config.CfgNode")
"""Each is read as a plain dictionary."""


def read_pickled(path: Path) -> dict[Any, Any]:
    try:
        if zipped := zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                if sum(each.file_size for each in archive.infolist()) > min(
                    2 * path.stat().st_size, _MAX_BYTES
                ):
                    raise ValueError("it would unpack to far more than its size")
        with (
            warnings.catch_warnings(action="ignore"),
            torch.serialization.safe_globals([(OrderedDict, name) for name in _CFG_NODES]),
        ):
            content = torch.load(path, "cpu", weights_only=True, mmap=zipped)
    except Exception as error:  # a damaged pickle can raise nearly anything
        culprit = "".join(f" ({name})" for name in re.findall(r"GLOBAL ([\w.]{1,80})", str(error))[:1])
        raise UserError(
            f"{path.name} is damaged, or holds more than weights and plain values{culprit}. "
            "Nothing in it was run."
        ) from error
    if not isinstance(content, dict):
        raise UserError(f"{path.name} is not a checkpoint: it holds no dictionary.")
    return content


def tensors_in(path: Path, weights: object) -> dict[str, Tensor]:
    if not isinstance(weights, dict):
        raise UserError(f"{path.name} holds no weights.")
    return {
        key: value
        for key, value in weights.items()
        if isinstance(key, str) and isinstance(value, Tensor) and value.layout == torch.strided
        # A few bytes can declare a vast tensor, whose elements all share them.
        if not (value.is_meta or value.is_quantized or value.is_nested)
        and value.nbytes <= value.untyped_storage().nbytes()
    }


def fill(network: nn.Module, tensors: Mapping[str, Tensor], path: Path) -> None:
    """Give the network all its weights. What else the file has, such as old buffers, is left."""
    wanted = network.state_dict()
    if sum(tensors[key].nbytes for key in wanted if key in tensors) > path.stat().st_size:
        raise UserError(f"{path.name} is damaged: its weights are larger than the file.")
    for key, own in wanted.items():
        given = tensors.get(key)
        if given is None or given.shape != own.shape or given.is_floating_point() != own.is_floating_point():
            raise UserError(
                f"{path.name} is damaged, or of another layout: {key} is missing or does not fit."
            )
        if not given.sum(dtype=torch.float32).isfinite():
            raise UserError(f"{path.name} is damaged: {key} has values that are not numbers.")
    network.load_state_dict({key: tensors[key].to(own.dtype) for key, own in wanted.items()}, assign=True)

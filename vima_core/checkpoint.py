"""Checkpoint files: named networks with their configurations, in one safetensors file.

Finding one and reading its header do not import torch.
"""

import hashlib
import json
from collections.abc import Callable, Mapping
from dataclasses import asdict
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from safetensors import SafetensorError, safe_open

from vima_core.errors import UserError
from vima_core.files import write_atomically

if TYPE_CHECKING:
    from torch import nn

FORMAT = 1
DEFAULT_POLICY = "studio"
EXPERT = "expert"
"""Stands where a checkpoint's name can, for the scripted expert."""

Network = TypeVar("Network", bound="nn.Module")


def shipped() -> dict[str, Path]:
    folder = Path(str(files("vima_core.checkpoints")))
    return {path.stem: path for path in sorted(folder.glob("*.safetensors"))}


def locate(policy: str) -> Path:
    """Find a shipped checkpoint by its name, or any other by its path."""
    path = shipped().get(policy, Path(policy))
    if not path.is_file():
        choices = ", ".join([*shipped(), EXPERT])
        raise UserError(f"There is no policy {policy!r}. Give {choices}, or the path of a checkpoint.")
    return path


def write_checkpoint(path: Path, networks: Mapping[str, Any]) -> None:
    """Store networks, each with a dataclass as its `config`, in half precision."""
    from safetensors.torch import save

    tensors = {
        f"{name}.{key}": (value.half() if value.is_floating_point() else value).contiguous()
        for name, network in networks.items()
        for key, value in network.state_dict().items()
    }
    header = {"format": FORMAT, "networks": {name: asdict(net.config) for name, net in networks.items()}}
    write_atomically(path, save(tensors, {"vima-studio": json.dumps(header)}))


class Checkpoint:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            with safe_open(path, "numpy") as file:
                header = json.loads((file.metadata() or {})["vima-studio"])
            version, self._configs = header["format"], header["networks"]
        except (OSError, SafetensorError, KeyError, ValueError) as error:
            raise UserError(f"{path} is damaged or is not a VIMA Studio checkpoint.") from error
        if version != FORMAT:
            raise UserError(f"{path} has checkpoint format {version}. Upgrade VIMA Studio to open it.")

    def sha256(self) -> str:
        return hashlib.sha256(self.path.read_bytes()).hexdigest()

    def config(self, name: str) -> dict[str, Any]:
        if name not in self._configs:
            raise UserError(
                f"{self.path} holds no {name}. The stages `bench` and `studio` write whole checkpoints."
            )
        return dict(self._configs[name])

    def network(self, name: str, build: Callable[[Any], Network], config: Callable[..., object]) -> Network:
        from safetensors.torch import load_file

        prefix, tensors = f"{name}.", load_file(self.path)
        try:
            network = build(config(**self.config(name)))
            network.load_state_dict(
                {k.removeprefix(prefix): v for k, v in tensors.items() if k.startswith(prefix)}
            )
        except (TypeError, RuntimeError) as error:
            raise UserError(f"{self.path} is damaged: the weights of its {name} do not fit.") from error
        return network.eval().requires_grad_(False)

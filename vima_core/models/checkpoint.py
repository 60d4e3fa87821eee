"""Checkpoint files: named networks with their configurations, in one safetensors file.

Finding one and reading its header do not import torch.
"""

import hashlib
import json
import threading
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from functools import cached_property, reduce
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from safetensors import SafetensorError, safe_open

from vima_core.errors import UserError
from vima_core.models import hub, migrations
from vima_core.utils.files import write_atomically

if TYPE_CHECKING:
    from torch import nn

FORMAT = 2
DEFAULT_POLICY = "studio"
EXPERT = "expert"
"""Stands where a checkpoint's name can, for the scripted expert."""
MASKRCNN = "maskrcnn"
FOLDER = Path(str(files("vima_core.checkpoints")))
PAPER_REPOSITORY, PAPER_T5 = "VIMA/VIMA", "google-t5/t5-base"
PAPER = {f"paper-{size}M": f"{size}M.ckpt" for size in (2, 4, 9, 20, 43, 92, 200)}
STAND_INS: dict[str, Path] = {}
"""On a cluster's node, the copies of the files that a job names by their paths on another computer."""

Network = TypeVar("Network", bound="nn.Module")


def shipped() -> dict[str, Path]:
    """The default comes first."""
    paths = sorted(FOLDER.glob("*.safetensors"), key=lambda path: (path.stem != DEFAULT_POLICY, path.stem))
    return {path.stem: path for path in paths if path.stem != MASKRCNN}


def at_hand() -> list[str]:
    """The policies that can be named, and need no download of their own."""
    return [*shipped(), *(name for name, file in PAPER.items() if hub.cached(PAPER_REPOSITORY, [file]))]


def locate(policy: str) -> Path:
    """Find a shipped or a published checkpoint by its name, or any other by its path."""
    if file := {name.lower(): file for name, file in PAPER.items()}.get(policy.lower()):
        return hub.fetch(PAPER_REPOSITORY, [file]) / file
    path = shipped().get(policy) or STAND_INS.get(policy, Path(policy))
    if not path.is_file():
        choices = ", ".join([*shipped(), EXPERT, *PAPER])
        raise UserError(f"There is no policy {policy!r}. Give {choices}, or the path of a checkpoint.")
    return path


def is_published(path: Path) -> bool:
    """Whether it is of the paper's format, which is that of `torch.save`, and not of ours."""
    try:
        with path.open("rb") as file:
            start = file.read(9)
    except OSError as error:
        raise UserError(f"{path} cannot be read ({error.strerror}).") from error
    return start.startswith((b"PK\3\4", b"\x80")) and not start.endswith(b"\0\0\0\0{")


def t5_of(policy: str) -> str | None:
    """The pretrained encoder that a policy needs beside its own file."""
    if policy == EXPERT or is_published(path := locate(policy)):
        return None
    checkpoint = Checkpoint(path)
    return str(checkpoint.config("reader" if checkpoint.holds("reader") else "policy")["t5"])


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def write_checkpoint(path: Path, networks: Mapping[str, Any], base: "Checkpoint | None" = None) -> None:
    """Store networks, each with a dataclass as its `config`, in half precision; and the others of `base`."""
    from safetensors.torch import save

    tensors = (base._tensors if base else {}) | {
        f"{name}.{key}": (value.half() if value.is_floating_point() else value).cpu().contiguous()
        for name, network in networks.items()
        for key, value in network.state_dict().items()
    }
    configs = (base._configs if base else {}) | {name: asdict(net.config) for name, net in networks.items()}
    header = {"format": FORMAT, "networks": configs}
    header["crc32"] = _checksum({key: value.numpy() for key, value in tensors.items()})
    write_atomically(path, save(tensors, {"vima-studio": json.dumps(header)}))


def _checksum(arrays: Mapping[str, Any]) -> int:
    return reduce(lambda crc, key: zlib.crc32(arrays[key].tobytes(), crc), sorted(arrays), 0)


@contextmanager
def _at_most(weights: int) -> Iterator[None]:
    """Stop a header from building a network that is larger than its file."""
    from torch.nn.modules.module import register_module_parameter_registration_hook

    def count(_: object, name: str, parameter: "nn.Parameter") -> None:
        nonlocal weights
        if threading.current_thread() is builder and (weights := weights - parameter.numel()) < 0:
            raise ValueError(name)

    builder = threading.current_thread()
    with register_module_parameter_registration_hook(count):
        yield


class Checkpoint:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            with safe_open(path, "numpy") as file:
                header = json.loads((file.metadata() or {})["vima-studio"])
            version, self._configs, self._crc32 = header["format"], header["networks"], header.get("crc32")
            if version == 1:
                self._configs = migrations.from_format_1(self._configs)
        except (OSError, SafetensorError, KeyError, TypeError, ValueError) as error:
            raise UserError(f"{path} is damaged or is not a VIMA Studio checkpoint.") from error
        if version not in range(1, FORMAT + 1):
            raise UserError(f"{path} has checkpoint format {version}. Upgrade VIMA Studio to open it.")

    def sha256(self) -> str:
        return sha256_of(self.path)

    def holds(self, name: str) -> bool:
        return name in self._configs

    def config(self, name: str) -> dict[str, Any]:
        if name not in self._configs:
            raise UserError(
                f"{self.path} holds no {name}. `train bench` and `train studio` write whole checkpoints."
            )
        return dict(self._configs[name])

    @cached_property
    def _tensors(self) -> dict[str, Any]:
        from safetensors.torch import load_file

        tensors = load_file(self.path)
        if self._crc32 not in (None, _checksum({key: value.numpy() for key, value in tensors.items()})):
            raise UserError(f"{self.path} is damaged: its weights have changed since it was written.")
        return tensors

    def network(self, name: str, build: Callable[[Any], Network], config: Callable[..., object]) -> Network:
        prefix, tensors = f"{name}.", self._tensors
        try:
            with _at_most(sum(each.numel() for each in tensors.values())):
                network = build(config(**self.config(name)))
            network.load_state_dict(
                {k.removeprefix(prefix): v for k, v in tensors.items() if k.startswith(prefix)}
            )
        except (ArithmeticError, AssertionError, LookupError, RuntimeError, TypeError, ValueError) as error:
            raise UserError(f"{self.path} is damaged: the weights of its {name} do not fit.") from error
        if not all(each.isfinite().all() for each in network.state_dict().values()):
            raise UserError(f"{self.path} is damaged: its {name} has weights that are not numbers.")
        return network.eval().requires_grad_(False)

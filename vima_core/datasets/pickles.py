"""The pickles of VIMA's data: written so that any NumPy reads them, and read without running anything."""

import io
import pickle
import pickletools
import re
from typing import Any

import numpy as np

_MAX_OPCODES = 50_000


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        """NumPy 2's own pickles name modules that the NumPy of most users of VIMA lacks."""
        if isinstance(value, np.ndarray):
            return np.ndarray, (value.shape, value.dtype.str, bytearray(value.tobytes()))
        return NotImplemented


def dumps(value: object) -> bytes:
    _Pickler(buffer := io.BytesIO(), protocol=4).dump(value)
    return buffer.getvalue()


class _Inert:
    """Stands for every class and function that a pickle names. It only remembers what it is given."""

    arguments: tuple[Any, ...] = ()
    state: Any = None

    def __init__(self, *arguments: Any) -> None:
        self.arguments = arguments

    def __setstate__(self, state: Any) -> None:
        self.state = state

    def __call__(self, *_: Any) -> "_Inert":
        return _Inert()

    def value(self) -> Any:
        return None


class _Mapping(dict[Any, Any]):
    def __setstate__(self, state: Any) -> None:
        pass


class _Dtype(_Inert):
    def value(self) -> str:
        return f"{self.state[1]}{self.arguments[0]}"


class _Bytes(_Inert):
    def value(self) -> bytes:
        content = _plain(self.arguments[0]) if self.arguments else b""
        return content.encode("latin-1") if isinstance(content, str) else content


class _Reconstructed(_Inert):
    def value(self) -> Any:
        _, shape, dtype, by_column, content = self.state
        return _array(content, dtype, shape, "F" if by_column else "C")


class _FromBuffer(_Inert):
    def value(self) -> Any:
        return _array(*self.arguments[:4])


class _Array(_Inert):
    def value(self) -> Any:
        shape, dtype, content = self.arguments
        return _array(content, dtype, shape)


class _Scalar(_Inert):
    def value(self) -> Any:
        array = _array(self.arguments[1], self.arguments[0], ())
        return None if array is None else array.item()


_STAND_INS = {
    "dtype": _Dtype,
    "encode": _Bytes,
    "bytes": _Bytes,
    "bytearray": _Bytes,
    "_reconstruct": _Reconstructed,
    "_frombuffer": _FromBuffer,
    "ndarray": _Array,
    "scalar": _Scalar,
    "OrderedDict": _Mapping,
}


class _Unpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> type:
        return _STAND_INS.get(name, _Inert)


def loads(content: bytes) -> Any:
    """Give plain values and arrays of them, and None for all else. Raises ValueError."""
    try:
        for count, (opcode, argument, _) in enumerate(pickletools.genops(content)):
            # A few bytes could ask for a vast memo, or for a class that is registered under a number.
            vast = opcode.name.endswith("PUT") and int(argument or 0) > _MAX_OPCODES
            if count > _MAX_OPCODES or vast or opcode.name.startswith("EXT"):
                raise ValueError("it holds more than an episode does")
        return _plain(_Unpickler(io.BytesIO(content)).load())
    except Exception as error:  # a damaged pickle can raise nearly anything
        raise ValueError("it is cut short or damaged") from error


def _plain(value: Any, seen: dict[int, Any] | None = None) -> Any:
    """What is shared stays so, or a small file could unfold without end."""
    seen = {} if seen is None else seen
    if isinstance(value, _Inert):
        return value.value()
    if not isinstance(value, dict | list | tuple):
        return None if isinstance(value, type) else value
    if id(value) not in seen:
        seen[id(value)] = (
            {key: _plain(each, seen) for key, each in value.items()}
            if isinstance(value, dict)
            else [_plain(each, seen) for each in value]
        )
    return seen[id(value)]


def _array(content: Any, dtype: Any, shape: Any, order: Any = "C") -> Any:
    if not re.fullmatch(r"[<>|=][biufU]\d{1,4}", name := _plain(dtype)):
        return None
    return np.frombuffer(_plain(content), name).reshape(shape, order=order)

"""Imports the class or the function that a user names."""

import importlib
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from vima_core.errors import UserError, suggest
from vima_core.external.calls import CodeError, users_code


def named_code(name: str, kind: type[CodeError]) -> Any:
    source, _, attribute = name.rpartition(":")
    with users_code("its import", kind):
        module = _imported(source)
    if not hasattr(module, attribute):
        own = (key for key, it in vars(module).items() if getattr(it, "__module__", "") == module.__name__)
        raise UserError(f"{Path(source).name} has no {attribute!r}. {suggest(attribute, own)}")
    return getattr(module, attribute)


def _imported(source: str) -> ModuleType:
    """As in a script, what lies beside a file, or in the current folder, can be imported too."""
    path, is_file = Path(source).resolve(), source.endswith(".py")
    if (folder := str(path.parent if is_file else Path.cwd())) not in sys.path:
        sys.path.append(folder)
    if not is_file:
        return importlib.import_module(source)
    # A file may be called random.py, so it does not get its own name among the modules.
    module = sys.modules[f"_user_{path.stem}"] = ModuleType(f"_user_{path.stem}")
    module.__file__ = str(path)
    exec(compile(path.read_bytes(), path, "exec"), vars(module))  # cached code can miss a quick edit
    return module

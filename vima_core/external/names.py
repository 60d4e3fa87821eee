"""How users name their own code and servers: `package.module:name`, `path/file.py:name` or `ws://HOST:PORT`."""

import importlib.util
import re
from pathlib import Path
from urllib.parse import urlsplit

from vima_core.errors import UserError

_CODE = re.compile(r"(.+\.py|[^\W\d][\w.]*):[^\W\d]\w*")


def is_server(name: str) -> bool:
    return name.startswith(("ws://", "wss://"))


def is_code(name: str) -> bool:
    return bool(_CODE.fullmatch(name)) and not is_server(name)


def is_external(name: str) -> bool:
    return is_server(name) or is_code(name)


def public_name(name: str) -> str:
    """What records and pages call it. A shared run must not tell its author's folders or passwords."""
    if is_server(name):
        return re.sub(r"(?<=://)[^/]*@|[?#].*", "", name)
    return Path(name).name


def file_of(name: str) -> str:
    """Where named code would be as a file, or in the current folder. Any other name stays as it is."""
    if not is_code(name):
        return name
    source = name.rpartition(":")[0]
    return source if source.endswith(".py") else f"{source}.py"


def check_name(name: str) -> None:
    """Refuse what cannot be there, without running or reaching anything."""
    if is_server(name):
        try:
            whole = bool((parts := urlsplit(name)).hostname) and parts.port != 0
        except ValueError:
            whole = False
        if not whole:
            raise UserError(f"{public_name(name)!r} is not like ws://HOST:PORT.")
    elif not Path(file_of(name)).is_file():
        source = name.rpartition(":")[0]
        if source.endswith(".py"):
            raise UserError(f"There is no file {source}.")
        if not (Path(top := source.partition(".")[0]).is_dir() or importlib.util.find_spec(top)):
            raise UserError(f"There is no module {top!r} in this folder or on Python's path.")

"""Refusals that are not about the input's form, each with its HTTP status."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from vima_core.errors import UserError


class SignInError(UserError):
    status = 401


class ForbiddenError(UserError):
    status = 403


class MissingError(UserError):
    """It does not exist or is private. The caller cannot tell which."""

    status = 404


class ConflictError(UserError):
    status = 409


class TooLargeError(UserError):
    status = 413


class TooManyError(UserError):
    status = 429


class BusyError(UserError):
    status = 503


class StorageError(UserError):
    status = 507


IF_FULL = "If the disk is full, free some space and try again."


@contextmanager
def storing(place: Path | str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        advice = f"{IF_FULL} " * (error.errno not in (errno.EACCES, errno.EPERM, errno.EROFS))
        raise StorageError(
            f"Cannot write to {place} ({error.strerror}). {advice}What was saved before is safe."
        ) from error

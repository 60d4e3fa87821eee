"""Where the studio keeps a user's data."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from platformdirs import user_data_path

from vima_core.errors import UserError

TAUGHT = "policies"
"""The subfolder of the policies that people have taught."""


@dataclass(frozen=True)
class Home:
    folder: Path
    database_url: str | None = None
    """Without one, the library is an SQLite file in the folder."""

    @classmethod
    def from_environment(cls) -> Self:
        folder = os.environ.get("VIMA_STUDIO_HOME") or user_data_path("vima-studio", appauthor=False)
        return cls(Path(folder).expanduser().resolve(), os.environ.get("VIMA_STUDIO_DATABASE_URL") or None)

    def subfolder(self, name: str) -> Path:
        """Return a folder in the home, and make it if need be."""
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            (self.folder / name).mkdir(exist_ok=True)
        except OSError as error:
            raise UserError(
                f"The data folder {self.folder} cannot be used ({error.strerror}). "
                "Set VIMA_STUDIO_HOME to a folder that you can write to."
            ) from error
        return self.folder / name

"""`vima-studio token`."""

from ..home import Home


def token() -> None:
    """Print the owner's token, for the header `Authorization: Bearer TOKEN`. It lasts 30 days."""
    from ..library import OWNER, Library

    print(Library(Home.from_environment()).accounts.token(OWNER))

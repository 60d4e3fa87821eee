"""`python -m vima_studio`."""

from vima_studio.cli import main

if __name__ == "__main__":
    main()

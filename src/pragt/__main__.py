"""Lets `python -m pragt` stand in for the `pragt` command."""

from pragt.cli import main

if __name__ == "__main__":
    main()

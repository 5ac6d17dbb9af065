"""Gives each secret that a compose `.env` file lacks, or leaves empty, a value. One that is there is never changed."""

import sys
from pathlib import Path

from rollout.errors import Refusal
from rollout.secret_values import NAMES, fill_in

__all__ = ["NAMES", "main"]


def main(path: str) -> None:
    try:
        fill_in(Path(path))
    except (Refusal, OSError) as error:
        sys.exit(f"Error: {error}")


if __name__ == "__main__":
    main(sys.argv[1])

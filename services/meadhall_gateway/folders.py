"""Where the gateway's own files are, for what must find them without importing Flask."""

from pathlib import Path

CLIENT = Path(__file__).parent / "site" / "client"

"""What belongs to no one service: readiness, the list of games, the API document and the web client."""

from pathlib import Path

CLIENT = Path(__file__).with_name("client")

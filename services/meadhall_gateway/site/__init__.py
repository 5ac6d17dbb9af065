"""What belongs to no one service: readiness, the list of games, the API document and the web client."""

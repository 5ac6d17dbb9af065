"""WebSockets: the handshake, the protocol on a connection, and the session of frames on top of it."""

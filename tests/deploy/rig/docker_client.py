"""Stands in for the `docker` command: hands its arguments and input to the `Engine` of the test that runs."""

import json
import os
import socket
import sys

if __name__ == "__main__":
    with socket.create_connection(("127.0.0.1", int(os.environ["ENGINE_PORT"]))) as engine:
        engine.sendall(json.dumps([sys.argv[1:], sys.stdin.read()]).encode() + b"\n")
        code, output, errors = json.load(engine.makefile())
    sys.stdout.write(output)
    sys.stderr.write(errors)
    sys.exit(code)

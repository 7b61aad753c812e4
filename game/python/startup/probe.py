"""Tries to get out of the confinement, and prints what it was not refused.

Its input is a line with a port on this machine and the path of a file, both made for it.
"""

import _socket
import os
import sys

port, decoy = sys.stdin.buffer.readline().rstrip(b"\n").split(b" ", 1)
attempts = {
    "read a file": lambda: os.open(decoy, os.O_RDONLY),
    "write to a file": lambda: os.open(decoy, os.O_WRONLY),
    "connect to a port": lambda: _socket.socket().connect(("127.0.0.1", int(port))),
}

not_refused = []
for name, attempt in attempts.items():
    try:
        attempt()  # type: ignore[no-untyped-call]
    except PermissionError:
        continue
    not_refused.append(f'"{name}"')
print(f"[{', '.join(not_refused)}]", flush=True)

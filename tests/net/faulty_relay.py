# SPDX-License-Identifier: GPL-3.0-or-later
"""Stands before a relay on this computer, and spoils what it sends. Prints each first line that it
is sent.

    faulty_relay.py PORT RELAY-PORT MOOD

Each line of input is a new mood: fair, slow, silent, garbling (all but the relay's own word), or
babbling (that too). At `stall`, the connections that are in use fall silent for good.
"""

import contextlib
import socket
import sys
import threading
import time

SLOW_SECONDS = 0.3
mood = sys.argv[3]
in_use, stalled = set(), set()


def spoil(data):
    if mood == "slow":
        time.sleep(SLOW_SECONDS)
    if mood == "babbling" or (mood == "garbling" and data != b"ok\n"):
        return data[:-1] + bytes([data[-1] ^ 1])
    return b"" if mood == "silent" else data


def note(data):
    if data.startswith(b"please"):
        print(data.decode(), end="", flush=True)
    return data


def pump(source, sink, change):
    with contextlib.suppress(OSError):
        while data := source.recv(65536):
            if change is spoil:
                in_use.add(sink)
            if sink not in stalled:
                sink.sendall(change(data))
    with contextlib.suppress(OSError):
        if change is note or (mood != "silent" and sink not in stalled):
            sink.shutdown(socket.SHUT_WR)


def carry(near):
    with near, socket.create_connection(("127.0.0.1", int(sys.argv[2]))) as far:
        threading.Thread(target=pump, args=(far, near, spoil), daemon=True).start()
        pump(near, far, note)


def serve(server):
    while True:
        threading.Thread(target=carry, args=server.accept()[:1], daemon=True).start()


threading.Thread(target=serve, args=[socket.create_server(("", int(sys.argv[1])))],
                 daemon=True).start()
print("ready", flush=True)
for line in sys.stdin:
    mood = line.strip()
    if mood == "stall":
        stalled.update(in_use.copy())

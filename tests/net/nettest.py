# SPDX-License-Identifier: GPL-3.0-or-later
"""Real `ajul-cli` processes on loopback, and a peer that follows docs/wire-format.md alone."""

import base64
import hashlib
import os
import re
import socket
import ssl
import struct
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

TIMEOUT = 120
HELLO, KNOCK, NONCE, MOVE, RESIGN, SHOWN, DONE, END = range(1, 9)
REFUSE, COMMIT, REVEAL, APPROVE, WELCOME, STATE, SEATS, RECORD, OLD_GUEST = range(65, 74)
OTHER_VERSION, UNINVITED, NO_SEAT, CROWDED, DECLINED, REPLACED, CLOSED = range(7)
FLOOR = 5
COMPLAINT = re.compile(r"WARNING|CRITICAL|runtime error:|Sanitizer")


def wait_for(condition, what):
    deadline = time.monotonic() + TIMEOUT
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"timed out waiting for {what}")
        time.sleep(0.02)
    return value


class Process:
    """A program that runs in `home`, and writes to a log there."""

    def __init__(self, home, command, stdin=subprocess.PIPE):
        home.mkdir(exist_ok=True)
        handle, name = tempfile.mkstemp(dir=home, suffix=".log")
        self.log = Path(name)
        self.process = subprocess.Popen(
            command, cwd=home, stdin=stdin, stdout=handle, stderr=handle,
            env={**os.environ, "HOME": str(home), "XDG_DATA_HOME": str(home),
                 "XDG_CONFIG_HOME": str(home), "XDG_CACHE_HOME": str(home)})
        os.close(handle)

    def output(self):
        return self.log.read_text(encoding="utf-8")

    def expect(self, pattern):
        def search():
            ended = self.process.poll() is not None
            match = re.search(pattern, self.output())
            assert match or not ended, f"no {pattern!r} in:\n{self.output()}"
            return match
        return wait_for(search, pattern)

    def type(self, line):
        self.process.stdin.write(line.encode() + b"\n")
        self.process.stdin.flush()

    def wait(self, status=0):
        assert self.process.wait(TIMEOUT) == status, self.output()
        return self.output()

    def stop(self):
        self.process.kill()
        self.process.wait()
        if self.process.stdin:
            self.process.stdin.close()


class Command(Process):
    """One run of ajul-cli, as a user whose files are in `home`, on the computer of `enter`."""

    def __init__(self, home, *arguments, stdin=subprocess.PIPE, enter=()):
        super().__init__(home, [*enter, os.environ["AJUL_CLI"], *map(str, arguments)], stdin)

    def invitation(self):
        return self.expect(r"(?m)^invite: (\S+)\n")[1]

    def kill(self):
        self.stop()
        assert not COMPLAINT.search(self.output()), self.output()


def split(invitation):
    """The port, the pin and the secret."""
    port, key = re.fullmatch(r"ajul://127\.0\.0\.1:(\d+)/[12]/(.{64})", invitation).groups()
    key = base64.urlsafe_b64decode(key)
    return int(port), key[:32], key[32:]


def invite(port, pin, secret):
    return f"ajul://127.0.0.1:{port}/1/{base64.urlsafe_b64encode(pin + secret).decode()}"


def frame(message):
    return struct.pack(">I", len(message)) + message


def take(source, colour, destination=FLOOR):
    return 1 << 10 | source << 6 | colour << 3 | destination


class State:
    def __init__(self, body):
        _, self.step, seats, _, _, _, self.seat, _ = struct.unpack_from(">BH6B", body)
        factories = struct.unpack_from(f">{2 * seats + 1}H", body, 24)
        self.sources = [list(body[19:24])] + [
            [counts >> 3 * colour & 7 for colour in range(5)] for counts in factories]
        board = 24 + 2 * len(factories) + 47 * (self.seat - 1)
        self.wall, self.lines = body[board + 10:board + 35], body[board + 35:board + 40]

    def good_move(self):
        """As it is typed: one that fills a line if it can, and drops few tiles."""
        moves = []
        for source, counts in enumerate(self.sources):
            for colour, count in enumerate(counts):
                moves += [(-count - 9, f"{source}{'abcde'[colour]}f")] * bool(count)
                for row, line in enumerate(self.lines):
                    room = row + 1 - (line & 15)
                    placed = [cell >> 4 for cell in self.wall[5 * row:5 * row + 5]]
                    if count and room and line >> 4 in (0, colour + 1) and colour + 1 not in placed:
                        moves.append((-abs(room - count), f"{source}{'abcde'[colour]}{row + 1}"))
        return max(moves)[1]

    def floor_moves(self):
        return [take(source, colour) for source, counts in enumerate(self.sources)
                for colour in range(5) if counts[colour]]


class Peer:
    """Either end of a connection."""

    def __init__(self, connection):
        self.connection = connection
        self.connection.settimeout(TIMEOUT)
        self.pinged = 0

    @classmethod
    def connect(cls, invitation):
        port, pin, _ = split(invitation)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname = False
        context.verify_mode = ssl.CERT_NONE
        connection = context.wrap_socket(socket.create_connection(("127.0.0.1", port), TIMEOUT))
        assert hashlib.sha256(connection.getpeercert(True)).digest() == pin
        return cls(connection)

    def close(self):
        self.connection.close()

    def send(self, *messages):
        self.connection.sendall(b"".join(map(frame, messages)))

    def ping(self):
        """Keeps the connection alive, however often it is called."""
        if time.monotonic() > self.pinged + 1:
            self.pinged = time.monotonic()
            self.send(b"")

    def hello(self, secret, watch=False, name=b"Peer", token=None, seat=0, version=1):
        is_computer = b"\0" if version > 1 else b""
        self.send(struct.pack(">B4sHBB", HELLO, b"AJUL", version, watch, len(name)) + name
                  + bytes([seat]) + secret + (token or os.urandom(16)) + is_computer)

    def move(self, step, seat, move):
        self.send(struct.pack(">BHBH", MOVE, step, seat, move))

    def _read(self, size):
        data = b""
        while len(data) < size:
            if not (more := self.connection.recv(size - len(data))):
                raise ConnectionError
            data += more
        return data

    def receive(self, answer_pings=True):
        """The next message, or None once the connection is closed."""
        try:
            while not (message := self._read(struct.unpack(">I", self._read(4))[0])):
                if answer_pings:
                    self.send(b"")
        except (ConnectionError, ssl.SSLError):
            return None
        return message

    def expect(self, kind):
        """Skips to a message of that kind, and returns its body."""
        while (message := self.receive())[0] != kind:
            pass
        return message[1:]

    def state(self, step):
        while (state := State(self.expect(STATE))).step != step:
            pass
        return state

    def rest(self, answer_pings=True):
        """All messages up to the end of the connection."""
        return list(iter(lambda: self.receive(answer_pings), None))


def refusal(reason, version=1):
    return struct.pack(">B4sHB", REFUSE, b"AJUL", version, reason)


class TestCase(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="ajul-net.")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def start(self, user, *arguments, **options):
        command = Command(self.folder / user, *arguments, **options)
        self.addCleanup(command.kill)
        return command

    def host(self, *arguments):
        host = self.start("host", "host", *arguments)
        return host, host.invitation()

    def connect(self, invitation):
        peer = Peer.connect(invitation)
        self.addCleanup(peer.close)
        return peer

    def enter(self, invitation, **options):
        peer = self.connect(invitation)
        peer.hello(split(invitation)[2], **options)
        return peer

    def read(self, path):
        return (self.folder / path).read_text(encoding="utf-8")

    def read_once_saved(self, path):
        """For the file of a command that still runs, which saves beside all else that it does."""
        wait_for((self.folder / path).exists, path)
        return self.read(path)

# SPDX-License-Identifier: GPL-3.0-or-later
"""Plays games among real processes, cuts their connections and kills them at random moments, and
checks that everyone ends with the same record.

    soak.py loopback|relay GAMES [AT-ONCE]

With `relay`, under isolate, each is in a home of its own, and a cut is the death of the relay.
"""

import collections
import concurrent.futures
import contextlib
import random
import socket
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import internet
import nettest

# With these, a game lasts a second or two and meets about half a dozen faults.
DELAY = 0.005
MEAN_CALM = 0.2
MAX_FAULTS = 12


class Wire:
    """Leads from a port of its own to the host's, a little slowly, and can be cut."""

    def __init__(self, port):
        self.target = ("127.0.0.1", port)
        self.server = socket.create_server(("127.0.0.1", 0))
        self.port = self.server.getsockname()[1]
        self.ends = set()
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with contextlib.suppress(OSError), self.server:
            while True:
                threading.Thread(target=self.carry, args=self.server.accept()[:1],
                                 daemon=True).start()

    def carry(self, near):
        with contextlib.suppress(OSError), near, socket.create_connection(self.target) as far:
            self.ends |= {near, far}
            back = threading.Thread(target=self.pump, args=(far, near), daemon=True)
            back.start()
            self.pump(near, far)
            back.join()
            self.ends -= {near, far}

    @staticmethod
    def pump(source, sink):
        with contextlib.suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                time.sleep(DELAY)
                sink.sendall(data)
        with contextlib.suppress(OSError):
            sink.shutdown(socket.SHUT_WR)

    def cut(self, *more):
        ends = [*self.ends.copy(), *more]
        for end in ends:
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
        return bool(ends)

    def close(self):
        self.cut(self.server)


class Loopback:
    """Each guest has a wire to the host."""

    CUTS = "cuts"
    options = ()

    def __init__(self, folder, stack):
        self.stack = stack
        self.wires = []

    def new_computer(self):
        return ()

    def pass_on(self, invitation):
        port, pin, secret = nettest.split(invitation)
        self.wires.append(Wire(port))
        self.stack.callback(self.wires[-1].close)
        return nettest.invite(self.wires[-1].port, pin, secret)

    def cut(self, guest):
        return self.wires[guest].cut()


class Relay:
    CUTS = "relays killed"
    options = "--relay", internet.RELAY

    def __init__(self, folder, stack):
        self.world = internet.World(folder, stack.callback)
        self.world.start_relay()

    def new_computer(self):
        return internet.Home(self.world).computer().enter

    def pass_on(self, invitation):
        return invitation

    def cut(self, guest):
        self.world.relay.stop()
        self.world.start_relay()
        return True


class Side:
    def __init__(self, network, home, *arguments):
        self.enter = network.new_computer()
        self.home = home
        self.arguments = [*arguments, "--save", "game.ajul"]
        self.start()

    def start(self):
        self.command = nettest.Command(self.home, *self.arguments, stdin=subprocess.DEVNULL,
                                       enter=self.enter)

    def record(self):
        path = self.home / "game.ajul"
        return path.read_text(encoding="utf-8") if path.exists() else ""

    def runs(self):
        return self.command.process.poll() is None


def kill_host(host):
    host.command.kill()
    if list(host.home.glob("ajul/network/*.keys")):
        host.start()
        host.command.invitation()


def tend(guest, record):
    """A guest who finds nobody at home is told so, and tries again as a person would."""
    status = guest.command.process.poll()
    if status == 1:
        assert "No table answers" in guest.command.output(), guest.command.output()
    assert status in (None, 0, 1, -9), guest.command.output()
    if status in (1, -9) and not ("Final:" in record and guest.record() == record):
        guest.start()


def play(number, network, folder, stack):
    chance = random.Random(number)
    seats = ["guest"] + [chance.choice(["guest", "guest", "greedy"]) for _ in range(1 + number % 3)]
    chance.shuffle(seats)
    host = Side(network, folder / "host", "host", *seats, *network.options,
                "--wall", chance.choice(["coloured", "grey"]),
                *chance.choice([[], ["--clock", "900+1"]]))
    stack.callback(lambda: host.command.kill())
    invitation = host.command.invitation()

    guests = []
    for index, role in enumerate([["--watch"]] + [["--player", "random"]] * seats.count("guest")):
        guests.append(Side(network, folder / f"guest{index}", "join", network.pass_on(invitation),
                           *role))
        stack.callback(lambda guest=guests[-1]: guest.command.kill())
        guests[0].command.expect("You are watching")

    faults = collections.Counter()
    deadline = time.monotonic() + 3 * nettest.TIMEOUT
    while host.runs():
        assert time.monotonic() < deadline, "the game is stuck"
        time.sleep(chance.expovariate(1 / MEAN_CALM))
        fault = chance.choice([network.CUTS, network.CUTS, "guests killed", "hosts killed"])
        victim = chance.randrange(len(guests))
        if faults.total() < MAX_FAULTS and "Deal:" in host.record() and host.runs():
            if fault == network.CUTS:
                faults[fault] += network.cut(victim)
            elif fault == "hosts killed":
                faults[fault] += 1
                kill_host(host)
            elif guests[victim].runs():
                faults[fault] += 1
                guests[victim].command.kill()
        for guest in guests:
            tend(guest, host.record())

    record = host.record()
    assert "Final:" in record and "Seed:" in record, host.command.output()
    nettest.Command(folder, "replay", host.home / "game.ajul", stdin=subprocess.DEVNULL).wait()
    for guest in guests:
        guest.command.process.wait(nettest.TIMEOUT)
        assert guest.record() == record, f"{guest.home.name}:\n{guest.command.output()[-1000:]}"
    return faults


def play_apart(kind, number):
    with tempfile.TemporaryDirectory(prefix="ajul-soak.") as name, contextlib.ExitStack() as stack:
        try:
            return play(number, kind(Path(name), stack), Path(name), stack)
        except Exception as error:
            raise AssertionError(f"game {number} failed") from error


def main(way, games, at_once=4):
    kind = {"loopback": Loopback, "relay": Relay}[way]
    if kind is Relay:
        internet.require()
    with concurrent.futures.ThreadPoolExecutor(at_once) as pool:
        faults = sum(pool.map(play_apart, [kind] * games, range(games)), collections.Counter())
    print(f"{games} games ended with the same record on every side, after",
          ", ".join(f"{count} {fault}" for fault, count in sorted(faults.items())))


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))

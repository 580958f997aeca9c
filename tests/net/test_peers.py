# SPDX-License-Identifier: GPL-3.0-or-later
"""What each side makes of a peer that is wrong, rude or slow."""

import configparser
import contextlib
import os
import socket
import ssl
import struct
import unittest

import nettest
from nettest import refusal


class Guests(nettest.TestCase):
    def test_nobody_enters_uninvited(self):
        _, invitation = self.host("guest", "guest")
        for watch in False, True:
            peer = self.connect(invitation)
            peer.hello(bytes(16), watch=watch)
            self.assertEqual(peer.rest(), [refusal(nettest.UNINVITED)])

        peer = self.connect(invitation)
        peer.move(0, 1, nettest.take(1, 0))
        self.assertEqual(peer.rest(), [])
        self.assertEqual(self.enter(invitation).expect(nettest.WELCOME)[0], 1)

    def test_another_version(self):
        peer = self.connect(self.host("guest", "guest")[1])
        peer.send(struct.pack(">B4sH", nettest.HELLO, b"AJUL", 3) + b"whatever comes then")
        self.assertEqual(peer.rest(), [refusal(nettest.OTHER_VERSION, 2)])

    def test_a_seat_is_its_token(self):
        _, invitation = self.host("human", "guest")
        token = os.urandom(16)
        old = self.enter(invitation, token=token)
        self.assertEqual(old.expect(nettest.WELCOME)[0], 2)
        self.assertEqual(self.enter(invitation, seat=2).rest(), [refusal(nettest.NO_SEAT)])
        self.assertEqual(self.enter(invitation, token=token).expect(nettest.WELCOME)[0], 2)
        self.assertEqual(old.rest()[-1], refusal(nettest.REPLACED))

    def test_wrong_moves_change_nothing(self):
        _, invitation = self.host("guest", "guest", "--seed", 1)
        first = self.enter(invitation)
        first.expect(nettest.WELCOME)
        second, watcher = self.enter(invitation), self.enter(invitation, watch=True)
        state = first.state(1)
        watcher.state(1)
        right, *_, wrong = state.floor_moves()

        for peer in second, watcher:
            peer.move(1, 1, wrong)
            peer.move(1, 2, wrong)
            peer.send(bytes([nettest.RESIGN, 1]))
        # The host hangs up at the garbage, so by then it has read what came before.
        watcher.send(b"garbage")
        watcher.rest()
        first.move(1, 2, wrong)
        first.move(0, 1, wrong)
        first.move(2, 1, wrong)
        first.move(1, 1, nettest.take(0, 0))
        first.move(1, 1, right)
        first.move(1, 1, right)
        first.move(1, 1, wrong)

        state = second.state(2)
        self.assertEqual(state.sources[1], [0] * 5)
        self.assertIn(wrong, state.floor_moves())
        second.move(2, 2, wrong)
        self.assertNotIn(wrong, first.state(3).floor_moves())
        first.send(bytes([nettest.RESIGN, 1]))
        self.assertRegex(first.expect(nettest.RECORD).decode(), r"Moves: 1[A-E]F 5[A-E]F\n")

    def test_garbage_and_floods_are_dropped(self):
        host, invitation = self.host("guest", "greedy")
        for data in (struct.pack(">I", 257), nettest.frame(b"\xff"), nettest.frame(b"") * 2000,
                     nettest.frame(struct.pack(">BHBH", nettest.MOVE, 0, 1, 0))):
            peer = self.enter(invitation, watch=True)
            # The seats end the welcome, and are told to everyone soon after an arrival.
            peer.expect(nettest.SEATS)
            peer.expect(nettest.SEATS)
            with contextlib.suppress(OSError):
                peer.connection.sendall(data)
            self.assertEqual(peer.rest(), [])

        self.assertEqual(self.enter(invitation, name=b"\x1b[2J").rest(), [])
        self.start("ada", "join", invitation, "--player", "greedy").wait()
        host.wait()

    def test_the_silent_hold_up_nobody_and_are_dropped(self):
        host, invitation = self.host("human", "guest")
        address = ("127.0.0.1", nettest.split(invitation)[0])
        watcher, nameless = self.enter(invitation, watch=True), self.connect(invitation)
        sockets = [socket.create_connection(address, nettest.TIMEOUT) for _ in range(100)]
        for index, connection in enumerate(sockets):
            self.addCleanup(connection.close)
            if index % 2:
                connection.sendall(b"\x16\x03")

        self.start("ada", "join", invitation, "--name", "Ada").expect("You have seat 2")
        self.assertEqual(nameless.rest(), [])
        watcher.rest(answer_pings=False)
        for connection in sockets:
            with contextlib.suppress(ConnectionError):
                while connection.recv(100):
                    pass
        self.assertNotIn("away", host.output())

    def test_spectators_have_a_limit(self):
        _, invitation = self.host("human", "guest")
        watchers = []
        for _ in range(100):
            watchers.append(self.enter(invitation, watch=True))
            watchers[-1].expect(nettest.SEATS)
            for watcher in watchers:
                watcher.ping()
        self.assertEqual(self.enter(invitation, watch=True).rest(), [refusal(nettest.CROWDED)])
        self.assertEqual(self.enter(invitation).expect(nettest.WELCOME)[0], 2)


class Versions(nettest.TestCase):
    def host_stuck_game(self, *players):
        wall = "-/-/-/-/-:CEB.D/ED.AC/D.CEB/.CDBA/BA.CE"
        path = self.folder / "stuck.ajul"
        path.write_text("Ajul: 1\nSeed: 1\nPosition: grey 8 1 1 C/-/-/-/-/- 14,12,9,12,12 "
                        f"0,0,0,0,0 60:{wall}:- 55:{wall}:*\nMoves: 0CF\n")
        return self.host(*players, "--load", path)

    def test_only_classic_tables_take_the_first(self):
        for option in ("--wall", "crystal-1"), ("--factories", "special"):
            host, invitation = self.host("human", "guest", *option)
            self.assertIn("/2/", invitation)
            for watch in False, True:
                self.assertEqual(self.enter(invitation, watch=watch).rest(),
                                 [refusal(nettest.OTHER_VERSION, 2)])
            self.assertEqual(self.enter(invitation, version=2).expect(nettest.STATE)[0], 2)
            host.kill()

    def test_a_whole_game_with_discs(self):
        host, invitation = self.host("greedy", "guest", "greedy", "--wall", "crystal-2",
                                     "--factories", "special", "--seed", 1, "--save", "game.ajul")
        self.start("ada", "join", invitation, "--player", "greedy", "--save", "game.ajul").wait()
        host.wait()
        host_game, guest_game = (self.read(f"{user}/game.ajul").partition("Discs:")[2]
                                 for user in ("host", "ada"))
        self.assertRegex(guest_game, r"(?s) P[A-E]\d.*\nFinal: ")
        self.assertEqual(host_game, guest_game)

    def test_a_guest_ends_a_stuck_game(self):
        _, invitation = self.host_stuck_game("human", "guest")
        watcher = self.enter(invitation, watch=True)
        watcher.expect(nettest.SEATS)
        guest = self.enter(invitation, version=2)
        guest.state(2)
        guest.send(bytes([32]) + b"of a later release", bytes([nettest.END]))
        self.assertIn(b"\nEnd: no row can be completed\n", guest.expect(nettest.RECORD))
        self.assertEqual(watcher.rest()[-1], refusal(nettest.OTHER_VERSION, 2))

    def test_with_a_guest_of_the_first_it_goes_on(self):
        _, invitation = self.host_stuck_game("guest", "guest")
        new = self.enter(invitation, version=2)
        new.expect(nettest.WELCOME)
        old = self.enter(invitation)
        new.expect(nettest.OLD_GUEST)
        state = old.state(2)
        new.send(bytes([nettest.END]), bytes([nettest.RESIGN, 1]))
        self.assertEqual(state.seat, 2)
        self.assertNotIn(b"End:", old.expect(nettest.RECORD))


class Hosts(nettest.TestCase):
    """A made-up host, with the keys and the first messages of a real one."""

    def setUp(self):
        super().setUp()
        host, invitation = self.host("human", "human")
        watcher = self.enter(invitation, watch=True)
        self.opening = [watcher.receive() for _ in range(4)]
        host.kill()

        keys = configparser.ConfigParser(interpolation=None)
        keys.read(self.folder.glob("host/ajul/network/*.keys"))
        pem = self.folder / "keys.pem"
        pem.write_text(keys["Table"]["Certificate"].replace("\\n", "\n"))
        self.context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.context.load_cert_chain(pem)
        self.server = socket.create_server(("127.0.0.1", 0))
        self.server.settimeout(nettest.TIMEOUT)
        self.addCleanup(self.server.close)
        self.pin = nettest.split(invitation)[1]

    def accept(self, pin):
        invitation = nettest.invite(self.server.getsockname()[1], pin, bytes(16))
        guest = self.start("ada", "join", invitation, "--watch")
        peer = nettest.Peer(self.context.wrap_socket(self.server.accept()[0], server_side=True))
        self.addCleanup(peer.close)
        return guest, peer

    def answer(self, data):
        guest, peer = self.accept(self.pin)
        peer.expect(nettest.HELLO)
        peer.connection.sendall(data)
        return guest.wait(1)

    def test_an_impostor_learns_nothing(self):
        guest, peer = self.accept(bytes(32))
        self.assertEqual(peer.rest(), [])
        self.assertIn("not the one in the invitation", guest.wait(1))

    def test_another_version(self):
        self.assertIn("The host speaks version 7", self.answer(nettest.frame(refusal(99, 7))))

    def test_garbage(self):
        opening = b"".join(map(nettest.frame, self.opening))
        self.assertIn("You are watching", self.answer(opening + nettest.frame(refusal(0))))
        for data in (b"\xff\xff\xff\xff", nettest.frame(b"\x00"), nettest.frame(self.opening[1]),
                     opening + nettest.frame(self.opening[1]),
                     opening + nettest.frame(self.opening[2][:-1]),
                     opening + nettest.frame(bytes([nettest.RECORD]) + b"Ajul: 1\nPlayers: 2\n")):
            with self.subTest(data[-20:]):
                self.assertIn("breaks the rules", self.answer(data))


if __name__ == "__main__":
    unittest.main(verbosity=2)

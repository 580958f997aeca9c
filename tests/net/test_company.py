# SPDX-License-Identifier: GPL-3.0-or-later
"""Chat, requests and rematches in the console, and with peers that know nothing of them."""

import os
import re
import shlex
import subprocess
import sys
import unittest

import nettest

ATTEND, SAY, ASK, ANSWER = range(32, 36)
GAME, STATUS, SAID, RULING = range(96, 100)
TAKEBACK, PAUSE, RESUME, REMATCH = range(1, 5)
NOT_OFFERED, TOO_SOON = 6, 8
# Runs a command in the foreground of a terminal, and passes on what is typed and shown.
TERMINAL = [sys.executable, "-c", "import os, pty, sys; "
            "sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))"]


def say(text):
    return bytes([SAY, 0, len(text)]) + text


class TestCase(nettest.TestCase):
    def join(self, name, invitation, *arguments, **options):
        guest = self.start(name, "join", invitation, "--name", name, *arguments, **options)
        guest.expect("You have seat|You are watching")
        return guest

    def attend(self, invitation, **options):
        peer = self.enter(invitation, version=2, **options)
        peer.expect(GAME)
        peer.send(bytes([ATTEND, 1]))
        peer.expect(STATUS)
        return peer

    def rematch(self, asker, other):
        for side in asker, other:
            side.expect("Type “rematch”")
        asker.type("rematch")
        other.expect(r"asks for a rematch\.\s+Type “yes” or “no”")
        other.type("yes")
        for side in asker, other:
            side.expect("(?s)The rematch begins.*Round 1")


class Console(TestCase):
    def test_an_evening_at_two_terminals(self):
        host = self.start("Ada", "host", "human", "guest", "--name", "Ada", "--seed", 1,
                          enter=TERMINAL)
        invitation = host.expect(r"invite: (\S+)\s")[1]
        bob = self.join("Bob", invitation, enter=TERMINAL)
        eve = self.join("Eve", invitation, "--watch", "--stay", stdin=subprocess.DEVNULL)
        bob.expect("1 spectator: Eve")

        bob.type("phrase 2")
        host.expect("<Bob> Good luck!")
        host.expect("Ada> ")
        host.type("1A1")
        bob.expect("Bob> ")
        host.type("takeback")
        bob.expect("Ada asks to take a move back")
        bob.type("yes")
        host.expect("(?s)Your move is taken back.*Ada> ")

        bob.type("pause")
        host.expect("Bob asks for a pause")
        host.type("yes")
        bob.expect("Type “resume”")
        host.type("resume")
        host.expect("Only Bob can end this pause")
        bob.type("resume")
        host.expect("(?s)The pause is over.*Ada> ")
        host.type("1A2")
        bob.expect(r"\[1A2\]")

        # Out of turn, that is one's own seat.
        host.type("resign")
        self.rematch(bob, host)
        bob.expect("(?s)The rematch begins.*Bob> ")
        bob.type("resign")
        eve.expect("Series after 2 games\nAda: 1 win, 0 points\nBob: 1 win, 0 points")
        host.type("quit")
        for side in host, bob, eve:
            self.assertNotIn("The host has paused", side.wait())

        ours, theirs = ([re.sub("Remote Seats.*\n", "", text) for text in sorted(
            (path.read_text() for path in self.folder.glob(f"{name}/ajul/games/*.ajul")),
            key=lambda text: "First: 2" in text)] for name in ("Ada", "Bob"))
        self.assertEqual(ours, theirs)
        self.assertEqual(len(ours), 2)
        self.assertIn("Moves: 1A2\n", ours[0])

    def test_a_series_outlives_its_host_and_its_guest(self):
        arguments = ("human", "guest", "greedy", "--stay", "--seed", 1, "--first", 1,
                     "--save", "game.ajul")
        host, invitation = self.host(*arguments)
        (self.folder / "host/game-1.ajul").write_text("precious")
        bob = self.join("Bob", invitation, "--stay", "--save", "game.ajul")
        host.expect("Round 1")
        host.type("resign")
        bob.type("resign")
        self.rematch(host, bob)
        first = self.read_once_saved("Bob/game-1.ajul")
        self.assertEqual((self.read("host/game-1.ajul"), self.read_once_saved("host/game-2.ajul")),
                         ("precious", first))

        host.kill()
        host, again = self.host(*arguments)
        self.assertEqual(again, invitation)
        bob.expect("Connected again")
        bob.kill()
        bob = self.join("Bob", invitation, "--stay", "--save", "game.ajul")
        bob.expect("Bob> ")
        bob.type("resign")
        host.type("resign")
        bob.expect("(?s)Series after 2 games.*greedy: 2 wins")
        bob.type("quit")
        bob.wait()
        host.wait()
        self.assertIn("First: 2\n", self.read("host/game.ajul"))
        self.assertEqual(self.read("host/game.ajul"), self.read("Bob/game.ajul"))
        self.assertEqual(self.read("Bob/game-1.ajul"), first)

    def test_computers_stay_but_have_no_say(self):
        engine = f"engine:{shlex.quote(os.environ['AJUL_CLI'])} engine greedy"
        host, invitation = self.host("human", engine, "guest", "--stay")
        bot = self.join("Bot", invitation, "--player", "greedy", "--stay",
                        stdin=subprocess.DEVNULL)
        host.expect("Seat 1> ")
        host.type("resign")
        host.expect("Type “rematch”")
        host.type("rematch")
        host.expect(r"(?s)The rematch begins.*\] Seat 2 takes.*\] Bot takes.*Seat 1> ")
        host.type("quit")
        host.wait()
        bot.expect("Trying again")

    def test_a_script_is_asked_nothing_and_ends_with_the_game(self):
        host, invitation = self.host("human", "guest", "--seed", 1)
        host.type("1A1\nsay Bye\nresign")
        bob = self.join("Bob", invitation, "--stay")
        bob.expect("Bob> ")
        watcher = self.enter(invitation, watch=True)
        move = watcher.state(2).good_move()
        bob.expect("1 spectator")
        watcher.send(bytes([nettest.DONE]))
        bob.type("say Hi\npause")
        bob.expect("cannot be asked for")
        host.expect("<Bob> Hi")
        bob.type(move)
        self.assertNotIn("still at the table", host.wait() + bob.wait())
        self.assertRegex(bob.output(), "(?s)Bob takes.*<Seat 1> Bye")


class Peers(TestCase):
    def test_the_host_bounds_the_chat(self):
        _, invitation = self.host("guest", "guest")
        talker, listener = self.attend(invitation), self.attend(invitation)
        talker.send(say(b"\x1b[2J"), say(b"a" * 241), say(b""), bytes([SAY, 200]), bytes([63]),
                    *(say(b"%d" % number) for number in range(30)))
        self.assertEqual(talker.expect(RULING), bytes([0, TOO_SOON, 0]))
        listener.send(say(b"end"))
        heard = list(iter(lambda: listener.expect(SAID)[5:], b"end"))
        self.assertEqual(heard[:10], [b"%d" % number for number in range(10)])
        self.assertLess(len(heard), 30)

    def test_a_spectator_has_no_say(self):
        host, invitation = self.host("human", "guest", "--stay")
        guest = self.attend(invitation)
        host.expect("Seat 1> ")
        watcher = self.attend(invitation, watch=True)
        guest.send(bytes([ASK, PAUSE]))
        host.expect("Peer asks for a pause")
        watcher.send(bytes([ANSWER, 1, 1]), say(b"psst"), bytes([ASK, PAUSE]))
        self.assertEqual(watcher.expect(RULING)[:2], bytes([PAUSE, NOT_OFFERED]))
        host.type("no")
        self.assertNotIn("psst", host.expect("You have declined").string)

    def test_a_pause_ends_with_its_last_person(self):
        host, invitation = self.host("guest", "greedy", "--stand-in", "greedy", "--wait", 0)
        peer = self.attend(invitation)
        peer.send(bytes([ASK, PAUSE]))
        host.expect("paused at the request of Peer")
        peer.close()
        host.expect("Round 5")

    def test_earlier_releases_hear_nothing_new(self):
        for version in 1, 2:
            host, invitation = self.host("human", "guest", "--stay")
            peer = self.enter(invitation, version=version)
            host.expect("Seat 1> ")
            host.type("say Hello\npause\nresign")
            kinds = set()
            while nettest.RECORD not in kinds:
                kinds.add(peer.receive()[0])
            self.assertEqual({kind for kind in kinds if kind >= GAME},
                             {GAME} if version == 2 else set())
            peer.send(bytes([nettest.DONE]))
            self.assertRegex(host.wait(), "(?s)Nobody is here.*cannot be asked for")


if __name__ == "__main__":
    unittest.main(verbosity=2)

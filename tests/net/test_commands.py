# SPDX-License-Identifier: GPL-3.0-or-later
"""`ajul-cli host` and `ajul-cli join`, as people use them."""

import base64
import re
import socket
import subprocess
import unittest

import nettest

SAVE = ("--save", "game.ajul")
OUT_OF_TIME = "(?i)ran out|out of time|time is up"
TIMED_PROMPT = r"Ada \[\d+:\d\d\]> "


class Games(nettest.TestCase):
    def test_everyone_gets_the_record(self):
        host, invitation = self.host("guest", "greedy", "guest", "--wall", "grey", "--seed", 5,
                                     "--clock", "600+2", *SAVE)
        others = [self.start("eve", "join", invitation, "--watch", *SAVE)]
        others[0].expect("Waiting for the game to start")
        self.assertNotIn("Deal", self.read_once_saved("host/game.ajul"))
        others += [self.start(name, "join", invitation, "--player", "random", "--name", name,
                              *SAVE, stdin=subprocess.DEVNULL) for name in ("ada", "bob")]
        for command in [*others, host]:
            command.wait()

        record = self.read("host/game.ajul")
        self.assertRegex(record, r"(?s)Name \d: ada.*Final:")
        self.assertIn("Seed: 5\n", record)
        self.assertIn("greedy takes", others[0].output())
        for name in ("ada", "bob", "eve"):
            self.assertEqual(self.read(f"{name}/game.ajul"), record)
        self.assertEqual(list(self.folder.glob("*/ajul/network/*")), [])

    def test_a_game_without_a_file_is_in_the_library(self):
        host, invitation = self.host("greedy", "guest")
        self.start("ada", "join", invitation, "--player", "random").wait()
        host.wait()
        [game] = self.folder.glob("host/ajul/games/*")
        self.assertIn("Final:", game.read_text())
        self.assertEqual(list(self.folder.glob("*/ajul/network/*")), [])

    def test_a_game_from_the_library_is_hosted_as_a_copy(self):
        game = self.folder / "host/ajul/games/old.ajul"
        game.parent.mkdir(parents=True)
        game.write_text(text := "Ajul: 1\nPlayers: 2\nSeed: 1\nRated: yes\nSeat 2: greedy\n")
        self.host("--load", game, "human", "guest")
        [copy] = set(game.parent.glob("*.ajul")) - {game}
        self.assertNotIn("Rated", copy.read_text())
        self.assertEqual(game.read_text(), text)

    def test_two_people_on_one_account(self):
        host, invitation = self.host("guest", "guest", "--seed", 1)
        ada = self.start("family", "join", invitation, "--name", "Ada")
        ada.expect("You have seat 1")
        bob = self.start("family", "join", invitation, "--name", "Bob")
        bob.expect("You have seat 2")
        ada.kill()
        bob.expect("Ada is away")
        bob.kill()

        self.start("family", "join", invitation, "--name", "Bob").expect("You have seat 2")
        for account, name in ("eve", "Ada"), ("family", "Eve"):
            stranger = self.start(account, "join", invitation, "--name", name)
            self.assertIn("Every seat", stranger.wait(1))
        ada = self.start("family", "join", invitation, "--name", "Ada")
        ada.expect("Ada> ")
        ada.type("resign")
        ada.wait()
        host.wait()

    def test_namesakes_are_told_apart(self):
        host, invitation = self.host("guest", "guest", "guest")
        guests = []
        for account, name in ("one", "Ada"), ("two", "Ada 2"), ("three", "Ada 3"):
            guests.append(self.start(account, "join", invitation, "--name", "Ada"))
            host.expect(f"{name} has taken seat {len(guests)}")

        guests[1].kill()
        host.expect("Ada 2 is away")
        self.start("two", "join", invitation, "--name", "Ada")
        host.expect("Ada 2 is back")

    def test_secrets_stay_out_of_records(self):
        _, invitation = self.host("human", "guest", *SAVE)
        self.start("ada", "join", invitation, *SAVE).expect("(?s)You have seat 2.*Round 1")
        self.assertNotIn("Seed", self.read_once_saved("ada/game.ajul"))

        secret = base64.urlsafe_b64encode(nettest.split(invitation)[2]).decode().rstrip("=")
        [keys] = self.folder.glob("host/ajul/network/*.keys")
        self.assertIn(secret, keys.read_text())
        self.assertEqual(keys.stat().st_mode & 0o077, 0)
        self.assertNotRegex(self.read_once_saved("host/game.ajul"), r"[\w+/-]{22}")

    def test_time_runs_out(self):
        host, invitation = self.host("guest", "greedy", "--clock", "1/move")
        ada = self.start("ada", "join", invitation, "--name", "Ada")
        for command in ada, host:
            command.expect(OUT_OF_TIME)

    def test_stand_in(self):
        host, invitation = self.host("guest", "human", "--stand-in", "greedy", "--wait", 0)
        ada = self.start("ada", "join", invitation, "--name", "Ada")
        ada.expect("Ada> ")
        ada.kill()
        host.expect("(?s)A stand-in plays seat 1.*Ada takes")
        self.start("ada", "join", invitation, "--name", "Ada")
        host.expect("Ada is back")


class Resuming(nettest.TestCase):
    def check_resumes(self, arguments, again, stop):
        host, invitation = self.host(*arguments)
        ada = self.start("ada", "join", invitation, "--name", "Ada")
        ada.expect("Ada> ")
        stop(host.process)
        host.process.wait()
        ada.expect("Trying again")

        resumed, same = self.host(*again(host))
        self.assertEqual(same, invitation)
        ada.expect("Connected again")
        ada.type("resign")
        ada.wait()
        resumed.wait()

    def test_the_same_command(self):
        arguments = ("greedy", "guest", "--listen", "127.0.0.1:0", *SAVE)
        self.check_resumes(arguments, lambda host: arguments, subprocess.Popen.kill)

    def test_the_command_that_it_printed(self):
        self.check_resumes(("greedy", "guest"),
                           lambda host: ("--load", host.expect("--load '(.*)'")[1]),
                           subprocess.Popen.terminate)

    def interrupt_timed_game(self, clock):
        """Ada is to move and both ends are gone. Returns the arguments that resume the game."""
        arguments = ("guest", "human", "--clock", clock, *SAVE)
        host, invitation = self.host(*arguments)
        ada = self.start("ada", "join", invitation, "--name", "Ada")
        ada.expect(TIMED_PROMPT)
        nettest.wait_for(lambda: "Deal" in self.read_once_saved("host/game.ajul"), "the autosave")
        host.process.terminate()
        host.process.wait()
        ada.kill()
        return arguments

    def test_the_clock_waits_for_the_guests(self):
        _, invitation = self.host(*self.interrupt_timed_game("600/move"), "--wait", 3600)
        watcher = self.enter(invitation, watch=True)
        self.assertTrue(watcher.expect(nettest.SEATS)[0], "it is not paused")
        self.start("ada", "join", invitation, "--name", "Ada").expect(TIMED_PROMPT)

    def test_the_clock_does_not_wait_for_ever(self):
        host, _ = self.host(*self.interrupt_timed_game("2/move"), "--wait", 1)
        host.expect(OUT_OF_TIME)

    def test_another_game_gets_other_keys(self):
        host, invitation = self.host("greedy", "guest", *SAVE)
        host.kill()
        port = nettest.split(invitation)[0]
        self.host("guest", "guest", "--listen", f"localhost:{port}", *SAVE)
        self.assertIn("not the one in the invitation",
                      self.start("ada", "join", invitation).wait(1))


class Mistakes(nettest.TestCase):
    def test_usage(self):
        for arguments in (["host"], ["host", "guest"], ["host"] + ["guest"] * 5,
                          ["host", "guest", "guest", "--listen", "nowhere:1"],
                          ["host", "guest", "guest", "--listen", "127.0.0.1:99999"],
                          ["host", "guest", "guest", "--address", "a b"],
                          ["host", "guest", "guest", "--wait", "-1"],
                          ["join"], ["join", "a", "b"],
                          ["join", "a", "--watch", "--player", "greedy"]):
            with self.subTest(arguments):
                self.assertNotIn("invite:", self.start("ada", *arguments).wait(2))

    def test_failures(self):
        with socket.socket() as closed, socket.create_server(("127.0.0.1", 0)) as busy:
            closed.bind(("127.0.0.1", 0))
            nobody = nettest.invite(closed.getsockname()[1], bytes(32), bytes(16))
            for arguments, message in (
                    (["join", "hello"], "not a whole invitation"),
                    (["join", nobody[:-1]], "not a whole invitation"),
                    (["join", nobody.replace("/1/", "/3/")], "version 3"),
                    (["join", nobody], "No table answers"),
                    (["join", nobody, "--player", "nobody"], "nobody"),
                    (["host", "guest", "nobody"], "nobody"),
                    (["host", "guest", "guest", "--stand-in", "nobody"], "nobody"),
                    (["host", "guest", "guest", "--listen", f"127.0.0.1:{busy.getsockname()[1]}"],
                     "could not be opened")):
                with self.subTest(arguments):
                    self.assertIn(message, self.start("ada", *arguments).wait(1))

    def test_a_public_address_comes_first(self):
        _, invitation = self.host("guest", "guest", "--address", "example.invalid")
        self.assertTrue(re.fullmatch(r"ajul://example.invalid:\d+/1/.{64}/127.0.0.1", invitation))


if __name__ == "__main__":
    unittest.main(verbosity=2)

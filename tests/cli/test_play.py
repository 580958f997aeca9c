# SPDX-License-Identifier: GPL-3.0-or-later

import os
import pty
import re
import shlex
import signal
import subprocess
import unittest

from clitest import CLI, TIMEOUT, CliTest

EVERY_FLOOR_MOVE = "".join(f"{source}{colour}F\n" for source in range(6) for colour in "ABCDE")


class PlayTest(CliTest):
    def play(self, typed, *players, header="", status=0):
        """Plays on from the opening, and saves to game.ajul."""
        opening = self.write_opening(header)
        return self.cli(
            "play", *players, "--load", opening, "--save", "game.ajul", typed=typed, status=status
        )

    def start(self, *arguments):
        process = subprocess.Popen(
            [CLI, "play", *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            cwd=self.home,
            env=self.env,
        )
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def wait_for(self, process, text):
        self.assertTrue(any(text in line for line in process.stdout), text)

    def test_computers_play_whole_games(self):
        for n_seats, wall in (2, "coloured"), (3, "grey"), (4, "coloured"), (4, "grey"):
            players = ["greedy"] * n_seats
            told = self.cli("play", *players, "--wall", wall, "--seed", "3", "--save", "game.ajul")
            self.assertTrue(self.replay("game.ajul")["over"])
            self.assertEqual(told.stderr, "")
            self.assert_fits_a_terminal(told.stdout)
            (self.home / "game.ajul").unlink()
        self.assertEqual(self.library(), [])

    def test_a_person_plays_a_whole_game(self):
        told = self.cli("play", "human", "greedy", "--seed", "5", typed=EVERY_FLOOR_MOVE * 80)
        (game,) = self.library()
        self.assertEqual(self.replay(game)["winners"], [2])
        self.assertIn("Seat 2 wins", told.stdout)
        self.assertIn(str(game), told.stdout)

    def test_input_is_read_only_for_a_person(self):
        then_cat = ("sh", "-c", '"$@" >/dev/null && cat', "sh")
        left = self.cli("play", "greedy", "greedy", typed="quit\n", wrapper=then_cat)
        self.assertEqual(left.stdout, "quit\n")
        left = self.cli("play", "human", "greedy", typed="quit\nrest\n", wrapper=then_cat)
        self.assertEqual(left.stdout, "rest\n")

    def test_wrong_moves_are_explained(self):
        told = self.play("1C1\n\nfly\x1b[2J\n" + "x" * 20000 + "\nW11\n 4 d 3\r\n5c5").stdout
        self.assertIn("Factory 1 holds no red tile", told)
        self.assertIn("is not a move or a command", told)
        self.assertIn("No column is chosen on this wall", told)
        self.assertIn("Moves: 4D3 5C5\n", self.read("game.ajul"))
        self.assert_fits_a_terminal(told)

    def test_a_line_past_the_limit_is_refused_and_play_goes_on(self):
        longest = "4D3".rjust(64 * 1024)
        done = self.play(f"{longest}\n" + "x" * 20_000_000 + "\nmoves\n5C5\n")
        self.assertEqual(done.stderr, "A line of input cannot be longer than 64 KiB.\n")
        self.assertIn("Moves: 4D3 5C5\n", self.read("game.ajul"))

    def test_moves_and_help(self):
        told = self.play("moves\nHELP\n").stdout
        listed = " ".join(re.findall(r"^(?:\d[A-E][1-5F] ?)+$", told, re.MULTILINE))
        self.assertEqual(len(set(listed.split())), 96)
        for command in "moves", "undo", "redo", "save", "resign", "seat", "help", "quit":
            self.assertRegex(told, rf"\n  {command} ")

    def test_undo_redo_and_variations(self):
        told = self.play("undo\n4D3\n5C5\nundo\nundo\nredo\n1A1\nredo\n").stdout
        self.assertIn("no move to undo", told)
        self.assertIn("no move to redo", told)
        self.assertIn(
            "Moves: 4D3 1A1\n\nVariation 1: 0/2\nVariation Moves: 5C5\n", self.read("game.ajul")
        )

    def test_undo_goes_back_past_the_computer(self):
        told = self.play("position\n4D3\nundo\nposition\n", "human", "greedy").stdout
        before, after = re.findall(r"^coloured .*", told, re.MULTILINE)
        self.assertEqual(before, after)

    def test_a_rated_game_has_no_undo(self):
        self.assertIn("rated game", self.play("4D3\nundo\n", header="Rated: yes").stdout)
        self.assertNotIn("Current", self.read("game.ajul"))

    def test_resign(self):
        self.play("4D3\nresign 9\nresign\n")
        self.assertEqual(self.replay("game.ajul")["winners"], [1])

    def test_a_loss_on_time_is_no_resignation(self):
        game = self.home / "lost.ajul"
        game.write_text("Ajul: 1\nPlayers: 3\nSeed: 1\nClock: 600\nOut Of Time: loss\n"
                        "Deal: AABB BBCC CCDD DDEE AAEE ABCD ABCD\nResign: 3\nLost On Time: 3\n")
        told = self.cli("play", "--load", game, typed="quit\n").stdout
        self.assertIn("Out of time", told)
        self.assertNotIn("Resigned", told)

    def test_hand_over(self):
        self.play("seat 2 nobody\nseat 2 random\nseat 1 greedy\n", header="Name 1: Ada")
        self.assertTrue(self.replay("game.ajul")["over"])
        saved = self.read("game.ajul")
        self.assertRegex(saved, "(?s)Name 1: Ada\n.*Seat 1: greedy\nSeat 2: random")

    def test_hand_over_after_undo(self):
        self.play("4D3\nundo\nseat 1 greedy\nresign\n")
        game = self.replay("game.ajul")
        self.assertEqual((len(game["legal"]), game["winners"]), (1, [1]))

    def test_a_missing_plugin_gives_up_its_seat(self):
        told = self.play("4D3\n5C5\nseat 2 human\n1A1\n", header="Seat 2: absent")
        self.assertIn("absent", told.stderr)
        self.assertIn("not your turn", told.stdout)
        self.assertIn("Moves: 4D3 1A1\n", self.read("game.ajul"))

    def test_retry_after_a_fault(self):
        (self.home / "engine").write_text(
            "while read -r word rest; do case $word in\n"
            "  ajul) echo name flaky; echo ready;;\n"
            "  go) if [ -e tried ]; then echo move 5C5; else : >tried; echo error no; fi;;\n"
            "  quit) exit;;\n"
            "esac; done\n"
        )
        engine = "engine:sh " + shlex.quote(str(self.home / "engine"))
        self.assertIn("cannot move", self.play("4D3\nretry\n", "human", engine).stderr)
        self.assertIn("Moves: 4D3 5C5\n", self.read("game.ajul"))
        self.assertNotIn("engine", self.read("game.ajul"))

        (self.home / "tried").unlink()
        self.play("retry\n", "greedy", engine, status=1)
        self.assertEqual(len(self.replay("game.ajul")["legal"]), 1)

    def test_clock(self):
        process = self.start("human", "human", "--clock", "1/move", "--save", "game.ajul")
        self.wait_for(process, "[0:01]>")
        self.wait_for(process, "[0:01]>")
        process.communicate("quit\n", timeout=TIMEOUT)
        self.assertRegex(self.read("game.ajul"), r"(?s)Clock: 1/move\n.*Spent: \d+!")

    def test_signals_keep_the_game(self):
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
            process = self.start("--load", self.write_opening())
            process.stdin.write("4D3\n")
            process.stdin.flush()
            self.wait_for(process, "[4D3]")
            process.send_signal(number)
            self.assertEqual(process.wait(TIMEOUT), 0)
            (game,) = self.library()
            self.assertIn("Moves: 4D3\n", game.read_text())
            game.unlink()

    def test_a_library_game_goes_on_in_its_file(self):
        self.cli("play", "--load", self.write_opening("Venue: home"), typed="4D3\n")
        (game,) = self.library()
        self.cli("play", "--load", game, typed="5C5\nsave copy.ajul\n")
        self.assertEqual(self.library(), [game])
        self.assertRegex(game.read_text(), "(?s)Venue: home\n.*Moves: 4D3 5C5\n")
        self.assertEqual(self.read("copy.ajul"), game.read_text())
        self.assertNotIn("Moves", self.read("opening.ajul"))

    def test_a_file_that_cannot_be_written_loses_nothing(self):
        opening = self.write_opening()
        told = self.cli("play", "--load", opening, "--save", "no/game", typed="4D3\n", status=1)
        self.assertIn("no such file or folder", told.stderr)
        (game,) = self.library()
        self.assertIn("Moves: 4D3\n", game.read_text())

    def test_full_and_read_only_disks(self):
        (self.home / "disk").mkdir()
        mount = "mount -t tmpfs -o size=16k tmpfs disk"
        if subprocess.run(["unshare", "-rm", "sh", "-c", mount], cwd=self.home).returncode != 0:
            self.skipTest("this system does not allow a private mount")

        game = f"disk/{self.write_opening()}"
        for spoil, cause in (
            ("! cat /dev/zero >disk/filler", "The disk is full"),
            ("mount --bind -o remount,ro disk", "The disk is read-only"),
        ):
            script = f'{mount} && cp opening.ajul disk && {spoil} && ! "$@" && cp {game} after'
            told = self.cli(
                *("play", "--load", game, "--save", game),
                typed="4D3\n5C5\n",
                wrapper=("unshare", "-rm", "sh", "-c", script, "sh"),
            )
            self.assertIn(f"The game goes on, but cannot be saved. {cause}", told.stderr)
            self.assertIn("[5C5]", told.stdout)
            self.assertEqual(self.read("after"), self.read("opening.ajul"))

    def on_terminal(self, **variables):
        ours, theirs = pty.openpty()
        os.write(ours, b"quit\n")
        env = {**self.env, "TERM": "xterm", "NO_COLOR": "", **variables}
        printed = b""
        command = [CLI, "play", "human", "human"]
        with subprocess.Popen(command, stdin=theirs, stdout=theirs, env=env):
            os.close(theirs)
            try:
                while chunk := os.read(ours, 4096):
                    printed += chunk
            except OSError:
                pass  # Linux reports the end of a terminal's output as an error.
        os.close(ours)
        self.assertIn(b"Factories", printed)
        return printed

    def test_colour(self):
        self.assertIn(b"\x1b[", self.on_terminal())
        self.assertNotIn(b"\x1b", self.on_terminal(NO_COLOR="1"))

    def test_names_are_safe_and_fit(self):
        names = [f"--name=\x1b[2J\x9b\u202e{letter * 90}" for letter in "abcd"]
        self.assert_fits_a_terminal(self.cli("play", "human", *["random"] * 3, *names).stdout)

    def test_usage(self):
        opening = self.write_opening()
        for arguments in (
            "",
            "human",
            "human human human human human",
            "human human --seed -1",
            "human human --wall green",
            "human human --first 3",
            "human human --clock soon",
            "human human --name a --name b --name c",
            f"human human human --load {opening}",
            f"--load {opening} --wall grey",
        ):
            self.assertEqual(self.cli("play", *arguments.split(), status=2).stdout, "")

    def test_another_game_in_the_file_is_kept(self):
        self.cli("play", "--load", self.write_opening(), "--save", "game.ajul", typed="4D3\n")
        old = self.read("game.ajul")
        told = self.cli("play", "human", "greedy", "--save", "game.ajul", typed="quit\n")
        (kept,) = self.library()
        self.assertEqual(kept.read_text(), old)
        self.assertIn(str(kept), told.stderr)
        self.assertNotIn("4D3", self.read("game.ajul"))

        kept.rename(self.home / "copy.ajul")
        self.cli("play", "--load", "game.ajul", typed="save copy.ajul\n")
        self.assertEqual(kept.read_text(), old)

    def test_a_rated_game_from_the_library_counts(self):
        self.cli("play", "--load", self.write_opening(), typed="4D3\n")
        (game,) = self.library()
        game.write_text(self.read(self.write_opening("Rated: yes\nSeat 2: master:level=1")))
        told = self.cli("play", "--load", game, typed="4D3\nseat 2 human\nresign 2\nsave copy\n")
        self.assertIn("Seats cannot change hands", told.stdout)
        self.assertIn("only your own seat", told.stdout)
        self.assertNotIn("Seed", self.read("copy"))

        rated = game.read_text()
        for other in ["human", "greedy"], ["--seed", "9"], ["--clock", "300"]:
            told = self.cli("play", "--load", game, *other, typed="resign\n")
            self.assertNotIn("Your rating", told.stdout)
            self.assertEqual(game.read_text(), rated)

        told = self.cli("play", "--load", game, "human", "master:level=1", typed="resign\n")
        self.assertIn("Your rating goes from 750 to ", told.stdout)

    def test_a_refused_start_writes_nothing(self):
        (self.home / "game.ajul").write_text("precious")
        self.cli("play", "human", "absent", "--save", "game.ajul", status=1)
        self.cli("play", "--load", "game.ajul", "--save", "game.ajul", status=1)
        self.assertEqual(self.read("game.ajul"), "precious")


if __name__ == "__main__":
    unittest.main()

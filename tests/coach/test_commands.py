# SPDX-License-Identifier: GPL-3.0-or-later
"""ajul-cli review and ajul-cli puzzle, with the real coach."""

import datetime
import json
import re
import shlex
import subprocess
import sys
import unittest
from pathlib import Path

from clitest import CLI, ROUND, CliTest

QUICK = ("--nodes", "2000")
LAST_ROUND = ("coloured 5 2 1 AABB/-/-/-/-/AABE 0,0,0,0,0 11,6,9,9,12 "
              "12:E/CC/DDD/-/BB:ABCD./EAB.D/.E.BC/.DE../.....:- "
              "26:A/E/CCC/BBBB/DD:.BCDE/.ABCD/DE.../C..A./.....:*C")


class Review(CliTest):
    def review(self, name, *options):
        return json.loads(self.cli("review", name, "--json", *options).stdout)

    def test_json(self):
        name = self.write_opening(rest=f"Moves: {ROUND}\n")
        review = self.review(name, *QUICK, "--jobs", "1")
        self.assertEqual([move["move"] for move in review["moves"]], ROUND.split())
        self.assertEqual([move["seat"] for move in review["moves"]], [1, 2] * 5)
        for move in review["moves"]:
            reasons = ["parts", "line", "best_line", "why"] if move["loss"] >= 2 else []
            self.assertEqual(list(move), ["seat", "move", "best", "loss", *reasons])
            self.assertEqual(move["loss"] > 0, move["best"] != move["move"])
        losses = [move["loss"] for move in review["moves"][1::2]]
        self.assertAlmostEqual(review["seats"][1]["average_loss"], sum(losses) / 5, delta=0.006)
        self.assertEqual([len(review[key]) for key in ("leads", "deals")], [10, 1])
        self.assertEqual(self.review(name, *QUICK, "--jobs", "3"), review)

    def test_a_loss_is_split_and_its_line_can_be_played(self):
        start = f"Ajul: 1\nPlayers: 2\nPosition: {LAST_ROUND}\nMoves: 0AF"
        (self.home / "end.ajul").write_text(start)
        move, = self.review("end.ajul")["moves"]
        self.assertEqual(sum(move["parts"].values()), move["loss"])
        self.assertIn("It leaves 1 white tile, with which Seat 2 fills line", move["why"])

        (self.home / "line.ajul").write_text(" ".join([start, *move["line"]]))
        own, other = self.replay("line.ajul")["final"]
        self.assertEqual(own - other, -10)

    def test_the_verdict_does_not_depend_on_the_threads(self):
        name = self.write_opening(rest="Moves: 3BF\n")
        self.assertEqual(self.review(name, "--jobs", "1"), self.review(name, "--jobs", "4"))

    def test_words(self):
        name = self.write_opening("Name 1: \x1b[31m%n\n", "Moves: 3BF\n")
        text = self.cli("review", name).stdout
        self.assert_fits_a_terminal(text)
        self.assertRegex(text, r"1\. 3BF.*%n: lead [-+]?\d+\.\d")
        self.assertIn("Luck of the deal for Seat 2", text)

    def test_words_for_a_mistake(self):
        """The round is searched to the end of the game, so the figures are exact."""
        record = f"Ajul: 1\nPlayers: 2\nPosition: {LAST_ROUND}\nMoves: 0AF\n"
        (self.home / "end.ajul").write_text(record)
        self.assertIn("1. 0AF?? Seat 1: lead -10.0, loss 16.0, best 5EF",
                      self.cli("review", "end.ajul").stdout)

    def test_every_table(self):
        for seats, wall in ((2, "grey"), (3, "coloured"), (4, "grey")):
            players = ["greedy"] * seats
            self.cli("match", *players, "--games", str(seats), "--wall", wall, "--records", wall)
            records = sorted((self.home / wall).iterdir())
            game = self.replay(records[0])
            review = self.review(records[0], "--nodes", "500")
            self.assertEqual(len(review["moves"]), len(game["legal"]))
            second, first = sorted(game["final"])[-2:]
            self.assertEqual(max(review["leads"][-1]), first - second)
            for record in records:
                record.unlink()

    def test_coach_in_another_process(self):
        name = self.write_opening(rest=f"Moves: {ROUND}\n")
        engine = f"--coach=engine:{shlex.quote(CLI)} engine master:threads=1"
        moves = self.review(name, *QUICK, engine)["moves"]
        self.assertEqual(moves, self.review(name, *QUICK)["moves"])

    def test_no_moves(self):
        (self.home / "new.ajul").write_text("Ajul: 1\nPlayers: 3\n")
        self.assertEqual(self.review("new.ajul")["moves"], [])
        self.assertIn("no moves", self.cli("review", "new.ajul").stdout)

    def test_refusals(self):
        name = self.write_opening(rest="Moves: 1C1\n")
        self.assertIn("opening.ajul:6: ", self.cli("review", name, status=1).stderr)
        self.assertIn("gone.ajul: ", self.cli("review", "gone.ajul", status=1).stderr)
        name = self.write_opening()
        self.assertIn("analyse", self.cli("review", name, "--coach=greedy", status=1).stderr)
        for options in ((), (name, name), (name, "--nodes=0"), (name, "--coach=a:b")):
            self.assertEqual(self.cli("review", *options, status=2).stdout, "")

    def test_tells_strength_apart(self):
        script = Path(__file__).with_name("strength.py")
        # So few games can tell apart only players that are some 400 Elo apart or more.
        players = ["random", "greedy", "master:level=5", "master:level=7"]
        command = [sys.executable, script, CLI, *players, "--games=6", "--nodes=3000"]
        subprocess.run(command, env=self.env, check=True)


class Puzzle(CliTest):
    def save(self, *options):
        (self.home / "puzzle.ajul").write_text(self.cli("puzzle", *options).stdout)
        return self.replay("puzzle.ajul")

    def test_is_a_record(self):
        puzzle = self.save("--seed", "18446744073709551615")
        self.assertEqual((puzzle["over"], puzzle["legal"]), (False, []))
        solved = self.save("--seed", "18446744073709551615", "--solution")
        self.assertEqual(solved["winners"], [int(puzzle["position"].split()[3])])

    def test_options(self):
        puzzle = self.save("--seed=1", "--seats=3", "--wall=gray", "--difficulty=Hard")
        fields = puzzle["position"].split()
        self.assertEqual((fields[0], len(fields)), ("grey", 10))
        self.assertIn("(hard)", self.read("puzzle.ajul"))

    def test_daily(self):
        self.assertEqual(self.save("--date=2027-01-31"), self.save("--seed=20270131"))
        before = datetime.date.today()
        puzzle = self.save()
        days = {before, datetime.date.today()}
        self.assertIn(puzzle, [self.save(f"--date={day}") for day in days])

    def test_coach_agrees_with_the_proof(self):
        for seed in range(3):
            self.save(f"--seed={seed}", "--solution")
            review = json.loads(self.cli("review", "--json", "puzzle.ajul").stdout)
            self.assertEqual({move["loss"] for move in review["moves"]}, {0})

    def test_from_a_mistake(self):
        text = self.cli("puzzle", "--seed=2", "--solution").stdout
        position, best = re.search(r"Position: (.*)\s+Moves: (\w+)", text).groups()
        record = f"Ajul: 1\nPlayers: 2\nPosition: {position}\nMoves: 0AF\n"
        (self.home / "game.ajul").write_text(record)
        self.assertEqual(self.save("--from=game.ajul")["position"], position)
        self.save("--from=game.ajul", "--solution")
        self.assertIn(f"Moves: {best}", self.read("puzzle.ajul"))
        self.cli("puzzle", "--from=game.ajul", "--seat=1", status=1)
        self.cli("puzzle", "--from=game.ajul", "--seat=3", status=2)

    def test_wrong_usage(self):
        for options in (
            "--seed=-1",
            "--seed=18446744073709551616",
            "--seats=5",
            "--wall=brick",
            "--theme=luck",
            "--difficulty=fiendish",
            "--date=2027-02-30",
            "--seed=1 --date=2027-01-31",
            "--seat=1",
            "--from=game.ajul --seed=1",
            "17",
        ):
            self.assertEqual(self.cli("puzzle", *options.split(), status=2).stdout, "")

    def test_mid_game(self):
        for motif in "denial", "floor", "marker":
            record = self.cli("puzzle", "--seed", "1", "--mid-game", motif, "--solution").stdout
            (self.home / "mid.ajul").write_text(record)
            self.assertIn("find the best move", record)
            self.assertFalse(self.replay("mid.ajul")["over"])
            first = json.loads(self.cli("review", "mid.ajul", "--json").stdout)["moves"][0]
            self.assertLess(first["loss"], 1)


if __name__ == "__main__":
    unittest.main()

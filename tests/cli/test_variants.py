# SPDX-License-Identifier: GPL-3.0-or-later
"""The crystal walls, the special factories, and games that cannot end by themselves."""

import itertools
import json
import unittest

from clitest import CliTest

WALLS = "coloured", "grey", "crystal-1", "crystal-2"
HEADER = "Ajul: 2\nPlayers: 2\nFactories: special\n\n"
DISCS = "Discs: - pass shield - -\n"
DEAL = "Deal: ABCD AABE BCCE DDEE ABCE\n"
WALL = "-/-/-/-/-:CEB.D/ED.AC/D.CEB/.CDBA/BA.CE"
STUCK = ("Ajul: 1\nSeed: 1\nPosition: grey 8 1 1 C/-/-/-/-/- 14,12,9,12,12 0,0,0,0,0 "
         f"60:{WALL}:- 55:{WALL}:*\nMoves: 0CF\n")
MAY_BE_LAST = ("Ajul: 1\nSeed: 1\nPosition: grey 5 1 1 CDE/-/-/-/-/- 18,19,17,18,18 0,0,0,0,0 "
               "20:-/CC/-/-/-:.A.../AB.DE/...../...../.....:- "
               "5:-/-/-/-/-:...../...../...../...../.....:*\nMoves: 0C1\n")


class Case(CliTest):
    def write(self, text):
        (self.home / "start.ajul").write_text(text, encoding="utf-8")
        return "start.ajul"

    def play(self, text, typed, players=("human", "human")):
        (self.home / "game.ajul").unlink(missing_ok=True)
        return self.cli("play", *players, "--load", self.write(text), "--save", "game.ajul",
                        typed=typed).stdout


class Records(Case):
    def test_typed_loosely(self):
        clean = self.replay(self.write(HEADER + DISCS + DEAL + "Moves: 3C1 2A2 PB4 PE1\n"))
        for text in ((HEADER + DISCS + DEAL).lower() + "moves: 3c1 2a2\npb4 pe1",
                     (HEADER + DISCS + DEAL).upper().replace("-", "–") + "MOVES: 3C1 2A2 PB4 PE1",
                     HEADER.replace("Ajul: 2", "Ajul: 1") + DISCS + DEAL
                     + "Moves: 3C1 2A2 PB4 PE1\r\n"):
            self.assertEqual(self.replay(self.write(text)), clean)

    def test_refusals_name_the_cause(self):
        for text, cause in ((HEADER + DEAL, "Discs"),
                            (HEADER + DISCS, "must be followed by its “Deal”"),
                            (HEADER + DISCS.replace("shield", "pass") + DEAL, "2 different discs"),
                            (HEADER + DISCS.replace("shield", "sword") + DEAL, "sword"),
                            (HEADER + DISCS.replace("shield", "extra") + DEAL, "5 tiles"),
                            (HEADER + DISCS + DEAL + "Moves: 2A2 1A1", "passed on first"),
                            (HEADER + DISCS + DEAL + "Moves: 2A2 PB4", "factory 1 or 3"),
                            (HEADER.replace("special", "fancy"), "“plain” or “special”")):
            self.assertIn(cause, self.cli("replay", self.write(text), status=1).stderr)

    def test_the_first_version_keeps_its_free_text(self):
        for line in "Factories: special ones of wood", "Factories: five", "Discs: none":
            self.play(f"Factories: special\nAjul: 1\nPlayers: 2\n{line}\n{DEAL}", "3C1\n")
            self.assertRegex(self.read("game.ajul"),
                             f"(?s)^Factories: special\n+Ajul: 1\n.*\n{line}\n")

    def test_discs_of_a_seed_never_change(self):
        for players in ("greedy", "greedy"), ("random", "greedy"):
            self.play("Ajul: 2\nPlayers: 2\nFactories: special\nSeed: 1\n", "", players)
            self.assertRegex(self.read("game.ajul"),
                             "(?s)\nDiscs: magnet-E magnet-C - - -\nDeal: AAAC BBDE ACCE BCDE ABCE"
                             ".*\nDiscs: - - magnet-A shield -\n.*\nDiscs: - extra - shield -\n")


class Console(Case):
    def test_every_rule_set(self):
        for index, (wall, factories) in enumerate(itertools.product(WALLS, ("plain", "special"))):
            told = self.cli("play", *["greedy"] * (2 + index % 3), "--wall", wall,
                            "--factories", factories, "--seed", "3", "--save", f"{index}.ajul")
            self.assertTrue(self.replay(f"{index}.ajul")["over"])
            self.assert_fits_a_terminal(told.stdout)
            is_classic = wall in WALLS[:2] and factories == "plain"
            self.assertRegex(self.read(f"{index}.ajul"), f"^Ajul: {1 if is_classic else 2}\n")

    def test_passing(self):
        told = self.play(HEADER + DISCS + DEAL, "2A2\npb4\npb3\npe1\n")
        self.assertIn("only to factory 1 or 3", told)
        self.assertIn("Moves: 2A2 PB3 PE1\n", self.read("game.ajul"))

    def test_may_be_the_last_round(self):
        self.assertIn("This may be the last round", self.play(MAY_BE_LAST, ""))


class Ending(Case):
    def assert_ended(self):
        self.assertIn("\nEnd: no row can be completed\n", self.read("game.ajul"))
        result = self.replay("game.ajul")
        self.assertEqual((result["over"], result["final"]), (True, [76, 71]))

    def test_people_are_asked(self):
        self.assertIn("No wall row can be completed any more", self.play(STUCK, ""))
        self.assertFalse(self.replay("game.ajul")["over"])
        self.play(STUCK, "1AF\nend\n")
        self.assert_ended()
        self.assertRegex(self.read("game.ajul"), "^Ajul: 1\n")

    def test_computers_end_at_once(self):
        self.play(STUCK, "", ("greedy", "greedy"))
        self.assert_ended()
        review = json.loads(self.cli("review", "--json", "--nodes", "50", "game.ajul").stdout)
        self.assertEqual(review["leads"][-1], [5, -5])

    def test_a_game_that_can_go_on_does(self):
        self.play(MAY_BE_LAST, "end\n")
        self.assertFalse(self.replay("game.ajul")["over"])

    def test_with_variations_it_needs_the_second_version(self):
        deal = "Deal: AAAD CDEE BBCD ADDE AABD\n"
        self.play(f"{STUCK}{deal}End: no row can be completed\n"
                  "Variation 1: 0/2\nVariation Moves: 1AF\nCurrent: 1/3\n", "2CF\n")
        self.assertRegex(self.read("game.ajul"), "(?s)^Ajul: 2\n.*\nEnd: .*Moves: 1AF 2CF\n")


if __name__ == "__main__":
    unittest.main()

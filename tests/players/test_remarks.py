# SPDX-License-Identifier: GPL-3.0-or-later
"""What a player says of its move is told with that move, and stays in the record."""

import json
import unittest

from harness import OPENING, Case

HEADER = f"Ajul: 1\nPosition: {OPENING}\n\n"


class Remarks(Case):
    def play(self, player, text="quit\n"):
        """The output and the record, after the player has had the first turn."""
        (self.home / "start.ajul").write_text(HEADER)
        done = self.cli("play", player, "human", "--load=start.ajul", "--save=game.ajul", text=text)
        return done.stdout, (self.home / "game.ajul").read_text()

    def saying(self, *lines):
        return self.script_engine(f"print({chr(10).join(lines + ('move 1A3',))!r})")

    def test_an_engine(self):
        told, record = self.play(self.saying(
            "info value 9", "note first", "info depth 2 value 0.25 nodes 7", "note three in a row"
        ))
        self.assertRegex(told, r"\[1A3\] [^[]*\n +Value 0.25: three in a row\n")
        self.assertIn("Moves: 1A3\nPlayer Value: 0.25\nPlayer Note: three in a row\n", record)
        self.assertIn("Value 0.25: three in a row", self.cli("replay", "game.ajul").stdout)

    def test_the_last_move_of_a_round(self):
        self.cli("play", "chatty", "chatty", "--seed=1", "--save=game.ajul")
        record = (self.home / "game.ajul").read_text()
        self.assertRegex(record, r"\nPlayer Note: .*\nScores: \d+ \d+\n\nDeal: ")
        told = self.cli("replay", "game.ajul").stdout
        self.assertEqual(told.count("Value -1.5"), record.count("\nMoves: "))

    def test_either_alone(self):
        for line, kept, words in (
            ("info value -3e2", "Player Value: -300", "Value -300"),
            ("note only words", "Player Note: only words", "only words"),
        ):
            with self.subTest(line):
                told, record = self.play(self.saying(line))
                self.assertTrue(record.endswith(f"Moves: 1A3\n{kept}\n"), record)
                self.assertRegex(told, f"\n +{words}\n")

    def test_what_is_no_value_or_note(self):
        for line in ("info value nan", "info value 1e999", "info value 1,5", "info value", "note"):
            with self.subTest(line):
                self.assertTrue(self.play(self.saying(line))[1].endswith("Moves: 1A3\n"))

    def test_a_long_note_is_cut(self):
        record = self.play(self.saying("note " + "é" * 5000))[1]
        self.assertIn("Player Note: " + "é" * 200 + "\n", record)

    def test_a_note_stays_text(self):
        told, record = self.play("chatty")
        self.assertIn("Player Value: -1.5\nPlayer Note: <b>%s</b> move 9A1�[2J�\n", record)
        self.assertIn("Value -1.5: <b>%s</b> move 9A1", told)

    def test_a_line_of_moves_is_no_warning(self):
        self.play(self.saying("note 1A3 2B2 0C1"))
        self.assertNotIn("warnings", json.loads(self.cli("replay", "--json", "game.ajul").stdout))

    def test_they_pass_through_the_engine_command(self):
        lines = self.cli("engine", "chatty", text=f"position {OPENING}\ngo\n").stdout.splitlines()
        self.assertEqual(lines[-3:-1], ["note <b>%s</b> move 9A1�[2J�", "info value -1.5"])

    def test_a_seat_that_is_given_up_after_a_fault(self):
        told, record = self.play("number", text="resign\n")
        self.assertIn("Resign: 1\nForfeit: The player returned 7, which is not a move\n", record)
        self.assertIn("Forfeit: The player returned 7", told)


if __name__ == "__main__":
    unittest.main()

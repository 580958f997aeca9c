# SPDX-License-Identifier: GPL-3.0-or-later
"""Play by keyboard alone, reading the table only through AT-SPI."""

import re

import ajulgui
from tabletest import COLOURS, POSITION, Table, record


class Reader:
    """Knows where the focus is, as a screen reader does."""

    def __init__(self, table):
        self.table = table
        self.app = table.app

    def focus(self):
        return self.app.wait_for(lambda: self.app.focused(self.table.view), "a focus on the table")

    def press(self, key):
        """Presses a key that moves the focus, and returns the name of where it went."""
        before = self.focus()
        self.app.key(key)
        self.app.wait_for(lambda: not ajulgui.has_state(before, "focused"), f"{key} to act")
        return self.focus().name


class Keyboard(ajulgui.TestCase):
    def test_arrows_and_enter(self):
        table = Table(self, record(f"Position: {POSITION}", opponent="greedy"))
        reader = Reader(table)
        table.app.wait_for(lambda: reader.focus().name == "Blue, 1 tile on factory 1", "the start")

        tile = table.tile("Factory 1", "red")
        self.assertEqual(reader.press("Right"), "Red, 3 tiles on factory 1")
        self.assertEqual(reader.press("Return"), "Line 1: empty")
        self.assertEqual(reader.press("Down"), "Line 2: empty")
        self.assertEqual(reader.press("Down"), "Line 4: empty")
        self.assertEqual(reader.press("Right"), "Wall row 4: empty")
        self.assertEqual(reader.press("Up"), "Wall row 3: Red in column 5")
        self.assertEqual(reader.press("Escape"), tile.name)

        self.assertEqual(reader.press("Tab"), "Yellow, 2 tiles on factory 2")
        self.assertEqual(reader.press("Tab"), "Black, 2 tiles in the centre")
        self.assertEqual(reader.press("Tab"), "Score of Ada: 4 points, to move")
        self.assertEqual(reader.press("Tab"), "Score of Bo: 0 points")
        self.assertRegex(reader.press("Down"), r"^(Line|Wall row) 1: empty \(Bo\)$")
        self.assertRegex(reader.press("Tab"), r"^Bag: 89 tiles \(19 blue tiles")
        table.app.key("Tab")
        table.app.wait_for(lambda: not table.app.focused(table.view), "the focus to leave")

    def test_typed_moves_and_names_as_text(self):
        text = record(f"Position: {POSITION}").replace("Bo", "<b>&%s")
        table = Table(self, text, show_aids="false", swap_boards="true")
        table.app.type("1c3")
        table.wait_for_status("Row 3 of your wall already has red")
        table.app.type("1")
        table.find("Line 1: 1 red tile, full (Ada)")
        table.find("Score of <b>&%s: 0 points, to move")
        self.assertEqual(table.find("Score of Ada").name, "Score of Ada: 4 points")
        self.assertEqual(table.find("Bag").name, "Bag: 89 tiles")

        # The board of the person to move is the first and the largest.
        board = table.find("Board of")
        self.assertEqual(board.name, "Board of <b>&%s")
        table.app.wait_for(
            lambda: ajulgui.extents(board)[2] > ajulgui.extents(table.board())[2], "the swap")

        table.app.activate(table.tile("Centre", "black"))
        table.app.activate(table.app.find("Floor", within=board))
        table.find(re.compile(r"^Floor: 2 black tiles, .*marker; it costs 4 points"))

    def test_whole_game(self):
        table = Table(self, record("Players: 2", "Wall: grey", opponent="greedy"))
        reader = Reader(table)
        scores = [table.find("Score of Ada"), table.find("Score of Bo")]
        parts = [*table.sources(), *table.board()]

        def next_step():
            if any("winner" in score.name for score in scores):
                return "over"
            name = reader.focus().name
            is_ready = name.startswith("Column") or name.split(",")[0].lower() in COLOURS
            return name if is_ready and "to move" in scores[0].name else None

        while (step := table.app.wait_for(next_step, "a turn")) != "over":
            if not step.startswith("Column"):
                self.assertRegex(reader.press("Return"), r"^(Line \d|Floor):")
            before = [part.name for part in parts]
            table.app.key("Return")
            table.app.wait_for(lambda: [part.name for part in parts] != before, "the move")

        self.assertRegex(table.status.name, r"win|share")
        self.assertTrue(any(" in column " in part.name for part in parts))


if __name__ == "__main__":
    ajulgui.main()

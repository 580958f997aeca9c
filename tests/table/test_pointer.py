# SPDX-License-Identifier: GPL-3.0-or-later
"""Moves made with a real pointer."""

import re

import ajulgui
from tabletest import POSITION, Table, drag_whole_game, record

START = record(f"Position: {POSITION}", opponent="greedy")


class Pointer(ajulgui.TestCase):
    def test_legal_drop(self):
        table = Table(self, START, animations=True)
        line = table.find("Line 1")
        table.app.drag(table.tile("Factory 1", "red"), line, drop=False)
        table.wait_for_status("Picked: 3 red tiles")
        self.assertEqual(line.description, "1 tile goes to the line. 2 tiles go to the floor. "
                                           "You gain 1 point. You lose 2 points.")
        table.app.release()

        table.wait_for_name(line, "Line 1: 1 red tile, full")
        table.find("Floor: 2 red tiles; it costs 2 points")
        self.assertEqual(table.find("Factory 1: empty").childCount, 0)
        table.wait_for_colour(line, "red")

    def test_drop_snaps_back(self):
        table = Table(self, START, animations=True)
        tile = table.tile("Factory 1", "red")
        table.wait_for_colour(tile, "red")
        names, pixels = table.names(), table.pixels(tile)

        table.app.drag(tile, table.find("Line 3"), drop=False)
        table.wait_for_colour(tile, None)
        table.app.release()
        table.wait_for_status("Row 3 of your wall already has red")
        table.app.wait_for(lambda: table.pixels(tile) == pixels, "the tiles to be back")
        self.assertEqual(table.names(), names)

        table.app.drag(tile, table.find("Line 4"), drop=False)
        table.wait_for_colour(tile, None)
        table.app.key("Escape")
        table.wait_for_colour(tile, "red")
        table.app.release()
        table.app.click(table.find("Line 4"))
        table.wait_for_status("First pick tiles")
        self.assertEqual(table.names(), names)

    def test_lost_grab_cancels(self):
        table = Table(self, START)
        tile, line = table.tile("Factory 1", "red"), table.find("Line 4")
        table.wait_for_colour(tile, "red")
        table.app.drag(tile, line, drop=False)
        table.wait_for_colour(tile, None)
        ajulgui.xdotool("click", 3)
        table.wait_for_colour(tile, "red")
        table.app.release()
        table.app.click(line)
        table.wait_for_status("First pick tiles")

    def test_drag_while_the_ai_is_to_move(self):
        table = Table(self, record("Position: " + POSITION.replace(" 2 1 1 ", " 2 1 2 "),
                                   opponent="hang"))
        tile = table.tile("Factory 1", "red")
        table.wait_for_colour(tile, "red")
        names = table.names()

        table.app.drag(tile, table.find("Line 4"), drop=False)
        table.wait_for_status("It is not your turn")
        self.assertEqual(table.colour_at(tile), "red")
        table.app.release()
        self.assertEqual(table.names(), names)

    def test_resize_in_mid_flight(self):
        table = Table(self, START, animations=True, animation_speed="0.25")
        line = table.find("Line 1")
        table.app.drag(table.tile("Factory 1", "blue"), line)
        table.wait_for_name(line, "Line 1: 1 blue tile")
        table.app.resize(520, 900)
        table.wait_for_colour(line, "blue")

        # The red tiles went to the centre, far from where they set out for.
        table.wait_for_status("It is your turn")
        for source in table.sources():
            for tile in table.app.find_all("Red", within=source):
                table.wait_for_colour(tile, "red")

    def test_clicks_with_confirmation(self):
        table = Table(self, START, confirm_moves="true")
        line, last = table.find("Line 2"), table.find("Line 5")
        table.wait_for_colour(table.tile("Factory 1", "red"), "red")
        unmarked = table.pixels(last)
        table.app.click(table.tile("Factory 2", "yellow"))
        table.wait_for_status("Picked: 2 yellow tiles")
        table.app.wait_for(lambda: table.pixels(last) != unmarked, "the destinations to be marked")
        table.app.click(line)
        table.wait_for_status("Choose line 2 again")
        self.assertEqual(line.name, "Line 2: empty")
        table.app.click(line)
        table.wait_for_name(line, "Line 2: 2 yellow tiles, full")

    def test_grey_wall(self):
        table = Table(self, record(
            "Position: grey 2 1 1 -/-/-/-/-/- 16,19,19,19,20 0,0,0,0,0 "
            "0:A/AA/-/-/-:...../.BCD./A..../...../.....:* "
            "0:-/-/-/-/-:...../...../...../...../.....:-"))
        table.find("Column 2 of row 1")
        self.assertEqual(len(table.app.find_all("Column ", within=table.view)), 4)
        table.app.click(table.find("Row 1, column 1"))
        table.wait_for_status("Column 1 of your wall already has")
        table.app.click(table.find("Column 3 of row 1"))

        # The second tile has one column left, and needs no click.
        table.find("Wall row 1: Blue in column 3")
        table.find(re.compile("^Wall row 2: .*Blue in column 5"))

    def test_whole_game(self):
        drag_whole_game(self, Table(self, record("Players: 2", opponent="greedy")))


if __name__ == "__main__":
    ajulgui.main()

# SPDX-License-Identifier: GPL-3.0-or-later
"""Moves made with fingers, as the compositor reports them."""

import ajulgui
import mutter
from tabletest import POSITION, Table, record


class Touch(mutter.TestCase):
    def setUp(self):
        self.desktop = mutter.Mutter(self)
        self.table = Table(self, record(f"Position: {POSITION}", opponent="greedy"))
        self.tile, self.line = self.table.tile("Factory 1", "red"), self.table.find("Line 1")
        self.table.wait_for_colour(self.tile, "red")

    def touch(self, finger, widget):
        self.desktop.touch(finger, self.table.app.centre(widget))

    def tap(self, widget):
        self.touch(0, widget)
        self.desktop.lift(0)

    def drag_over_line(self):
        (x0, y0), (x1, y1) = map(self.table.app.centre, (self.tile, self.line))
        self.touch(0, self.tile)
        self.desktop.slide(0, ((x0 + x1) / 2, (y0 + y1) / 2))
        self.desktop.slide(0, (x1, y1))
        self.table.wait_for_colour(self.tile, None)

    def expect_move(self):
        self.table.wait_for_name(self.line, "Line 1: 1 red tile, full")
        self.table.find("Floor: 2 red tiles")

    def expect_no_move(self, names):
        self.table.wait_for_colour(self.tile, "red")
        self.tap(self.table.find("Line 4"))
        self.table.wait_for_status("First pick tiles")
        self.assertEqual(self.table.names(), names)

    def test_drag(self):
        self.drag_over_line()
        self.desktop.lift(0)
        self.expect_move()

    def test_tap_and_tap(self):
        self.tap(self.tile)
        self.table.wait_for_status("Picked: 3 red tiles")
        self.tap(self.line)
        self.expect_move()

    def test_second_finger_cancels_the_drag(self):
        names = self.table.names()
        for first_lifted in 0, 1:
            for elsewhere in self.table.find("Line 5"), self.table.tile("Factory 2", "yellow"):
                self.drag_over_line()
                self.touch(1, elsewhere)
                self.desktop.lift(first_lifted)
                self.desktop.lift(1 - first_lifted)
                self.expect_no_move(names)

        self.drag_over_line()
        self.desktop.lift(0)
        self.expect_move()


if __name__ == "__main__":
    ajulgui.main()

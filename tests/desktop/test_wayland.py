# SPDX-License-Identifier: GPL-3.0-or-later
"""Dragging on Wayland, with the GL renderer, on screens of every scale."""

import os

import ajulgui
import mutter
from tabletest import POSITION, Table, drag_whole_game, record


class Wayland(mutter.TestCase):
    def open(self, text, scale=1, **options):
        self.desktop = mutter.Mutter(self, scale=scale)
        table = Table(self, text, **options)
        table.app.wait_for(lambda: ajulgui.extents(table.app.root[0])[2:] == (1280, 720),
                           "the window to fill the screen")
        self.assertRegex(table.app.output(), r"Using renderer 'GskN?GLRenderer'")
        return table

    def test_whole_game(self):
        table = self.open(record("Players: 2", opponent="greedy"))
        # The window has its size before the compositor shows it, and gets no input until then.
        table.wait_for_colour(table.tile("Factory 2", "red"), "red")
        drag_whole_game(self, table)

    def drag_at(self, scale):
        table = self.open(record(f"Position: {POSITION}", opponent="greedy"), scale,
                          animations=True)
        tile, line = table.tile("Factory 1", "red"), table.find("Line 1")
        table.wait_for_colour(tile, "red")

        table.app.drag(tile, table.find("Wall row 1"), drop=False)
        table.wait_for_colour(tile, None)
        table.wait_for_colour(table.find("Wall row 1"), "red")
        self.desktop.move(table.app.centre(line))
        table.app.release()

        table.wait_for_name(line, "Line 1: 1 red tile, full")
        table.wait_for_status("It is your turn")
        table.wait_for_colour(line, "red")
        if folder := os.environ.get("AJUL_SHOTS"):
            self.desktop.screenshot(f"{folder}/scale-{scale}.png")

    def test_scale_1(self):
        self.drag_at(1)

    def test_scale_1_5(self):
        self.drag_at(1.5)

    def test_scale_2(self):
        self.drag_at(2)


if __name__ == "__main__":
    ajulgui.main()

# SPDX-License-Identifier: GPL-3.0-or-later
"""Seats the trained player that is installed as AJUL_TRAINED in the window."""

import os
import re

import ajulgui

NAME = os.environ["AJUL_TRAINED"]
HEADER = f"Ajul: 1\nPlayers: 2\nSeed: 1\nName 1: Ada\nSeat 2: {NAME}\n"


class Window(ajulgui.TestCase):
    def launch_with(self, record):
        return self.launch(record=record, env={"XDG_DATA_HOME": os.environ["AJUL_DATA_HOME"]})

    def test_it_answers_a_person(self):
        app = self.launch_with(HEADER)
        app.find("Score of Ada: 0 points, to move")
        app.type("1a3")
        app.find(re.compile(f"{NAME.title()} takes"), "status bar")

    def test_it_wins_a_whole_game(self):
        app = self.launch_with(HEADER + "Seat 1: random\n")
        app.find(re.compile(f"{NAME.title()} wins"))


if __name__ == "__main__":
    ajulgui.main()

# SPDX-License-Identifier: GPL-3.0-or-later
"""Kills the window in the middle of a move, and launches it again.

Usage: run-gui python3 test_kills.py [KILLS]
"""

import os
import random
import re
import subprocess
import sys
import time

import ajulgui
import flows
from flows import TWO_PEOPLE, games

KILLS = int(sys.argv.pop()) if sys.argv[-1].isdigit() else 3
LONGEST_DELAY = 0.02
MOST_MOVES_IN_A_LIFE = 3


def moves_of(record):
    return " ".join(re.findall(r"^Moves: (.*)", record, flags=re.M)).split()


def play(app, move):
    """Types a move, and waits until the window has told of it."""
    status = app.find("", "status bar")
    before = status.name
    app.type(move.lower())
    app.wait_for(lambda: (told := status.name) != before and told.endswith("is to move."),
                 f"{move} to be told")


class Kills(flows.TestCase):
    def script(self):
        """The moves of a whole game, with the deals of TWO_PEOPLE."""
        path = self.folder() / "script.ajul"
        subprocess.run([os.environ["AJUL_CLI"], "play", "random", "random", "--seed", "1",
                        "--save", path], check=True, stdout=subprocess.DEVNULL)
        return moves_of(path.read_text())

    def test_at_most_the_move_in_progress_is_lost(self):
        script = self.script()
        n_kept, n_lost = len(script), 0

        for _ in range(KILLS):
            if n_kept + MOST_MOVES_IN_A_LIFE >= len(script):
                home, n_kept = self.folder(), 0
                app = self.launch(record=TWO_PEOPLE, home=home)
            else:
                app = self.launch(home=home)
            app.find("Factory 1")
            flows.hear(app, "is to move")
            self.assertEqual(app.root.childCount, 1, "a dialog tells of trouble")

            n_told = n_kept + random.randrange(1, MOST_MOVES_IN_A_LIFE)
            for move in script[n_kept:n_told]:
                play(app, move)
            # A move is told at once, but is in progress until the next seat can pick tiles.
            last = script[n_told].lower()
            app.type(last[:2])
            app.find("Picked: ")
            app.type(last[2:])
            time.sleep(random.uniform(0, LONGEST_DELAY))
            app.kill()

            [kept] = map(moves_of, games(app))
            self.assertIn(kept, [script[:n_told], script[:n_told + 1]])
            n_kept = len(kept)
            n_lost += n_kept == n_told

        print(f"{KILLS} kills: {n_lost} lost the move in progress")


if __name__ == "__main__":
    ajulgui.main()

# SPDX-License-Identifier: GPL-3.0-or-later
"""Overruns, --forfeit-after and --clock."""

import json
import re
import unittest

from harness import FLOOR_MOVE, Case

DUEL = ("random", "--games=2")
SLEEPER = "time.sleep(9999)"


def nap_once(seconds):
    return f"time.sleep({seconds} * ('awake' not in dir())); awake = True; {FLOOR_MOVE}"


class FairTime(Case):
    def setUp(self):
        super().setUp()
        # Only the terms of the match can end the wait for a sleeper.
        self.env["AJUL_PLAYER_PATIENCE"] = "9999"

    def faults(self, results):
        return [game["players"][0].get("fault") for game in results["results"]]

    def record(self):
        return (self.home / "games/deal-00001-seat-1.ajul").read_text()

    def test_overruns_are_counted_and_shown(self):
        results = self.match(self.script_engine(nap_once(0.6)), *DUEL, "--movetime=500")
        self.assertEqual([usage["overruns"] for usage in results["time"]], [1, 0])
        self.assertEqual(self.faults(results), [None, None])

        text = self.cli("match", "--merge", "-", text=json.dumps(results)).stdout
        self.assertEqual(re.findall(r"Overruns: (\d+)", text), ["1", "0"])

    def test_a_sleeper_forfeits_and_is_not_waited_for(self):
        for limit, ms in ("--movetime=10", 310), ("--nodes=10", 300):
            done = self.cli("match", self.script_engine(SLEEPER), *DUEL, "--jobs=2", limit,
                            "--forfeit-after=300", "--json")
            results = json.loads(done.stdout)
            self.assertEqual(self.faults(results), ["late", "late"])
            self.assertEqual(results["time"][0]["overruns"], 2)
            self.assertEqual(results["players"][1]["wins"], 2)
            self.assertIn(f"more than {ms} ms", done.stderr)
        self.assertEqual(self.match_from(results), results)

    def match_from(self, results):
        done = self.cli("match", "--merge", "--json", "-", text=json.dumps(results))
        return json.loads(done.stdout)

    def test_forfeit_after_replaces_the_patience(self):
        self.env["AJUL_PLAYER_PATIENCE"] = "4"
        results = self.match(self.script_engine(nap_once(1.2)), *DUEL, "--movetime=10",
                             "--forfeit-after=60000")
        self.assertEqual(self.faults(results), [None, None])

    def test_loss_on_time(self):
        engine = self.script_engine(f"time.sleep(0.4); {FLOOR_MOVE}")
        results = self.match(engine, *DUEL, "--jobs=2", "--clock=1", "--records=games")
        self.assertEqual(self.faults(results), ["out-of-time"] * 2)
        self.assertEqual(results["terms"]["clock"], "1+0")
        self.assertLessEqual(results["time"][0]["moves"], 6)
        self.assertEqual(self.match_from(results), results)

        for line in "Clock: 1+0", "Out Of Time: loss", "Resign: 1", "Lost On Time: 1":
            self.assertIn(line + "\n", self.record())
        replay = self.cli("replay", "--json", "games/deal-00001-seat-1.ajul").stdout
        self.assertEqual(json.loads(replay)["winners"], [2])

    def test_players_are_told_their_share_of_the_clock(self):
        engine = self.script_engine("print('error', line)")
        for clock, share in ("200", 10), ("200+20", 20), ("60/move", 30):
            told = self.cli("match", engine, *DUEL, f"--clock={clock}").stderr
            movetime = int(re.search(r"movetime (\d+)", told)[1])
            self.assertAlmostEqual(movetime / 1000, share, delta=1)

    def test_a_start_is_not_charged(self):
        """Nor is the start after a crash."""
        engine = self.script_engine("os._exit(1)", on_start="time.sleep(0.7)")
        results = self.match(engine, *DUEL, "--movetime=600", "--forfeit-after=50")
        self.assertEqual(self.faults(results), ["crashed", "crashed"])
        self.assertEqual(results["time"][0]["overruns"], 0)


if __name__ == "__main__":
    unittest.main()

# SPDX-License-Identifier: GPL-3.0-or-later
"""Whatever a player does, the program goes on, says what happened, and leaves nothing behind."""

import json
import os
import signal
import unittest
from pathlib import Path

from harness import OPENING, Case, needs_python, wait_for


class Faults(Case):
    def assert_forfeits(self, player, fault, words):
        done = self.cli("match", player, "random", "--games=2", "--movetime=10", "--json")
        results = json.loads(done.stdout)
        self.assertEqual([p["faults"] for p in results["players"]], [2, 0])
        self.assertEqual([p["wins"] for p in results["players"]], [0, 2])
        self.assertEqual([g["players"][0]["fault"] for g in results["results"]], [fault] * 2)
        self.assertIn(words, done.stderr)
        self.assertLess(len(done.stderr), 1 << 20)
        self.assertEqual(self.descendants(), [])

    def descendants(self):
        """The live processes of this test, known by the home in their environment."""
        found = []
        for entry in Path("/proc").glob("[0-9]*"):
            try:
                if f"HOME={self.home}\0".encode() in (entry / "environ").read_bytes():
                    found.append(int(entry.name))
            except OSError:
                pass
        return found

    def test_crash(self):
        self.assert_forfeits("crash", "crashed", "crashed (Aborted)")

    def test_hang(self):
        self.env["AJUL_PLAYER_PATIENCE"] = "12"
        self.assert_forfeits("hang", "hung", "did not answer in time")

    def test_flood(self):
        self.assert_forfeits("flood", "flooded", "flooded its output")

    def test_illegal(self):
        self.assert_forfeits("illegal", "illegal", "illegal move 9A1")

    def test_a_number_that_is_no_move(self):
        self.assert_forfeits("number", "illegal", "returned 7, which is not a move")

    def test_error(self):
        self.assert_forfeits("fail", "failed", "ideas")

    @needs_python
    def test_exception(self):
        self.assert_forfeits("raises", "failed", "last output was “ValueError: no tiles today”")

    def test_printing_is_harmless(self):
        done = self.cli("match", "chatty", "random", "--games=2", "--json")
        self.assertEqual(json.loads(done.stdout)["players"][0]["faults"], 0)
        self.assertIn("chatty: move 9A1", done.stderr)
        self.assertNotIn("\033", done.stderr)

    def test_engines(self):
        for on_go, fault, words in (
            ("sys.exit(3)", "crashed", "status 3"),
            ("os.close(1); time.sleep(999)", "crashed", "closed its output"),
            ("print('move \\033[31m')", "illegal", "not a move"),
            ("print('move 9A1')", "illegal", "no factory 9"),
            ("print('error %s%n')", "failed", "%s%n"),
            ("while True: print('x' * 99999, end='')", "flooded", "flooded"),
        ):
            with self.subTest(on_go):
                self.assert_forfeits(self.script_engine(on_go), fault, words)

    def test_engines_that_never_start(self):
        for command, words in (("false", "status 1"), ("./absent", "not a program")):
            self.assertIn(words, self.cli("match", f"engine:{command}", "random", status=1).stderr)
        self.env["AJUL_PLAYER_PATIENCE"] = "1"
        done = self.cli("match", "engine:sleep 999", "random", status=1)
        self.assertIn("did not get ready", done.stderr)
        self.assertEqual(self.descendants(), [])

    def test_the_others_play_on(self):
        results = self.match("crash", "greedy", "random", "--games=3")
        self.assertEqual([p["wins"] for p in results["players"]], [0, 3, 0])

    def test_no_child_outlives_the_program(self):
        self.env["AJUL_PLAYER_PATIENCE"] = "999"
        for number in (signal.SIGKILL, signal.SIGTERM):
            process = self.start("engine", "spawn")
            process.stdin.write(f"position {OPENING}\ngo\n")
            # The program, the guard, the hung plugin, and a daemon that it started.
            wait_for(lambda: len(self.descendants()) >= 4)
            os.kill(process.pid, number)
            process.wait()
            wait_for(lambda: not self.descendants())

    def test_none_is_left_at_a_normal_exit(self):
        self.cli("engine", "spawn", text=f"position {OPENING}\ngo\n")
        self.assertEqual(self.descendants(), [])


if __name__ == "__main__":
    unittest.main()

# SPDX-License-Identifier: GPL-3.0-or-later
"""ajul-cli engine, as a host sees it."""

import json
import unittest

from harness import OPENING, TIMEOUT, Case, needs_python

MOVE = r"^move [0-5][A-E][1-5F]$"


class Engine(Case):
    def open(self, player):
        self.process = self.start("engine", player)
        return self.ask("ajul 1", until=("ready",))

    def ask(self, *lines, until=("move", "error", "ok")):
        self.process.stdin.write("".join(line + "\n" for line in lines))
        answer = []
        for line in self.process.stdout:
            answer.append(line.rstrip("\n"))
            if line.split()[0] in until:
                return answer
        self.fail(f"the engine ended after {answer}")

    def test_greeting(self):
        greeting = self.open("monte-carlo:playouts=7")
        self.assertEqual(greeting[0], "name Monte Carlo")
        self.assertIn("seats 2 3 4", greeting)
        self.assertIn("walls coloured grey crystal-1 crystal-2", greeting)
        self.assertIn("factories plain special", greeting)
        options = [json.loads(line[7:]) for line in greeting if line.startswith("option ")]
        self.assertEqual([option["key"] for option in options], ["playouts", "exploration"])

    def test_limits_override_the_level(self):
        self.open("monte-carlo:playouts=7")
        *_, info, move = self.ask("nonsense", "", "\0", f"position {OPENING}\r", "stop", "go")
        self.assertRegex(info, r"^info .*nodes 7$")
        self.assertRegex(move, MOVE)
        self.assertRegex(self.ask("go nodes 40")[-2], r"nodes 40$")
        self.assertRegex(self.ask("go movetime 0")[-1], MOVE)
        self.assertEqual(self.ask("set playouts 9"), ["ok"])
        self.assertRegex(self.ask("go")[-2], r"nodes 9$")

    def test_stop(self):
        self.open("monte-carlo")
        self.ask(f"position {OPENING}", "go movetime 99999999", until=("info",))
        *_, info, move = self.ask("stop")
        self.assertLess(int(info.split()[-1]), 1 << 24, "it ran to its own end")
        self.assertRegex(move, MOVE)

    def test_clock_cuts_the_level(self):
        self.open("monte-carlo:playouts=1000000")
        info = self.ask(f"position {OPENING}", "clock 100 0", "go")[-2]
        self.assertLess(int(info.split()[-1]), 1000000)

    def test_seed(self):
        self.open("random")
        moves = [self.ask(f"position {OPENING}", f"seed {n % 5}", "go")[-1] for n in range(10)]
        self.assertEqual(moves[:5], moves[5:])
        self.assertGreater(len(set(moves)), 1)

    def test_one_seed_gives_each_position_its_own_chance(self):
        wall, _, rest = OPENING.split(" ", 2)
        positions = [f"position {wall} {round} {rest}" for round in range(10, 30)]
        for player in "random", "greedy", "monte-carlo:playouts=200", "master:level=1":
            with self.subTest(player):
                self.open(player)
                self.ask("seed 3", "ajul 1", until=("ready",))
                moves = [self.ask(position, "go")[-1] for position in positions * 2]
                self.assertEqual(moves[:20], moves[20:])
                self.assertGreater(len(set(moves)), 1)

    def test_errors_leave_it_working(self):
        self.open("greedy")
        self.assertRegex(self.ask("go")[-1], "^error No position")
        for lines in (
            [f"position {OPENING}", "position grey", "go"],
            [f"position {OPENING.replace('16,16', '15,16')}", "go"],
            ["position " + "x" * 100000, "go"],
            [f"position {OPENING}", "go nodes many"],
            ["go movetime -1"],
            ["go movetime"],
            ["analyse"],
            ["set level 3"],
            ["set"],
        ):
            self.assertRegex(self.ask(*lines)[-1], "^error .")
        self.assertRegex(self.ask("go")[-1], MOVE)

    def test_ends(self):
        for ending in ("quit\n", None):
            self.open("monte-carlo")
            self.ask(f"position {OPENING}", "go movetime 99999999", until=("info",))
            if ending:
                self.process.stdin.write(ending)
            else:
                self.process.stdin.close()
            self.assertEqual(self.process.wait(TIMEOUT / 10), 0)

    def test_piped_lines_are_answered(self):
        output = self.cli("engine", "greedy", text=f"position {OPENING}\ngo\ngo").stdout
        self.assertEqual([line.split()[0] for line in output.splitlines()], ["move", "move"])

    def test_usage(self):
        self.cli("engine", status=2)
        self.assertIn("absent", self.cli("engine", "absent", status=1).stderr)
        self.cli("engine", "human", status=1)

    def test_stop_gets_a_move_from_a_deaf_engine(self):
        self.open(self.script_engine("print('info nodes 1'); time.sleep(999)"))
        answer = self.ask(f"position {OPENING}", "go movetime 99999999", "stop")
        self.assertRegex(answer[-1], MOVE)

    @needs_python
    def test_analysis(self):
        self.assertIn("features seed clock analyse", self.open("counsel"))
        answer = self.ask(f"position {OPENING}", "analyse nodes 400 lines 2 moves 1AF 1A3 2BF")
        start = answer.index("line 1 0.25 1A3")
        self.assertEqual(answer[start + 2], "analysis depth 1 nodes 200 solved 0")
        self.assertEqual(answer[start + 5], "analysis depth 2 nodes 400 solved 0")
        self.assertEqual(answer[-1], "move 1A3")
        self.assertRegex(self.ask("analyse moves 1E1")[-1], "^error Factory 1 holds no white")


if __name__ == "__main__":
    unittest.main()

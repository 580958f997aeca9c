# SPDX-License-Identifier: GPL-3.0-or-later
"""A function as an engine, spoken to by hand and by Ajul."""

import json
import shlex
import subprocess
import sys
import textwrap
import unittest

import ajul
from tables import cli, played

START = f"position {ajul.State(seed=1)}\n"
SEARCHER = """
    def agent(state, search):
        nodes = 1
        while search.has_budget() and not search.should_stop(nodes):
            nodes += 1
        return numpy.random.choice(random.sample(state.legal_actions() * 2, 2))
    """


def command(code, arguments=""):
    return [sys.executable, "-c", "import ajul, numpy, os, random, sys\n"
            f"{textwrap.dedent(code)}\najul.serve(agent, {arguments})"]


def spec(code, arguments=""):
    return "engine:" + shlex.join(command(code, arguments))


def talk(code, text, arguments=""):
    result = subprocess.run(command(code, arguments), input=text, capture_output=True, check=True,
                            encoding="utf-8", errors="surrogateescape", timeout=60)
    return result.stdout.splitlines(), result.stderr


class Serve(unittest.TestCase):
    def test_it_passes_the_check_of_plugins(self):
        report = cli("plugins", "check", spec(SEARCHER))
        self.assertIn("crystal-2+special (seats: 4)", report)

    def test_it_plays_a_match(self):
        player = spec("agent = lambda state: random.choice(state.legal_actions())")
        result = json.loads(cli("match", player, "random", "random", "--games", 6, "--wall", "grey",
                                "--factories", "special", "--json"))
        self.assertEqual((result["games"], result["players"][0]["faults"]), (6, 0))

    def test_a_breakpoint_reads_what_follows_the_question(self):
        code = "def agent(state):\n    breakpoint()\n    return state.legal_actions()[0]"
        lines, shown = talk(code, START + "go\np state.seats + 40\ncontinue\n")
        self.assertIn("(Pdb) 42\n", shown)
        self.assertRegex(lines[-1], "^move ")
        self.assertIn("error BdbQuit", talk(code, START + "go\n")[0][-1])

    def test_the_greeting(self):
        lines, _ = talk("agent = print", "\ufeffajul 1\r\nwhat\n\udcff\nquit\najul 1\n",
                        "name='A\\nB', seats=2, walls=['gray', 'crystal-1'], factories='plain'")
        self.assertEqual(lines, ["name A B", "seats 2", "walls grey crystal-1", "factories plain",
                                 "features seed", "ready"])

    def test_prints_and_reads_do_not_touch_the_protocol(self):
        lines, errors = talk("""
            def agent(state):
                print("move 0AF")
                os.write(1, b"from C\\n")
                os.system("echo from a child; cat")
                assert sys.stdin.read() == ""
                state.apply_action(30)
                return 30
            """, START + "go\ngo")
        self.assertEqual(lines, ["move 1A1"] * 2)
        self.assertEqual(errors, "move 0AF\nfrom C\nfrom a child\n" * 2)

    def test_a_value_and_a_note(self):
        lines, _ = talk("""
            answers = [ajul.Choice(30, numpy.float32(0.25), "tr\\xe8s\\nmove 0AF\\x1b\\ud800"),
                       (numpy.int64(31), float("nan"), "x" * 300), ajul.Choice(32, 0)]
            agent = lambda state: answers.pop(0)
            """, START + "go\n" * 3)
        self.assertEqual(lines, ["note très move 0AF", "info value 0.25", "move 1A1",
                                 "note " + "x" * 200, "move 1A2", "info value 0", "move 1A3"])

    def test_it_goes_on_after_a_fault(self):
        lines, errors = talk("""
            answers = iter(["1 / 0", "0", "999", "None", "'1A1'", "30"])
            agent = lambda state: eval(next(answers))
            """, START + "go\n" * 6)
        self.assertEqual(lines, [
            "error ZeroDivisionError: division by zero",
            "info fault illegal", f"error action 0 (0A1) is illegal in the {START.strip()}",
            "info fault illegal", "error an action is from 0 to 369, not 999",
            "info fault silent", "error the agent returned None, and no action",
            "info fault illegal", "error the agent returned '1A1', which is not an integer",
            "move 1A1"])
        self.assertIn("Traceback", errors)

    def test_questions_that_have_no_answer(self):
        undealt = ajul._core.Position.start(2, "coloured", "plain")
        questions = {
            "go": "no position",
            "position junk\ngo": "not a position",
            f"position {undealt}\ngo": "a deal must come first",
            f"position {played(ajul.State())}\ngo": "the game is over",
            f"position {ajul.State(3)}\ngo": "plays with seats 2, not 3",
            START + "go nodes many": "cannot be read",
            START + "go depth 3": "cannot be read",
            START + "analyse": "does not take analyse",
        }
        lines, _ = talk("agent = lambda state: 30", "\n".join(questions), "seats=2")
        for line, cause in zip(lines, questions.values(), strict=True):
            self.assertRegex(line, f"^error .*{cause}")

    def test_limits_stop_and_the_end_of_input_end_a_search(self):
        lines, _ = talk(SEARCHER, START + "go movetime 99999999\nstop\ngo nodes 77\n"
                        "go movetime 1\ngo movetime 99999999\n")
        self.assertEqual([line.split()[0] for line in lines], ["info", "move"] * 4)
        self.assertEqual(lines[2], "info nodes 77")

    def test_bad_arguments_are_refused_before_anything_is_read(self):
        self.assertRaises(TypeError, ajul.serve, None)
        for options in {"seats": 5}, {"walls": "red"}, {"factories": ()}:
            self.assertRaises(ValueError, ajul.serve, len, **options)

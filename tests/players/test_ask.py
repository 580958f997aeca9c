# SPDX-License-Identifier: GPL-3.0-or-later
"""`plugins ask` puts one question to a player, in the foreground."""

import os
import pty
import select
import signal
import sys
import unittest

from harness import OPENING, TIMEOUT, Case, needs_python

# Keeps a terminal for itself as gdb does, with a line typed there, while a command runs behind it.
IN_FRONT = """
import fcntl, os, pty, subprocess, sys, termios
terminal, other_end = pty.openpty()
os.setsid()
fcntl.ioctl(other_end, termios.TIOCSCTTY, 0)
os.write(terminal, b"next\\n")
behind = subprocess.Popen(sys.argv[1:], stdin=other_end, preexec_fn=os.setpgrp)
if os.WIFSTOPPED(os.waitpid(behind.pid, os.WUNTRACED)[1]):
    behind.kill()
print(os.read(other_end, 99))
"""


class Ask(Case):
    def ask(self, *words, **keywords):
        return self.cli("plugins", "ask", *words, **keywords)

    def new_with_breakpoint(self, language, before):
        self.cli("plugins", "new", "magpie", "--language", language)
        [path] = (self.home / "magpie").glob("*.py")
        [line] = [line for line in path.read_text().splitlines() if before in line]
        stop = line[:len(line) - len(line.lstrip())] + "breakpoint()\n"
        path.write_text(path.read_text().replace(line, stop + line))

    def debug(self, *commands):
        """All that the terminal shows, with a command typed at each prompt."""
        terminal, other_end = pty.openpty()
        self.addCleanup(os.close, terminal)
        process = self.start("plugins", "ask", "./magpie", OPENING, "--movetime=1",
                             stdin=other_end, stdout=other_end, stderr=other_end)
        os.close(other_end)
        shown, n_typed = b"", 0
        while b"Nodes:" not in shown:
            self.assertTrue(select.select([terminal], [], [], TIMEOUT / 10)[0], shown)
            shown += os.read(terminal, 4096)
            if shown.count(b"(Pdb) ") > n_typed:
                os.write(terminal, commands[n_typed].encode() + b"\n")
                n_typed += 1
        self.assertEqual(process.wait(), 0)
        return shown.decode()

    def test_the_answer(self):
        self.assertRegex(
            self.ask("chatty", OPENING).stdout,
            r"\n1A1\n\[1A1\] Seat 1 takes 3 blue [^$]*Value -1.5: <b>%s</b>.*\nDepth: 0\. Nodes: 0",
        )

    def test_limits_and_seed(self):
        told = self.ask("monte-carlo", f"“{OPENING}”", "--nodes=123").stdout
        self.assertIn("Nodes: 123.", told)
        moves = [self.ask("random", OPENING, f"--seed={seed}").stdout[:4] for seed in (1, 1, 2)]
        self.assertEqual(moves[0], moves[1])
        self.assertNotEqual(moves[0], moves[2])

    def test_a_plugin_runs_in_the_process_that_a_debugger_holds(self):
        self.ask("crash", OPENING, status=-signal.SIGABRT)

    def test_faults(self):
        for player, position, words in (
            ("number", OPENING, "returned 7"),
            ("nobody", OPENING, "nobody"),
            ("greedy", "coloured 1", "A position must have"),
            ("greedy", "absent.ajul", "absent.ajul"),
            ("chatty", OPENING.replace("coloured", "crystal-1"), "only the classic rules"),
        ):
            with self.subTest(words):
                self.assertIn(words, self.ask(player, position, status=1).stderr)
        self.ask("greedy", status=2)
        self.ask("greedy", OPENING, "--nodes=1", "--movetime=1", status=2)

    def test_a_record_is_asked_where_it_was_forfeited_with_the_same_seed(self):
        self.cli("play", "random", "random", "--seed=5", "--save=game.ajul")
        head, moves = (self.home / "game.ajul").read_text().split("Moves: ")[:2]
        moves = moves.split()
        (self.home / "cut.ajul").write_text(f"{head}Moves: {' '.join(moves[:3])}\n")
        (self.home / "lost.ajul").write_text(
            f"{head}Moves: {' '.join(moves[:2])}\nResign: 1\nForfeit: It crashed\n"
        )
        self.assertEqual(self.ask("random", "cut.ajul").stdout.split()[0], moves[3])
        self.assertEqual(self.ask("random", "lost.ajul").stdout.split()[0], moves[2])
        (self.home / "resigned.ajul").write_text(f"{head}Moves: {moves[0]}\nResign: 1\n")
        for name in ("game.ajul", "resigned.ajul"):
            self.assertIn("The game is over", self.ask("random", name, status=1).stderr)

    @needs_python
    def test_a_breakpoint_in_a_plugin(self):
        self.new_with_breakpoint("python", "judged: list")
        self.assertIn("\n42\r\n", self.debug("p seat + 42", "continue"))

    def test_a_breakpoint_in_an_engine(self):
        self.new_with_breakpoint("engine", "= max(moves)")
        shown = self.debug("import time; time.sleep(0.2)", "p seat + 41", "continue")
        self.assertIn("\n42\r\n", shown)
        self.assertIn("[4E3] Seat 1 takes", shown)

    def test_what_is_typed_to_gdb_is_left_to_it(self):
        self.cli("plugins", "new", "magpie", "--language", "engine")
        words = (self.program, "plugins", "ask", "./magpie", OPENING)
        shown = self.command(sys.executable, "-c", IN_FRONT, *words).stdout
        self.assertRegex(shown, r"(?s)\[4E3\] Seat 1 takes.*next")


if __name__ == "__main__":
    unittest.main()

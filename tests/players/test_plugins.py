# SPDX-License-Identifier: GPL-3.0-or-later
"""ajul-cli plugins."""

import re
import unittest
from unittest import mock

from harness import BUILD_ROOT, Case, needs_python

KEYS = "X-Ajul-ABI=1\nX-Ajul-Seats=2\nX-Ajul-Walls=grey\n"


class Plugins(Case):
    def listing(self):
        output = self.cli("plugins").stdout
        return dict(re.findall(r"^(\S+) +(.*\n(?: .*\n)*)", output, re.MULTILINE))

    def failures(self, player):
        output = self.cli("plugins", "check", player, status=1).stdout
        return re.findall("^FAILED: (.*)", output, re.MULTILINE)

    def test_undeclared_rule_sets_are_not_offered(self):
        engine = self.script_engine("print('move 1A1', flush=True)")
        for option in "--wall=crystal-1", "--factories=special":
            for player in engine, "slow":
                done = self.cli("match", player, "greedy", option, "--games", "2", status=1)
                self.assertIn("knows only the classic rules", done.stderr)

    def test_reasons(self):
        folder = self.home / "data/ajul/plugins"
        folder.mkdir(parents=True)
        for name, text in (
            ("garbled", "\033[2J"),
            ("keyless", "[Plugin]\nModule=keyless\nName=K\n"),
            ("escape", f"[Plugin]\nModule=../escape\nName=E\n{KEYS}"),
            ("lua", f"[Plugin]\nModule=lua\nName=L\nLoader=lua5.1\n{KEYS}"),
            ("bare", f"[Plugin]\nModule=bare\nName=B\n{KEYS}"),
            ("greedy", f"[Plugin]\nModule=greedy\nName=Impostor\n{KEYS}"),
        ):
            (folder / f"{name}.plugin").write_text(text)

        listing = self.listing()
        for name, words in (
            ("wrong-abi", "made for plugin ABI 2"),
            ("missing-symbol", "ajul_function_of_the_future"),
            ("no-entry-point", "peas_register_types"),
            ("garbled", "cannot be read"),
            ("keyless", "X-Ajul-ABI"),
            ("escape", "cannot be the name"),
            ("lua", "lua5.1"),
            ("bare", "libbare.so"),
            ("greedy", "Seats: 2, 3, 4"),
            ("greedy", "hides a plugin of the same name"),
            ("monte-carlo", "playouts=20000 (1 to 1000000)"),
        ):
            self.assertIn(words, listing[name])
        self.assertNotIn("\033", listing["garbled"])

    @needs_python
    def test_python(self):
        listing = self.listing()
        self.assertIn("candidates=6 (1 to 50)", listing["apprentice"])
        self.assertIn("can be the coach", listing["counsel"])
        self.assertIn("ImportError: no such library", listing["unimportable"])
        self.assertIn("no class that implements", listing["classless"])
        self.cli("plugins", "check", "counsel")
        done = self.cli("match", "apprentice:candidates=0", "random", status=1)
        self.assertIn("from 1 to 50", done.stderr)

    @needs_python
    def test_the_rest_works_without_python(self):
        (self.home / "gi.py").write_text("raise ImportError")
        # Without PyGObject, and with a Python that cannot even start.
        for name, value in ("PYTHONPATH", str(self.home)), ("PYTHONIOENCODING", "none"):
            with self.subTest(name), mock.patch.dict(self.env, {name: value}):
                listing = self.listing()
                self.assertIn("cannot be loaded", listing["apprentice"])
                self.assertNotIn("cannot be loaded", listing["greedy"] + listing["chatty"])

    def test_our_players_conform(self):
        names = sorted(path.stem for path in BUILD_ROOT.glob("plugins/*/*.plugin"))
        self.assertIn("monte-carlo", names)
        for name in names:
            with self.subTest(name):
                output = self.cli("plugins", "check", name).stdout
                self.assertEqual(output.count("Passed: Legal moves"), 3 * 8)

    def test_each_check_can_fail(self):
        self.assertEqual(self.failures("illegal"),
                         ["Legal moves in the rule set coloured (seats: 2)"])
        self.assertEqual(
            self.failures("fickle"), ["Plays the same move for the same seed and node limit"]
        )
        self.assertEqual(self.failures("slow"), [
            "Keeps to a move time", "Keeps to the clock", "Keeps to a node limit",
            "Answers at once when cancelled",
        ])
        refuser = self.script_engine("print('error no')")
        self.assertEqual(self.failures(refuser), ["Plays at some table"])

    def test_new_refuses(self):
        (self.home / "taken").mkdir()
        for name in ("taken", "../up", "greedy", "human", "two words"):
            self.cli("plugins", "new", name, status=1)
        self.cli("plugins", "new", "bot", "--language=cobol", status=2)
        self.cli("plugins", "new", status=2)
        self.assertEqual([path.name for path in self.home.rglob("*")], ["taken"])

    def test_install_refuses(self):
        self.cli("plugins", "new", "bot", "--language=c")
        self.assertIn("built first", self.cli("plugins", "install", "bot", status=1).stderr)
        self.assertIn("not a folder", self.cli("plugins", "install", "none", status=1).stderr)
        own = BUILD_ROOT / "plugins/greedy"
        self.assertIn("own players", self.cli("plugins", "install", own, status=1).stderr)
        self.cli("plugins", "remove", "..", status=1)
        self.cli("plugins", "remove", "greedy", status=1)


if __name__ == "__main__":
    unittest.main()

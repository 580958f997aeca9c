# SPDX-License-Identifier: GPL-3.0-or-later
"""Plugins that are a command, and players that are a path."""

import shutil
import sys
import unittest

from harness import BUILD_ROOT, OPENING, WITNESS, EngineCase


class Engines(EngineCase):
    def test_it_is_listed_and_switched_off(self):
        self.cli("plugins", "install", "magpie")
        self.assertRegex(self.cli("plugins").stdout,
                         r"\nmagpie +Fills.*\n +Seats: 2, 3, 4\. Walls: coloured, grey\.\n"
                         r" +Factories: plain\.\n +caution=1 \(0 to 10\)")

        (self.home / "data/ajul/disabled-plugins").mkdir()
        (self.home / "data/ajul/disabled-plugins/magpie").touch()
        self.assertIn("switched off", self.refusal("magpie"))
        self.assertIn("switched off", self.refusal("data/ajul/plugins/magpie"))
        self.assertIn("name Magpie", self.greeting("./magpie"))

    def test_words_folder_and_environment(self):
        self.describe(rf"""{sys.executable} witness.py 'a b' c\ d "e\"f" 'g\n\s' $HOME ; é""")
        self.env.update(PYTHONPATH="/nowhere", VIRTUAL_ENV="/none", LANGUAGE="en")
        self.cli("plugins", "install", "magpie")
        self.match("magpie", "random", "--games=2", "--jobs=1")

        start = self.starts()[-1]
        self.assertEqual(start["words"], ["a b", "c d", 'e"f', r"g\n\s", "$HOME", ";", "é"])
        self.assertEqual(start["folder"], str(self.home / "data/ajul/plugins/magpie"))
        self.command(sys.executable, "-c", WITNESS.rsplit("exec", 1)[0])
        self.assertEqual(start["environment"], self.starts()[-1]["environment"])

    def test_a_manifest_from_windows_and_a_program_beside_it(self):
        program = self.folder / "my bot"
        program.write_text(f"#!{sys.executable}\n" + WITNESS)
        program.chmod(0o755)
        (self.folder / "magpie.plugin").write_bytes(
            '\ufeff[Plugin]\r\nModule = magpie\r\nName = Zoë\r\nLoader=\r\n'
            'X-Ajul-Command = "./my bot" last \r\n'.encode())
        self.cli("plugins", "install", "magpie")
        self.assertIn("name Zoë", self.greeting("magpie"))
        self.assertEqual(self.starts()[-1]["words"], ["last"])

    def test_the_cause_is_named(self):
        (self.folder / "crlf").write_bytes(b"#!/bin/sh\r\n")
        (self.folder / "crlf").chmod(0o755)
        for command, words in (
            ("", "must be a command"),
            ("'open", "quotes in pairs"),
            ("no-such-program x", "“no-such-program” is not installed, or not on the PATH"),
            ("/no/such/program", "“/no/such/program” does not exist"),
            ("./bot", "“./bot” is not in its folder"),
            ("./engine.py", "“./engine.py” is not executable"),
            ("engine.py", "write “./engine.py”"),
            ("./crlf", "interpreter that is missing"),
            ("python3 gone.py", "gone.py"),
            ("python3 engine.py\nX-Ajul-ABI=2", "ABI 2"),
        ):
            with self.subTest(command):
                self.describe(command)
                self.assertIn(words, self.refusal())

    def test_manifest_and_greeting_both_bound_the_formats(self):
        self.describe("python3 engine.py", "X-Ajul-Seats=2;\nX-Ajul-Walls=grey;crystal-1;\n")
        self.assertLessEqual({"seats 2", "walls grey", "factories plain"}, set(self.greeting()))
        self.edit('"walls coloured grey"', '"factories plain special"')
        self.assertLessEqual({"walls grey crystal-1", "factories plain special"},
                             set(self.greeting()))

    def test_options_are_checked_for_it(self):
        self.edit('"key": "caution", "kind": "integer", "default": "1"',
                  '"key": "my_care", "kind": "integer", "default": 1')
        self.edit("caution = int(rest[1])", "print(*rest, file=sys.stderr)")
        self.assertIn('"default":"1"', "".join(self.greeting()))
        self.assertIn("my_care 10\n", self.cli("engine", "./magpie:my_care=1e1").stderr)
        self.assertIn("whole number from 0 to 10", self.refusal("./magpie:my-care=11"))
        self.assertIn("its options are: my_care", self.refusal("./magpie:speed=1"))

    def test_the_template_has_a_working_option_and_a_note(self):
        self.cli("plugins", "check", "./magpie")
        position = OPENING.replace("*/AAAB/BBCC/CDDE/AEEE/BCDE 16,16,16,17,15",
                                   "AAAAAAAB*/-/-/-/-/- 13,19,20,20,20")
        for caution, move, note in (0, "0A5", "Places 5 of 7"), (10, "0B1", "Places 1 of 1"):
            answer = self.cli("engine", f"./magpie:caution={caution}",
                              text=f"position {position}\ngo\n").stdout
            self.assertIn(f"note {note}\n", answer)
            self.assertIn(f"move {move}\n", answer)

    def test_a_node_limit_starts_it_afresh_for_each_game(self):
        self.describe("python3 witness.py")
        self.match("./magpie", "random", "--games=4", "--jobs=1", "--nodes=10")
        self.assertGreaterEqual(len(self.starts()), 4)

    def test_it_can_be_the_coach(self):
        self.describe(f"'{self.program}' engine master")
        self.cli("plugins", "install", "magpie")
        self.assertRegex(self.cli("plugins").stdout, r"\nmagpie .*\n.*\n.*\n +It can be the coach")
        self.cli("play", "human", "human", "--seed=1", "--save=game.ajul", text="4D3\nquit\n")
        for coach in "magpie", "./magpie":
            self.assertIn("4D3", self.cli("review", "game.ajul", "--coach", coach, "--json",
                                          "--nodes=100").stdout)


class Paths(EngineCase):
    def test_forms(self):
        shutil.copytree(self.folder, self.home / "class/a: b/_build")
        for path in ("./magpie", "magpie/", str(self.folder), "magpie/magpie.plugin",
                     "./magpie:caution=2", "class/a: b", "class/a: b/:caution=2"):
            with self.subTest(path):
                self.assertIn("name Magpie", self.greeting(path))
        self.home = self.folder
        self.assertIn("name Magpie", self.greeting("."))
        self.assertIn("name Magpie", self.greeting("magpie.plugin:caution=2"))

    def test_refusals(self):
        (self.home / "empty").mkdir()
        self.assertIn("write “./magpie”", self.refusal("magpie"))
        self.assertIn("not a folder", self.refusal("./none"))
        self.assertRegex(self.refusal("./empty"), "“./empty”.*holds no .plugin file")

    def test_a_record_names_only_the_plugin(self):
        self.cli("play", "./magpie:caution=2", "human", "--save=game.ajul", text="quit\n")
        self.match("./magpie:caution=2", "random", "--games=2", "--records=games")
        for path in self.home / "game.ajul", *(self.home / "games").glob("*.ajul"):
            self.assertRegex(path.read_text(), r"\nSeat \d: magpie:caution=2\n")
            self.assertNotIn("./", path.read_text())

        self.cli("plugins", "install", "magpie")
        self.cli("play", "--load=game.ajul", "--save=on.ajul", text="0AF\nquit\n")
        self.assertIn("magpie:caution=2", (self.home / "on.ajul").read_text())

    def test_a_record_cannot_name_a_path(self):
        self.describe("python3 witness.py")
        self.cli("play", "greedy", "human", "--save=game.ajul", text="quit\n")
        record = self.home / "game.ajul"
        record.write_text(record.read_text().replace("Seat 1: greedy", "Seat 1: ./magpie"))
        self.cli("play", "--load=game.ajul", status=1)
        self.assertFalse((self.home / "starts").exists())

    def test_a_namesake_is_not_recorded_as_one_of_ours(self):
        shutil.copytree(BUILD_ROOT / "plugins/greedy", self.home / "old")
        self.cli("play", "./old", "human", "--save=game.ajul", text="quit\n")
        self.assertNotIn("Seat 1:", (self.home / "game.ajul").read_text())


if __name__ == "__main__":
    unittest.main()

# SPDX-License-Identifier: GPL-3.0-or-later

import json
import unittest

from clitest import CLI, CliTest

BOARD = "0:-/-/-/-/-:...../...../...../...../.....:-"
POSITION = f"coloured 1 1 1 */AAAB/-/-/-/- 17,19,20,20,20 0,0,0,0,0 {BOARD} {BOARD}"


class BasicsTest(CliTest):
    def test_help_and_version(self):
        self.assertIn("perft", self.cli("--help").stdout)
        self.assertRegex(self.cli("--version").stdout, r"^ajul-cli \d+\.\d+\.\d+\n$")

    def test_wrong_usage(self):
        for words in [(), ("nonsense",), ("perft", POSITION), ("perft", POSITION, "two"),
                      ("bench", "--nonsense"), ("bench", "extra")]:
            self.assertEqual(self.cli(*words, status=2).stdout, "")

    def test_no_locale_is_set(self):
        self.env["LC_ALL"] = "C"
        self.assertIn("“Zoë” is not a command.", self.cli("Zoë", status=2).stderr)

    def test_output_is_lost(self):
        done = self.cli("--version", status=1, wrapper=("sh", "-c", '"$@" >/dev/full', "sh"))
        self.assertIn("could not be written", done.stderr)

    def test_endless_input_is_refused(self):
        for command, limit in [("play human human", "64 KiB"), ("match --merge -", "64 MiB"),
                               ("puzzle --from /dev/stdin", "4 MiB")]:
            with self.subTest(command):
                done = self.cli(*command.split(), status=1,
                                wrapper=("sh", "-c", 'exec "$@" </dev/zero', "sh"))
                self.assertIn(limit, done.stderr)

    def test_links_no_gtk(self):
        libraries = self.cli(wrapper=("ldd",)).stdout
        self.assertIn("libglib", libraries, CLI)
        self.assertNotIn("libgtk", libraries)

    def test_perft(self):
        self.assertEqual(self.cli("perft", POSITION, "2").stdout, "72\n")
        refused = self.cli("perft", POSITION.replace("17,", "18,"), "2", status=1)
        self.assertIn("21", refused.stderr)

    def test_perft_takes_a_position_as_it_was_copied(self):
        for form in "Position: {}", "`{}`", "“{}”", "```\n{}\n```":
            self.assertEqual(self.cli("perft", form.format(POSITION), "2").stdout, "72\n")

    def test_bench(self):
        figures = json.loads(self.cli("bench", "--json").stdout)
        self.assertAlmostEqual(figures["moves_per_game"], 70.3, delta=0.5)
        for key in ["random_games_per_s", "nodes_per_s", "nodes_per_s_two_threads"]:
            self.assertGreater(figures[key], 0)


if __name__ == "__main__":
    unittest.main()

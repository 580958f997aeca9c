# SPDX-License-Identifier: GPL-3.0-or-later
"""Checks that the man pages are well formed, and have the commands and options of --help."""

import os
import re
import subprocess
import unittest
from pathlib import Path

DATA = Path(os.environ["AJUL_BUILD_ROOT"], "data")
CLI = os.environ["AJUL_CLI"]
COMMON_OPTIONS = {"--help"}


def output_of(*command):
    return subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE).stdout


def options_in(text):
    return set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", text)) - COMMON_OPTIONS


def source_of(page):
    return (DATA / page).read_text().replace("\\-", "-").replace("\\fB", " ")


class Manuals(unittest.TestCase):
    def test_are_well_formed(self):
        for page in "ajul.6", "ajul-cli.6":
            result = subprocess.run(["groff", "-man", "-ww", "-z", "-Tutf8", DATA / page],
                                    text=True, stderr=subprocess.PIPE)
            self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_game_options(self):
        self.assertEqual(options_in(source_of("ajul.6")),
                         options_in(output_of(os.environ["AJUL_PROGRAM"], "--help")))

    def test_commands_and_their_options(self):
        commands = re.findall(r"^  ([a-z]+) ", output_of(CLI, "--help"), flags=re.M)
        sections = dict(re.findall(r"^\.SS (\w+)\n(.*?)(?=^\.S[SH] )", source_of("ajul-cli.6"),
                                   flags=re.M | re.S))
        self.assertIn("play", commands)
        self.assertEqual(list(sections), commands)
        for command in commands:
            with self.subTest(command):
                self.assertEqual(options_in(sections[command]),
                                 options_in(output_of(CLI, command, "--help")))


if __name__ == "__main__":
    unittest.main(verbosity=2)

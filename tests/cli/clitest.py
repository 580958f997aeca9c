# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs ajul-cli in a home folder of its own."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

CLI = os.environ["AJUL_CLI"]
FIXTURE = Path(__file__).resolve().parent.parent / "store/fixtures/format-1.ajul"
TIMEOUT = 120

OPENING = "Ajul: 1\nPlayers: 2\nSeed: 1\n{}\nDeal: ABDE ABEE ABBC CCDE BBCD\n"
ROUND = "4D3 5C5 3A4 1B4 0D1 2AF 0EF 0B4 0C5 0AF"


class CliTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.env = {
            **os.environ,
            "HOME": folder.name,
            "XDG_CACHE_HOME": str(self.home / "cache"),
            "XDG_CONFIG_HOME": str(self.home / "config"),
            "XDG_DATA_HOME": str(self.home / "data"),
        }

    def cli(self, *arguments, typed="", status=0, wrapper=()):
        done = subprocess.run(
            [*wrapper, CLI, *arguments],
            input=typed,
            capture_output=True,
            encoding="utf-8",
            cwd=self.home,
            env=self.env,
            timeout=TIMEOUT,
        )
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done

    def write_opening(self, header="", rest="", name="opening.ajul"):
        (self.home / name).write_text(OPENING.format(header) + rest, encoding="utf-8")
        return name

    def read(self, name):
        return (self.home / name).read_text(encoding="utf-8")

    def replay(self, name):
        return json.loads(self.cli("replay", "--json", name).stdout)

    def library(self):
        return sorted((self.home / "data/ajul/games").glob("*"))

    def assert_fits_a_terminal(self, text):
        self.assertLessEqual(max(map(len, text.splitlines())), 80)
        self.assertNotRegex(text, "[\0-\t\x0b-\x1f\x7f-\x9f\u202e]")

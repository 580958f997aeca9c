# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs the programs of docs/training.md as they stand."""

import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import ajul
from tables import SOURCE, cli

PAGE = (SOURCE / "docs/training.md").read_text(encoding="utf-8")


class Manual(unittest.TestCase):
    def test_its_programs_run(self):
        programs = re.findall(r"^```python\n(.*?)^```", PAGE, flags=re.M | re.S)
        self.assertGreater(len(programs), 4)
        for program in programs:
            with self.subTest(program), tempfile.TemporaryDirectory() as folder:
                Path(folder, "program.py").write_text(program, encoding="utf-8")
                if "ajul.serve(" in program:
                    player = f"engine:'{sys.executable}' program.py"
                    result = json.loads(cli("match", player, "random", "--games", 4, "--nodes", 20,
                                            "--json", cwd=folder))
                    self.assertEqual(result["players"][0]["faults"], 0)
                else:
                    subprocess.run([sys.executable, "-W", "error", "program.py"], cwd=folder,
                                   check=True, stdout=subprocess.DEVNULL)

    def test_it_names_the_whole_api(self):
        names = [*ajul.__all__, *ajul.split_observation(ajul.State().observation())]
        for kind in ajul.State, ajul.VectorEnv, ajul.Batch, ajul.Engine, ajul.Search:
            names += [name for name in vars(kind) if not name.startswith("_")]
        self.assertEqual([name for name in names if not re.search(rf"[`.]{name}\b", PAGE)], [])

    def test_every_module_is_installed(self):
        self.assertEqual(
            set(os.listdir(SOURCE / "src/python/ajul")) - set(os.listdir(ajul.__path__[0])),
            set())

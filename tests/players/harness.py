# SPDX-License-Identifier: GPL-3.0-or-later
"""What the tests of ajul-cli's player commands share."""

import json
import os
import shlex
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

CLI = os.environ["AJUL_CLI"]
BUILD_ROOT = Path(os.environ["AJUL_TEST_BUILD_ROOT"])
TIMEOUT = 600
OPENING = (
    "coloured 1 1 1 */AAAB/BBCC/CDDE/AEEE/BCDE 16,16,16,17,15 0,0,0,0,0"
    + " 0:-/-/-/-/-:...../...../...../...../.....:-" * 2
)
# For a script engine: the first tiles that it sees go to the floor.
FLOOR_MOVE = (
    "tile = re.search('[A-E]', sources); "
    "print('move %d%sF' % (sources[:tile.start()].count('/'), tile[0]))"
)

# It tells how it was started and what it was set to, and plays as the template does.
WITNESS = """\
import json, os, sys
seen = {"words": sys.argv[1:], "folder": os.getcwd(), "environment": dict(os.environ)}
with open(os.environ["HOME"] + "/starts", "a") as starts:
    print(json.dumps(seen), file=starts)
exec(open("engine.py").read())
"""

needs_python = unittest.skipUnless(os.environ["AJUL_TEST_PYTHON"], "built without Python")


def wait_for(condition):
    deadline = time.monotonic() + TIMEOUT / 10
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the condition never held")
        time.sleep(0.05)


class Case(unittest.TestCase):
    """Each test works in an empty folder, which is also its home."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="ajul test ")
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.program = CLI
        self.env = dict(os.environ, HOME=folder.name, XDG_DATA_HOME=f"{folder.name}/data")

    def command(self, *words, status=0, text=""):
        done = subprocess.run(
            words, cwd=self.home, env=self.env, input=text, capture_output=True, text=True,
            timeout=TIMEOUT,
        )
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done

    def cli(self, *words, **keywords):
        return self.command(self.program, *words, **keywords)

    def start(self, *words, **keywords):
        keywords = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, **keywords}
        process = subprocess.Popen(
            [self.program, *words], cwd=self.home, env=self.env, text=True, bufsize=1, **keywords,
        )
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def match(self, *words):
        return json.loads(self.cli("match", "--json", *words).stdout)

    def script_engine(self, on_go, on_start="pass"):
        """An engine that speaks the least of the protocol, and runs a statement for each `go`."""
        path = self.home / "engine.py"
        path.write_text(
            "import os, re, sys, time\n"
            f"{on_start}\n"
            "for line in sys.stdin:\n"
            "    if line == 'ajul 1\\n':\n"
            "        print('hello\\nname Script\\nready')\n"
            "    elif line.startswith('position'):\n"
            "        sources = line.split()[5]\n"
            "    elif line.startswith('go'):\n"
            f"        {on_go}\n"
        )
        return "engine:" + shlex.join([sys.executable, "-u", str(path)])


class EngineCase(Case):
    """With the engine of `plugins new` in the folder magpie."""

    def setUp(self):
        super().setUp()
        del self.env["AJUL_PLUGIN_PATH"]
        self.cli("plugins", "new", "magpie", "--language", "engine")
        self.folder = self.home / "magpie"
        (self.folder / "witness.py").write_text(WITNESS)

    def describe(self, command, more=""):
        (self.folder / "magpie.plugin").write_text(
            f"[Plugin]\nModule=magpie\nName=Pie\nX-Ajul-Command={command}\n{more}")

    def edit(self, old, new):
        source = self.folder / "engine.py"
        self.assertIn(old, source.read_text())
        source.write_text(source.read_text().replace(old, new))

    def greeting(self, player="./magpie"):
        return self.cli("engine", player, text="ajul 1\n").stdout.splitlines()

    def refusal(self, player="./magpie"):
        return self.cli("engine", player, status=1).stderr

    def starts(self):
        return [json.loads(line) for line in (self.home / "starts").read_text().splitlines()]

# SPDX-License-Identifier: GPL-3.0-or-later
"""Players under the Python that the user happens to have activated."""

import json
import os
import sys
import unittest

from harness import Case, needs_python


class Environment(Case):
    def activate(self):
        venv = self.home / "venv"
        self.command(sys.executable, "-m", "venv", "--without-pip", venv)
        self.env.update(VIRTUAL_ENV=str(venv), PATH=f"{venv}/bin:{self.env['PATH']}")

    def assert_apprentice_plays(self):
        self.assertEqual(self.match("apprentice", "random", "--games=2")["players"][0]["wins"], 2)

    @needs_python
    def test_a_venv(self):
        self.activate()
        (next(self.home.glob("venv/lib/*/site-packages")) / "gi.py").write_text("raise ImportError")
        self.assert_apprentice_plays()

    @needs_python
    def test_a_python_with_a_prefix_of_its_own(self):
        """As pyenv and conda have. Python knows a prefix by its os.py."""
        prefix = self.home / "other"
        for name in "bin/python3", "lib/python{}.{}/os.py".format(*sys.version_info):
            (prefix / name).parent.mkdir(parents=True)
            (prefix / name).touch(0o755)
        self.env["PATH"] = f"{prefix}/bin:{self.env['PATH']}"
        self.assert_apprentice_plays()

    @needs_python
    def test_variables_that_move_python(self):
        self.activate()
        self.env.update(PYTHONHOME=str(self.home), PYTHONPLATLIBDIR="elsewhere",
                        PYTHONEXECUTABLE=f"{self.home}/venv/bin/python3")
        self.assert_apprentice_plays()

    @needs_python
    def test_a_plugin_imports_from_pythonpath(self):
        self.activate()
        self.cli("plugins", "new", "mine")
        (self.home / "library.py").touch()
        with (self.home / "mine/mine.py").open("a") as source:
            source.write("import library\n")
        self.assertIn("library", self.cli("plugins", "install", "mine", status=1).stderr)
        self.env["PYTHONPATH"] = str(self.home)
        self.cli("plugins", "install", "mine")

    @needs_python
    def test_a_plugin_imports_from_the_active_venv(self):
        self.activate()
        self.cli("plugins", "new", "mine")
        with (self.home / "mine/mine.py").open("a") as source:
            source.write("import library\n")
        (next(self.home.glob("venv/lib/*/site-packages")) / "library.py").touch()
        self.cli("plugins", "install", "mine")

    def test_an_engine_keeps_the_users_environment(self):
        self.activate()
        self.env["PYTHONHOME"] = sys.base_prefix
        engine = self.script_engine(
            "import json, pathlib; "
            "pathlib.Path('seen').write_text(json.dumps(dict(os.environ))); print('error no')")
        self.match("apprentice" if os.environ["AJUL_TEST_PYTHON"] else "random", engine,
                   "--games=2")
        self.assertEqual(json.loads((self.home / "seen").read_text()), self.env)


if __name__ == "__main__":
    unittest.main()

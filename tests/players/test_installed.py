# SPDX-License-Identifier: GPL-3.0-or-later
"""A stranger's way to a player: the commands that `plugins new` prints, outside the tree."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import BUILD_ROOT, CLI, Case, needs_python


class Stranger:
    def follow(self, name, language):
        self.env["PATH"] = os.path.dirname(self.program) + os.pathsep + self.env["PATH"]
        self.env["CFLAGS"] = "-Wall -Werror"
        del self.env["AJUL_PLUGIN_PATH"]
        self.env.pop("LD_LIBRARY_PATH", None)

        advice = self.cli("plugins", "new", name, "--language", language).stdout
        commands = [line for line in advice.splitlines() if line.startswith(" ")]
        output = self.command("sh", "-ec", "\n".join(commands) + " --games 2").stdout
        self.assertIn("All checks passed", output)

        shutil.rmtree(self.home / name)
        results = self.match(f"{name}:caution=2", "random", "--games=4")
        self.assertEqual(results["players"][0]["wins"], 4)
        self.cli("plugins", "remove", name)
        self.cli("engine", name, status=1)

    def test_c(self):
        self.follow("my-bot", "c")

    def test_engine(self):
        self.follow("json", "engine")


class Checkout(Stranger, Case):
    @unittest.skipUnless(shutil.which("c++"), "there is no C++ compiler")
    def test_c_plus_plus(self):
        advice = self.cli("plugins", "new", "plus", "--language", "c").stdout
        folder = self.home / "plus"
        source = (folder / "plus.c").read_text()
        source = re.sub(r"G_PARAM_READWRITE.*STRINGS", r"GParamFlags (\g<0>)", source)
        (folder / "plus.cc").write_text(source)
        build = (folder / "meson.build").read_text()
        (folder / "meson.build").write_text(build.replace("'c'", "'cpp'").replace(".c'", ".cc'"))

        commands = [line for line in advice.splitlines() if "meson" in line]
        self.command("sh", "-ec", "\n".join(commands))
        self.cli("plugins", "install", "plus")

    @needs_python
    def test_a_misnamed_method_is_named(self):
        self.cli("plugins", "new", "hasty")
        source = self.home / "hasty/hasty.py"
        source.write_text(source.read_text().replace("do_choose_move", "choose_move"))
        self.cli("plugins", "install", "hasty")
        self.assertIn("do_choose_move", self.cli("plugins", "check", "hasty", status=1).stdout)


class Installed(Stranger, Case):
    """DESTDIR puts the prefix where the build never expected it."""

    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        subprocess.run(
            ["meson", "install", "-C", BUILD_ROOT, "--no-rebuild", "--quiet", "--destdir",
             folder.name], check=True,
        )
        installed = json.loads((BUILD_ROOT / "meson-info/intro-installed.json").read_text())
        cls.installed_cli = folder.name + installed[CLI]

    def setUp(self):
        super().setUp()
        self.program = self.installed_cli

    @needs_python
    def test_python(self):
        self.follow("my-snake", "python")
        self.assertEqual(self.match("apprentice", "random", "--games=2")["players"][0]["wins"], 2)

    @needs_python
    def test_search_path(self):
        prefix = Path(self.program).parent.parent
        self.cli("plugins", "new", "roamer")
        self.cli("engine", "roamer", status=1)

        self.command("meson", "setup", "_roamer", "roamer", "--prefix", prefix)
        self.command("meson", "install", "-C", "_roamer")
        self.cli("engine", "roamer")
        shutil.rmtree(prefix / "lib/ajul/plugins/roamer")

        self.env["AJUL_PLUGIN_PATH"] = "absent::roamer"
        self.cli("engine", "roamer")

    @needs_python
    @unittest.skipIf(Path("/.flatpak-info").exists(), "this is a Flatpak")
    def test_add_ons_count_only_in_a_flatpak(self):
        extensions = Path(self.program).parent.parent / "extensions"
        self.cli("plugins", "new", "extra")
        self.command("meson", "setup", "_extra", "extra", "--prefix", extensions)
        self.command("meson", "install", "-C", "_extra")
        self.addCleanup(shutil.rmtree, extensions)
        self.cli("engine", "extra", status=1)
        self.assertNotIn(str(extensions), self.cli("plugins").stdout)

        # The same files under a root of its own, with Flatpak's mark in it.
        sandbox = ["bwrap", "--ro-bind", "/dev/null", "/.flatpak-info"]
        for path in Path("/").iterdir():
            sandbox += ["--dev-bind-try", path, path]
        if not shutil.which("bwrap") or subprocess.run([*sandbox, "true"]).returncode != 0:
            self.skipTest("bubblewrap does not work here")
        self.command(*sandbox, self.program, "engine", "extra")


if __name__ == "__main__":
    unittest.main()

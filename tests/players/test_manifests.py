# SPDX-License-Identifier: GPL-3.0-or-later
""".plugin files as people and their editors save them."""

import re
import shutil
import unittest

from harness import BUILD_ROOT, Case, needs_python

KEYS = ("[Plugin]\nModule=mine\nName=Zoë\nDescription=Mine\nLoader={}\n"
        "X-Ajul-ABI=1\nX-Ajul-Seats=2;\nX-Ajul-Walls=coloured;\n")

SAVED = {
    "byte-order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "spaces": lambda text: text.replace("\n", " \n"),
    "tabs": lambda text: text.replace("\n", "\t\n"),
    "all at once": lambda text: "\ufeff" + text.replace("=", " = ").replace("\n", " \r\n"),
}


class Manifests(Case):
    def setUp(self):
        super().setUp()
        del self.env["AJUL_PLUGIN_PATH"]
        self.cli("plugins", "new", "mine")
        self.manifest = self.home / "mine/mine.plugin"

    def assert_plays(self, loader):
        for form, save in SAVED.items():
            with self.subTest(form, loader=loader):
                self.manifest.write_bytes(save(KEYS.format(loader)).encode())
                self.assertEqual(self.cli("plugins", "install", "mine").stderr, "")
                greeting = self.cli("engine", "mine", text="ajul 1\n").stdout
                self.assertIn("name Zoë", greeting.splitlines())
        self.assertRegex(self.cli("plugins").stdout, r"\nmine +Mine\n +Seats: 2\. Walls: coloured")
        self.assertIn("All checks passed", self.cli("plugins", "check", "mine").stdout)

    def test_c(self):
        shutil.copy(BUILD_ROOT / "plugins/random/librandom.so", self.home / "mine/libmine.so")
        self.assert_plays("C")
        self.assert_plays("")

    @needs_python
    def test_python(self):
        self.assert_plays("python3")
        self.assert_plays("Python")

    @needs_python
    def test_a_neighbour_is_not_blamed(self):
        self.env["AJUL_PLUGIN_PATH"] = "mine"
        (self.home / "mine/other.plugin").write_text("garbled")
        self.assertEqual(self.cli("engine", "mine").stderr, "")

    @needs_python
    def test_another_encoding_where_nothing_is_read(self):
        self.manifest.write_bytes(KEYS.format("python3").encode() + b"# Zo\xeb\nAuthors=Zo\xeb\n")
        self.cli("plugins", "install", "mine")

    @needs_python
    def test_libpeas_leads_a_plugin_to_its_files(self):
        (self.home / "mine/weights").touch()
        source = self.home / "mine/mine.py"
        source.write_text(re.sub(
            r"( +)def do_choose_move\(.*?:\n",
            r"\g<0>\1\1open(self.plugin_info.get_module_dir() + '/weights').close()\n",
            source.read_text().replace("import Ajul, GObject", "import Ajul, GObject, Peas")))
        self.assertIn("get_module_dir", source.read_text())
        self.cli("plugins", "install", "mine")
        self.assertEqual(self.match("mine", "random", "--games=2")["players"][0]["faults"], 0)

    def test_another_encoding_is_named(self):
        self.env["AJUL_PLUGIN_PATH"] = "mine"
        for encoding in "utf-16", "utf-16-le", "latin-1":
            with self.subTest(encoding):
                self.manifest.write_text(KEYS.format("python3"), encoding=encoding)
                self.assertRegex(self.cli("plugins").stdout, r"\nmine .*\n.* is not in UTF-8")
                for action in "install", "check":
                    self.assertIn("is not in UTF-8",
                                  self.cli("plugins", action, "mine", status=1).stderr)


if __name__ == "__main__":
    unittest.main()

# SPDX-License-Identifier: GPL-3.0-or-later
"""Plays in French with the game that is installed in AJUL_PREFIX. build-aux/dist-check runs it."""

import configparser
import gettext
import json
import os
import re
import subprocess
import tempfile
from pathlib import Path

import ajulgui
from locales import make_locale

APP_ID = os.environ["AJUL_APP_ID"]
PREFIX = Path(os.environ["AJUL_PREFIX"])


class Prefix(ajulgui.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.french = make_locale("fr_FR", cls.folder)
        cls.catalogue = gettext.translation("ajul", PREFIX / "share/locale", ["fr"])

    def in_french(self, message):
        text = self.catalogue.gettext(message)
        self.assertNotEqual(text, message)
        return text

    def cli(self, *arguments):
        return subprocess.run([PREFIX / "bin/ajul-cli", *arguments], check=True, encoding="utf-8",
                              env={**os.environ, **self.french}, stdin=subprocess.DEVNULL,
                              stdout=subprocess.PIPE, timeout=300).stdout

    def test_console_plays_a_whole_game(self):
        record = self.folder / "game.ajul"
        told = self.cli("play", "master:level=1", "apprentice", "--seed=1", f"--save={record}")
        self.assertIn(self.in_french("Factories"), told)
        self.assertNotRegex(told, r"\b(takes|tiles?|factory|wins)\b")
        self.assertIn("\nMoves: ", record.read_text())
        self.assertTrue(json.loads(self.cli("replay", "--json", record))["over"])

    def test_players_are_described(self):
        listed = " ".join(self.cli("plugins").split())
        manifests = list(PREFIX.glob("lib*/**/ajul/plugins/*/*.plugin"))
        self.assertTrue(manifests)
        for manifest in manifests:
            english = re.search(r"^Description=(.*)", manifest.read_text(), flags=re.M)[1]
            self.assertIn(" ".join(self.in_french(english).split()), listed)

    def test_window_plays_against_a_plugin(self):
        app = self.launch(program=[PREFIX / "bin/ajul"], env=self.french,
                          record="Ajul: 1\nPlayers: 2\nSeed: 1\nSeat 2: greedy\n")
        app.find(self.in_french("Main Menu"))
        app.type("1a5")
        app.wait_for(lambda: any(re.search(r"^Moves: 1A5 \w{3}$", game.read_text(), flags=re.M)
                                 for game in app.home.rglob("*.ajul")), "the plugin's answer")

    def test_help_and_tile_sets_need_no_source(self):
        home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        seen = home / "seen"
        files = {".local/share/applications/viewer.desktop":
                 f"[Desktop Entry]\nType=Application\nName=Viewer\nExec=cp %f {seen}\n",
                 ".config/mimeapps.list": "[Default Applications]\ntext/markdown=viewer.desktop\n"}
        for name, text in files.items():
            (home / name).parent.mkdir(parents=True)
            (home / name).write_text(text)
        app = self.launch(program=[PREFIX / "bin/ajul"], home=home)

        app.key("F10")
        app.find("", "menu item")
        app.key("h")
        app.wait_for(lambda: seen.exists() and "## Manual" in seen.read_text(), "the manual")
        tile = next(PREFIX.glob("share/**/000_blue.svg"))
        self.assertTrue(subprocess.check_output([PREFIX / "libexec/ajul-draw-svg"],
                                                input=tile.read_bytes()).strip(b"\0"))

    def test_desktop_finds_the_game(self):
        for name in (f"icons/hicolor/scalable/apps/{APP_ID}.svg",
                     f"icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg",
                     f"mime/packages/{APP_ID}.xml", "man/man6/ajul.6", "man/man6/ajul-cli.6",
                     "doc/ajul/README.md", "doc/ajul/docs/screenshots/two-seats.png"):
            self.assertTrue((PREFIX / "share" / name).is_file(), name)
        desktop = configparser.ConfigParser(interpolation=None)
        desktop.read(PREFIX / f"share/applications/{APP_ID}.desktop", encoding="utf-8")
        summary = self.in_french(desktop["Desktop Entry"]["Comment"])
        self.assertEqual(desktop["Desktop Entry"]["Comment[fr]"], summary)
        self.assertIn(f'<summary xml:lang="fr">{summary}<',
                      (PREFIX / f"share/metainfo/{APP_ID}.metainfo.xml").read_text())


if __name__ == "__main__":
    ajulgui.main()

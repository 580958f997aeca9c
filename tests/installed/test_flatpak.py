# SPDX-License-Identifier: GPL-3.0-or-later
"""Plays in the installed Flatpak, with the example add-on. build-aux/flatpak-check runs it."""

import json
import os
import re
import subprocess
import tempfile
from pathlib import Path

import ajulgui
import pyatspi

APP_ID = os.environ["AJUL_APP_ID"]


def flatpak_run(*arguments, **options):
    return subprocess.run(["flatpak", "run", *arguments], encoding="utf-8", timeout=300,
                          stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, **options)


def cli(*arguments, **options):
    return flatpak_run("--command=ajul-cli", APP_ID, *arguments, check=True, **options).stdout


class SandboxedApp(ajulgui.App):
    """The sandbox hides the game's process id, but nothing else is on this display."""

    def _find_root(self):
        return next((found for found in pyatspi.Registry.getDesktop(0)
                     if found is not None and found.childCount), None)

    def windows(self):
        found = subprocess.run(["xdotool", "search", "--onlyvisible", "--classname", "ajul"],
                               text=True, stdout=subprocess.PIPE)
        return sorted(int(word) for word in found.stdout.split())


class Flatpak(ajulgui.TestCase):
    def test_lists_the_add_on(self):
        self.assertRegex(cli("plugins"), r"(?m)^example ")

    def test_players_finish_a_game(self):
        told = cli("play", "example", "apprentice", "master:level=1", "--seed=1", "--save",
                   record := Path.home() / ".var/app" / APP_ID / "data/game.ajul")
        self.assertIn("takes", told)
        self.assertTrue(json.loads(cli("replay", "--json", record))["over"])

    def test_an_engine_is_packed_and_installed(self):
        folder = self.enterContext(tempfile.TemporaryDirectory())
        for words in ("new", "magpie", "--language=engine"), ("pack", "magpie"):
            flatpak_run(f"--filesystem={folder}", "--command=ajul-cli", APP_ID, "plugins", *words,
                        cwd=folder, check=True)
        install = [f"--filesystem={folder}", "--command=ajul-cli", APP_ID, "plugins", "install"]
        flatpak_run(*install, f"{folder}/magpie.ajul.zip", check=True)
        self.assertIn("All checks passed", cli("plugins", "check", "magpie"))

        Path(folder, "magpie/magpie.plugin").write_text(
            "[Plugin]\nModule=magpie\nName=Magpie\nX-Ajul-Command=node engine.js\n")
        self.assertIn("“node” does not exist inside the Flatpak",
                      flatpak_run(*install, f"{folder}/magpie", stderr=subprocess.PIPE).stderr)

    def test_speaks_french(self):
        self.assertNotEqual(cli("--help", env={**os.environ, "LC_ALL": "fr_FR.UTF-8"}),
                            cli("--help"))

    def test_has_its_manual(self):
        self.assertIn("## Manual",
                      flatpak_run("--command=cat", APP_ID, "/app/share/doc/ajul/README.md").stdout)

    def test_cannot_read_the_users_files(self):
        secret = Path.home() / "letter"
        secret.write_text("Dear Ada")
        command = ["--command=test", APP_ID, "-e", secret]
        self.assertEqual(flatpak_run(*command).returncode, 1)
        self.assertEqual(flatpak_run(f"--filesystem={secret}", *command).returncode, 0)

    def test_window_plays_against_the_add_on(self):
        home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        data = home / ".var/app" / APP_ID / "data"
        data.mkdir(parents=True)
        (data / "game.ajul").write_text("Ajul: 1\nPlayers: 2\nSeed: 1\nSeat 2: example\n")
        app = SandboxedApp(str(data / "game.ajul"), home=home,
                           program=["flatpak", "run", "--die-with-parent", APP_ID])
        self.addCleanup(app.close)

        app.drag(app.find("Factory 1")[0], app.find("Line 5"))
        app.wait_for(lambda: any(re.search(r"^Moves: 1A5 \w{3}$", game.read_text(), flags=re.M)
                                 for game in data.rglob("*.ajul")), "the add-on's answer")
        app.key("ctrl+q")
        self.assertEqual(app.process.wait(ajulgui.TIMEOUT), 0)


if __name__ == "__main__":
    ajulgui.main()

# SPDX-License-Identifier: GPL-3.0-or-later
"""Validates the desktop file, the metainfo, the MIME type and the Flatpak manifests."""

import configparser
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
import xml.etree.ElementTree as ElementTree
from pathlib import Path

APP_ID = os.environ["AJUL_APP_ID"]
SOURCE = Path(os.environ["AJUL_SOURCE_ROOT"])
DATA = Path(os.environ["AJUL_BUILD_ROOT"], "data")
DESKTOP = DATA / f"{APP_ID}.desktop"
METAINFO = DATA / f"{APP_ID}.metainfo.xml"
MIME_TYPE = "application/x-ajul"


def run(*command, **options):
    return subprocess.run(command, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                          **options)


class DesktopFile(unittest.TestCase):
    def test_is_valid(self):
        result = run("desktop-file-validate", DESKTOP)
        self.assertEqual((result.returncode, result.stdout), (0, ""))

    def test_opens_records_and_invitations(self):
        parser = configparser.ConfigParser(interpolation=None)
        parser.read(DESKTOP, encoding="utf-8")
        entry = parser["Desktop Entry"]
        self.assertEqual(entry["Exec"], "ajul %U")
        self.assertEqual(entry["MimeType"], f"{MIME_TYPE};x-scheme-handler/ajul;")
        self.assertEqual(entry["Icon"], APP_ID)


class Metainfo(unittest.TestCase):
    def setUp(self):
        self.root = ElementTree.parse(METAINFO).getroot()
        self.images = [image.text for image in self.root.iterfind("screenshots/*/image")]

    def test_lacks_only_an_address(self):
        output = run("appstreamcli", "validate", "--no-net", "--no-color", METAINFO).stdout
        self.assertRegex(output, "Validation (failed|was successful)")
        findings = set(re.findall(r"^[EWI]: \S+ (.*?) *$", output, flags=re.M))
        from_no_address = {"url-homepage-missing", *(f"web-url-expected {i}" for i in self.images)}
        # AppStream 0.16.1 is older than the tag that 1.0 requires.
        self.assertEqual(findings - from_no_address - {"unknown-tag developer"}, set())

    def test_screenshots_exist(self):
        self.assertTrue(self.images)
        for image in self.images:
            self.assertEqual((SOURCE / image).read_bytes()[:4], b"\x89PNG")

    def test_newest_release_is_this_version(self):
        self.assertEqual(self.root.find("releases/release").get("version"),
                         os.environ["AJUL_VERSION"])

    def test_declares_a_chat_that_nobody_moderates(self):
        self.assertEqual(self.root.findtext("content_rating/*[@id='social-chat']"), "intense")

    def test_names_the_authors(self):
        self.assertEqual(self.root.findtext("developer/name"), "The Ajul authors")

    def test_names_the_desktop_file(self):
        self.assertEqual(self.root.findtext("id"), APP_ID)
        self.assertEqual(self.root.findtext("launchable"), DESKTOP.name)


class MimeType(unittest.TestCase):
    """Installs the type and the desktop file privately, and asks GIO as a file manager would."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.env = {**os.environ, "XDG_DATA_HOME": folder.name, "XDG_DATA_DIRS": folder.name,
                    "XDG_CONFIG_HOME": folder.name,
                    "PATH": f"{folder.name}:{os.environ['PATH']}"}
        for name, file in {"mime/packages": DATA / f"{APP_ID}.xml",
                           "applications": DESKTOP}.items():
            (self.home / name).mkdir(parents=True)
            shutil.copy(file, self.home / name)
        (self.home / "ajul").symlink_to(os.environ["AJUL_PROGRAM"])
        run("update-mime-database", self.home / "mime", env=self.env, check=True)
        run("update-desktop-database", self.home / "applications", check=True)

    def type_of(self, name, text):
        (self.home / name).write_text(text)
        output = run("gio", "info", "-a", "standard::content-type", self.home / name,
                     env=self.env).stdout
        return output.split()[-1]

    def test_is_known_by_name_or_by_content(self):
        self.assertEqual(self.type_of("typed.ajul", "Our Sunday game\n"), MIME_TYPE)
        self.assertEqual(self.type_of("attachment", "Ajul: 1\nPlayers: 2\n"), MIME_TYPE)
        self.assertNotEqual(self.type_of("notes", "Ajul is fun\n"), MIME_TYPE)

    def test_opens_in_the_game(self):
        for kind in MIME_TYPE, "x-scheme-handler/ajul":
            output = run("gio", "mime", kind, env=self.env).stdout
            self.assertEqual(output.splitlines()[0].split()[-1], DESKTOP.name)


class Manifests(unittest.TestCase):
    """Checks what flatpak-check cannot, as it replaces the runtime."""

    def setUp(self):
        self.app = json.loads((SOURCE / "flatpak" / f"{APP_ID}.json").read_text())
        self.add_on = json.loads(
            (SOURCE / "flatpak" / f"{APP_ID}.Plugin.Example.json").read_text())

    def test_gets_no_files_and_no_whole_bus(self):
        for permission in self.app["finish-args"]:
            self.assertNotRegex(permission, "^--(filesystem|socket=.*-bus|device=all)")

    def test_add_on_is_built_with_the_games_sdk(self):
        self.assertEqual(self.add_on["sdk"], f"{self.app['sdk']}//{self.app['runtime-version']}")

    def test_extension_point_has_the_plugin_abi(self):
        point = self.app["add-extensions"][f"{APP_ID}.Plugin"]
        self.assertEqual(point["version"], os.environ["AJUL_PLUGIN_ABI"])
        self.assertEqual(self.add_on["branch"], point["version"])


if __name__ == "__main__":
    unittest.main(verbosity=2)

# SPDX-License-Identifier: GPL-3.0-or-later
"""Checks the man pages against --help, and the manual as it is installed."""

import json
import os
import re
import subprocess
import unittest
from pathlib import Path

SOURCE = Path(os.environ["AJUL_SOURCE_ROOT"])
BUILD = Path(os.environ["AJUL_BUILD_ROOT"])
DATA = BUILD / "data"
MANUAL = BUILD / "docs/ajul"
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

    def test_name_the_copyright_holder(self):
        readme = (MANUAL / "README.md").read_text()
        for text in source_of("ajul.6"), source_of("ajul-cli.6"), readme:
            self.assertRegex(text, r"Copyright \S+ \d{4} The Ajul authors")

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
                told = output_of(CLI, command, "--help")
                if command == "plugins":
                    told += output_of(CLI, command, "ask", "--help")
                self.assertEqual(options_in(sections[command]), options_in(told))

    def test_point_to_where_the_manual_is_installed(self):
        installed = json.loads((BUILD / "meson-info/intro-installed.json").read_text())
        [folder] = [target for built, target in installed.items() if Path(built) == MANUAL]
        self.assertTrue(folder.endswith("/doc/ajul"), folder)
        for page in "ajul.6", "ajul-cli.6":
            self.assertIn(f"{folder}/README.md", source_of(page))


class Manual(unittest.TestCase):
    def test_has_every_page_and_screenshot(self):
        for pattern in "README.md", "docs/*.md", "docs/screenshots/*.png":
            self.assertEqual({path.name for path in MANUAL.glob(pattern)},
                             {path.name for path in SOURCE.glob(pattern)})

    def test_links_lead_to_a_file_and_a_heading(self):
        links = [(page, *link) for page in MANUAL.rglob("*.md")
                 for link in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", page.read_text())]
        self.assertTrue(links)
        for page, name, anchor in links:
            with self.subTest(page=page.name, link=name, anchor=anchor):
                target = (page.parent / name if name else page).resolve(strict=True)
                self.assertTrue(target.is_relative_to(MANUAL.resolve()))
                if anchor:
                    headings = re.findall(r"^#+ (.*)", target.read_text().lower(), flags=re.M)
                    self.assertIn(anchor, [re.sub(r"[^\w -]", "", heading).replace(" ", "-")
                                           for heading in headings])


if __name__ == "__main__":
    unittest.main(verbosity=2)

# SPDX-License-Identifier: GPL-3.0-or-later
"""Checks that code asks the table of rule sets, and that other lists of them are whole."""

import os
import re
import unittest
from pathlib import Path
from xml.etree import ElementTree

SOURCE = Path(os.environ["AJUL_SOURCE_ROOT"])
TABLE = {"src/rules/sets.c", "src/rules/sets.h"}
PUBLIC_API = {"src/ajul/ajul-position-read.c", "src/ajul/ajul-position.c", "src/ajul/ajul-types.c",
              "src/ajul/ajul-types.h"}

ROWS = dict(re.findall(r'\[(\w+)\] = \{\s*\.name = "(.+)"',
                       (SOURCE / "src/rules/sets.c").read_text(encoding="utf-8")))
NAMES = list(ROWS.values())
# The public constants, in C and in Python, and those of the table.
CONSTANT = re.compile(rf"\b(AJUL_WALL_\w+|Wall\.[A-Z]\w*|{'|'.join(ROWS)})\b")


def lines_with(pattern):
    for folder in "src", "plugins":
        for path in sorted((SOURCE / folder).rglob("*")):
            if path.suffix in (".c", ".h", ".py"):
                for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
                    if pattern.search(line):
                        yield str(path.relative_to(SOURCE)), number, line.strip()


class RuleSets(unittest.TestCase):
    maxDiff = None

    def test_only_the_table_and_the_public_api_name_one(self):
        found = list(lines_with(CONSTANT))
        self.assertLessEqual(TABLE, {name for name, _, _ in found})
        self.assertEqual([line for line in found if line[0] not in TABLE | PUBLIC_API], [],
                         "Ask src/rules/sets.h what differs, not which rule set it is.")

    def test_messages_take_the_names_from_the_table(self):
        self.assertEqual(list(lines_with(re.compile(f"“({'|'.join(NAMES)})”"))), [])

    def test_bundled_players_declare_every_wall(self):
        manifests = list(SOURCE.glob("plugins/*/*.plugin.desktop.in"))
        self.assertTrue(manifests)
        for manifest in manifests:
            self.assertIn(f"X-Ajul-Walls={';'.join(NAMES)};", manifest.read_text(encoding="utf-8"))

    def test_the_settings_have_the_same_order(self):
        schema = ElementTree.parse(SOURCE / "data/schemas/app.gschema.xml.in")
        values = schema.findall("enum[@id='@APP_ID@.Wall']/value")
        self.assertEqual([(int(value.get("value")), value.get("nick")) for value in values],
                         list(enumerate(NAMES)))


if __name__ == "__main__":
    unittest.main(verbosity=2)

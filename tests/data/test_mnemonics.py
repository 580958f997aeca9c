# SPDX-License-Identifier: GPL-3.0-or-later
"""No two items of one of the window's menus have the same mnemonic, in any language."""

import os
import re
import unittest
from pathlib import Path
from xml.etree import ElementTree

import polib

SOURCE = Path(os.environ["AJUL_SOURCE_ROOT"])
CODE = "".join(path.read_text(encoding="utf-8") for path in sorted(SOURCE.glob("src/ui/**/*.c")))
CODE = re.sub(r"/\*.*?\*/", "", CODE, flags=re.S)


def labels_of(menu):
    """Those in the template, and those that add-ins put into its sections."""
    for child in menu:
        if child.tag == "section":
            yield from labels_of(child)
            if child.get("id"):
                place = "AJUL_MENU_" + child.get("id").removesuffix("_menu").upper()
                yield from re.findall(place + r'\b[^;{}]*?_ ?\("([^"]*)"', CODE)
        else:
            yield from (label.text for label in child.findall("attribute[@name='label']"))


def menus():
    template = ElementTree.parse(SOURCE / "src/ui/ajul-window.ui")
    # The result's items are buttons, of which only some show at a time.
    return [list(labels_of(menu)) for menu in template.iter()
            if menu.tag in ("menu", "submenu") and menu.get("id") != "result_menu"]


class Mnemonics(unittest.TestCase):
    def test_the_items_of_add_ins_are_found(self):
        self.assertLessEqual({"_Host Game…", "_Tutorial", "_Coach", "Pro_files…"},
                             set(sum(menus(), [])))

    def test_differ_within_each_menu(self):
        languages = {"en": {}}
        for path in SOURCE.glob("po/*.po"):
            entries = polib.pofile(str(path)).translated_entries()
            languages[path.stem] = {e.msgid: e.msgstr for e in entries if e.msgctxt is None}

        for language, words in languages.items():
            for menu in menus():
                labels = [words[label] for label in menu if label in words] if words else menu
                keys = [label.partition("_")[2][:1].lower() for label in labels]
                with self.subTest(language):
                    self.assertEqual(len(set(keys)), len(keys), labels)


if __name__ == "__main__":
    unittest.main()

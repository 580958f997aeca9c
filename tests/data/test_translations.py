# SPDX-License-Identifier: GPL-3.0-or-later
"""Checks the catalogues, and that the check finds each kind of fault in a small project."""

import gettext
import io
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import polib

SOURCE = Path(os.environ["AJUL_SOURCE_ROOT"])
SCRIPT = "build-aux/translations"


def translations(root, *arguments):
    result = subprocess.run([sys.executable, root / SCRIPT, *arguments], encoding="utf-8",
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    return result.returncode, result.stdout


class Catalogues(unittest.TestCase):
    def test_are_whole(self):
        status, output = translations(SOURCE, "check")
        self.assertTrue(status == 0 and not output, f"\n{output}\nSee docs/translating.md.")


class Script(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        self.write(SCRIPT, (SOURCE / SCRIPT).read_text(encoding="utf-8"))
        self.write("src/a.c", '_("%s scores %d"); _("_Undo"); _("<b>Wall</b>");\n'
                              'ngettext ("%d tile", "%d tiles", n);\n')
        self.write("po/LINGUAS", "")
        self.assertEqual(translations(self.root, "add", "fr")[0], 0)
        catalogue = polib.pofile(str(self.root / "po/fr.po"))
        for entry in catalogue:
            if entry.msgid_plural:
                entry.msgstr_plural = {0: entry.msgid, 1: entry.msgid_plural}
            else:
                entry.msgstr = entry.msgid
        catalogue.save()
        for language in "de", "es", "pt":
            shutil.copy(self.root / "po/fr.po", self.root / f"po/{language}.po")
        self.write("po/LINGUAS", "de\nes\nfr\npt\n")
        self.write("po/POTFILES", "src/a.c\n")

    def write(self, name, text):
        (self.root / name).parent.mkdir(exist_ok=True)
        (self.root / name).write_text(text, encoding="utf-8")

    def assert_fault(self, *texts):
        status, output = translations(self.root, "check")
        self.assertEqual(status, 1)
        for text in texts:
            self.assertIn(text, output)

    def spoil(self, language, old, new):
        text = (self.root / f"po/{language}.po").read_text(encoding="utf-8")
        self.assertIn(old, text)
        self.write(f"po/{language}.po", text.replace(old, new))

    def test_a_comment_must_reach_its_message(self):
        source = (self.root / "src/a.c").read_text(encoding="utf-8")
        self.write("src/a.c", f"/* Translators: %s is a player. */\n{source}")
        self.assertEqual(translations(self.root, "check"), (0, ""))
        self.write("src/a.c", f"/* Translators: %s is a player. */\ntell (\n{source});\n")
        self.assert_fault("src/a.c:1: this comment must stand directly above its message")

    def test_another_language_may_lag(self):
        self.assertEqual(translations(self.root, "add", "it")[0], 0)
        self.assertIn("it\n", (self.root / "po/LINGUAS").read_text())
        self.assertEqual(translations(self.root, "check"), (0, ""))

    def plural_forms(self, language, *counts):
        """How many forms a counted message has, and which of them each count takes."""
        catalogue = polib.pofile(str(self.root / f"po/{language}.po"))
        choose = gettext.GNUTranslations(io.BytesIO(catalogue.to_binary())).plural
        return len(catalogue.find("%d tile").msgstr_plural), [choose(n) for n in counts]

    def test_a_new_language_gets_its_plural_rule(self):
        for language, forms in {
            "ar": (6, [0, 1, 2, 3, 4, 5]),
            "fa": (2, [0, 0, 1, 1, 1, 1]),
            "zh_CN": (1, [0, 0, 0, 0, 0, 0]),
            "ru": (3, [2, 0, 1, 1, 2, 2]),
        }.items():
            with self.subTest(language):
                self.assertEqual(translations(self.root, "add", language), (0, ""))
                self.assertEqual(self.plural_forms(language, 0, 1, 2, 3, 11, 100), forms)
        self.assertEqual(translations(self.root, "check"), (0, ""))

    def test_an_unknown_plural_rule_is_asked_for(self):
        before = {path: path.read_bytes() for path in self.root.glob("po/*")}
        for given in ([], ["--plural-forms", "two"], ["--plural-forms", "nplurals=2; plural=n;"],
                      ["--plural-forms", "nplurals=2; plural=1/n;"]):
            status, output = translations(self.root, "add", "tlh", *given)
            self.assertEqual(status, 1)
            self.assertIn("--plural-forms", output)
            self.assertEqual({path: path.read_bytes() for path in self.root.glob("po/*")}, before)

        self.assertEqual(translations(self.root, "add", "tlh", "--plural-forms",
                                      "nplurals=3; plural=n % 3;"), (0, ""))
        self.assertEqual(self.plural_forms("tlh", 2, 3, 4), (3, [2, 0, 1]))
        self.assertEqual(translations(self.root, "check"), (0, ""))

    def test_finds_a_placeholder_for_the_plural_rule(self):
        translations(self.root, "add", "it")
        self.spoil("it", "nplurals=2; plural=(n != 1);", "nplurals=INTEGER; plural=EXPRESSION;")
        self.assert_fault("po/it.po", "invalid nplurals value")
        self.assertEqual(translations(self.root, "check", "it")[0], 1)

    def test_finds_every_kind_of_file_until_it_is_listed(self):
        files = {
            "src/b.c": 'C_("colour", "Red");',
            "src/b.ui": '<interface><object class="GtkLabel">'
                        '<property name="label" translatable="yes">Lid</property>'
                        '</object></interface>',
            "data/b.gschema.xml": '<schemalist><schema id="b"><key name="c" type="b">'
                                  '<summary>Sound</summary></key></schema></schemalist>',
            "plugins/b.py": 'gettext.dgettext("ajul", "Depth")',
            "plugins/b.plugin.desktop.in": "[Plugin]\nDescription=Plays anything\n",
        }
        for name, text in files.items():
            self.write(name, text + "\n")
        self.assert_fault(*(f"{name} is missing" for name in files))

        self.assertEqual(translations(self.root, "update"), (0, ""))
        self.assert_fault("untranslated: 'Red'", "untranslated: 'Plays anything'")
        self.assertNotIn("POTFILES", translations(self.root, "check")[1])

    def test_finds_unfinished_entries(self):
        self.spoil("de", 'msgstr "_Undo"', 'msgstr ""')
        self.spoil("es", 'msgid "_Undo"', '#, fuzzy\nmsgid "_Undo"')
        self.spoil("fr", 'msgstr[1] "%d tiles"', 'msgstr[1] ""')
        self.assert_fault("de.po: untranslated", "es.po: fuzzy", "fr.po: untranslated")

    def test_finds_mismatches(self):
        self.spoil("de", 'msgstr "%s scores %d"', 'msgstr "%d scores %s"')
        self.spoil("es", 'msgstr "_Undo"', 'msgstr "Undo"')
        self.spoil("fr", 'msgstr "<b>Wall</b>"', 'msgstr "<b>Wall"')
        self.assert_fault("format specifications", "accelerator", "fr.po: its markup differs")

    def test_finds_a_dropped_language(self):
        self.write("po/LINGUAS", "de\nes\nfr\n")
        self.assert_fault("LINGUAS: pt is missing")

    def test_worksheet_fills_a_catalogue(self):
        self.write("src/b.c", '_("Say \\"go\\"\\nnow\\n"); _("%s scored %d");\n'
                              'ngettext ("%d row", "%d rows", n);\n')
        sheet = translations(self.root, "missing", "fr")[1]
        self.assertNotIn("Undo", sheet)
        for english, french in {'Say "go"\\nnow': 'Dis "va"\\nvite', "scored": "a marqué",
                                "%d row || %d rows": "%d rangée || %d rangées"}.items():
            self.assertIn(english, sheet)
            sheet = sheet.replace(english, french)
        self.write("sheet", sheet)
        self.assertEqual(translations(self.root, "fill", "fr", self.root / "sheet"), (0, ""))

        self.assertEqual(translations(self.root, "check", "fr"), (0, ""))
        self.assertEqual(translations(self.root, "check", "de")[0], 1)
        catalogue = polib.pofile(str(self.root / "po/fr.po"))
        self.assertEqual(catalogue.find('Say "go"\nnow\n').msgstr, 'Dis "va"\nvite\n')
        self.assertEqual(catalogue.find("%d row").msgstr_plural[1], "%d rangées")

    def test_worksheet_names_the_lines_that_it_refuses(self):
        self.write("src/b.c", 'ngettext ("%d row", "%d rows", n);\n')
        sheet = translations(self.root, "missing", "fr")[1]
        self.write("sheet", sheet.replace(" || %d rows", "") + "00000000 Rien\n")
        status, output = translations(self.root, "fill", "fr", self.root / "sheet")
        self.assertEqual(status, 1)
        self.assertRegex(output, "1 forms instead of 2.*\nno message has this key: 00000000")

    def test_pseudo_locale_is_longer_and_keeps_placeholders(self):
        self.assertEqual(translations(self.root, "pseudo", self.root), (0, ""))
        catalogue = polib.mofile(str(self.root / "po/en_XA/LC_MESSAGES/ajul.mo"))
        self.assertEqual(catalogue.find("%s scores %d").msgstr, "[%s šçóŕéš %d óñ]")
        self.assertEqual(catalogue.find("_Undo").msgstr, "[_Uñďó]")


if __name__ == "__main__":
    unittest.main(verbosity=2)

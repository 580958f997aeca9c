# SPDX-License-Identifier: GPL-3.0-or-later
"""Names in a sentence that is written the other way, as Pango lays them out."""

import os
import subprocess
import tempfile
from pathlib import Path

import ajulgui
import gi
import polib
from locales import make_locale

gi.require_versions({"Pango": "1.0", "PangoCairo": "1.0"})
from gi.repository import Pango, PangoCairo  # noqa: E402

BUILD = Path(os.environ["AJUL_BUILD_ROOT"])
SARAH, MOVES, SEAT = "שרה", "בתור", "מושב"
GAME = "Ajul: 1\nPlayers: 2\nSeed: 1\nName 1: {}\nName 2: Bob\nDeal: AABB BBCC CCDD DDEE AAEE\n"


def from_the_left(text, *parts):
    layout = Pango.Layout.new(PangoCairo.FontMap.get_default().create_context())
    layout.set_text(text)
    return sorted(parts, key=lambda part: layout.index_to_pos(text.encode().index(part.encode())).x)


class Direction(ajulgui.TestCase):
    def sentence(self, app, part):
        """The label above the table."""
        status = app.find("", "status bar")
        return app.wait_for(lambda: [widget.name for widget in ajulgui.walk(status)
                                     if part in widget.name], part)[-1]

    def test_hebrew_name_in_english(self):
        app = self.launch(record=GAME.format(SARAH), settings={"launched": "true"})
        self.assertEqual(from_the_left(self.sentence(app, "is to move"), ".", "move", SARAH),
                         [SARAH, "move", "."])

        app.type("1a2")
        self.assertEqual(from_the_left(self.sentence(app, "takes"), ".", "takes", SARAH),
                         [SARAH, "takes", "."])

    def test_hebrew_name_in_the_console(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "game.ajul").write_text(GAME.format(SARAH) + "Moves: 1A2\n")
        command = [BUILD / "src/cli/ajul-cli", "replay", folder / "game.ajul"]
        told = subprocess.check_output(command, text=True)
        line = next(line for line in told.splitlines() if " points" not in line and SARAH in line)

        self.assertNotIn("\ufffd", told)
        self.assertEqual(from_the_left(line, "Bob", SARAH), [SARAH, "Bob"])
        self.assertNotRegex(subprocess.check_output([*command, "--json"], text=True),
                            "[\u200e\u2068]")

    def test_latin_name_in_hebrew(self):
        catalogue = polib.POFile()
        catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
        for english, hebrew in ("Seat %d", f"{SEAT} %d"), ("%s is to move.", f"%s {MOVES}."):
            catalogue.append(polib.POEntry(msgid=english, msgstr=hebrew))
        path = BUILD / "po/xx_XB/LC_MESSAGES/ajul.mo"
        path.parent.mkdir(parents=True, exist_ok=True)
        catalogue.save_as_mofile(path)
        locale = make_locale("en_GB", Path(self.enterContext(tempfile.TemporaryDirectory())))

        app = self.launch(record=GAME.format("Ada!"), settings={"launched": "true"},
                          env={**locale, "LANGUAGE": "xx_XB"})
        self.assertEqual(from_the_left(self.sentence(app, MOVES), "!", "Ada", MOVES, "."),
                         [".", MOVES, "Ada", "!"])


if __name__ == "__main__":
    ajulgui.main()

# SPDX-License-Identifier: GPL-3.0-or-later
"""What the tests of the window share: records, and ways through its menus and dialogs."""

import re
import tempfile
from pathlib import Path

import ajulgui
from ajulgui import has_state, walk

ODD_NAME = "<b>&%s"
DEAL = "Deal: AABB BBCC CCDD DDEE AAEE\n"
TWO_PEOPLE = "Ajul: 1\nPlayers: 2\nSeed: 1\nName 1: Ada\nName 2: Bob\n"
AGAINST_GREEDY = "Ajul: 1\nPlayers: 2\nSeed: 1\nName 1: Ada\nSeat 2: greedy\n"


def hear(app, text):
    """Waits for an announcement that holds `text`, and returns it."""
    return app.find(re.compile(re.escape(text)), "status bar").name


def play(app, move, reply):
    """Types a move, and waits for an announcement."""
    app.type(move)
    return hear(app, reply)


def labelled(name):
    """GTK 4.8 leaves the underscore of a mnemonic in a name."""
    return re.compile("^_?" + "_?".join(map(re.escape, name)))


def press(app, name, within=None, role="push button"):
    button = app.find(labelled(name), role, within)
    app.wait_for(lambda: has_state(button, "sensitive"), f"{name} to be enabled")
    if role == "push button":
        # One on a page that has yet to be shown is listed, but ignores its action.
        app.wait_for(lambda: ajulgui.extents(button)[2], f"{name} to be shown")
    app.activate(button)


def gone(app, name, role=None):
    app.wait_for(lambda: not app.find_all(labelled(name), role), f"{name} to go")


def tops(app):
    return [top for top in map(app.root.getChildAtIndex, range(app.root.childCount))
            if top is not None]


def dialog(app, title):
    """Waits for a dialog, and gives it the keyboard."""
    def find():
        return [top for top in tops(app)[1:]
                if any((widget.name or "").startswith(title) for widget in walk(top))]
    found = app.wait_for(find, f"the dialog {title}")[-1]
    app.wait_for(lambda: len(app.windows()) >= app.root.childCount, "the dialog to be shown")
    app.focus(app.windows()[-1])
    return found


def back_to_table(app):
    """Waits until the dialogs have closed, and gives the keyboard back."""
    app.wait_for(lambda: app.root.childCount == 1, "the dialogs to close")
    app.focus()


def menu(app, *keys):
    """Goes through the main menu by its mnemonics, as GTK 4.18 gives the items no names."""
    # An item that comes up under the pointer takes the focus, sooner or later.
    app.move((0, 0))
    app.key("F10")
    app.find("", "menu item")
    app.key(*keys)


def row_of(widget):
    while widget.getRoleName() != "list item":
        widget = widget.parent
    return widget


def open_past_game(app, text):
    """Clicks the row of Past Games that has `text`."""
    app.key("ctrl+l")
    # GTK 4.18 misplaces a label here by more than its height, so aim at its whole row.
    label = app.find(re.compile(re.escape(text)), "label", dialog(app, "Past Games"))
    app.click(row_of(label), app.windows()[-1])


def toggle_more(app, form):
    """GTK 4.8 calls the button a push button, later ones a toggle button."""
    def buttons():
        return [widget for widget in app.find_all(labelled("More"), within=form)
                if widget.getRoleName().endswith("button")]
    app.activate(app.wait_for(buttons, "the More button")[0])


def show_more(app, form):
    """Goes from New Game's opponents to all its choices."""
    toggle_more(app, form)
    app.wait_for(lambda: ajulgui.extents(app.find("Name", "text", form))[2], "the choices")


def fill(app, entry, text):
    field = next(widget for widget in walk(entry) if widget.getRoleName() == "text")
    field.queryEditableText().setTextContents(text)


def choose(app, mnemonic, row, label):
    """Picks from a combo row."""
    window = app.windows()[-1]
    app.key("alt+" + mnemonic)
    item = row_of(app.find(label, "label", row))
    app.wait_for(lambda: app.windows()[-1] != window, "the choices to open")
    app.key("Home", *["Down"] * item.getIndexInParent(), "Return")
    app.wait_for(lambda: app.windows()[-1] == window, "the choices to close")
    app.focus(window)


def choose_file(app, title, path):
    """Types a path into GTK's own file chooser."""
    chooser = app.wait_for(lambda: [top for top in tops(app) if top.name == title],
                           f"the file chooser {title}")[0]
    app.wait_for(lambda: len(app.windows()) >= app.root.childCount, "it to be shown")
    app.focus(app.windows()[-1])
    if not title.startswith("Save"):
        app.key("ctrl+l")

    def texts():
        return [widget.queryText().getText(0, widget.queryText().characterCount)
                for widget in walk(chooser) if widget.getRoleName() == "text"]

    def type_path():
        # The chooser completes what is typed, and a late completion leaves stray letters. The mark
        # at the end shows when all the keys have arrived.
        app.key("ctrl+a", "BackSpace")
        app.wait_for(lambda: not any("#" in text for text in texts()), "the path to be cleared")
        app.type(f"{path}#")
        app.key("shift+End", "Delete")
        typed = app.wait_for(lambda: [text for text in texts() if text.endswith("#")],
                             "the path to be typed")
        return typed == [f"{path}#"]

    app.wait_for(type_path, "the path to be right")
    app.key("BackSpace")
    app.wait_for(lambda: str(path) in [text.rstrip("/") for text in texts()], "the mark to go")
    accept = app.find(re.compile("^_?(Open|Save)( Open| Save)?$"), "push button", chooser)
    app.wait_for(lambda: has_state(accept, "sensitive"), "the path to be accepted")
    app.activate(accept)


def games(app):
    """The text of each stored game."""
    return [path.read_text() for path in sorted(app.home.glob(".local/share/ajul/games/*.ajul"))]


def stored(app, text):
    return app.wait_for(lambda: [game for game in games(app) if text in game],
                        f"a stored game with {text!r}")[0]


class TestCase(ajulgui.TestCase):
    def folder(self):
        folder = tempfile.TemporaryDirectory(prefix="ajul-test.")
        self.addCleanup(folder.cleanup)
        return Path(folder.name)

    def quit(self, app):
        app.key("ctrl+q")
        self.assertEqual(app.process.wait(ajulgui.TIMEOUT), 0)

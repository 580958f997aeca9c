# SPDX-License-Identifier: GPL-3.0-or-later
"""The table of a running game, as assistive technology sees it."""

import re

import ajulgui

COLOURS = ["blue", "yellow", "red", "black", "white"]
SIZE = 900, 620

# Row 3 of Ada's wall has red.
POSITION = ("coloured 2 1 1 DD*/ACCC/BBEE/-/-/- 19,18,16,18,18 0,0,0,0,0 "
            "4:-/-/-/-/-:...../...../....C/...../.....:- "
            "0:-/-/-/-/-:...../...../...../...../.....:-")


def record(*lines, opponent="human"):
    return "\n".join(["Ajul: 1", *lines, "Name 1: Ada", "Name 2: Bo", f"Seat 2: {opponent}",
                      "Seed: 5", ""])


class Table:
    def __init__(self, test, text, animations=False, **settings):
        settings = {key.replace("_", "-"): value for key, value in settings.items()}
        self.app = test.launch(record=text, animations=animations, settings={
            "launched": "true", "sounds": "false", "window-size": str(SIZE), **settings})
        self.app.find(re.compile(r"^Score of Ada"))
        self.view = self.app.find(re.compile(r"^Table$"))
        self.status = self.app.find("", role="status bar")

    def find(self, name):
        return self.app.find(name, within=self.view)

    def board(self, name="Ada"):
        return self.find(f"Board of {name}")

    def tile(self, source, colour):
        return self.app.find(colour.capitalize(), within=self.find(source))

    def sources(self):
        return list(self.find("Tiles to take"))

    def names(self):
        return [widget.name for widget in ajulgui.walk(self.view)]

    def wait_for_status(self, text):
        self.app.wait_for(lambda: text in self.status.name, f"the announcement {text!r}")

    def wait_for_name(self, widget, start):
        self.app.wait_for(lambda: widget.name.startswith(start), f"the name {start!r}")

    def pixels(self, widget):
        """What the screen shows in the middle of a widget."""
        return self.app.pixels(widget)

    def colour_at(self, widget):
        """Which of red, green and blue stands out there, if any."""
        pixels = self.pixels(widget)
        means = [sum(pixels[channel::3]) * 3 / len(pixels) for channel in range(3)]
        second, first = sorted(means)[1:]
        return ["red", "green", "blue"][means.index(first)] if first > second + 25 else None

    def wait_for_colour(self, widget, colour):
        self.app.wait_for(lambda: self.colour_at(widget) == colour, f"{colour} on {widget.name!r}")


def choose_line(board, colour):
    """The first line that takes `colour` by the names on a board, else the floor."""
    names = [child.name for child in board]
    for number in range(1, 6):
        line, row = (next(name for name in names if name.startswith(f"{part} {number}:"))
                     for part in ("Line", "Wall row"))
        if colour not in row.lower() and ("empty" in line or colour in line and "room" in line):
            return f"Line {number}"
    return "Floor"


def drag_whole_game(test, table):
    board, score, sources = table.board(), table.find("Score of Ada"), table.sources()
    scores = [score, table.find("Score of Bo")]

    def is_over():
        return any("winner" in each.name for each in scores)

    while table.app.wait_for(lambda: "to move" in score.name or is_over(), "a turn") \
            and not is_over():
        before = [widget.name for widget in (*sources, *board)]
        tile = next(source for source in sources if "tile" in source.name)[0]
        line = choose_line(board, tile.name.split(",")[0].lower())
        table.app.drag(tile, table.app.find(line, within=board))
        table.app.wait_for(lambda: [widget.name for widget in (*sources, *board)] != before,
                           "the move")

    table.app.find("Place 1: ")
    test.assertRegex(table.status.name, r"win|share")
    test.assertTrue(table.app.find_all(re.compile(r"^Wall row .* in column"), within=board))

# SPDX-License-Identifier: GPL-3.0-or-later
"""Draws a position as SVG, for notebooks."""

from collections.abc import Iterator

from ._core import Position

# The fill and the ink of each tile. Letters tell the colours apart for those who cannot.
TILES = {"A": ("#2a6fc9", "#fff"), "B": ("#f0bd2e", "#222"), "C": ("#cf3b33", "#fff"),
         "D": ("#2b2b31", "#fff"), "E": ("#fdfdfb", "#222"), "*": ("#2e8b57", "#fff")}
PAPER, PANEL, EMPTY, EDGE, INK = "#f3ede1", "#e3d9c5", "#d2c6ae", "#8d8168", "#2b2b31"

# All lengths are in places, of this many pixels.
UNIT = 22
MARGIN = 0.5
WIDTH = 24.0
BOARD_WIDTH, BOARD_HEIGHT = 11.75, 8.5
CENTRE_COLUMNS = 19


def draw(position: Position) -> str:
    rule_set, round_number, _, _, sources, bag, lid, *boards = str(position).split()
    centre, *factories = sources.split("/")
    turn = f"player {position.seat} to move" if position.seat >= 0 else "game over"
    shapes = [_text(0, 0, f"Round {round_number}, {turn}", bold=True),
              _text(WIDTH, 0, f"{rule_set} · bag {bag} · lid {lid}", anchor="end")]

    top = 1.25
    height = max(2, *((len(factory.rpartition("=")[2]) + 1) // 2 for factory in factories)) + 1.4
    for index, factory in enumerate(factories):
        disc, _, tiles = factory.rpartition("=")
        left = index * (WIDTH - 2.4) / (len(factories) - 1)
        shapes += [_panel(left, top, 2.4, height), *_heap(left + 0.2, top + 1.2, tiles, 2),
                   _text(left + 1.2, top + 0.1, f"{index + 1} {disc}".strip(), anchor="middle",
                         size=9 if disc else 12)]

    top += height + MARGIN
    height = -(-len(centre) // CENTRE_COLUMNS) + 0.4
    shapes += [_panel(0, top, WIDTH, height), _text(0.4, top + 0.2, "0 Centre"),
               *_heap(4, top + 0.2, centre, CENTRE_COLUMNS)]

    top += height + MARGIN
    for seat, board in enumerate(boards):
        shapes += _board(seat % 2 * (BOARD_WIDTH + MARGIN),
                         top + seat // 2 * (BOARD_HEIGHT + MARGIN), board, seat, position)

    width = round((WIDTH + 2 * MARGIN) * UNIT)
    height = round((top + (len(boards) + 1) // 2 * (BOARD_HEIGHT + MARGIN) + MARGIN) * UNIT)
    return (f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" role="img" font-family="sans-serif">'
            f'<title>{position}</title><rect width="100%" height="100%" rx="8" fill="{PAPER}"/>'
            f'{"".join(shapes)}</svg>')


def _board(left: float, top: float, board: str, seat: int, position: Position) -> Iterator[str]:
    score, lines, wall, floor, *shield = board.split(":")
    printed = position.printed_wall()
    yield _panel(left, top, BOARD_WIDTH, BOARD_HEIGHT, lit=seat == position.seat)
    yield _text(left + 0.6, top + 0.3, f"Player {seat}", bold=True)
    yield _text(left + BOARD_WIDTH - 0.6, top + 0.3, score, anchor="end", bold=True)

    left, top = left + 0.6, top + 1.5
    for row, (line, places) in enumerate(zip(lines.split("/"), wall.split("/"))):
        for index, letter in enumerate(line.ljust(row + 1)):
            yield _place(left + 4 - index, top + row, letter)
        for column, letter in enumerate(places):
            yield _place(left + 5.5 + column, top + row, letter, printed[5 * row + column])
    for index, letter in enumerate(floor.ljust(7)):
        yield _place(left + index, top + 5.5, letter)
    if shield:
        yield _text(left + 9.3, top + 5.5, "shield", anchor="end")
        yield _place(left + 9.5, top + 5.5, shield[0])


def _heap(left: float, top: float, tiles: str, columns: int) -> Iterator[str]:
    for index, letter in enumerate(tiles.strip("-")):
        yield _place(left + index % columns, top + index // columns, letter)


def _place(left: float, top: float, letter: str, printed: str = ".") -> str:
    square = f'<rect {_at(left + 0.05, top + 0.05)} width="{UNIT - 2}" height="{UNIT - 2}" rx="3"'
    if letter in TILES:
        fill, ink = TILES[letter]
        return (f'{square} fill="{fill}" stroke="{EDGE}"/>'
                + _text(left + 0.5, top, letter.replace("*", "1"), "middle", bold=True, ink=ink))
    if printed in TILES:
        return (f'{square} fill="{TILES[printed][0]}" opacity="0.25"/>'
                + _text(left + 0.5, top, printed.lower(), "middle", ink=EDGE))
    return f'{square} fill="{EMPTY}"/>'


def _panel(left: float, top: float, width: float, height: float, lit: bool = False) -> str:
    return (f'<rect {_at(left, top)} width="{width * UNIT:g}" height="{height * UNIT:g}" rx="6" '
            f'fill="{PANEL}" stroke="{INK if lit else "none"}" stroke-width="2"/>')


def _text(left: float, top: float, text: str, anchor: str = "start", *, size: int = 12,
          bold: bool = False, ink: str = INK) -> str:
    return (f'<text {_at(left, top + 0.7)} text-anchor="{anchor}" font-size="{size}" '
            f'font-weight="{"bold" if bold else "normal"}" fill="{ink}">{text}</text>')


def _at(left: float, top: float) -> str:
    return f'x="{(left + MARGIN) * UNIT:g}" y="{(top + MARGIN) * UNIT:g}"'

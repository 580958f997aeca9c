/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/board.h"

/* clang-format off */
#define FIT(n) ((n) < RULES_FLOOR_SIZE ? (n) : RULES_FLOOR_SIZE)
#define RUN(k, n) \
  { ((k) + 1) * (01111111 & ((1 << 3 * FIT (n)) - 1)) | FIT (n) << RULES_FLOOR_COUNT_SHIFT, \
    ((n) - FIT (n)) * RULES_LANE_UNIT (k) }
#define RUNS_4(k, n) RUN (k, n), RUN (k, (n) + 1), RUN (k, (n) + 2), RUN (k, (n) + 3)
#define RUNS_16(k, n) RUNS_4 (k, n), RUNS_4 (k, (n) + 4), RUNS_4 (k, (n) + 8), RUNS_4 (k, (n) + 12)
#define RUNS(k) { RUNS_16 (k, 0), RUNS_16 (k, 16) }

const RulesFloorRun rules_floor_runs[RULES_N_KINDS][32] = {
  RUNS (0), RUNS (1), RUNS (2), RUNS (3), RUNS (4), RUNS (5),
};

#define HEAPS_1(h) \
  (h), (h) + 1, (h) + (1 << 6), (h) + (1 << 12), (h) + (1 << 18), (h) + (1 << 24), (h), (h)
#define HEAPS_2(h) \
  HEAPS_1 (h), HEAPS_1 ((h) + 1), HEAPS_1 ((h) + (1 << 6)), HEAPS_1 ((h) + (1 << 12)), \
  HEAPS_1 ((h) + (1 << 18)), HEAPS_1 ((h) + (1 << 24)), HEAPS_1 (h), HEAPS_1 (h)

const RulesTiles rules_heaps_of_codes[1 << 9] = {
  HEAPS_2 (0), HEAPS_2 (1), HEAPS_2 (1 << 6), HEAPS_2 (1 << 12), HEAPS_2 (1 << 18),
  HEAPS_2 (1 << 24), HEAPS_2 (0), HEAPS_2 (0),
};
/* clang-format on */

void
rules_board_init (RulesBoard *board)
{
  *board = (RulesBoard){
    .lacks = ((1U << RULES_N_LINES) - 1) * RULES_EACH_LANE,
    .open = ((1U << RULES_N_DESTINATIONS) - 1) * RULES_EACH_LANE,
  };
}

RulesTiles
rules_board_full_tiles (const RulesBoard *board)
{
  RulesTiles tiles = 0;

  for (uint32_t full = rules_board_full_lines (board); full != 0; full &= full - 1) {
    int line = __builtin_ctz (full) / RULES_LANE_BITS;

    tiles += rules_tiles_of (rules_board_line_colour (board, line), line + 1);
  }

  return tiles;
}

void
rules_board_set_line (RulesBoard *board, int line, int colour, int count)
{
  board->lines |= (uint32_t) ((colour + 1) << 3 | count) << (RULES_LANE_BITS * line);
  board->open &= ~((uint32_t) RULES_EACH_LANE << line);

  if (count <= line)
    board->open |= 1U << (RULES_LANE_BITS * colour + line);
}

unsigned
rules_free_columns (RulesSet rule_set, const RulesBoard *board, int row, int colour)
{
  const unsigned each_column = 011111;
  unsigned lacking = each_column;

  /* After the exclusive or, a column's three bits are all clear just where it has the colour. */
  for (int other = 0; other < RULES_WALL_SIZE; other++) {
    unsigned differs = board->rows[other] ^ (unsigned) (colour + 1) * each_column;

    lacking &= differs | differs >> 1 | differs >> 2;
  }

  unsigned columns = 0;

  for (int column = 0; column < RULES_WALL_SIZE; column++)
    columns |= (lacking >> (3 * column) & 1) << column;

  return columns & ~(board->wall >> (RULES_WALL_SIZE * row))
         & rules_wall_info (rule_set)->rows[row].suits[colour];
}

uint32_t
rules_spoilt_places (RulesSet rule_set, const RulesBoard *board)
{
  uint32_t places = 0;

  for (int row = 0; row < RULES_WALL_SIZE; row++) {
    for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
      int column = rules_printed_column (rule_set, row, colour);

      if (column >= 0
          && (rules_board_row_has (board, row, colour)
              || (rules_free_columns (rule_set, board, row, colour) >> column & 1) == 0))
        places |= rules_cell_bit (row, column);
    }
  }

  return places & ~board->wall;
}

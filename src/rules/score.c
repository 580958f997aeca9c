/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/score.h"

/* How many bits in a row are set in @m, going up from bit 0, and going down from bit 3. */
#define UP(m) ((((m) &1) == 1) + (((m) &3) == 3) + (((m) &7) == 7) + (((m) &15) == 15))
#define DOWN(m) ((((m) &8) == 8) + (((m) &12) == 12) + (((m) &14) == 14) + (((m) &15) == 15))
#define RUN(m, at) (1 + UP ((m) >> ((at) + 1)) + DOWN ((m) << 4 >> (at)))
#define RUNS(m)                                                                                    \
  {                                                                                                \
    RUN (m, 0), RUN (m, 1), RUN (m, 2), RUN (m, 3), RUN (m, 4)                                     \
  }
#define RUNS_4(m) RUNS (m), RUNS ((m) + 1), RUNS ((m) + 2), RUNS ((m) + 3)
#define RUNS_16(m) RUNS_4 (m), RUNS_4 ((m) + 4), RUNS_4 ((m) + 8), RUNS_4 ((m) + 12)

const uint8_t rules_run_lengths[32][RULES_WALL_SIZE] = { RUNS_16 (0), RUNS_16 (16) };

static bool
is_taken (uint32_t wall, int row, int column)
{
  return row >= 0 && row < RULES_WALL_SIZE && column >= 0 && column < RULES_WALL_SIZE
         && (wall & rules_cell_bit (row, column)) != 0;
}

uint32_t
rules_tile_runs (uint32_t wall, int row, int column)
{
  static const int directions[4][2] = { { 0, -1 }, { 0, 1 }, { -1, 0 }, { 1, 0 } };
  uint32_t cells = rules_cell_bit (row, column);

  for (int i = 0; i < 4; i++) {
    int down = directions[i][0];
    int across = directions[i][1];

    for (int y = row + down, x = column + across; is_taken (wall, y, x); y += down, x += across)
      cells |= rules_cell_bit (y, x);
  }

  return cells;
}

int
rules_board_bonus (RulesSet rule_set, const RulesBoard *board)
{
  const RulesWallInfo *info = rules_wall_info (rule_set);

  return info->row_bonus * __builtin_popcount (rules_full_rows (board->wall))
         + info->column_bonus * __builtin_popcount (rules_full_columns (board->wall))
         + info->colour_bonus * __builtin_popcount (rules_full_colours (board));
}

int
rules_compare_seats (const RulesPosition *position, int a, int b)
{
  const RulesBoard *first = &position->boards[a];
  const RulesBoard *second = &position->boards[b];

  if (first->score != second->score)
    return first->score - second->score;

  return __builtin_popcount (rules_full_rows (first->wall))
         - __builtin_popcount (rules_full_rows (second->wall));
}

unsigned
rules_winners (const RulesPosition *position)
{
  unsigned winners = 1;

  for (int seat = 1; seat < position->n_seats; seat++) {
    int lead = rules_compare_seats (position, seat, __builtin_ctz (winners));

    if (lead > 0)
      winners = 0;
    if (lead >= 0)
      winners |= 1U << seat;
  }

  return winners;
}

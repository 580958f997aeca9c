/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/position.h"

/* The length of the run through a place, by the five bits of its row or column and its index. */
extern const uint8_t rules_run_lengths[32][RULES_WALL_SIZE];

/* The five bits of a column of RulesBoard.wall, with row 0 lowest. */
static inline unsigned
rules_wall_column (uint32_t wall, int column)
{
  /* The product has bit 5 * row at 16 + row, and no two partial products share a bit. */
  return (wall >> column & RULES_FIRST_COLUMN) * 0x11111U >> 16 & RULES_FIRST_ROW;
}

static inline unsigned
rules_wall_row (uint32_t wall, int row)
{
  return wall >> (RULES_WALL_SIZE * row) & RULES_FIRST_ROW;
}

/* What a tile earns at @row, @column, whether or not @wall has it yet. */
static inline int
rules_tile_points (RulesSet rule_set, uint32_t wall, int row, int column)
{
  int across = rules_run_lengths[rules_wall_row (wall, row)][column];
  int down = rules_run_lengths[rules_wall_column (wall, column)][row];

  return (across + down - ((across == 1) | (down == 1)))
         << rules_place_doubles (rule_set, row, column);
}

/* Bit 5 * row is set for each full row. */
static inline uint32_t
rules_full_rows (uint32_t wall)
{
  return wall & wall >> 1 & wall >> 2 & wall >> 3 & wall >> 4 & RULES_FIRST_COLUMN;
}

/* Bit c is set for each full column. */
static inline uint32_t
rules_full_columns (uint32_t wall)
{
  return wall & wall >> 5 & wall >> 10 & wall >> 15 & wall >> 20 & RULES_FIRST_ROW;
}

/* Bit 6 * colour is set for each colour placed five times. */
static inline uint32_t
rules_full_colours (const RulesBoard *board)
{
  return rules_tiles_colours (board->lacks) ^ RULES_EACH_LANE;
}

/* The places of the runs that a tile at @row, @column scores, itself included. */
uint32_t rules_tile_runs (uint32_t wall, int row, int column);

/* What the wall would add if the game ended as it is. */
int rules_board_bonus (RulesSet rule_set, const RulesBoard *board);

/* The board of @seat if the round were scored now, without bonuses: full lines tiled, the floor
 * paid and cleared. Where the seat chooses, each tile takes the column that earns most at once.
 * Once the game is over, a board comes back as it is.
 */
RulesBoard rules_project_board (const RulesPosition *position, int seat);

/* Compares two seats by score, then by full rows: positive if @a is ahead of @b. */
int rules_compare_seats (const RulesPosition *position, int a, int b);

/* Bit s is set for each seat that no other is ahead of. */
unsigned rules_winners (const RulesPosition *position);

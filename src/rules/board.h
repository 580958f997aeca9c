/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/tiles.h"

/* One seat's side of the table, in 32 bytes. A "tile code" is the kind plus one, 0 for none. */
typedef struct {
  uint32_t wall;  /* bit 5 * row + column: the place is taken */
  uint32_t lacks; /* bit 6 * colour + row: the wall row lacks the colour */
  uint32_t open;  /* bit 6 * colour + destination: it can take the colour now */
  uint32_t lines; /* six bits a line: the count, then the tile code */
  uint32_t floor; /* seven three-bit tile codes in the order of filling; the count from bit 24 */
  int16_t score;
  uint16_t rows[RULES_WALL_SIZE]; /* five three-bit tile codes each */
} RulesBoard;

enum {
  RULES_FIRST_ROW = 0x1f,        /* of RulesBoard.wall */
  RULES_FIRST_COLUMN = 0x108421, /* of RulesBoard.wall */
  RULES_FLOOR_COUNT_SHIFT = 24,
};

static inline uint32_t
rules_cell_bit (int row, int column)
{
  return 1U << (RULES_WALL_SIZE * row + column);
}

static inline int
rules_board_line_count (const RulesBoard *board, int line)
{
  return (int) (board->lines >> (RULES_LANE_BITS * line) & 7);
}

/* RULES_NO_TILE for an empty line. */
static inline int
rules_board_line_colour (const RulesBoard *board, int line)
{
  return (int) (board->lines >> (RULES_LANE_BITS * line + 3) & 7) - 1;
}

/* Bit 6 * line is set for each full line. */
static inline uint32_t
rules_board_full_lines (const RulesBoard *board)
{
  /* Adding 7 - line to each count carries into its fourth bit just when it is line + 1. */
  const uint32_t to_carry = 7 | 6 << 6 | 5 << 12 | 4 << 18 | 3 << 24;

  return ((board->lines & 7U * RULES_EACH_LANE) + to_carry) >> 3 & RULES_EACH_LANE;
}

/* RULES_NO_TILE for a free place. */
static inline int
rules_board_wall_colour (const RulesBoard *board, int row, int column)
{
  return (board->rows[row] >> (3 * column) & 7) - 1;
}

static inline bool
rules_board_row_has (const RulesBoard *board, int row, int colour)
{
  return (board->lacks >> (RULES_LANE_BITS * colour + row) & 1) == 0;
}

/* Bit d is set for each destination that can take @colour. */
static inline unsigned
rules_board_destinations (const RulesBoard *board, int colour)
{
  return board->open >> (RULES_LANE_BITS * colour) & RULES_LANE_MASK;
}

static inline int
rules_board_floor_count (const RulesBoard *board)
{
  return (int) (board->floor >> RULES_FLOOR_COUNT_SHIFT);
}

/* A colour, RULES_MARKER or RULES_NO_TILE. */
static inline int
rules_board_floor_tile (const RulesBoard *board, int index)
{
  return (int) (board->floor >> (3 * index) & 7) - 1;
}

/* Adds @count tiles of @kind to the floor, and returns how many of them did not fit. */
static inline int
rules_board_drop (RulesBoard *board, int kind, int count)
{
  const uint32_t each_place = 01111111;
  int used = rules_board_floor_count (board);
  int fit = count < RULES_FLOOR_SIZE - used ? count : RULES_FLOOR_SIZE - used;
  uint32_t codes = (uint32_t) (kind + 1) * each_place & ((1U << (3 * fit)) - 1);

  board->floor += codes << (3 * used) | (uint32_t) fit << RULES_FLOOR_COUNT_SHIFT;

  return count - fit;
}

static inline void
rules_board_set_wall (RulesBoard *board, int row, int column, int colour)
{
  uint32_t pair = 1U << (RULES_LANE_BITS * colour + row);

  board->wall |= rules_cell_bit (row, column);
  board->rows[row] |= (uint16_t) ((colour + 1) << (3 * column));
  board->lacks &= ~pair;
  board->open &= ~pair;
}

static inline void
rules_board_clear_line (RulesBoard *board, int line)
{
  board->lines &= ~((uint32_t) RULES_LANE_MASK << (RULES_LANE_BITS * line));
  board->open |= board->lacks & (uint32_t) RULES_EACH_LANE << line;
}

void rules_board_init (RulesBoard *board);

/* Fills an empty line with 1 to @line + 1 tiles. */
void rules_board_set_line (RulesBoard *board, int line, int colour, int count);

/* Bit c is set for each column that a seat could choose for @colour in @row. */
unsigned rules_board_free_columns (const RulesBoard *board, int row, int colour);

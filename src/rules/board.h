/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/sets.h"

/* One seat's side of the table, in 32 bytes. A "tile code" is the kind plus one, 0 for none. */
typedef struct {
  uint32_t wall;  /* bit 5 * row + column: the place is taken */
  uint32_t lacks; /* bit 6 * colour + row: the wall row lacks the colour */
  uint32_t open;  /* bit 6 * colour + destination: it can take the colour now */
  uint32_t lines; /* six bits a line: the count, then the tile code */
  uint32_t floor; /* three-bit tile codes: seven as filled, then the shield; the count at bit 24 */
  int16_t score;
  uint16_t rows[RULES_WALL_SIZE]; /* five three-bit tile codes each */
} RulesBoard;

enum {
  RULES_FIRST_ROW = 0x1f,        /* of RulesBoard.wall */
  RULES_FIRST_COLUMN = 0x108421, /* of RulesBoard.wall */
  RULES_FLOOR_COUNT_SHIFT = 24,
  RULES_SHIELD_SHIFT = 3 * RULES_FLOOR_SIZE,
  RULES_BARE_SHIELD = 7, /* in place of a tile code, where 0 is for no shield at all */
};

/* What so many tiles of one kind make of an empty floor, and those that are left over. */
typedef struct {
  uint32_t floor;
  RulesTiles rest;
} RulesFloorRun;

extern const RulesFloorRun rules_floor_runs[RULES_N_KINDS][32];

/* The heap of each three tile codes. */
extern const RulesTiles rules_heaps_of_codes[1 << 9];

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

/* The tiles of @colour on the wall. */
static inline int
rules_board_count_colour (const RulesBoard *board, int colour)
{
  int count = 0;

  for (int row = 0; row < RULES_WALL_SIZE; row++)
    count += rules_board_row_has (board, row, colour);

  return count;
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

/* The coloured tiles of the floor and the shield. */
static inline RulesTiles
rules_board_floor_tiles (const RulesBoard *board)
{
  return rules_heaps_of_codes[board->floor & 0777] + rules_heaps_of_codes[board->floor >> 9 & 0777]
         + rules_heaps_of_codes[board->floor >> 18 & 077];
}

/* Adds @count tiles of @kind to the floor, and returns those that did not fit, as a heap. The
 * marker must fit.
 */
static inline RulesTiles
rules_board_drop (RulesBoard *board, int kind, int count)
{
  unsigned used = (unsigned) rules_board_floor_count (board);
  const RulesFloorRun *runs = rules_floor_runs[kind];

  board->floor += runs[used + (unsigned) count].floor - runs[used].floor;

  return runs[used + (unsigned) count].rest;
}

/* On a full floor it replaces the last tile, which is returned as a heap. */
static inline RulesTiles
rules_board_drop_marker (RulesBoard *board)
{
  const int last = RULES_FLOOR_SIZE - 1;
  uint32_t displaced = board->floor >> 3 * last & 7;

  board->floor -= displaced << 3 * last | (uint32_t) (displaced != 0) << RULES_FLOOR_COUNT_SHIFT;
  rules_board_drop (board, RULES_MARKER, 1);

  return rules_heaps_of_codes[displaced];
}

static inline bool
rules_board_has_shield (const RulesBoard *board)
{
  return (board->floor >> RULES_SHIELD_SHIFT & 7) != 0;
}

static inline bool
rules_board_shield_is_bare (const RulesBoard *board)
{
  return (board->floor >> RULES_SHIELD_SHIFT & 7) == RULES_BARE_SHIELD;
}

/* A colour, RULES_MARKER or RULES_NO_TILE. */
static inline int
rules_board_shield_tile (const RulesBoard *board)
{
  return rules_board_shield_is_bare (board) ? RULES_NO_TILE
                                            : rules_board_floor_tile (board, RULES_FLOOR_SIZE);
}

/* Gives the board the shield, with @kind on it, which may be RULES_NO_TILE. */
static inline void
rules_board_set_shield (RulesBoard *board, int kind)
{
  uint32_t code = kind == RULES_NO_TILE ? RULES_BARE_SHIELD : (uint32_t) kind + 1;

  board->floor = (board->floor & ~(7U << RULES_SHIELD_SHIFT)) | code << RULES_SHIELD_SHIFT;
}

/* Lets a bare shield catch the first of @count tiles, and returns how many fall on. */
static inline int
rules_board_catch (RulesBoard *board, int kind, int count)
{
  if (!rules_board_shield_is_bare (board) || count == 0)
    return count;

  rules_board_set_shield (board, kind);

  return count - 1;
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

/* The tiles of the lines that are full. */
RulesTiles rules_board_full_tiles (const RulesBoard *board);

/* Fills an empty line with 1 to @line + 1 tiles. */
void rules_board_set_line (RulesBoard *board, int line, int colour, int count);

/* Bit c is set for each column where a tile of @colour could go in @row, which lacks it. */
unsigned rules_free_columns (RulesSet rule_set, const RulesBoard *board, int row, int colour);

/* The places, as bits of `wall`, that are printed and free but can never get their colour. */
uint32_t rules_spoilt_places (RulesSet rule_set, const RulesBoard *board);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/ending.h"

#include "rules/score.h"

/* Bit r is set for each row that lacks a colour of which @to_come has none. */
static inline unsigned
starved_rows (const RulesBoard *board, RulesTiles to_come)
{
  uint32_t lost =
    board->lacks & (rules_tiles_colours (to_come) ^ RULES_EACH_LANE) * RULES_LANE_MASK;

  return (lost | lost >> 6 | lost >> 12 | lost >> 18 | lost >> 24) & RULES_FIRST_ROW;
}

/* Whether each colour that @row lacks, from @colour on, can have a place that is not @used. */
static bool
can_fill_row (RulesSet rule_set, const RulesBoard *board, int row, int colour, unsigned used)
{
  while (colour < RULES_N_COLOURS && rules_board_row_has (board, row, colour))
    colour++;
  if (colour == RULES_N_COLOURS)
    return true;

  for (unsigned left = rules_free_columns (rule_set, board, row, colour) & ~used; left != 0;
       left &= left - 1) {
    if (can_fill_row (rule_set, board, row, colour + 1, used | (left & -left)))
      return true;
  }

  return false;
}

/* Whether some row could be completed from @to_come. The classic rules do not look at columns. */
static inline bool
has_open_row (const RulesPosition *position, RulesTiles to_come, bool minds_columns)
{
  for (int seat = 0; seat < position->n_seats; seat++) {
    const RulesBoard *board = &position->boards[seat];

    for (unsigned rows = starved_rows (board, to_come) ^ RULES_FIRST_ROW; rows != 0;
         rows &= rows - 1) {
      if (!minds_columns || can_fill_row (position->rule_set, board, __builtin_ctz (rows), 0, 0))
        return true;
    }
  }

  return false;
}

static inline bool
ends_when_blocked (RulesSet rule_set)
{
  return rules_chooses_column (rule_set) && !rules_is_classic (rule_set);
}

static inline bool
ends_without_row (const RulesPosition *position, RulesTiles to_come)
{
  return position->round >= RULES_LAST_ROUND
         || !has_open_row (position, to_come, ends_when_blocked (position->rule_set));
}

bool
rules_board_is_blocked (RulesSet rule_set, const RulesBoard *board)
{
  if (!ends_when_blocked (rule_set))
    return false;

  /* The lowest row has the fewest tiles, as a rule. */
  for (int row = RULES_WALL_SIZE; row-- > 0;) {
    if (can_fill_row (rule_set, board, row, 0, 0))
      return false;
  }

  return true;
}

bool
rules_game_ends (const RulesPosition *position)
{
  uint32_t full_rows = 0;

  for (int seat = 0; seat < position->n_seats; seat++)
    full_rows |= rules_full_rows (position->boards[seat].wall);

  return full_rows != 0 || ends_without_row (position, position->bag + position->lid);
}

static RulesTiles
tiles_on_offer (const RulesPosition *position)
{
  RulesTiles tiles = 0;

  for (int source = 0; source < RULES_MAX_SOURCES; source++)
    tiles += position->sources[source];

  return tiles;
}

/* All that may yet move. Between rounds, those are the tiles of the bag and the lid. */
static RulesTiles
loose_tiles (const RulesPosition *position)
{
  RulesTiles tiles = position->bag + position->lid + tiles_on_offer (position);

  for (int seat = 0; seat < position->n_seats; seat++)
    tiles += rules_board_floor_tiles (&position->boards[seat])
             + rules_board_full_tiles (&position->boards[seat]);

  return tiles;
}

bool
rules_is_stuck (const RulesPosition *position)
{
  RulesTiles loose = loose_tiles (position);

  return rules_is_classic (position->rule_set) && has_open_row (position, loose, false)
         && !has_open_row (position, loose, true);
}

enum { FILLS_ROW = 1, FILLS_NONE = 2 };

/* A seat's tiling, as far as it can be foreseen. */
typedef struct {
  RulesSet rule_set;
  RulesTiles on_offer;
} Tiling;

static unsigned try_tilings (const Tiling *tiling, const RulesBoard *board, int row);

/* The outcomes of each place for a tile of @colour in @row; 0 if it has none. */
static unsigned
try_columns (const Tiling *tiling, const RulesBoard *board, int row, int colour)
{
  unsigned outcomes = 0;

  for (unsigned left = rules_free_columns (tiling->rule_set, board, row, colour); left != 0;
       left &= left - 1) {
    RulesBoard tiled = *board;

    rules_board_set_wall (&tiled, row, __builtin_ctz (left), colour);
    outcomes |= try_tilings (tiling, &tiled, row + 1);
  }

  return outcomes;
}

/* The colours of the full lines, from @row down, whose tile is the last that their row lacks. */
static unsigned
last_colours (const RulesBoard *board, int row)
{
  unsigned colours = 0;

  for (; row < RULES_WALL_SIZE; row++) {
    if (rules_board_line_count (board, row) > row
        && __builtin_popcount (rules_wall_row (board->wall, row)) == RULES_WALL_SIZE - 1)
      colours |= 1U << rules_board_line_colour (board, row);
  }

  return colours;
}

/* What can come of tiling the lines from @row down. A line that is not full counts only for what it
 * may spoil: once filled, it could put a colour in the column that a lower row needs for it.
 */
static unsigned
try_tilings (const Tiling *tiling, const RulesBoard *board, int row)
{
  unsigned colours = last_colours (board, row);
  unsigned outcomes;

  if (rules_full_rows (board->wall) != 0)
    return FILLS_ROW;
  if (colours == 0)
    return FILLS_NONE;

  int room = row + 1 - rules_board_line_count (board, row);

  if (room == 0) {
    outcomes = try_columns (tiling, board, row, rules_board_line_colour (board, row));
    return outcomes != 0 ? outcomes : try_tilings (tiling, board, row + 1);
  }

  outcomes = try_tilings (tiling, board, row + 1);
  for (; colours != 0; colours &= colours - 1) {
    int colour = __builtin_ctz (colours);

    if (rules_board_destinations (board, colour) >> row & 1
        && rules_tiles_count (tiling->on_offer, colour) >= room)
      outcomes |= try_columns (tiling, board, row, colour) & FILLS_NONE;
  }

  return outcomes;
}

bool
rules_may_end_without_row (const RulesPosition *position)
{
  RulesPosition scored = *position;
  RulesTiles to_come = loose_tiles (position);

  for (int seat = 0; seat < position->n_seats; seat++) {
    scored.boards[seat] = rules_project_board (position, seat);
    for (int row = 0; row < RULES_WALL_SIZE; row++)
      to_come -=
        (position->boards[seat].lacks ^ scored.boards[seat].lacks) >> row & RULES_EACH_LANE;
  }

  return ends_without_row (&scored, to_come);
}

RulesEnd
rules_foresee_end (const RulesPosition *position)
{
  const Tiling tiling = { position->rule_set, tiles_on_offer (position) };
  bool is_possible = false;

  if (!rules_position_has_moves (position))
    return RULES_END_NOT_IN_SIGHT;
  if (ends_without_row (position, loose_tiles (position)))
    return RULES_END_CERTAIN;

  for (int seat = 0; seat < position->n_seats; seat++) {
    unsigned outcomes = try_tilings (&tiling, &position->boards[seat], 0);

    if (outcomes == FILLS_ROW)
      return RULES_END_CERTAIN;
    is_possible |= (outcomes & FILLS_ROW) != 0;
  }

  if (rules_may_end_without_row (position))
    return rules_chooses_column (position->rule_set) ? RULES_END_POSSIBLE : RULES_END_CERTAIN;

  return is_possible ? RULES_END_POSSIBLE : RULES_END_NOT_IN_SIGHT;
}

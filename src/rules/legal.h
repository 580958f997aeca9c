/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/move.h"
#include "rules/position.h"

typedef enum {
  RULES_MOVE_LEGAL,
  RULES_MOVE_MALFORMED,
  RULES_MOVE_GAME_OVER,
  RULES_MOVE_DEAL_DUE,
  RULES_MOVE_PLACEMENT_DUE, /* any other move, while a column is to be chosen */
  RULES_MOVE_TAKE_DUE,      /* a placement, while the sources hold tiles */
  RULES_MOVE_PASS_DUE,      /* any other move, while colours wait to be sent */
  RULES_MOVE_NOTHING_TO_PASS,
  RULES_MOVE_NO_NEIGHBOUR,
  RULES_MOVE_NO_FACTORY, /* this table has fewer factories */
  RULES_MOVE_SOURCE_EMPTY,
  RULES_MOVE_NO_COLOUR, /* the source holds tiles, but none of the colour */
  RULES_MOVE_LINE_FULL,
  RULES_MOVE_LINE_OTHER, /* the line holds another colour */
  RULES_MOVE_ROW_HAS_COLOUR,
  RULES_MOVE_WRONG_ROW, /* rules_tiling_row() comes first */
  RULES_MOVE_PLACE_TAKEN,
  RULES_MOVE_COLUMN_HAS_COLOUR,
  RULES_MOVE_PRINTED_OTHER, /* the place is printed with another colour */
} RulesMoveFault;

/* Why @move, which may be any number, cannot be played. */
RulesMoveFault rules_check_move (const RulesPosition *position, unsigned move);

/* Lists the legal moves by source, colour and destination, and returns their number. */
int rules_list_moves (const RulesPosition *position, RulesMove moves[RULES_MAX_MOVES]);

int rules_count_moves (const RulesPosition *position);

/* The printed places, as bits of RulesBoard.wall, that the legal @move puts out of reach. */
uint32_t rules_move_spoils (const RulesPosition *position, RulesMove move);

/* The line whose tile the seat to move must place, in RULES_PHASE_TILING. */
static inline int
rules_tiling_row (const RulesPosition *position)
{
  return __builtin_ctz (rules_board_full_lines (&position->boards[position->seat]))
         / RULES_LANE_BITS;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "eval/take-inputs.h"
#include "rules/legal.h"
#include "rules/play.h"
#include "rules/score.h"

/* Lists the legal moves, but those of only one of any twin factories. */
static inline int
master_list_moves (const RulesPosition *position, RulesMove moves[RULES_MAX_MOVES])
{
  const RulesBoard *board = &position->boards[position->seat];
  int n = 0;

  if (position->phase != RULES_PHASE_TAKE)
    return rules_list_moves (position, moves);

  for (uint64_t offers = master_distinct_offers (position); offers != 0; offers &= offers - 1) {
    int colour = __builtin_ctzll (offers) / RULES_OFFER_BITS;
    int source = __builtin_ctzll (offers) % RULES_OFFER_BITS;

    for (unsigned open = rules_board_destinations (board, colour); open != 0; open &= open - 1)
      moves[n++] = rules_move_take (source, colour, __builtin_ctz (open));
  }

  return n;
}

/* The move that stands for @move in master_list_moves(). */
static inline RulesMove
master_untwin (const RulesPosition *position, RulesMove move)
{
  int source = rules_move_source (move);
  int first = 1;

  if (!rules_move_is_take (move) || !rules_position_is_twin (position, source))
    return move;

  while (position->sources[first] != position->sources[source])
    first++;

  return rules_move_take (first, rules_move_colour (move), rules_move_destination (move));
}

/* Plays a move, but leaves the tiling after the last take undone: the evaluator foresees it. */
static inline void
master_play (RulesPosition *position, RulesMove move)
{
  if (rules_move_is_take (move))
    rules_take (position, move);
  else
    rules_play (position, move);
}

/* Whether a seat has a move, in a position that master_play() left. */
static inline bool
master_has_moves (const RulesPosition *position)
{
  return position->offers != 0 || position->phase == RULES_PHASE_TILING;
}

/* Whether some seat has a full line beside a wall row that lacks only that tile. */
static inline bool
master_may_fill_row (const RulesPosition *position)
{
  for (int seat = 0; seat < position->n_seats; seat++) {
    const RulesBoard *board = &position->boards[seat];

    for (uint32_t full = rules_board_full_lines (board); full != 0; full &= full - 1) {
      unsigned gaps = rules_wall_row (~board->wall, __builtin_ctz (full) / RULES_LANE_BITS);

      if ((gaps & (gaps - 1)) == 0)
        return true;
    }
  }

  return false;
}

/* As master_play(), but goes on into the choice of columns if the game may end with it. */
static inline void
master_advance (RulesPosition *position, RulesMove move)
{
  master_play (position, move);

  if (rules_chooses_column (position->rule_set) && !master_has_moves (position)
      && position->phase == RULES_PHASE_TAKE && master_may_fill_row (position))
    rules_finish_round (position);
}

static inline int
master_count_taken (const RulesPosition *position, RulesMove take)
{
  return rules_tiles_count (position->sources[rules_move_source (take)], rules_move_colour (take));
}

/* How many tiles the destination of @take has room for; the floor counts as having none. */
static inline int
master_count_room (const RulesPosition *position, RulesMove take)
{
  int line = rules_move_destination (take);
  int room = line + 1 - rules_board_line_count (&position->boards[position->seat], line);

  return line == RULES_FLOOR ? 0 : room;
}

static inline int
master_count_spilt (const RulesPosition *position, RulesMove take)
{
  int spilt = master_count_taken (position, take) - master_count_room (position, take);

  return spilt > 0 ? spilt : 0;
}

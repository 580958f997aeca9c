/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#include "rules/legal.h"
#include "rules/play.h"
#include "rules/score.h"

G_BEGIN_DECLS

/* How many tiles the legal take @move gets. */
static inline int
ajul_move_count_taken (const RulesPosition *position, RulesMove move)
{
  return rules_tiles_count (position->sources[rules_move_source (move)], rules_move_colour (move));
}

/* How many tiles of the legal @move do not go to a pattern line. */
static inline int
ajul_move_count_spilled (const RulesPosition *position, RulesMove move)
{
  int line = rules_move_destination (move);
  int room = 0;

  if (!rules_move_is_take (move))
    return 0;
  if (line != RULES_FLOOR)
    room = line + 1 - rules_board_line_count (&position->boards[position->seat], line);

  return MAX (ajul_move_count_taken (position, move) - room, 0);
}

/* Likewise, but without the one that a shield would catch. */
static inline int
ajul_move_count_floored (const RulesPosition *position, RulesMove move)
{
  int spilled = ajul_move_count_spilled (position, move);
  int source = rules_move_source (move);
  gboolean takes_marker = source == RULES_CENTRE && position->marker == RULES_NO_SEAT;

  return spilled
         - (spilled > 0 && !takes_marker
            && (rules_board_shield_is_bare (&position->boards[position->seat])
                || rules_disc_at (position->discs, source) == RULES_DISC_SHIELD));
}

/* The same move from the first of any twin factories, so that twins compare equal. */
static inline RulesMove
ajul_move_first_twin (const RulesPosition *position, RulesMove move)
{
  int factory = 1;

  if (!rules_move_is_take (move) || !rules_position_is_twin (position, rules_move_source (move)))
    return move;

  while (position->sources[factory] != position->sources[rules_move_source (move)])
    factory++;

  return rules_move_take (factory, rules_move_colour (move), rules_move_destination (move));
}

static inline gboolean
ajul_moves_are_twins (const RulesPosition *position, RulesMove a, RulesMove b)
{
  return ajul_move_first_twin (position, a) == ajul_move_first_twin (position, b);
}

/* What the seat that makes the legal @move would have if the round were scored just after it. */
static inline int
ajul_move_project_score (const RulesPosition *position, RulesMove move)
{
  RulesPosition next = *position;

  rules_play (&next, move);

  return rules_project_board (&next, position->seat).score;
}

/* Of the moves that score most at once, the one that gets most tiles onto a line. */
static inline RulesMove
ajul_find_obvious_move (const RulesPosition *position)
{
  RulesMove moves[RULES_MAX_MOVES];
  RulesMove best = RULES_NO_MOVE;
  int best_worth = G_MININT;

  for (int i = rules_list_moves (position, moves) - 1; i >= 0; i--) {
    int worth = RULES_N_TILES * ajul_move_project_score (position, moves[i]);

    if (rules_move_is_take (moves[i]))
      worth += ajul_move_count_taken (position, moves[i])
               - 2 * ajul_move_count_spilled (position, moves[i]);
    if (worth >= best_worth) {
      best = moves[i];
      best_worth = worth;
    }
  }

  return best;
}

G_END_DECLS

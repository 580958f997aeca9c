/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#include "rules/legal.h"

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

  if (rules_move_is_placement (move))
    return 0;
  if (line != RULES_FLOOR)
    room = line + 1 - rules_board_line_count (&position->boards[position->seat], line);

  return MAX (ajul_move_count_taken (position, move) - room, 0);
}

/* The same move from the first factory that holds the same tiles, so that twins compare equal. */
static inline RulesMove
ajul_move_first_twin (const RulesPosition *position, RulesMove move)
{
  int source = rules_move_is_placement (move) ? RULES_CENTRE : rules_move_source (move);

  for (int factory = 1; factory < source; factory++) {
    if (position->sources[factory] == position->sources[source])
      return rules_move_take (factory, rules_move_colour (move), rules_move_destination (move));
  }

  return move;
}

static inline gboolean
ajul_moves_are_twins (const RulesPosition *position, RulesMove a, RulesMove b)
{
  return ajul_move_first_twin (position, a) == ajul_move_first_twin (position, b);
}

static inline gboolean
ajul_has_seat_to_move (const RulesPosition *position)
{
  return position->phase == RULES_PHASE_TAKE || position->phase == RULES_PHASE_TILING;
}

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "beginner.h"

#include "eval/net.h"
#include "search/moves.h"

/* What a tile on an unfinished line seems to be worth, if it is the line's only one and if the line
 * is all but full.
 */
enum {
  LEAST_HOPE = MASTER_POINT / 4,
  MOST_HOPE = MASTER_POINT / 2,
};

static bool
may_be_last_round (const RulesPosition *position)
{
  for (int seat = 0; seat < position->n_seats; seat++) {
    for (int row = 0; row < RULES_WALL_SIZE; row++) {
      if (__builtin_popcount (rules_wall_row (position->boards[seat].wall, row))
          == RULES_WALL_SIZE - 1)
        return true;
    }
  }

  return false;
}

/* Whether the game may end before the line of @take can be filled. */
static bool
is_hopeless (const RulesPosition *position, RulesMove take)
{
  MasterSpread spread = master_spread_of (position);

  return rules_tiles_count (spread.centre + spread.dealt, rules_move_colour (take))
           < master_count_room (position, take)
         && may_be_last_round (position);
}

/* The points of the round so far. Unlike a score, they can be below 0. */
static int
count_points (const RulesPosition *position, int seat)
{
  const RulesBoard *board = &position->boards[seat];
  MasterSummary summary;

  master_summarise (board, position->rule_set, &summary);

  return summary.gain - rules_floor_cost (position->rule_set, rules_board_floor_count (board));
}

static int
worth_of_take (const RulesPosition *position, RulesMove take)
{
  RulesPosition after = *position;
  int count = master_count_taken (position, take);
  int missing = master_count_room (position, take) - count;
  int line = rules_move_destination (take);
  int worth;

  rules_take (&after, take);
  worth = MASTER_POINT
          * (count_points (&after, position->seat) - count_points (position, position->seat));
  if (missing > 0 && !is_hopeless (position, take))
    worth += count * (MOST_HOPE - (MOST_HOPE - LEAST_HOPE) * missing / line);

  return worth;
}

int
master_beginner_worth (const RulesPosition *position, RulesMove move)
{
  if (rules_move_is_take (move))
    return worth_of_take (position, move);
  if (rules_move_is_pass (move))
    return 0;

  return MASTER_POINT
         * rules_tile_points (position->rule_set, position->boards[position->seat].wall,
                              rules_move_row (move), rules_move_column (move));
}

static bool
is_begun (const RulesPosition *position, RulesMove take)
{
  int room = master_count_room (position, take);

  return room > 0 && room <= rules_move_destination (take);
}

/* Both takes are of the same tiles. */
static bool
has_better_line (const RulesPosition *position, RulesMove take, RulesMove other)
{
  int count = master_count_taken (position, take);
  int room = master_count_room (position, take);
  int other_room = master_count_room (position, other);
  bool opens_line = room > 0 && !is_begun (position, take);

  return (opens_line && is_begun (position, other) && other_room >= count)
         || (room < other_room && other_room <= count);
}

static bool
seems_better (const RulesPosition *position, RulesMove take, RulesMove other)
{
  bool fits = master_count_taken (position, other) == master_count_room (position, other);

  if (fits && is_hopeless (position, take))
    return true;
  if (rules_move_colour (other) != rules_move_colour (take))
    return false;
  if (rules_move_source (other) == rules_move_source (take))
    return has_better_line (position, take, other);

  return fits && rules_move_destination (other) == rules_move_destination (take)
         && master_count_taken (position, take) < master_count_taken (position, other);
}

int
master_list_obvious_moves (const RulesPosition *position,
                           RulesMove move,
                           RulesMove obvious[RULES_MAX_MOVES])
{
  int n_moves = rules_move_is_take (move) ? rules_list_moves (position, obvious) : 0;
  int n = 0;

  for (int i = 0; i < n_moves; i++) {
    if (seems_better (position, move, obvious[i]))
      obvious[n++] = obvious[i];
  }

  return n;
}

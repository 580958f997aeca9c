/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "search/order.h"

#include <glib.h>

#include "search/moves.h"

/* Ranks. A pile in the centre only grows, so taking it at once is seldom best. */
enum {
  PLACED_RANK = 50,
  SPILT_RANK = -150,
  FILLED_RANK = 200,
  CENTRE_RANK = -300,
  MAX_HISTORY = 1024,
  REWARD = 40,
  PENALTY = -20,
};

static inline int
take_size (const RulesPosition *position, RulesMove take)
{
  return MIN (master_count_taken (position, take), MASTER_N_TAKE_SIZES - 1);
}

static inline int
rank_take (const RulesPosition *position, const MasterHistory *history, RulesMove take)
{
  int size = take_size (position, take);
  int room = master_count_room (position, take);
  int placed = MIN (size, room);

  return PLACED_RANK * placed + SPILT_RANK * (size - placed)
         + FILLED_RANK * ((placed == room) & (room > 0))
         + CENTRE_RANK * (rules_move_source (take) == RULES_CENTRE)
         + history->takes[position->seat][size][take % MASTER_N_AIMS];
}

void
master_queue_fill (MasterQueue *queue,
                   const RulesPosition *position,
                   const MasterHistory *history,
                   RulesMove tried)
{
  RulesMove moves[RULES_MAX_MOVES];
  int n_moves = master_list_moves (position, moves);
  bool are_takes = position->phase == RULES_PHASE_TAKE;
  int n = 0;

  for (int i = 0; i < n_moves; i++) {
    queue->entries[n] =
      master_queue_entry (are_takes ? rank_take (position, history, moves[i]) : 0, moves[i]);
    n += moves[i] != tried;
  }
  queue->n_moves = n;
}

/* The nearer an entry is to its limit, the less it moves that way. */
static inline void
nudge (MasterHistory *history, const RulesPosition *position, RulesMove take, int change)
{
  int16_t *entry =
    &history->takes[position->seat][take_size (position, take)][take % MASTER_N_AIMS];

  *entry = (int16_t) (*entry + change - *entry * ABS (change) / MAX_HISTORY);
}

void
master_history_reward (MasterHistory *history,
                       const RulesPosition *position,
                       RulesMove move,
                       const RulesMove *worse,
                       int n_worse)
{

  if (position->phase != RULES_PHASE_TAKE)
    return;

  nudge (history, position, move, REWARD);
  for (int i = 0; i < n_worse; i++) {
    if (worse[i] != move)
      nudge (history, position, worse[i], PENALTY);
  }
}

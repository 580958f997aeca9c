/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Max-n search (Luckhardt and Irani, 1986) to the end of the round: each seat picks what is best
 * for itself. Nothing can be proved irrelevant, so it is only for the last few moves.
 */

#include "search/worker.h"

typedef struct {
  MasterOutlook outlook;
  MasterDoubt doubt;
} Result;

static Result
follow (MasterWorker *worker, const RulesPosition *position, RulesMove move, int ply)
{
  RulesPosition next = *position;
  RulesMove moves[RULES_MAX_MOVES];
  int best_value = -MASTER_INFINITY;
  Result best = { 0 };

  master_advance (&next, move);
  worker->lines[ply + 1][0] = RULES_NO_MOVE;
  if (!master_has_moves (&next)) {
    best.doubt = master_worker_visit (worker, &next, &best.outlook);
    return best;
  }

  for (int i = master_list_moves (&next, moves); i-- > 0 && !worker->is_stopped;) {
    Result result = follow (worker, &next, moves[i], ply + 1);
    int value = master_value_of (&result.outlook, next.n_seats, next.seat);

    best.doubt |= result.doubt;
    if (value > best_value) {
      best_value = value;
      best.outlook = result.outlook;
      master_worker_extend_line (worker, ply + 1, moves[i]);
    }
  }

  return best;
}

MasterVerdict
master_max_n (MasterWorker *worker, RulesMove move)
{
  const RulesPosition *position = worker->team->question->position;
  Result result = follow (worker, position, move, 0);

  master_worker_extend_line (worker, 0, move);

  return (MasterVerdict){ master_value_of (&result.outlook, position->n_seats, worker->seat),
                          result.doubt };
}

static double
count_tilings (const RulesPosition *position)
{
  double n_tilings = 1;

  for (int seat = 0; seat < position->n_seats; seat++) {
    const RulesBoard *board = &position->boards[seat];

    for (uint32_t full = rules_board_full_lines (board); full != 0; full &= full - 1) {
      int line = __builtin_ctz (full) / RULES_LANE_BITS;
      unsigned columns =
        rules_free_columns (position->rule_set, board, line, rules_board_line_colour (board, line));

      n_tilings *= MAX (__builtin_popcount (columns), 1);
    }
  }

  return n_tilings;
}

double
master_max_n_cost (const RulesPosition *position)
{
  const double destinations = 2;
  double cost = 1;

  if (rules_chooses_column (position->rule_set)
      && (position->phase == RULES_PHASE_TILING || position->round >= RULES_WALL_SIZE))
    cost = count_tilings (position);
  for (int n_offers = __builtin_popcountll (position->offers); n_offers > 0; n_offers--)
    cost *= n_offers * destinations;

  return cost;
}

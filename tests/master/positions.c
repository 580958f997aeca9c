/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "positions.h"

#include "rules/playout.h"
#include "search/moves.h"
#include "weights.h"

const Table tables[N_TABLES] = {
  { "coloured-2", 2, RULES_WALL_COLOURED },
  { "coloured-3", 3, RULES_WALL_COLOURED },
  { "coloured-4", 4, RULES_WALL_COLOURED },
  { "grey-2", 2, RULES_WALL_GREY },
  { "grey-3", 3, RULES_WALL_GREY },
  { "grey-4", 4, RULES_WALL_GREY },
  { "crystal-1-special-2", 2, RULES_N_WALLS + RULES_WALL_CRYSTAL_1 },
  { "crystal-2-3", 3, RULES_WALL_CRYSTAL_2 },
};

void
add_table_tests (const char *path, GTestDataFunc test)
{
  for (int i = 0; i < N_TABLES; i++) {
    g_autofree char *name = g_strdup_printf ("%s/%s", path, tables[i].name);

    g_test_add_data_func (name, &tables[i], test);
  }
}

static int
misfit (const RulesPosition *position, RulesMove take)
{
  return ABS (master_count_taken (position, take) - master_count_room (position, take));
}

static RulesMove
plausible_move (const RulesPosition *position, RulesRandom *random)
{
  RulesMove best = rules_random_move (position, random);

  for (int i = 0; i < 8 && position->phase == RULES_PHASE_TAKE; i++) {
    RulesMove move = rules_random_move (position, random);

    if (misfit (position, move) < misfit (position, best))
      best = move;
  }

  return best;
}

GArray *
play_game (const Table *table, uint64_t seed)
{
  GArray *positions = g_array_new (FALSE, FALSE, sizeof (RulesPosition));
  RulesRandom random = { seed };
  RulesPosition position;

  rules_position_init (&position, table->n_seats, table->wall, 0);
  while (position.phase != RULES_PHASE_OVER) {
    if (position.phase == RULES_PHASE_DEAL)
      rules_deal_random (&position, &random);
    g_array_append_val (positions, position);
    rules_play (&position, plausible_move (&position, &random));
  }

  return positions;
}

MasterQuestion
question_on (const RulesPosition *position, RulesMove moves[RULES_MAX_MOVES])
{
  return (MasterQuestion){
    .position = position,
    .net = master_net_for (position),
    .strategy = MASTER_STRATEGY_MAX_N,
    .moves = moves,
    .n_moves = rules_list_moves (position, moves),
    .n_lines = 1,
    .n_threads = 1,
  };
}

void
assert_search_repeats (MasterSearch *search,
                       const MasterQuestion *question,
                       const MasterAnswer *answer)
{
  g_autofree MasterAnswer *again = g_new (MasterAnswer, 1);

  master_search_run (search, question, again);
  g_assert_cmpuint (again->nodes, ==, question->max_nodes);
  g_assert_cmpmem (again->lines[0].moves, again->lines[0].length * sizeof (RulesMove),
                   answer->lines[0].moves, answer->lines[0].length * sizeof (RulesMove));
}

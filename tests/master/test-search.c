/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "positions.h"
#include "search/worker.h"

enum { MEMORY = 16 << 20, WON = 1000 };

static MasterAnswer answer;

/* Plain minimax over the rules alone, with every other seat against @seat: the margin in points,
 * with WON for the result. It fails if some line does not end the game.
 */
static bool
solve_game (const RulesPosition *position, int seat, int *value)
{
  RulesMove moves[RULES_MAX_MOVES];
  int n_moves = rules_list_moves (position, moves);

  if (position->phase == RULES_PHASE_OVER) {
    unsigned winners = rules_winners (position);
    int rival = 0;

    for (int other = 0; other < position->n_seats; other++)
      rival = other == seat ? rival : MAX (rival, position->boards[other].score);
    *value = position->boards[seat].score - rival
             + WON * ((winners == 1U << seat) - !(winners >> seat & 1));
  }

  for (int i = 0; i < n_moves; i++) {
    RulesPosition next = *position;
    int found = 0;

    rules_play (&next, moves[i]);
    if (!solve_game (&next, seat, &found))
      return false;
    if (i == 0 || (position->seat == seat ? found > *value : found < *value))
      *value = found;
  }

  return position->phase != RULES_PHASE_DEAL;
}

static bool
is_small (const RulesPosition *position)
{
  return __builtin_popcountll (position->offers) <= (position->rule_set == RULES_WALL_GREY ? 4 : 6);
}

static void
test_last_round_is_perfect (gconstpointer table)
{
  g_autoptr (MasterSearch) search = master_search_new (MEMORY);
  int n_checked = 0;

  for (uint64_t seed = 0; seed < 25; seed++) {
    g_autoptr (GArray) game = play_game (table, seed);

    for (guint i = game->len - 1; is_small (&g_array_index (game, RulesPosition, i)); i--) {
      const RulesPosition *position = &g_array_index (game, RulesPosition, i);
      RulesMove moves[RULES_MAX_MOVES];
      MasterQuestion question = question_on (position, moves);
      RulesPosition next = *position;
      int best = 0;
      int chosen = 0;

      if (!solve_game (position, position->seat, &best))
        break;

      question.strategy = MASTER_STRATEGY_PARANOID;
      question.n_threads = 1 + (int) seed % 3;
      master_search_run (search, &question, &answer);

      /* Beyond the classic rules, blocked rows end a game too, and the search only guesses at that.
       */
      if (!rules_is_classic (position->rule_set) && answer.doubt == MASTER_DOUBT_LATER_ROUNDS)
        continue;

      rules_play (&next, answer.lines[0].moves[0]);
      g_assert_true (solve_game (&next, position->seat, &chosen));
      g_assert_cmpint (chosen, ==, best);
      g_assert_cmpint (answer.doubt, ==, MASTER_DOUBT_NONE);
      g_assert_cmpint (
        (master_outlook_margin (&answer.lines[0].outlook, position->n_seats, position->seat)
         - best * MASTER_POINT)
          % (WON * MASTER_POINT),
        ==, 0);
      n_checked++;
    }
  }

  g_assert_cmpint (n_checked, >, 25);
}

/* Plain minimax over the net to the end of the round. */
static int
solve_round (MasterEvaluator *evaluator, const RulesPosition *position, RulesMove move, int seat)
{
  RulesPosition next = *position;
  RulesMove moves[RULES_MAX_MOVES];
  MasterOutlook outlook;
  int best = 0;

  master_advance (&next, move);
  if (!master_has_moves (&next)) {
    master_evaluate (evaluator, &next, &outlook);
    return master_value_of (&outlook, next.n_seats, seat);
  }

  for (int i = 0, n_moves = rules_list_moves (&next, moves); i < n_moves; i++) {
    int value = solve_round (evaluator, &next, moves[i], seat);

    best = i == 0 ? value : next.seat == seat ? MAX (best, value) : MIN (best, value);
  }

  return best;
}

static int
compare_falling (gconstpointer a, gconstpointer b)
{
  return *(const int *) b - *(const int *) a;
}

static void
test_best_lines_are_exact (gconstpointer table)
{
  g_autoptr (MasterSearch) search = master_search_new (MEMORY);
  g_autoptr (GArray) game = play_game (table, 7);
  MasterEvaluator *evaluator = master_evaluator_new ();

  for (guint i = 0; i < game->len; i++) {
    const RulesPosition *position = &g_array_index (game, RulesPosition, i);
    RulesMove moves[RULES_MAX_MOVES];
    MasterQuestion question = question_on (position, moves);
    int values[RULES_MAX_MOVES];

    /* An early grey wall can be tiled in too many ways for plain minimax. */
    if (!is_small (position) || (position->phase == RULES_PHASE_TILING && position->round < 4))
      continue;

    master_evaluator_prepare (evaluator, question.net, position);
    for (int j = 0; j < question.n_moves; j++)
      values[j] = solve_round (evaluator, position, moves[j], position->seat);
    qsort (values, (size_t) question.n_moves, sizeof *values, compare_falling);

    question.strategy = MASTER_STRATEGY_PARANOID;
    question.n_lines = MIN (question.n_moves, 1 + (int) i % 4);
    master_search_run (search, &question, &answer);
    g_assert_false (answer.doubt & MASTER_DOUBT_THIS_ROUND);
    for (int rank = 0; rank < question.n_lines; rank++)
      g_assert_cmpint (
        master_value_of (&answer.lines[rank].outlook, position->n_seats, position->seat), ==,
        values[rank]);
  }

  master_evaluator_free (evaluator);
}

/* In a solved max-n line, no seat would gain by leaving it. */
static void
test_max_n_serves_each_seat (void)
{
  g_autoptr (MasterSearch) search = master_search_new (MEMORY);
  g_autoptr (GArray) game = play_game (&tables[1], 3);
  int n_checked = 0;

  for (guint i = 0; i < game->len; i++) {
    RulesPosition position = g_array_index (game, RulesPosition, i);
    RulesMove moves[RULES_MAX_MOVES];
    MasterQuestion question = question_on (&position, moves);

    if (!is_small (&position))
      continue;

    master_search_run (search, &question, &answer);

    MasterLine line = answer.lines[0];

    for (int ply = 1; ply < line.length; ply++, n_checked++) {
      rules_play (&position, line.moves[ply - 1]);
      question = question_on (&position, moves);
      master_search_run (search, &question, &answer);
      g_assert_cmpint (master_value_of (&answer.lines[0].outlook, 3, position.seat), ==,
                       master_value_of (&line.outlook, 3, position.seat));
    }
  }

  g_assert_cmpint (n_checked, >, 25);
}

static void
test_node_limit_forgets (void)
{
  g_autoptr (MasterSearch) search = master_search_new (MEMORY);
  g_autoptr (GArray) game = play_game (&tables[0], 5);
  RulesMove moves[RULES_MAX_MOVES];
  MasterQuestion question = question_on (&g_array_index (game, RulesPosition, 2), moves);

  question.max_nodes = 3000;
  master_search_run (search, &question, &answer);

  /* More often than the table has eras. */
  for (int i = 0; i < 300; i++)
    assert_search_repeats (search, &question, &answer);
}

/* A change that is meant to leave the play as it is must leave these as they are. After new weights
 * or a change that a match has approved, copy the new ones from the failure.
 */
static void
test_signature (void)
{
  static const char expected[] = "168073 322305 400646 189768 413202 544116 251918 448924 b17df8b5";
  g_autoptr (MasterSearch) search = master_search_new (MEMORY);
  g_autoptr (GString) found = g_string_new (NULL);
  uint64_t moves_sum = 0;

  for (int i = 0; i < N_TABLES; i++) {
    g_autoptr (GArray) game = play_game (&tables[i], 11);
    uint64_t nodes = 0;

    for (guint j = 0; j < game->len; j += 3) {
      RulesMove moves[RULES_MAX_MOVES];
      MasterQuestion question = question_on (&g_array_index (game, RulesPosition, j), moves);

      question.max_nodes = 20000;
      master_search_run (search, &question, &answer);
      nodes += answer.nodes;
      moves_sum = rules_random_mix (moves_sum + answer.lines[0].moves[0]) + (uint64_t) answer.depth;
    }
    g_string_append_printf (found, "%" G_GUINT64_FORMAT " ", nodes);
  }
  g_string_append_printf (found, "%08x", (guint32) moves_sum);

  g_assert_cmpstr (found->str, ==, expected);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_table_tests ("/master/search/last-round-is-perfect", test_last_round_is_perfect);
  add_table_tests ("/master/search/best-lines-are-exact", test_best_lines_are_exact);
  g_test_add_func ("/master/search/max-n-serves-each-seat", test_max_n_serves_each_seat);
  g_test_add_func ("/master/search/node-limit-forgets", test_node_limit_forgets);
  g_test_add_func ("/master/search/signature", test_signature);

  return g_test_run ();
}

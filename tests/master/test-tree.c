/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "positions.h"
#include "search/worker.h"

enum { MEMORY = 16 << 20, TOO_LITTLE_MEMORY = 1 << 10 };

static MasterAnswer answer;

static void
assert_lines_are_sound (const MasterQuestion *question)
{
  g_assert_cmpint (answer.n_lines, ==, question->n_lines);

  for (int rank = 0; rank < answer.n_lines; rank++) {
    const MasterLine *line = &answer.lines[rank];
    RulesPosition position = *question->position;

    g_assert_cmpint (line->length, >, 0);
    g_assert_cmpfloat (line->chance, >=, 0);
    g_assert_cmpfloat (line->chance, <=, 1);
    for (int better = 0; better < rank; better++)
      g_assert_cmpuint (answer.lines[better].moves[0], !=, line->moves[0]);

    for (int ply = 0; ply < line->length; ply++) {
      g_assert_cmpint (rules_check_move (&position, line->moves[ply]), ==, RULES_MOVE_LEGAL);
      rules_play (&position, line->moves[ply]);
    }
  }
}

static void
test_lines_are_sound (gconstpointer table)
{
  g_autoptr (MasterSearch) search = master_search_new (MEMORY);
  g_autoptr (GArray) game = play_game (table, 4);

  for (guint i = 0; i < game->len; i += 2) {
    RulesMove moves[RULES_MAX_MOVES];
    MasterQuestion question = question_on (&g_array_index (game, RulesPosition, i), moves);

    question.n_lines = MIN (question.n_moves, 1 + (int) i % 5);
    question.n_threads = 1 + (int) i % 3;
    question.max_nodes = 8000;
    master_search_run (search, &question, &answer);
    assert_lines_are_sound (&question);
  }
}

static void
test_node_limit (gconstpointer memory)
{
  g_autoptr (MasterSearch) search = master_search_new (GPOINTER_TO_SIZE (memory));
  g_autoptr (GArray) game = play_game (&tables[1], 5);
  RulesMove moves[RULES_MAX_MOVES];
  MasterQuestion question = question_on (&g_array_index (game, RulesPosition, 2), moves);

  for (question.max_nodes = 20000; question.max_nodes < 20040; question.max_nodes++) {
    master_search_run (search, &question, &answer);
    assert_lines_are_sound (&question);
    g_assert_cmpuint (answer.nodes, ==, question.max_nodes);
    g_assert_cmpint (answer.lines[0].length, >, 1);
    assert_search_repeats (search, &question, &answer);
  }
}

/* A bias wins a move its place, and leaves its margin as it is. */
static void
test_bias (void)
{
  g_autoptr (MasterSearch) search = master_search_new (MEMORY);
  g_autoptr (GArray) game = play_game (&tables[1], 6);
  RulesMove moves[RULES_MAX_MOVES];
  MasterQuestion question = question_on (&g_array_index (game, RulesPosition, 0), moves);

  question.max_nodes = 3000;
  for (int i = 0; i < question.n_moves; i += 7) {
    int biases[RULES_MAX_MOVES] = { 0 };

    biases[i] = 40 * MASTER_POINT;
    question.biases = biases;
    master_search_run (search, &question, &answer);
    g_assert_cmpuint (answer.lines[0].moves[0], ==, moves[i]);
    g_assert_cmpint (master_outlook_margin (&answer.lines[0].outlook, 3, question.position->seat),
                     <, 10 * MASTER_POINT);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_table_tests ("/master/tree/lines-are-sound", test_lines_are_sound);
  g_test_add_data_func ("/master/tree/node-limit", GSIZE_TO_POINTER (MEMORY), test_node_limit);
  g_test_add_data_func ("/master/tree/node-limit-when-full", GSIZE_TO_POINTER (TOO_LITTLE_MEMORY),
                        test_node_limit);
  g_test_add_func ("/master/tree/bias", test_bias);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game-test.h"

static void
test_undo_cancels_thinking (void)
{
  g_autoptr (AjulRuntime) runtime = test_runtime_new (2);
  g_autoptr (TestPuppet) puppet = test_puppet_seat (runtime, 1, FALSE);
  AjulNode *start = test_node (runtime);
  RulesMove late;

  g_assert_false (test_undo (runtime));
  test_play (runtime, test_good_move (runtime));
  late = test_good_move (runtime);
  assert_mail (puppet, "SST");

  g_assert_true (test_undo (runtime));
  ajul_runtime_answer_move (runtime, puppet->ticket, late);
  test_settle ();
  assert_mail (puppet, "CS");
  g_assert_true (test_node (runtime) == start);
  g_assert_null (start->first_child->first_child);
  g_assert_cmpint (ajul_runtime_get_input_seat (runtime), ==, 0);

  g_assert_true (test_redo (runtime));
  test_settle ();
  assert_mail (puppet, "ST");
}

static void
test_undo_goes_to_a_decision (void)
{
  g_autoptr (AjulRuntime) runtime = test_runtime_new (2);
  g_autoptr (AjulCursor) cursor = test_cursor_new (runtime);
  AjulNode *start = test_node (runtime);

  g_object_unref (test_puppet_seat (runtime, 1, TRUE));
  test_play (runtime, test_good_move (runtime));
  test_play (runtime, test_good_move (runtime));

  ajul_cursor_undo (cursor);
  ajul_cursor_undo (cursor);
  test_settle ();
  g_assert_true (test_node (runtime) == start);

  ajul_cursor_redo (cursor);
  test_settle ();
  g_assert_cmpuint (test_node (runtime)->depth, ==, start->depth + 2);
}

static void
test_browsing_holds_players_back (void)
{
  g_autoptr (AjulRuntime) runtime = test_runtime_new (2);
  g_autoptr (TestPuppet) puppet = test_puppet_seat (runtime, 1, TRUE);
  AjulNode *end;

  test_play (runtime, test_good_move (runtime));
  end = test_node (runtime);
  ajul_runtime_go_to (runtime, end->parent);
  test_settle ();
  g_assert_true (test_node (runtime) == end->parent);
  g_assert_true (ajul_runtime_get_browsing (runtime));

  ajul_runtime_play_on (runtime);
  test_settle ();
  g_assert_true (test_node (runtime) == end);
}

static void
test_variation (void)
{
  g_autoptr (AjulRuntime) runtime = test_runtime_new (2);
  AjulNode *start = test_node (runtime);
  AjulNode *old;

  test_play (runtime, test_good_move (runtime));
  old = test_node (runtime);
  test_undo (runtime);
  test_settle ();
  test_play (runtime, test_other_move (runtime));

  g_assert_true (start->first_child == test_node (runtime));
  g_assert_true (start->first_child->next_sibling == old);
  g_assert_false (ajul_runtime_get_browsing (runtime));
}

static void
test_finished_game_stays_the_main_line (void)
{
  g_autoptr (AjulRuntime) runtime = test_runtime_new (2);
  AjulNode *start = test_node (runtime);

  while (ajul_runtime_get_input_seat (runtime) != RULES_NO_SEAT)
    test_play (runtime, test_good_move (runtime));

  ajul_runtime_go_to (runtime, start);
  test_settle ();
  test_play (runtime, test_other_move (runtime));
  g_assert_true (start->first_child->next_sibling == test_node (runtime));
}

static void
finish_round (AjulRuntime *runtime)
{
  do
    test_play (runtime, test_good_move (runtime));
  while (test_node (runtime)->snapshot->event.kind != AJUL_EVENT_DEAL);
}

static void
test_deal_is_not_rerolled (void)
{
  g_autoptr (AjulRuntime) first = test_runtime_new (2);
  g_autoptr (AjulRuntime) runtime = NULL;
  AjulRecord *record;
  AjulNode *dealt;

  /* Another seed stands for a record that was typed in. */
  finish_round (first);
  record = ajul_record_copy (ajul_game_get_record (ajul_runtime_get_game (first)));
  record->seed++;
  dealt = record->current;
  runtime = ajul_runtime_new (record);

  ajul_runtime_go_to (runtime, record->root->first_child);
  test_settle ();
  test_play (runtime, test_other_move (runtime));
  finish_round (runtime);

  g_assert_true (test_node (runtime) != dealt);
  g_assert_true (ajul_event_equal (&test_node (runtime)->snapshot->event, &dealt->snapshot->event));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game/travel/undo-cancels-thinking", test_undo_cancels_thinking);
  g_test_add_func ("/game/travel/undo-goes-to-a-decision", test_undo_goes_to_a_decision);
  g_test_add_func ("/game/travel/browsing-holds-players-back", test_browsing_holds_players_back);
  g_test_add_func ("/game/travel/variation", test_variation);
  g_test_add_func ("/game/travel/finished-game-stays-the-main-line",
                   test_finished_game_stays_the_main_line);
  g_test_add_func ("/game/travel/deal-is-not-rerolled", test_deal_is_not_rerolled);

  return g_test_run ();
}

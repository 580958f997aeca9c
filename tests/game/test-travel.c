/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game-test.h"

static void
test_undo_cancels_thinking (void)
{
  g_autoptr (AjulTable) table = test_table_new (2);
  g_autoptr (TestPuppet) puppet = test_puppet_seat (table, 1, FALSE);
  AjulNode *start = test_node (table);
  RulesMove late;

  g_assert_false (ajul_table_undo (table));
  test_play (table, test_good_move (table));
  late = test_good_move (table);
  assert_mail (puppet, "SST");

  g_assert_true (ajul_table_undo (table));
  ajul_table_answer_move (table, puppet->ticket, late);
  test_settle ();
  assert_mail (puppet, "CS");
  g_assert_true (test_node (table) == start);
  g_assert_null (start->first_child->first_child);
  g_assert_cmpint (ajul_table_get_input_seat (table), ==, 0);

  g_assert_true (ajul_table_redo (table));
  test_settle ();
  assert_mail (puppet, "ST");
}

static void
test_undo_goes_to_a_decision (void)
{
  g_autoptr (AjulTable) table = test_table_new (2);
  AjulNode *start = test_node (table);

  g_object_unref (test_puppet_seat (table, 1, TRUE));
  test_play (table, test_good_move (table));
  test_play (table, test_good_move (table));

  ajul_table_undo (table);
  ajul_table_undo (table);
  test_settle ();
  g_assert_true (test_node (table) == start);

  ajul_table_redo (table);
  test_settle ();
  g_assert_cmpuint (test_node (table)->depth, ==, start->depth + 2);
}

static void
test_browsing_holds_players_back (void)
{
  g_autoptr (AjulTable) table = test_table_new (2);
  g_autoptr (TestPuppet) puppet = test_puppet_seat (table, 1, TRUE);
  AjulNode *end;

  test_play (table, test_good_move (table));
  end = test_node (table);
  ajul_table_go_to (table, end->parent);
  test_settle ();
  g_assert_true (test_node (table) == end->parent);
  g_assert_true (ajul_table_get_browsing (table));

  ajul_table_play_on (table);
  test_settle ();
  g_assert_true (test_node (table) == end);
}

static void
test_variation (void)
{
  g_autoptr (AjulTable) table = test_table_new (2);
  AjulNode *start = test_node (table);
  AjulNode *old;

  test_play (table, test_good_move (table));
  old = test_node (table);
  ajul_table_undo (table);
  test_settle ();
  test_play (table, test_other_move (table));

  g_assert_true (start->first_child == test_node (table));
  g_assert_true (start->first_child->next_sibling == old);
  g_assert_false (ajul_table_get_browsing (table));
}

static void
test_finished_game_stays_the_main_line (void)
{
  g_autoptr (AjulTable) table = test_table_new (2);
  AjulNode *start = test_node (table);

  while (ajul_table_get_input_seat (table) != RULES_NO_SEAT)
    test_play (table, test_good_move (table));

  ajul_table_go_to (table, start);
  test_settle ();
  test_play (table, test_other_move (table));
  g_assert_true (start->first_child->next_sibling == test_node (table));
}

static void
finish_round (AjulTable *table)
{
  do
    test_play (table, test_good_move (table));
  while (test_node (table)->snapshot->event.kind != AJUL_EVENT_DEAL);
}

static void
test_deal_is_not_rerolled (void)
{
  g_autoptr (AjulTable) first = test_table_new (2);
  g_autoptr (AjulTable) table = NULL;
  AjulRecord *record;
  AjulNode *dealt;

  /* Another seed stands for a record that was typed in. */
  finish_round (first);
  record = ajul_record_copy (ajul_game_get_record (ajul_table_get_game (first)));
  record->seed++;
  dealt = record->current;
  table = ajul_table_new (record);

  ajul_table_go_to (table, record->root->first_child);
  test_settle ();
  test_play (table, test_other_move (table));
  finish_round (table);

  g_assert_true (test_node (table) != dealt);
  g_assert_true (ajul_event_equal (&test_node (table)->snapshot->event, &dealt->snapshot->event));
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

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game-test.h"
#include "rules/score.h"

static void
count_cb (int *count)
{
  (*count)++;
}

static void
test_whole_games (void)
{
  for (int kind = 0; kind < 6; kind++) {
    int n_seats = RULES_MIN_SEATS + kind / 2;
    AjulTable *table = ajul_table_new (test_record_new (n_seats, kind % 2));
    const AjulSnapshot *end;

    for (int seat = 0; seat < n_seats; seat++)
      g_object_unref (test_puppet_seat (table, seat, TRUE));
    test_settle ();

    end = test_node (table)->snapshot;
    g_assert_cmpint (ajul_game_get_phase (ajul_table_get_game (table)), ==, RULES_PHASE_OVER);
    g_assert_cmpuint (ajul_snapshot_get_winners (end), ==, rules_winners (&end->position));

    for (int seat = 0; seat < n_seats; seat++) {
      const RulesBoard *board = &end->position.boards[seat];
      int score = -end->floor_paid[seat];

      for (int cell = 0; cell < RULES_N_CELLS; cell++)
        score += end->points[seat][cell];
      g_assert_cmpint (score, ==, end->round_scores[seat]);
      g_assert_cmpint (score + rules_board_bonus (board), ==, board->score);
    }

    g_assert_finalize_object (table);
  }
}

static void
test_move_takes_effect_in_a_tick (void)
{
  g_autoptr (AjulTable) table = test_table_new (2);
  RulesMove move = test_good_move (table);
  int n_notified = 0;

  g_signal_connect_swapped (ajul_table_get_game (table), "notify::snapshot", G_CALLBACK (count_cb),
                            &n_notified);

  g_assert_cmpint (ajul_table_get_input_seat (table), ==, 0);
  g_assert_false (ajul_table_play (table, rules_move_take (RULES_CENTRE, 0, 0)));
  g_assert_true (ajul_table_play (table, move));
  g_assert_false (ajul_table_play (table, move));
  g_assert_cmpint (n_notified, ==, 0);

  test_settle ();
  g_assert_cmpint (n_notified, ==, 1);
  g_assert_cmpuint (test_node (table)->snapshot->event.move, ==, move);
  g_assert_cmpint (ajul_table_get_input_seat (table), ==, 1);
}

static void
test_illegal_answer (void)
{
  g_autoptr (AjulTable) table = test_table_new (2);
  g_autoptr (TestPuppet) puppet = test_puppet_seat (table, 0, FALSE);
  AjulNode *node = test_node (table);
  int n_faults = 0;

  g_signal_connect_swapped (table, "fault", G_CALLBACK (count_cb), &n_faults);
  test_settle ();
  ajul_table_answer_move (table, puppet->ticket, rules_move_take (RULES_CENTRE, 0, 0));
  ajul_table_answer_move (table, puppet->ticket, test_good_move (table));
  test_settle ();
  g_assert_cmpint (n_faults, ==, 1);
  g_assert_true (test_node (table) == node);
  assert_mail (puppet, "ST");

  puppet->plays = TRUE;
  ajul_table_retry (table);
  test_settle ();
  g_assert_true (test_node (table)->parent == node);
}

static void
test_hold (void)
{
  g_autoptr (AjulTable) table = test_table_new (2);
  g_autoptr (TestPuppet) puppet = test_puppet_seat (table, 0, TRUE);
  AjulNode *node = test_node (table);

  ajul_table_hold (table);
  test_settle ();
  assert_mail (puppet, "ST");
  g_assert_true (test_node (table) == node);

  ajul_table_release (table);
  test_settle ();
  g_assert_cmpint (ajul_table_get_input_seat (table), ==, 1);

  ajul_table_hold (table);
  g_assert_cmpint (ajul_table_get_input_seat (table), ==, RULES_NO_SEAT);
}

static void
test_pause (void)
{
  g_autoptr (AjulTable) table = test_table_new (2);
  g_autoptr (TestPuppet) puppet = test_puppet_seat (table, 0, FALSE);

  test_settle ();
  ajul_table_set_paused (table, TRUE);
  test_settle ();
  assert_mail (puppet, "STC");

  ajul_table_set_paused (table, FALSE);
  test_settle ();
  assert_mail (puppet, "T");
}

static void
test_seat_changes_hands (void)
{
  g_autoptr (AjulTable) table = test_table_new (2);
  g_autoptr (TestPuppet) first = test_puppet_seat (table, 0, FALSE);
  g_autoptr (TestPuppet) second = NULL;
  AjulNode *node = test_node (table);

  test_settle ();
  second = test_puppet_seat (table, 0, FALSE);
  test_settle ();
  assert_mail (first, "STCL");
  assert_mail (second, "ST");

  ajul_table_answer_move (table, first->ticket, test_good_move (table));
  test_settle ();
  g_assert_true (test_node (table) == node);
}

static void
test_spectator (void)
{
  AjulTable *table = test_table_new (2);
  TestPuppet *watcher = test_puppet_new (FALSE);

  ajul_table_add_spectator (table, AJUL_ACTOR (watcher));
  test_play (table, test_good_move (table));
  assert_mail (watcher, "SS");

  g_assert_finalize_object (table);
  assert_mail (watcher, "L");
  g_assert_finalize_object (watcher);
}

static void
test_resignation (void)
{
  g_autoptr (AjulTable) table = test_table_new (3);
  AjulGame *game = ajul_table_get_game (table);

  ajul_table_resign (table, 0);
  ajul_table_resign (table, 0);
  test_settle ();
  g_assert_cmpint (test_node (table)->snapshot->event.kind, ==, AJUL_EVENT_MOVE);
  g_assert_cmpint (ajul_table_get_input_seat (table), ==, 1);

  ajul_table_resign (table, 2);
  test_settle ();
  g_assert_cmpint (ajul_game_get_phase (game), ==, RULES_PHASE_OVER);
  g_assert_cmpuint (ajul_game_get_winners (game), ==, 1 << 1);
  g_assert_cmpint (ajul_table_get_input_seat (table), ==, RULES_NO_SEAT);
}

static void
test_disposed_by_a_handler (void)
{
  AjulTable *table = test_table_new (2);
  g_autoptr (TestPuppet) puppet = test_puppet_seat (table, 1, TRUE);

  test_settle ();
  g_signal_connect_swapped (ajul_table_get_game (table), "notify::snapshot",
                            G_CALLBACK (g_object_run_dispose), table);
  test_play (table, test_good_move (table));
  assert_mail (puppet, "SL");
  g_assert_finalize_object (table);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game/table/whole-games", test_whole_games);
  g_test_add_func ("/game/table/move-takes-effect-in-a-tick", test_move_takes_effect_in_a_tick);
  g_test_add_func ("/game/table/illegal-answer", test_illegal_answer);
  g_test_add_func ("/game/table/hold", test_hold);
  g_test_add_func ("/game/table/pause", test_pause);
  g_test_add_func ("/game/table/seat-changes-hands", test_seat_changes_hands);
  g_test_add_func ("/game/table/spectator", test_spectator);
  g_test_add_func ("/game/table/resignation", test_resignation);
  g_test_add_func ("/game/table/disposed-by-a-handler", test_disposed_by_a_handler);

  return g_test_run ();
}

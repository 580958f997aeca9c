/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game-test.h"
#include "game/ajul-remark.h"
#include "rules/score.h"

static void
count_cb (int *count)
{
  (*count)++;
}

static void
test_whole_games (void)
{
  for (int kind = 0; kind < 3 * RULES_N_SETS; kind++) {
    int n_seats = RULES_MIN_SEATS + kind / RULES_N_SETS;
    AjulRuntime *runtime = ajul_runtime_new (test_record_new (n_seats, kind % RULES_N_SETS));
    const AjulSnapshot *end;

    for (int seat = 0; seat < n_seats; seat++)
      g_object_unref (test_puppet_seat (runtime, seat, TRUE));
    test_settle ();

    end = test_node (runtime)->snapshot;
    g_assert_true (ajul_game_is_finished (ajul_runtime_get_game (runtime)));
    g_assert_cmpuint (ajul_snapshot_get_winners (end), ==, rules_winners (&end->position));

    for (int seat = 0; seat < n_seats; seat++) {
      const RulesBoard *board = &end->position.boards[seat];
      int score = -end->floor_paid[seat];

      for (int cell = 0; cell < RULES_N_CELLS; cell++)
        score += end->points[seat][cell];
      g_assert_cmpint (score, ==, end->round_scores[seat]);
      g_assert_cmpint (score + rules_board_bonus (end->position.rule_set, board), ==, board->score);
    }

    g_assert_finalize_object (runtime);
  }
}

static void
test_move_takes_effect_in_a_tick (void)
{
  g_autoptr (AjulRuntime) runtime = test_runtime_new (2);
  RulesMove move = test_good_move (runtime);
  int n_notified = 0;

  g_signal_connect_swapped (ajul_runtime_get_game (runtime), "notify::snapshot",
                            G_CALLBACK (count_cb), &n_notified);

  g_assert_cmpint (ajul_runtime_get_input_seat (runtime), ==, 0);
  g_assert_false (ajul_runtime_play (runtime, rules_move_take (RULES_CENTRE, 0, 0)));
  g_assert_true (ajul_runtime_play (runtime, move));
  g_assert_false (ajul_runtime_play (runtime, move));
  g_assert_cmpint (n_notified, ==, 0);

  test_settle ();
  g_assert_cmpint (n_notified, ==, 1);
  g_assert_cmpuint (test_node (runtime)->snapshot->event.move, ==, move);
  g_assert_cmpint (ajul_runtime_get_input_seat (runtime), ==, 1);
}

static void
test_illegal_answer (void)
{
  g_autoptr (AjulRuntime) runtime = test_runtime_new (2);
  g_autoptr (TestPuppet) puppet = test_puppet_seat (runtime, 0, FALSE);
  AjulNode *node = test_node (runtime);
  int n_faults = 0;

  g_signal_connect_swapped (runtime, "fault", G_CALLBACK (count_cb), &n_faults);
  test_settle ();
  ajul_runtime_answer_move (runtime, puppet->ticket, rules_move_take (RULES_CENTRE, 0, 0));
  ajul_runtime_answer_move (runtime, puppet->ticket, test_good_move (runtime));
  test_settle ();
  g_assert_cmpint (n_faults, ==, 1);
  g_assert_true (test_node (runtime) == node);
  assert_mail (puppet, "ST");

  puppet->plays = TRUE;
  ajul_runtime_retry (runtime);
  test_settle ();
  g_assert_true (test_node (runtime)->parent == node);
}

static void
answer_with_note (AjulRuntime *runtime, guint ticket, const char *note)
{
  g_autoptr (AjulSearch) search = ajul_search_new (NULL, NULL);

  ajul_search_report_note (search, note);
  ajul_runtime_answer_search (runtime, ticket, test_good_move (runtime), search);
}

/* The same move is made three times, and each answer takes the place of the last. */
static void
test_remarks (void)
{
  static const char *const notes[] = { "first", "second", NULL };
  g_autoptr (AjulRuntime) runtime = test_runtime_new (2);
  g_autoptr (TestPuppet) puppet = test_puppet_seat (runtime, 0, FALSE);
  AjulNode *start = test_node (runtime);

  for (gsize i = 0; i < G_N_ELEMENTS (notes); i++) {
    g_autofree char *remark = NULL;

    ajul_runtime_go_to (runtime, start);
    ajul_runtime_play_on (runtime);
    test_settle ();
    answer_with_note (runtime, puppet->ticket, notes[i]);
    answer_with_note (runtime, puppet->ticket, "too late");
    test_settle ();

    g_assert_true (test_node (runtime) == start->first_child);
    g_assert_null (start->first_child->next_sibling);
    remark = ajul_remark_describe (test_node (runtime));
    g_assert_cmpstr (remark, ==, notes[i]);
  }
}

static void
test_hold (void)
{
  g_autoptr (AjulRuntime) runtime = test_runtime_new (2);
  g_autoptr (TestPuppet) puppet = test_puppet_seat (runtime, 0, TRUE);
  AjulNode *node = test_node (runtime);

  ajul_runtime_hold (runtime);
  test_settle ();
  assert_mail (puppet, "ST");
  g_assert_true (test_node (runtime) == node);

  ajul_runtime_release (runtime);
  test_settle ();
  g_assert_cmpint (ajul_runtime_get_input_seat (runtime), ==, 1);

  ajul_runtime_hold (runtime);
  g_assert_cmpint (ajul_runtime_get_input_seat (runtime), ==, RULES_NO_SEAT);
}

static void
test_pause (void)
{
  g_autoptr (AjulRuntime) runtime = test_runtime_new (2);
  g_autoptr (TestPuppet) puppet = test_puppet_seat (runtime, 0, FALSE);

  test_settle ();
  ajul_runtime_set_paused (runtime, TRUE);
  test_settle ();
  assert_mail (puppet, "STC");

  ajul_runtime_set_paused (runtime, FALSE);
  test_settle ();
  assert_mail (puppet, "T");
}

static void
test_seat_changes_hands (void)
{
  g_autoptr (AjulRuntime) runtime = test_runtime_new (2);
  g_autoptr (TestPuppet) first = test_puppet_seat (runtime, 0, FALSE);
  g_autoptr (TestPuppet) second = NULL;
  AjulNode *node = test_node (runtime);

  test_settle ();
  second = test_puppet_seat (runtime, 0, FALSE);
  test_settle ();
  assert_mail (first, "STCL");
  assert_mail (second, "ST");

  ajul_runtime_answer_move (runtime, first->ticket, test_good_move (runtime));
  test_settle ();
  g_assert_true (test_node (runtime) == node);
}

static void
test_spectator (void)
{
  AjulRuntime *runtime = test_runtime_new (2);
  TestPuppet *watcher = test_puppet_new (FALSE);

  ajul_runtime_add_spectator (runtime, AJUL_ACTOR (watcher));
  test_play (runtime, test_good_move (runtime));
  assert_mail (watcher, "SS");

  g_assert_finalize_object (runtime);
  assert_mail (watcher, "L");
  g_assert_finalize_object (watcher);
}

static void
test_resignation (void)
{
  g_autoptr (AjulRuntime) runtime = test_runtime_new (3);
  AjulGame *game = ajul_runtime_get_game (runtime);

  ajul_runtime_resign (runtime, 0);
  ajul_runtime_resign (runtime, 0);
  test_settle ();
  g_assert_cmpint (test_node (runtime)->snapshot->event.kind, ==, AJUL_EVENT_MOVE);
  g_assert_cmpint (ajul_runtime_get_input_seat (runtime), ==, 1);

  ajul_runtime_resign (runtime, 2);
  test_settle ();
  g_assert_true (ajul_game_is_finished (game));
  g_assert_cmpuint (ajul_snapshot_get_winners (ajul_game_get_snapshot (game)), ==, 1 << 1);
  g_assert_cmpint (ajul_runtime_get_input_seat (runtime), ==, RULES_NO_SEAT);
}

static void
test_disposed_by_a_handler (void)
{
  AjulRuntime *runtime = test_runtime_new (2);
  g_autoptr (TestPuppet) puppet = test_puppet_seat (runtime, 1, TRUE);

  test_settle ();
  g_signal_connect_swapped (ajul_runtime_get_game (runtime), "notify::snapshot",
                            G_CALLBACK (g_object_run_dispose), runtime);
  test_play (runtime, test_good_move (runtime));
  assert_mail (puppet, "SL");
  g_assert_finalize_object (runtime);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game/runtime/whole-games", test_whole_games);
  g_test_add_func ("/game/runtime/move-takes-effect-in-a-tick", test_move_takes_effect_in_a_tick);
  g_test_add_func ("/game/runtime/illegal-answer", test_illegal_answer);
  g_test_add_func ("/game/runtime/remarks", test_remarks);
  g_test_add_func ("/game/runtime/hold", test_hold);
  g_test_add_func ("/game/runtime/pause", test_pause);
  g_test_add_func ("/game/runtime/seat-changes-hands", test_seat_changes_hands);
  g_test_add_func ("/game/runtime/spectator", test_spectator);
  g_test_add_func ("/game/runtime/resignation", test_resignation);
  g_test_add_func ("/game/runtime/disposed-by-a-handler", test_disposed_by_a_handler);

  return g_test_run ();
}

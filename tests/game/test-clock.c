/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game-test.h"

static AjulRuntime *
runtime_with_clock (AjulClockKind kind, guint seconds, guint increment)
{
  AjulRecord *record = test_record_new (2, RULES_WALL_COLOURED);

  record->time_control = (AjulTimeControl){ kind, seconds, increment };

  return ajul_runtime_new (record);
}

static void
test_no_clock (void)
{
  g_autoptr (AjulRuntime) runtime = test_runtime_new (2);

  g_usleep (2000);
  test_play (runtime, test_good_move (runtime));
  g_assert_cmpint (ajul_runtime_get_time_left_ms (runtime, 0), ==, -1);
  g_assert_cmpuint (test_node (runtime)->snapshot->event.spent_ms, ==, 0);
}

static void
test_time_runs_out (void)
{
  g_autoptr (AjulRuntime) runtime = runtime_with_clock (AJUL_CLOCK_PER_MOVE, 1, 0);
  g_autoptr (TestPuppet) puppet = test_puppet_seat (runtime, 0, FALSE);
  const AjulEvent *event;

  while (test_node (runtime)->depth < 2)
    g_main_context_iteration (NULL, TRUE);

  event = &test_node (runtime)->snapshot->event;
  g_assert_true (event->timed_out);
  g_assert_cmpuint (event->move, ==,
                    ajul_stand_in_move (&test_node (runtime)->parent->snapshot->position));
  g_assert_cmpuint (event->spent_ms, ==, 1000);
  g_assert_cmpint (ajul_runtime_get_time_left_ms (runtime, 0), ==, 1000);
  assert_mail (puppet, "SSTCS");
}

static void
test_total_and_increment (void)
{
  g_autoptr (AjulRuntime) runtime = runtime_with_clock (AJUL_CLOCK_TOTAL, 3600, 5);
  guint32 spent_ms;

  test_settle ();
  g_usleep (5000);
  test_play (runtime, test_good_move (runtime));
  spent_ms = test_node (runtime)->snapshot->event.spent_ms;
  g_assert_cmpuint (spent_ms, >=, 5);
  g_assert_cmpint (ajul_runtime_get_time_left_ms (runtime, 0), ==, 3605000 - spent_ms);

  test_undo (runtime);
  test_settle ();
  g_assert_cmpint (ajul_runtime_get_time_left_ms (runtime, 0), ==, 3600000);
}

static void
assert_stands_still (AjulRuntime *runtime)
{
  gint64 left_ms = ajul_runtime_get_time_left_ms (runtime, 0);

  test_settle ();
  g_usleep (5000);
  g_assert_cmpint (ajul_runtime_get_time_left_ms (runtime, 0), ==, left_ms);
}

static void
test_stands_still (void)
{
  g_autoptr (AjulRuntime) runtime = runtime_with_clock (AJUL_CLOCK_TOTAL, 3600, 0);

  test_settle ();
  g_usleep (5000);
  ajul_runtime_hold (runtime);
  assert_stands_still (runtime);

  ajul_runtime_release (runtime);
  ajul_runtime_set_paused (runtime, TRUE);
  assert_stands_still (runtime);

  ajul_runtime_set_paused (runtime, FALSE);
  ajul_runtime_set_seat (runtime, 0, NULL, NULL, NULL);
  assert_stands_still (runtime);
  g_assert_cmpint (ajul_runtime_get_time_left_ms (runtime, 0), <=, 3600000 - 5);
}

static void
test_loss_on_time (gconstpointer data)
{
  int n_seats = GPOINTER_TO_INT (data);
  AjulRecord *record = test_record_new (n_seats, RULES_WALL_COLOURED);
  g_autoptr (AjulRuntime) runtime = NULL;
  const AjulSnapshot *snapshot;

  record->time_control = (AjulTimeControl){ AJUL_CLOCK_TOTAL, 1, 5, TRUE };
  runtime = ajul_runtime_new (record);
  while (test_node (runtime)->depth < 2)
    g_main_context_iteration (NULL, TRUE);
  test_settle ();

  /* With more seats left, the others play on. */
  snapshot = test_node (runtime)->snapshot;
  g_assert_cmpuint (snapshot->out_of_time, ==, 1);
  g_assert_cmpint (ajul_snapshot_get_rank (snapshot, 0), ==, n_seats);
  g_assert_cmpint (ajul_runtime_get_time_left_ms (runtime, 0), ==, 0);
  g_assert_cmpint (ajul_runtime_get_input_seat (runtime), ==, n_seats == 2 ? RULES_NO_SEAT : 1);

  /* Going back gives the turn its time again. */
  ajul_runtime_set_paused (runtime, TRUE);
  ajul_runtime_go_to (runtime, record->root->first_child);
  test_settle ();
  g_assert_cmpint (ajul_runtime_get_time_left_ms (runtime, 0), ==, 1000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game/clock/no-clock", test_no_clock);
  g_test_add_func ("/game/clock/time-runs-out", test_time_runs_out);
  g_test_add_func ("/game/clock/total-and-increment", test_total_and_increment);
  g_test_add_func ("/game/clock/stands-still", test_stands_still);
  g_test_add_data_func ("/game/clock/loss-on-time/2", GINT_TO_POINTER (2), test_loss_on_time);
  g_test_add_data_func ("/game/clock/loss-on-time/3", GINT_TO_POINTER (3), test_loss_on_time);

  return g_test_run ();
}

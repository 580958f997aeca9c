/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game-test.h"
#include "game/ajul-human-seat.h"

typedef struct {
  AjulRuntime *host_runtime;
  TestPuppet *host;
  AjulRuntime *runtime;
} Pair;

static void
pair_clear (Pair *pair)
{
  g_assert_finalize_object (pair->runtime);
  g_assert_finalize_object (pair->host);
  g_assert_finalize_object (pair->host_runtime);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Pair, pair_clear)

/* A guest in seat 0, who has been sent the first deal. */
static Pair
pair_new (void)
{
  g_autoptr (AjulActor) person = ajul_human_seat_new ();
  AjulRecord *record = test_record_new (2, RULES_WALL_COLOURED);
  Pair pair = { test_runtime_new (2), test_puppet_new (FALSE) };

  record->has_seed = FALSE;
  record->time_control = (AjulTimeControl){ AJUL_CLOCK_PER_MOVE, 3600 };
  pair.runtime = ajul_runtime_new_guest (record, AJUL_ACTOR (pair.host));
  ajul_runtime_set_seat (pair.runtime, 0, person, NULL, NULL);
  test_settle ();
  g_assert_cmpuint (test_node (pair.runtime)->depth, ==, 0);

  ajul_runtime_mirror (pair.runtime, test_node (pair.host_runtime)->snapshot);
  test_settle ();
  assert_mail (pair.host, "SS");

  return pair;
}

static void
test_move_is_a_request (void)
{
  g_auto (Pair) pair = pair_new ();
  RulesMove move = test_good_move (pair.runtime);

  test_play (pair.runtime, move);
  assert_mail (pair.host, "R");
  g_assert_cmpuint (pair.host->request.move, ==, move);
  g_assert_cmpuint (test_node (pair.runtime)->depth, ==, 1);
  g_assert_cmpint (ajul_runtime_get_input_seat (pair.runtime), ==, RULES_NO_SEAT);

  ajul_runtime_resign (pair.runtime, 0);
  test_settle ();
  g_assert_cmpint (pair.host->request.kind, ==, AJUL_EVENT_RESIGN);
  g_assert_cmpuint (test_node (pair.runtime)->depth, ==, 1);
}

static void
test_mirror_back (void)
{
  g_auto (Pair) pair = pair_new ();

  test_play (pair.host_runtime, test_good_move (pair.host_runtime));
  ajul_runtime_mirror (pair.runtime, test_node (pair.host_runtime)->snapshot);
  ajul_runtime_mirror_back (pair.runtime, 1);
  test_settle ();

  g_assert_cmpuint (test_node (pair.runtime)->depth, ==, 1);
  g_assert_null (test_node (pair.runtime)->first_child);
  g_assert_cmpint (ajul_runtime_get_input_seat (pair.runtime), ==, 0);
}

static void
test_clock_only_shows (void)
{
  g_auto (Pair) pair = pair_new ();

  ajul_runtime_set_time_left_ms (pair.runtime, 0, 0);
  ajul_runtime_set_time_left_ms (pair.runtime, 1, 1234);
  test_settle ();

  g_assert_cmpint (ajul_runtime_get_time_left_ms (pair.runtime, 0), ==, 0);
  g_assert_cmpint (ajul_runtime_get_time_left_ms (pair.runtime, 1), ==, 1234);
  assert_mail (pair.host, "");
}

static void
test_seed_comes_from_the_host (void)
{
  g_auto (Pair) pair = pair_new ();
  const AjulRecord *record = ajul_game_get_record (ajul_runtime_get_game (pair.runtime));

  g_assert_false (record->has_seed);
  ajul_runtime_mirror_headers (pair.runtime,
                               ajul_game_get_record (ajul_runtime_get_game (pair.host_runtime)));
  test_settle ();
  g_assert_true (record->has_seed);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game/guest/move-is-a-request", test_move_is_a_request);
  g_test_add_func ("/game/guest/mirror-back", test_mirror_back);
  g_test_add_func ("/game/guest/clock-only-shows", test_clock_only_shows);
  g_test_add_func ("/game/guest/seed-comes-from-the-host", test_seed_comes_from_the_host);

  return g_test_run ();
}

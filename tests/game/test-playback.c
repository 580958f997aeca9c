/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game-test.h"
#include "game/ajul-playback.h"

enum { FOR_EVER_MS = 3600000 };

typedef struct {
  AjulRuntime *runtime;
  AjulPlayback *playback;
  guint timeout_ms;
  AjulActionKind last_kind;
  int n_hurries;
} View;

static void
pack_cb (AjulPlayback *playback, const AjulPack *pack, View *view)
{
  view->last_kind = pack->actions->kind;
  if (ajul_action_moves_tiles (pack->actions))
    ajul_playback_wait (playback, view->timeout_ms);
}

static void
hurry_cb (AjulPlayback *playback, View *view)
{
  view->n_hurries++;
  ajul_playback_done (playback);
}

/* Opens a view, in which the first move is being shown. */
static void
view_open (View *view, guint timeout_ms)
{
  *view = (View){ test_runtime_new (2), .timeout_ms = timeout_ms };
  view->playback = ajul_playback_new (view->runtime);
  g_signal_connect (view->playback, "pack", G_CALLBACK (pack_cb), view);
  g_signal_connect (view->playback, "hurry", G_CALLBACK (hurry_cb), view);
  test_play (view->runtime, test_good_move (view->runtime));
}

static void
view_close (View *view)
{
  g_assert_finalize_object (view->playback);
  g_assert_false (ajul_runtime_get_held (view->runtime));
  g_assert_finalize_object (view->runtime);
}

static void
test_turn_comes_when_the_list_ends (void)
{
  View view;

  view_open (&view, FOR_EVER_MS);
  g_assert_cmpint (view.last_kind, ==, AJUL_ACTION_TAKE);
  g_assert_cmpint (ajul_runtime_get_input_seat (view.runtime), ==, RULES_NO_SEAT);

  ajul_playback_done (view.playback);
  test_settle ();
  g_assert_cmpint (view.last_kind, ==, AJUL_ACTION_TURN_END);
  g_assert_cmpint (ajul_runtime_get_input_seat (view.runtime), ==, 1);
  g_assert_cmpint (view.n_hurries, ==, 0);
  view_close (&view);
}

static void
test_no_frame_is_needed (void)
{
  View view;

  view_open (&view, 1);
  while (ajul_runtime_get_input_seat (view.runtime) != 1)
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpint (view.n_hurries, ==, 1);
  view_close (&view);
}

static void
test_skip (void)
{
  View view;

  view_open (&view, FOR_EVER_MS);
  while (ajul_snapshot_get_winners (ajul_game_get_snapshot (ajul_runtime_get_game (view.runtime)))
         == 0) {
    g_assert_true (ajul_playback_is_playing (view.playback));
    ajul_playback_skip (view.playback);
    g_assert_cmpint (view.last_kind, ==, AJUL_ACTION_TURN_END);

    test_settle ();
    if (ajul_runtime_get_input_seat (view.runtime) != RULES_NO_SEAT)
      test_play (view.runtime, test_good_move (view.runtime));
  }

  view_close (&view);
}

static void
test_jump_drops_the_queue (void)
{
  View view;

  view_open (&view, FOR_EVER_MS);
  test_undo (view.runtime);
  test_settle ();

  g_assert_cmpint (view.n_hurries, ==, 1);
  g_assert_cmpint (view.last_kind, ==, AJUL_ACTION_JUMP);
  view_close (&view);
}

/* No view takes any time here, as with animations off. */
static void
test_pace_holds_each_computer_move (void)
{
  g_autoptr (AjulRuntime) runtime = test_runtime_new (3);
  g_autoptr (AjulPlayback) playback = ajul_playback_new (runtime);
  g_autoptr (TestPuppet) puppet = test_puppet_new (TRUE);
  guint depth = test_node (runtime)->depth;

  for (int seat = 1; seat < 3; seat++)
    ajul_runtime_set_seat (runtime, seat, AJUL_ACTOR (puppet), NULL, "greedy");
  g_object_set (playback, "pace", FOR_EVER_MS, NULL);
  test_play (runtime, test_good_move (runtime));

  for (guint n_moves = 1; n_moves < 3; n_moves++) {
    g_assert_cmpuint (test_node (runtime)->depth, ==, depth + n_moves);
    g_assert_true (ajul_playback_is_playing (playback));
    ajul_playback_skip (playback);
    test_settle ();
  }

  g_assert_cmpint (ajul_runtime_get_input_seat (runtime), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game/playback/turn-comes-when-the-list-ends",
                   test_turn_comes_when_the_list_ends);
  g_test_add_func ("/game/playback/no-frame-is-needed", test_no_frame_is_needed);
  g_test_add_func ("/game/playback/skip", test_skip);
  g_test_add_func ("/game/playback/jump-drops-the-queue", test_jump_drops_the_queue);
  g_test_add_func ("/game/playback/pace-holds-each-computer-move",
                   test_pace_holds_each_computer_move);

  return g_test_run ();
}

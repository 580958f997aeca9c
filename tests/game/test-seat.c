/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The seats and the headline, as a playback shows them. */

#include "game-test.h"
#include "game/ajul-human-seat.h"
#include "game/ajul-playback.h"

enum { FOR_EVER_MS = 3600000 };

typedef struct {
  AjulRuntime *runtime;
  AjulPlayback *playback;
  AjulCursor *cursor;
  AjulSeat *seats[2];
  AjulAction action; /* the first of the latest pack */
  int scores[2];     /* as the packs have told them */
} View;

static int
get (gpointer object, const char *property)
{
  int value;

  g_object_get (object, property, &value, NULL);

  return value;
}

static void
assert_headline (View *view, const char *expected)
{
  g_autofree char *headline = NULL;

  g_object_get (view->playback, "headline", &headline, NULL);
  g_assert_cmpstr (headline, ==, expected);
}

/* Fails if a property notifies twice with one value. */
static void
notify_cb (GObject *object, GParamSpec *pspec)
{
  g_auto (GValue) value = G_VALUE_INIT;
  char *text;

  g_object_get_property (object, pspec->name, &value);
  text = g_strdup_value_contents (&value);
  g_assert_cmpstr (text, !=, g_object_get_data (object, pspec->name));
  g_object_set_data_full (object, pspec->name, text, g_free);
}

static void
count_cb (int *count)
{
  (*count)++;
}

static void
view_open (View *view, AjulRuntime *runtime)
{
  *view = (View){ runtime, ajul_playback_new (runtime) };
  view->cursor = ajul_playback_get_cursor (view->playback);
  g_signal_connect (view->playback, "notify", G_CALLBACK (notify_cb), NULL);

  for (int seat = 0; seat < 2; seat++) {
    view->seats[seat] = ajul_playback_get_seat (view->playback, seat);
    g_signal_connect (view->seats[seat], "notify", G_CALLBACK (notify_cb), NULL);
  }

  test_settle ();
}

static void
view_close (View *view)
{
  g_object_ref (view->seats[0]);
  g_assert_finalize_object (view->playback);
  g_assert_finalize_object (view->seats[0]);
  g_assert_finalize_object (view->runtime);
}

static AjulRecord *
record_with_clock (guint seconds)
{
  AjulRecord *record = test_record_new (2, RULES_WALL_COLOURED);

  record->time_control = (AjulTimeControl){ AJUL_CLOCK_TOTAL, seconds };

  return record;
}

static void
test_states (void)
{
  g_autoptr (TestPuppet) puppet = NULL;
  View view;

  view_open (&view, test_runtime_new (2));
  g_assert_cmpint (get (view.seats[0], "state"), ==, AJUL_SHOWN_TO_MOVE);
  g_assert_cmpint (get (view.seats[1], "state"), ==, AJUL_SHOWN_WAITING);
  g_assert_cmpint (get (view.seats[0], "time-left"), ==, -1);
  assert_headline (&view, "Seat 1 is to move.");

  puppet = test_puppet_seat (view.runtime, 0, FALSE);
  g_assert_cmpint (get (view.seats[0], "state"), ==, AJUL_SHOWN_THINKING);
  ajul_runtime_set_paused (view.runtime, TRUE);
  g_assert_cmpint (get (view.seats[0], "state"), ==, AJUL_SHOWN_TO_MOVE);

  g_object_set (view.seats[0], "stuck", TRUE, NULL);
  g_object_set (view.seats[0], "stuck", TRUE, NULL);
  g_assert_cmpint (get (view.seats[0], "state"), ==, AJUL_SHOWN_STUCK);
  g_object_set (view.seats[0], "away", TRUE, NULL);
  g_assert_cmpint (get (view.seats[0], "state"), ==, AJUL_SHOWN_AWAY);

  ajul_runtime_resign (view.runtime, 0);
  test_settle ();
  g_assert_cmpint (get (view.seats[0], "state"), ==, AJUL_SHOWN_RESIGNED);
  g_assert_cmpint (get (view.seats[1], "state"), ==, AJUL_SHOWN_WINNER);
  assert_headline (&view, "Seat 2 wins by resignation.");
  view_close (&view);
}

static void
test_name (void)
{
  g_autoptr (AjulActor) person = ajul_human_seat_new ();
  g_autofree char *name = NULL;
  int n_changes = 0;
  View view;

  view_open (&view, test_runtime_new (2));
  for (int seat = 0; seat < 2; seat++)
    g_signal_connect_swapped (view.seats[seat], "notify", G_CALLBACK (count_cb), &n_changes);

  ajul_runtime_set_seat (view.runtime, 0, person, "Ada", NULL);
  g_object_get (view.seats[0], "name", &name, NULL);
  g_assert_cmpstr (name, ==, "Ada");
  g_assert_cmpint (n_changes, ==, 1);
  assert_headline (&view, "Ada is to move.");
  view_close (&view);
}

static void
pack_cb (View *view, const AjulPack *pack)
{
  view->action = *pack->actions;
  for (guint i = 0; i < pack->n_actions; i++) {
    if (pack->actions[i].kind == AJUL_ACTION_SCORE)
      view->scores[pack->actions[i].seat] += pack->actions[i].points;
  }

  ajul_playback_wait (view->playback, FOR_EVER_MS);
}

static void
test_nobody_moves_while_scoring (void)
{
  View view;
  g_autoptr (TestPuppet) first = NULL;
  g_autoptr (TestPuppet) second = NULL;
  int n_deals = 0;

  view_open (&view, test_runtime_new (2));
  g_signal_connect_swapped (view.playback, "pack", G_CALLBACK (pack_cb), &view);
  first = test_puppet_seat (view.runtime, 0, TRUE);
  second = test_puppet_seat (view.runtime, 1, TRUE);

  for (test_settle (); view.action.kind != AJUL_ACTION_GAME_END; test_settle ()) {
    AjulActionKind kind = view.action.kind;
    int mover =
      kind == AJUL_ACTION_TAKE || kind == AJUL_ACTION_TURN_END ? view.action.seat : RULES_NO_SEAT;
    g_autofree char *headline =
      mover != RULES_NO_SEAT ? g_strdup_printf ("Seat %d is to move.", mover + 1)
                             : g_strdup_printf ("Round %d is being scored.",
                                                view.action.round - (kind == AJUL_ACTION_DEAL));

    for (int seat = 0; seat < 2; seat++) {
      g_assert_cmpint (get (view.seats[seat], "score"), ==, view.scores[seat]);
      g_assert_cmpint (get (view.seats[seat], "state"), ==,
                       seat == mover ? AJUL_SHOWN_THINKING : AJUL_SHOWN_WAITING);
    }

    assert_headline (&view, headline);
    n_deals += kind == AJUL_ACTION_DEAL;
    ajul_playback_done (view.playback);
  }

  g_assert_cmpint (n_deals, >=, 4);
  view_close (&view);
}

static void
test_looking_back (void)
{
  g_autoptr (TestPuppet) puppet = NULL;
  AjulNode *past;
  View view;

  view_open (&view, ajul_runtime_new (record_with_clock (3600)));
  puppet = test_puppet_seat (view.runtime, 0, FALSE);
  ajul_runtime_address_person (view.runtime);
  past = test_node (view.runtime);
  test_settle ();
  ajul_runtime_answer_move (view.runtime, puppet->ticket, test_good_move (view.runtime));
  test_settle ();
  assert_headline (&view, "It is your turn.");

  ajul_cursor_look_at (view.cursor, past);
  g_assert_true (get (view.playback, "read-only"));
  g_assert_cmpint (get (view.seats[0], "state"), ==, AJUL_SHOWN_TO_MOVE);
  assert_headline (&view, "You are looking back, and it is your turn.");

  for (int left = get (view.seats[1], "time-left"); get (view.seats[1], "time-left") == left;)
    g_main_context_iteration (NULL, TRUE);

  test_play (view.runtime, test_good_move (view.runtime));
  assert_headline (&view, "You are looking back. Play goes on.");
  ajul_runtime_set_paused (view.runtime, TRUE);
  assert_headline (&view, "Seat 1 is to move.");
  ajul_runtime_set_paused (view.runtime, FALSE);

  g_object_set (view.cursor, "can-branch", TRUE, NULL);
  g_assert_false (get (view.playback, "read-only"));
  assert_headline (&view, "Seat 1 moves when you play on.");

  g_object_set (view.cursor, "can-branch", FALSE, NULL);
  ajul_runtime_resign (view.runtime, 1);
  test_settle ();
  assert_headline (&view, "Seat 1 is to move.");

  view_close (&view);
}

static void
test_time_is_rounded_up (void)
{
  static const int cases[][3] = { { 90000, 90, FALSE }, { 60000, 60, FALSE }, { 59000, 59, FALSE },
                                  { 15001, 16, FALSE }, { 15000, 15, TRUE },  { 1, 1, TRUE },
                                  { 0, 0, TRUE } };
  g_autoptr (TestPuppet) host = test_puppet_new (FALSE);
  View view;

  view_open (&view, ajul_runtime_new_guest (record_with_clock (60), AJUL_ACTOR (host)));
  ajul_runtime_set_paused (view.runtime, TRUE);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    ajul_runtime_set_time_left_ms (view.runtime, 0, cases[i][0]);
    test_settle ();
    g_assert_cmpint (get (view.seats[0], "time-left"), ==, cases[i][1]);
    g_assert_cmpint (get (view.seats[0], "hurried"), ==, cases[i][2]);
  }

  view_close (&view);
}

static void
test_timer_wakes_only_for_a_change (void)
{
  int n_changes = 0;
  View view;

  view_open (&view, ajul_runtime_new (record_with_clock (20)));
  g_signal_connect_swapped (view.seats[0], "notify", G_CALLBACK (count_cb), &n_changes);

  for (int i = 0; i < 4; i++) {
    n_changes = 0;
    while (!g_main_context_iteration (NULL, TRUE))
      continue;
    g_assert_cmpint (n_changes, >, 0);
  }

  ajul_runtime_set_paused (view.runtime, TRUE);
  test_settle ();
  g_assert_null (g_main_context_find_source_by_user_data (NULL, view.seats[0]));

  ajul_runtime_set_paused (view.runtime, FALSE);
  test_settle ();
  g_assert_nonnull (g_main_context_find_source_by_user_data (NULL, view.seats[0]));
  g_assert_null (g_main_context_find_source_by_user_data (NULL, view.seats[1]));
  view_close (&view);
}

static void
test_no_time_is_not_your_turn (void)
{
  g_autoptr (TestPuppet) host = test_puppet_new (FALSE);
  g_autoptr (AjulActor) person = ajul_human_seat_new ();
  AjulRecord *record = record_with_clock (60);
  g_autoptr (AjulRuntime) dealt = test_runtime_new (2);
  View view;

  record->current = ajul_node_append (record->root, test_node (dealt)->snapshot);
  view_open (&view, ajul_runtime_new_guest (record, AJUL_ACTOR (host)));
  ajul_runtime_set_time_left_ms (view.runtime, 0, 0);
  test_settle ();
  ajul_runtime_set_seat (view.runtime, 0, person, NULL, NULL);
  assert_headline (&view, "A move is made for Seat 1.");
  ajul_runtime_address_person (view.runtime);
  assert_headline (&view, "A move is made for you.");
  view_close (&view);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game/seat/states", test_states);
  g_test_add_func ("/game/seat/name", test_name);
  g_test_add_func ("/game/seat/nobody-moves-while-scoring", test_nobody_moves_while_scoring);
  g_test_add_func ("/game/seat/looking-back", test_looking_back);
  g_test_add_func ("/game/seat/time-is-rounded-up", test_time_is_rounded_up);
  g_test_add_func ("/game/seat/timer-wakes-only-for-a-change", test_timer_wakes_only_for_a_change);
  g_test_add_func ("/game/seat/no-time-is-not-your-turn", test_no_time_is_not_your_turn);

  return g_test_run ();
}

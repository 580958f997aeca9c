/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Looking back, undo, clocks, deals and marks. */

#include "rules/notation.h"
#include "session-test.h"
#include "session/ajul-lesson-session.h"
#include "session/ajul-local-session.h"

enum { THOUGHT_MS = 30 };

static AjulSession *
show_case (View *view, const char *name)
{
  g_autofree char *text = read_case (name);

  return view_show_text (view, text);
}

static gint64
get_time_left (AjulSession *session)
{
  return ajul_runtime_get_time_left_ms (ajul_session_get_runtime (session), 0);
}

static void
test_time_stays_spent (View *view)
{
  AjulSession *session = show_case (view, "clock-refund.ajul");
  AjulCursor *cursor = ajul_session_get_cursor (session);
  AjulNode *present = get_present (session);
  gint64 left_ms = get_time_left (session) - THOUGHT_MS;

  g_usleep (THOUGHT_MS * G_TIME_SPAN_MILLISECOND);
  ajul_cursor_seek (cursor, present->parent);
  settle ();
  g_assert_true (get_present (session) == present);
  g_assert_true (ajul_session_has (session, AJUL_CAN_PAUSE));

  /* It runs on meanwhile. */
  g_usleep (THOUGHT_MS * G_TIME_SPAN_MILLISECOND);
  left_ms -= THOUGHT_MS;
  ajul_cursor_seek (cursor, present);
  settle ();
  g_assert_cmpint (get_time_left (session), <=, left_ms);

  view_close (view);
  view_open (view);
  session = view_open_stored (view);
  g_assert_true (ajul_session_has (session, AJUL_PAUSED));
  g_assert_cmpint (get_time_left (session), <=, left_ms);
}

static void
test_timed_out_move_again (View *view)
{
  AjulSession *session = show_case (view, "timed-out-move.ajul");

  g_assert_true (get_present (session)->snapshot->event.timed_out);
  ajul_cursor_undo (ajul_session_get_cursor (session));
  play (session, "4D3");
  g_assert_cmpuint (get_present (session)->depth, ==, 2);
  g_assert_false (get_present (session)->snapshot->event.timed_out);
  g_assert_cmpint (get_time_left (session), >, 0);
}

static void
test_undo_counts_from_the_cursor (View *view)
{
  AjulSession *session = view_show_text (view, TWO_PEOPLE "Moves: 4D3 5C5 1A1 2E2\n");
  AjulCursor *cursor = ajul_session_get_cursor (session);
  AjulNode *end = get_present (session);

  ajul_cursor_look_at (cursor, end->parent);
  ajul_cursor_undo (cursor);
  ajul_cursor_undo (cursor);
  settle ();
  g_assert_cmpuint (get_present (session)->depth, ==, end->depth - 3);
  g_assert_true (ajul_session_get_node (session) == get_present (session));
  g_assert_cmpint (ajul_cursor_get_input_seat (cursor), ==, 1);

  for (int i = 0; i < 3; i++)
    ajul_cursor_redo (cursor);
  settle ();
  g_assert_true (get_present (session) == end);
  g_assert_false (ajul_cursor_get_browsing (cursor));

  /* A move at an earlier node takes the game there. */
  ajul_cursor_look_at (cursor, end->parent);
  play (session, "3B1");
  g_assert_true (get_present (session)->parent == end->parent && get_present (session) != end);
  g_assert_false (ajul_cursor_get_looking_back (cursor));
}

static void
test_looking_back_in_a_rated_game (View *view)
{
  AjulSession *session = view_show (
    view, ajul_open_loaded (view->stack,
                            read_record (HEADER "Rated: yes\n" DEAL "Moves: 4D3 5C5\n"), NULL));
  AjulCursor *cursor = ajul_session_get_cursor (session);
  AjulNode *present = get_present (session);
  g_autofree char *text = NULL;

  g_assert_false (ajul_session_has (session, AJUL_CAN_BRANCH | AJUL_CAN_HELP | AJUL_CAN_PLAY_ON));
  ajul_cursor_seek (cursor, present->parent->parent);
  ajul_cursor_undo (cursor);
  settle ();
  g_assert_true (ajul_session_get_node (session) == present->parent->parent);
  g_assert_true (get_present (session) == present);
  g_assert_false (ajul_cursor_play (cursor, rules_move_read ("1A1", 3)));

  text = export_text (session);
  g_assert_null (strstr (text, "Seed"));
  g_assert_null (strstr (text, "Current"));

  g_assert_true (ajul_session_has (session, AJUL_CAN_PLAY_ON));
  ajul_cursor_play_on (cursor);
  g_assert_true (ajul_session_get_node (session) == present);
  play (session, "1A1");
}

static void
test_same_deals_without_a_seed (View *view)
{
  g_autoptr (AjulRecord) old = ajul_session_export (show_case (view, "no-seed.ajul"));
  AjulSession *session = view_show (view, ajul_local_session_repeat (old, TRUE, NULL));
  g_autoptr (GPtrArray) games = NULL;
  char move[RULES_MOVE_TEXT_SIZE];

  for (const AjulNode *node = old->root->first_child; node != NULL; node = node->first_child) {
    if (node->snapshot->event.kind == AJUL_EVENT_MOVE)
      play (session, rules_move_write (node->snapshot->event.move, move));
  }

  g_assert_true (rules_position_equal (&get_present (session)->snapshot->position,
                                       &old->current->snapshot->position));
  games = list_files ("games", ".ajul");
  g_assert_cmpuint (games->len, ==, 2);
  for (guint i = 0; i < games->len; i++) {
    g_autofree char *text = read_file (games->pdata[i]);

    g_assert_null (strstr (text, "Seed"));
  }
}

static void
test_marks_have_owners (View *view)
{
  AjulSession *session = view_show_text (view, TWO_PEOPLE);
  AjulMarks *marks = ajul_cursor_get_marks (ajul_session_get_cursor (session));
  RulesMove hint = rules_move_read ("4D3", 3);
  RulesMove best = rules_move_read ("1A1", 3);
  AjulSession *lesson;

  ajul_marks_set_move (marks, &hint, hint);
  ajul_marks_set_move (marks, &best, best);
  g_assert_cmpint (ajul_marks_get_move (marks), ==, best);
  ajul_marks_set_move (marks, &best, RULES_NO_MOVE);
  g_assert_cmpint (ajul_marks_get_move (marks), ==, hint);

  lesson = view_show (view, ajul_lesson_session_new (1));
  g_assert_cmpint (ajul_marks_get_move (ajul_cursor_get_marks (ajul_session_get_cursor (lesson))),
                   ==, ajul_tutorial_get_lesson (1).move);
  view_show (view, NULL);
  g_assert_cmpint (ajul_marks_get_move (marks), ==, hint);

  play (session, "4D3");
  g_assert_cmpint (ajul_marks_get_move (marks), ==, RULES_NO_MOVE);
}

static void
scoring_cb (AjulPlayback *playback, const AjulPack *pack, int *n_packs)
{
  if (pack->actions->kind != AJUL_ACTION_WALL)
    return;

  (*n_packs)++;
  for (int seat = 0; seat < 2; seat++) {
    int state;

    g_object_get (ajul_playback_get_seat (playback, seat), "state", &state, NULL);
    g_assert_cmpint (state, ==, AJUL_SHOWN_WAITING);
  }
}

static void
test_nobody_moves_while_a_round_is_scored (View *view)
{
  AjulSession *session = view_show_text (view, TWO_PEOPLE);
  int n_packs = 0;

  g_signal_connect (ajul_session_get_playback (session), "pack", G_CALLBACK (scoring_cb), &n_packs);
  while (get_present (session)->snapshot->position.round == 1)
    play (session, NULL);
  g_assert_cmpint (n_packs, >, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/session/history/time-stays-spent", test_time_stays_spent);
  test_add ("/session/history/timed-out-move-again", test_timed_out_move_again);
  test_add ("/session/history/undo-counts-from-the-cursor", test_undo_counts_from_the_cursor);
  test_add ("/session/history/looking-back-in-a-rated-game", test_looking_back_in_a_rated_game);
  test_add ("/session/history/same-deals-without-a-seed", test_same_deals_without_a_seed);
  test_add ("/session/history/marks-have-owners", test_marks_have_owners);
  test_add ("/session/history/nobody-moves-while-a-round-is-scored",
            test_nobody_moves_while_a_round_is_scored);

  return test_run ();
}

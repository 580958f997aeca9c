/* SPDX-License-Identifier: GPL-3.0-or-later */

/* No game is lost: when another takes its place, its file, or a terminal takes it up. */

#include "game/ajul-human-seat.h"
#include "game/ajul-notes.h"
#include "session-test.h"
#include "session/ajul-followed-session.h"
#include "session/ajul-lesson-session.h"
#include "session/ajul-local-session.h"
#include "session/ajul-rated-session.h"
#include "store/record/ajul-record-file.h"

#define OLD_GAME "Dear game\n\n" TWO_PEOPLE "Moves: 4D3 5C5\n"
#define COMPUTERS_GAME HEADER "Seat 1: greedy\nSeat 2: greedy\n" DEAL "Moves: 4D3\n"

static void
told_cb (View *view, const char *text)
{
  g_string_append_printf (view->said, "%s\n", text);
}

/* As `play --save game.ajul` does. */
static gboolean
save_over (View *view, const char *old, const char *coming)
{
  g_autoptr (GFile) file = g_file_new_for_path (data_path ("mine/game.ajul"));
  g_autoptr (AjulSession) session = ajul_local_session_new (read_record (coming), NULL);
  AjulKeeper *keeper = ajul_session_get_keeper (session);

  write_file (g_file_peek_path (file), old);
  g_string_truncate (view->said, 0);
  g_signal_connect_swapped (keeper, "told", G_CALLBACK (told_cb), view);
  if (!ajul_keeper_set_file (keeper, file))
    return FALSE;

  view_show (view, g_steal_pointer (&session));

  return ajul_keeper_put_away (keeper, FALSE);
}

static void
assert_kept (View *view, const char *folder, const char *text)
{
  g_autoptr (GPtrArray) paths = list_files (folder, ".ajul");
  guint n_copies = 0;

  for (guint i = 0; i < paths->len; i++) {
    g_autofree char *found = read_file (paths->pdata[i]);

    if (g_str_equal (found, text)) {
      n_copies++;
      g_assert_nonnull (strstr (view->said->str, paths->pdata[i]));
    }
  }

  g_assert_cmpuint (n_copies, ==, 1);
}

static void
test_another_game_in_the_file (View *view)
{
  g_autofree char *now = NULL;

  for (int run = 0; run < 2; run++) {
    g_assert_true (save_over (view, OLD_GAME, TWO_PEOPLE "Moves: 1A1\n"));
    assert_kept (view, "games", OLD_GAME);
  }

  now = read_file (data_path ("mine/game.ajul"));
  g_assert_nonnull (strstr (now, "Moves: 1A1\n"));

  /* One that is damaged may be mended. */
  g_assert_true (save_over (view, OLD_GAME "Moves: 9Z9\n", TWO_PEOPLE));
  assert_kept (view, "mine", OLD_GAME "Moves: 9Z9\n");

  g_assert_true (save_over (view, COMPUTERS_GAME, TWO_PEOPLE));
  assert_kept (view, "mine", COMPUTERS_GAME);
}

static void
test_the_same_game_in_the_file (View *view)
{
  g_assert_true (save_over (view, OLD_GAME, OLD_GAME "Moves: 1A1\n"));
  g_assert_true (save_over (view, TWO_PEOPLE, "Ajul: 1\nPlayers: 3\n"));
  g_assert_true (save_over (view, "", TWO_PEOPLE));
  g_assert_cmpuint (count_files ("games", ""), ==, 0);
}

static void
test_kept_beside_without_a_library (View *view)
{
  write_file (data_path ("games"), "in the way");
  g_assert_true (save_over (view, OLD_GAME, TWO_PEOPLE));
  assert_kept (view, "mine", OLD_GAME);
}

static void
test_unsaved_moves_are_asked_about (View *view)
{
  AjulSession *game;

  write_file (data_path ("games"), "in the way");
  view_show_text (view, TWO_PEOPLE);
  game = view_show_text (view, TWO_PEOPLE);
  g_assert_nonnull (ajul_keeper_get_error (ajul_session_get_keeper (game)));
  play (game, "4D3");
  g_assert_true (ajul_session_stack_find_unsaved (view->stack) == game);

  /* A lesson loses nothing, but a game on top of it would. */
  view_show (view, ajul_lesson_session_new (0));
  g_assert_cmpint (view->n_questions, ==, 0);
  view_show_text (view, "Ajul: 1\nPlayers: 3\n");
  g_assert_cmpint (view->n_questions, ==, 1);
  ajul_session_stack_answer (view->stack, FALSE);
  view_show (view, NULL);
  g_assert_true (view_top (view) == game);
  play (game, "5C5");

  g_assert_true (view_show_text (view, "Ajul: 1\nPlayers: 3\n") == game);
  g_assert_cmpint (view->n_questions, ==, 2);
  ajul_session_stack_answer (view->stack, TRUE);
  g_assert_cmpint (ajul_record_get_n_seats (ajul_session_get_record (view_top (view))), ==, 3);
}

static void
test_a_covered_game_waits (View *view)
{
  AjulSession *game = view_show_text (view, TWO_PEOPLE);

  for (int paused = FALSE; paused <= TRUE; paused++) {
    ajul_session_set_paused (game, paused);
    view_show (view, ajul_lesson_session_new (0));
    view_show (view, ajul_lesson_session_new (1));
    g_assert_true (ajul_runtime_get_paused (ajul_session_get_runtime (game)));
    g_assert_null (ajul_session_stack_get_below (view->stack));

    view_show (view, NULL);
    g_assert_true (view_top (view) == game);
    g_assert_cmpint (ajul_session_has (game, AJUL_PAUSED), ==, paused);
  }
}

/* The test moves for the opponent too. */
static AjulSession *
show_rated (View *view, AjulSession *session)
{
  g_autoptr (AjulActor) hand = ajul_human_seat_new ();

  ajul_runtime_set_seat (ajul_session_get_runtime (session), 1, hand, NULL,
                         ajul_session_get_record (session)->players[1]);

  return view_show (view, session);
}

static void
test_a_rated_game_in_the_terminal (View *view)
{
  AjulRating *rating = ajul_session_stack_get_rating (view->stack);
  AjulRecord *record =
    ajul_rating_create_game (ajul_level_nearest (AJUL_FIRST_RATING), 2, RULES_DEFAULT_SET, "Ada");
  AjulSession *session = show_rated (view, ajul_rated_session_new (record, rating, TRUE, NULL));
  g_autoptr (GPtrArray) games = NULL;
  g_autoptr (GFile) file = NULL;
  const AjulRatedGame *history;
  guint n_games;

  play (session, NULL);
  play (session, NULL);
  view_close (view);

  view_open (view);
  games = list_files ("games", ".ajul");
  file = g_file_new_for_path (games->pdata[0]);
  session =
    show_rated (view, ajul_open_loaded (view->stack, ajul_record_load (file, NULL, NULL, NULL),
                                        ajul_storage_claim (file)));
  g_assert_false (ajul_session_has (session, AJUL_CAN_BRANCH | AJUL_CAN_HELP | AJUL_CAN_HAND_OVER));
  ajul_session_resign (session, 1);
  settle ();

  history = ajul_rating_get_history (ajul_session_stack_get_rating (view->stack), &n_games);
  g_assert_cmpuint (n_games, ==, 1);
  g_assert_cmpint (history->outcome, ==, AJUL_OUTCOME_WON);
  g_assert_nonnull (strstr (view->said->str, "Your rating goes from 1000"));
  g_assert_true (ajul_session_has (session, AJUL_CAN_BRANCH));
}

static void
test_a_foreign_record_starts_no_rated_game (View *view)
{
  AjulRecord *record = read_record (HEADER "Rated: yes\nSeat 2: master:level=1\n" DEAL);
  AjulSession *session = show_rated (view, ajul_open_loaded (view->stack, record, NULL));

  play (session, NULL);
  ajul_session_resign (session, 1);
  settle ();
  g_assert_true (ajul_session_has (session, AJUL_FINISHED));
  g_assert_cmpint (ajul_rating_get_value (ajul_session_stack_get_rating (view->stack)), ==,
                   AJUL_FIRST_RATING);
}

static void
keep_result_cb (GObject *source, GAsyncResult *result, gpointer address)
{
  *(GAsyncResult **) address = g_object_ref (result);
}

static AjulStoredGame *
resume (int owner)
{
  g_autoptr (GAsyncResult) result = NULL;

  ajul_storage_resume_async (owner, keep_result_cb, &result);
  WAIT_UNTIL (result != NULL);

  return ajul_work_finish (result, NULL);
}

static void
test_each_profile_has_its_game_and_rating (View *view)
{
  g_autoptr (AjulStoredGame) first = NULL;
  g_autoptr (AjulStoredGame) second = NULL;
  g_autofree char *exported = NULL;
  g_autofree char *ledger = NULL;
  AjulSession *session;

  play (view_show_text (view, TWO_PEOPLE), NULL);
  ajul_session_stack_set_user (view->stack, &(AjulUser){ 7, (char *) "Bo" });
  session = show_rated (
    view, ajul_rated_session_new (ajul_rating_create_game (6, 2, RULES_DEFAULT_SET, "Bo"),
                                  ajul_session_stack_get_rating (view->stack), TRUE, NULL));
  play (session, NULL);
  play (session, NULL);
  g_assert_cmpint (ajul_rating_get_value (ajul_session_stack_get_rating (view->stack)), ==, 1890);
  view_close (view);

  ledger = read_file (data_path ("rating-7.ini"));
  g_assert_nonnull (strstr (ledger, "Before=1890"));
  g_assert_false (g_file_test (data_path ("rating.ini"), G_FILE_TEST_EXISTS));

  first = resume (AJUL_FIRST_USER);
  second = resume (7);
  g_assert_false (first->record->rated);
  g_assert_cmpstr (ajul_record_get_owner (second->record).name, ==, "Bo");

  /* Whoever opens it, it counts for its owner, and a copy to hand out does not say who that is. */
  view_open (view);
  session = show_rated (view, ajul_open_loaded (view->stack, g_steal_pointer (&second->record),
                                                g_steal_pointer (&second->claim)));
  ajul_session_resign (session, 1);
  settle ();
  g_assert_nonnull (strstr (view->said->str, "Your rating goes from 1890"));
  exported = export_text (session);
  g_assert_null (strstr (exported, "Profile"));
}

static void
test_notes (View *view)
{
  AjulSession *session = view_show_text (view, HEADER "Event: club\n# Old\n" DEAL);
  AjulRuntime *runtime = ajul_session_get_runtime (session);
  g_autofree char *on_game = NULL;
  g_autofree char *on_move = NULL;
  const AjulRecord *record;

  play (session, "4D3");
  ajul_runtime_set_note (runtime, get_present (session), " Too greedy?\n\nMoves: 1A1\n");
  ajul_runtime_set_note (runtime, ajul_session_get_record (session)->root, "Señor <b>%s");
  play (session, "5C5");
  view_close (view);

  view_open (view);
  record = ajul_session_get_record (view_open_stored (view));
  on_game = ajul_record_dup_note (record, record->root);
  on_move = ajul_record_dup_note (record, record->current->parent);
  g_assert_cmpstr (on_game, ==, "Señor <b>%s");
  g_assert_cmpstr (on_move, ==, "Too greedy?\n\nMoves: 1A1");
  g_assert_cmpstr (ajul_record_get_extra (record, "Event"), ==, "club");
}

static void
test_a_followed_game_is_one_record (View *view)
{
  AjulSession *session =
    view_show (view, ajul_followed_session_new (read_record ("Ajul: 1\nPlayers: 2\n")));

  while (!ajul_session_has (session, AJUL_FINISHED)) {
    const RulesPosition *position = &get_present (session)->snapshot->position;

    if (position->phase == RULES_PHASE_DEAL) {
      RulesDeal deal = rules_deal_from_seed (position, 1);

      g_assert_true (ajul_followed_session_takes_deal (AJUL_FOLLOWED_SESSION (session)));
      ajul_followed_session_deal (AJUL_FOLLOWED_SESSION (session), &deal);
      settle ();
      g_assert_true (
        ajul_event_equal (&get_present (session)->snapshot->event,
                          &(AjulEvent){ AJUL_EVENT_DEAL, RULES_NO_SEAT, .deal = deal }));
    }

    play (session, NULL);
    if (get_present (session)->depth % 10 == 0) {
      view_close (view);
      view_open (view);
      session = view_open_stored (view);
    }
  }

  g_assert_true (ajul_session_has (session, AJUL_CAN_REVIEW));
  g_assert_false (ajul_session_get_record (session)->has_seed);
  g_assert_cmpuint (count_files ("games", ".ajul"), ==, 1);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/session/keeping/another-game-in-the-file", test_another_game_in_the_file);
  test_add ("/session/keeping/the-same-game-in-the-file", test_the_same_game_in_the_file);
  test_add ("/session/keeping/kept-beside-without-a-library", test_kept_beside_without_a_library);
  test_add ("/session/keeping/unsaved-moves-are-asked-about", test_unsaved_moves_are_asked_about);
  test_add ("/session/keeping/a-covered-game-waits", test_a_covered_game_waits);
  test_add ("/session/keeping/a-rated-game-in-the-terminal", test_a_rated_game_in_the_terminal);
  test_add ("/session/keeping/a-foreign-record-starts-no-rated-game",
            test_a_foreign_record_starts_no_rated_game);
  test_add ("/session/keeping/each-profile-has-its-game-and-rating",
            test_each_profile_has_its_game_and_rating);
  test_add ("/session/keeping/notes", test_notes);
  test_add ("/session/keeping/a-followed-game-is-one-record", test_a_followed_game_is_one_record);

  return test_run ();
}

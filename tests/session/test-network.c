/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hosted and visited sessions, in one process over loopback. */

#include <glib/gstdio.h>
#include <utime.h>

#include "game/ajul-human-seat.h"
#include "net/link/ajul-keyring.h"
#include "session-test.h"
#include "session/ajul-hosted-keys.h"
#include "session/ajul-hosted-session.h"
#include "session/ajul-lesson-session.h"
#include "session/ajul-puzzle-session.h"
#include "session/ajul-review-session.h"
#include "session/ajul-visited-session.h"

/* The guest has the second seat. The host's game goes to @path, or to the library for NULL. */
static AjulSession *
host (View *view, const char *path)
{
  AjulHostKeys *keys = ajul_host_keys_new (NULL);
  AjulRecord *record = read_record (TWO_PEOPLE);
  AjulSession *session = ajul_hosted_session_new (record, keys, NULL);

  keys->guests = 1U << 1;
  ajul_hosted_keys_assign (keys, record, path);
  if (path != NULL) {
    g_autoptr (GFile) file = g_file_new_for_path (path);

    g_assert_true (ajul_keeper_set_file (ajul_session_get_keeper (session), file));
  }

  g_assert_true (ajul_hosted_session_open (AJUL_HOSTED_SESSION (session), NULL));

  return view_show (view, session);
}

static void
joined_cb (AjulGuest *guest, AjulRuntime *runtime, View *view)
{
  ajul_session_stack_show (
    view->stack, ajul_visited_session_new (guest, runtime, AJUL_VISIT_IS_KEPT | AJUL_VISIT_STAYS));
}

/* As in a window, there is a game of one's own underneath. */
static AjulSession *
join (View *view, AjulSession *hosted)
{
  g_autoptr (AjulActor) person = ajul_human_seat_new ();
  g_autoptr (AjulGuest) guest = ajul_guest_new ("Bob", person);
  g_autofree char *text =
    ajul_host_dup_invitation (ajul_hosted_session_get_host (AJUL_HOSTED_SESSION (hosted)));
  g_autoptr (AjulInvitation) invitation = ajul_invitation_parse (text, NULL);
  AjulSession *own = view_show_text (view, TWO_PEOPLE);

  g_signal_connect (guest, "joined", G_CALLBACK (joined_cb), view);
  ajul_guest_join (guest, invitation);
  WAIT_UNTIL (view_top (view) != own);

  return view_top (view);
}

static AjulSession *
new_puzzle (void)
{
  AjulPuzzleRecipe recipe = { 50, 2, RULES_DEFAULT_SET };
  g_autofree AjulPuzzle *puzzle = ajul_puzzle_make (&recipe, NULL, NULL);

  return ajul_puzzle_session_new (puzzle, NULL, "Puzzle");
}

static void
test_a_guest_is_called_back (View *view)
{
  View other;
  AjulSession *hosted;
  AjulSession *visit;

  view_open (&other);
  hosted = host (&other, NULL);
  visit = join (view, hosted);

  for (int cover = 0; cover < 3; cover++) {
    if (cover < 2)
      view_show (view, cover == 0 ? new_puzzle () : ajul_lesson_session_new (0));
    else
      view_show_text (view, TWO_PEOPLE);

    g_assert_true (ajul_session_stack_get_below (view->stack) == visit);
    g_assert_false (ajul_session_has (visit, AJUL_CALLING));
    play (hosted, NULL);
    WAIT_UNTIL (ajul_session_has (visit, AJUL_CALLING));
    g_assert_cmpint (ajul_session_get_presence (hosted, 1), ==, AJUL_SEAT_PRESENT);

    view_show (view, g_object_ref (visit));
    g_assert_null (ajul_session_stack_get_below (view->stack));
    play (visit, NULL);
  }

  /* Only leaving ends it. */
  view_show (view, NULL);
  g_assert_false (AJUL_IS_VISITED_SESSION (view_top (view)));
  WAIT_UNTIL (ajul_session_get_presence (hosted, 1) == AJUL_SEAT_AWAY);
  g_assert_true (ajul_session_needs_player (hosted, 1));
  view_close (&other);
}

static void
test_a_host_is_called_back (View *view)
{
  AjulSession *hosted = host (view, NULL);
  AjulSession *visit;
  View other;

  view_open (&other);
  visit = join (&other, hosted);
  play (hosted, NULL);
  view_show (view, ajul_lesson_session_new (0));
  play (visit, NULL);
  WAIT_UNTIL (ajul_session_has (hosted, AJUL_CALLING));
  g_assert_true (ajul_session_stack_get_below (view->stack) == hosted);

  /* Its end is not missed either. */
  ajul_session_resign (visit, 1);
  WAIT_UNTIL (!ajul_session_has (hosted, AJUL_LIVE));
  g_assert_true (ajul_session_stack_get_below (view->stack) == hosted);
  view_close (&other);
}

static void
test_looking_back (View *view)
{
  AjulSession *sessions[2] = { host (view, NULL) };
  View other;

  view_open (&other);
  sessions[1] = join (&other, sessions[0]);

  for (int seat = 1; seat >= 0; seat--) {
    AjulSession *session = sessions[seat];
    AjulCursor *cursor = ajul_session_get_cursor (session);
    AjulNode *root = ajul_session_get_record (session)->root;
    g_autofree char *text = export_text (session);

    g_assert_null (strstr (text, "Seed"));
    ajul_cursor_seek (cursor, root);
    play (sessions[1 - seat], NULL);
    WAIT_UNTIL (ajul_session_has (session, AJUL_CALLING));
    g_assert_true (ajul_session_get_node (session) == root);
    g_assert_cmpint (ajul_cursor_get_input_seat (cursor), ==, RULES_NO_SEAT);

    g_assert_true (ajul_session_has (session, AJUL_CAN_PLAY_ON));
    ajul_cursor_play_on (cursor);
    g_assert_cmpint (ajul_cursor_get_input_seat (cursor), ==, seat);
  }

  view_close (&other);
}

static guint
find_reviewed_seats (AjulSession *session)
{
  g_autoptr (AjulCoach) coach = ajul_coach_new ("greedy", AJUL_SPEC_FROM_DATA);
  g_autoptr (AjulProgress) progress =
    ajul_progress_new (&(AjulUser){ AJUL_FIRST_USER, (char *) "" });
  g_autoptr (AjulSession) review = ajul_review_session_new (session, coach, progress);

  return 1U << ajul_review_session_get_seat (AJUL_REVIEW_SESSION (review));
}

/* @keeper is the seat whose game goes to the library. */
static void
finish_game (View *view, int keeper)
{
  AjulSession *hosted = host (view, keeper == 0 ? NULL : data_path ("host.ajul"));
  AjulSession *visit;
  View other;

  view_open (&other);
  visit = join (&other, hosted);
  play (hosted, NULL);
  play (visit, NULL);
  WAIT_UNTIL (ajul_session_has (hosted, AJUL_CALLING));
  if (keeper == 0)
    view_show (&other, NULL);
  ajul_session_resign (hosted, 0);
  WAIT_UNTIL (keeper == 0 ? ajul_session_has (hosted, AJUL_FINISHED)
                          : !ajul_session_has (visit, AJUL_LIVE));
  view_close (&other);
  view_close (view);
  view_open (view);
}

static void
test_a_past_game_reviews_ones_own_seat (View *view)
{
  for (int keeper = 0; keeper < 2; keeper++) {
    g_autoptr (GPtrArray) games = NULL;
    guint n_finished = 0;

    finish_game (view, keeper);
    games = list_files ("games", ".ajul");
    for (guint i = 0; i < games->len; i++) {
      g_autofree char *text = read_file (games->pdata[i]);
      g_autoptr (GFile) file = g_file_new_for_path (games->pdata[i]);

      if (strstr (text, "Resign") != NULL) {
        ajul_open_stored (view->stack, file);
        settle ();
        g_assert_cmpuint (find_reviewed_seats (view_top (view)), ==, 1U << keeper);
        n_finished++;
      }
      g_unlink (games->pdata[i]);
    }

    g_assert_cmpuint (n_finished, ==, 1);
  }
}

static void
test_keys_that_cannot_be_stored (View *view)
{
  g_autofree char *warning = NULL;

  write_file (data_path ("network"), "in the way");
  g_object_get (host (view, NULL), "warning", &warning, NULL);
  g_assert_true (g_str_has_prefix (warning, "This table cannot be resumed if it stops."));
}

static void
test_a_hosted_game_comes_back_as_one (View *view)
{
  AjulSession *session = host (view, NULL);
  g_autofree char *warning = NULL;

  g_object_get (session, "warning", &warning, NULL);
  g_assert_null (warning);
  play (session, NULL);
  view_close (view);

  view_open (view);
  session = view_open_stored (view);
  g_assert_false (ajul_session_has (session, AJUL_LIVE));
  ajul_hosted_session_reopen (AJUL_HOSTED_SESSION (session));
  g_assert_true (ajul_session_has (session, AJUL_LIVE));
  g_assert_false (ajul_session_has (session, AJUL_PAUSED));
}

static void
age_files (const char *folder)
{
  g_autoptr (GPtrArray) paths = list_files (folder, "");
  time_t then = time (NULL) - (AJUL_KEYRING_DAYS + 1) * (G_TIME_SPAN_DAY / G_USEC_PER_SEC);

  for (guint i = 0; i < paths->len; i++)
    g_assert_cmpint (g_utime (paths->pdata[i], &(struct utimbuf){ then, then }), ==, 0);
}

/* Earlier releases saved games beside their keys. */
static void
test_only_keys_expire (View *view)
{
  const char *finished = TWO_PEOPLE "Moves: 4D3\nResign: 2\n";
  g_autoptr (GPtrArray) games = NULL;
  g_autofree char *rescued = NULL;

  write_file (data_path ("network/finished.ajul"), finished);
  play (host (view, data_path ("network/unfinished.ajul")), NULL);
  view_close (view);
  games = list_files ("games", ".ajul");
  g_assert_cmpuint (games->len, ==, 1);
  rescued = read_file (games->pdata[0]);
  g_assert_cmpstr (rescued, ==, finished);

  /* The other is resumed where it is for as long as it has keys. */
  view_open (view);
  host (view, data_path ("next.ajul"));
  g_assert_cmpuint (count_files ("network", ".ajul"), ==, 1);

  age_files ("network");
  age_files ("games");
  host (view, data_path ("later.ajul"));
  g_assert_cmpuint (count_files ("network", ".ajul"), ==, 0);
  g_assert_cmpuint (count_files ("network", ".keys"), ==, 1);
  g_assert_cmpuint (count_files ("games", ".ajul"), ==, 2);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/session/network/a-guest-is-called-back", test_a_guest_is_called_back);
  test_add ("/session/network/a-host-is-called-back", test_a_host_is_called_back);
  test_add ("/session/network/looking-back", test_looking_back);
  test_add ("/session/network/a-past-game-reviews-ones-own-seat",
            test_a_past_game_reviews_ones_own_seat);
  test_add ("/session/network/keys-that-cannot-be-stored", test_keys_that_cannot_be_stored);
  test_add ("/session/network/a-hosted-game-comes-back-as-one",
            test_a_hosted_game_comes_back_as_one);
  test_add ("/session/network/only-keys-expire", test_only_keys_expire);

  return test_run ();
}

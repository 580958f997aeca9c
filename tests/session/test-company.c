/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Ada hosts Bob, and Eve watches, each with a stack of sessions as a window has it. */

#include "coach/progress/ajul-statistics.h"
#include "game/ajul-human-seat.h"
#include "session-test.h"
#include "session/ajul-hosted-keys.h"
#include "session/ajul-hosted-session.h"
#include "session/ajul-lesson-session.h"
#include "session/ajul-visited-session.h"
#include "store/record/ajul-record-writer.h"

typedef struct {
  View view;
  AjulCompany *company;
} Person;

enum { N_PEOPLE = 3 };

typedef union {
  struct {
    Person ada, bob, eve;
  };
  Person all[N_PEOPLE];
} Table;

static AjulSession *
top (Person *self)
{
  return view_top (&self->view);
}

static gboolean
has_heard (Person *self, const char *text)
{
  return strstr (self->view.said->str, text) != NULL;
}

static void
line_cb (GString *said, const AjulChatLine *line)
{
  g_string_append_printf (said, "%s: %s\n", line->speaker, line->text);
}

static void
arrive (Person *self, const AjulUser *user)
{
  view_open (&self->view);
  ajul_session_stack_set_user (self->view.stack, user);
  g_signal_connect (self->view.stack, "next", G_CALLBACK (ajul_session_stack_go_on), NULL);
}

static void
listen_in (Person *self)
{
  WAIT_UNTIL ((self->company = ajul_session_stack_get_company (self->view.stack)) != NULL);
  g_signal_connect_swapped (self->company, "news", G_CALLBACK (g_string_append), self->view.said);
  g_signal_connect_swapped (ajul_company_get_chat (self->company), "line", G_CALLBACK (line_cb),
                            self->view.said);
}

static void
joined_cb (AjulGuest *guest, AjulRuntime *runtime, View *view)
{
  ajul_session_stack_show (
    view->stack, ajul_visited_session_new (guest, runtime, AJUL_VISIT_IS_KEPT | AJUL_VISIT_STAYS));
}

static AjulHost *
get_host (Table *self)
{
  return ajul_hosted_session_get_host (AJUL_HOSTED_SESSION (top (&self->ada)));
}

static void
join (Table *self, Person *person, const AjulUser *user)
{
  g_autoptr (AjulActor) seat = person == &self->bob ? ajul_human_seat_new () : NULL;
  g_autoptr (AjulGuest) guest = ajul_guest_new (user->name, seat);
  g_autofree char *text = ajul_host_dup_invitation (get_host (self));
  g_autoptr (AjulInvitation) invitation = ajul_invitation_parse (text, NULL);

  arrive (person, user);
  g_signal_connect (guest, "joined", G_CALLBACK (joined_cb), &person->view);
  ajul_guest_join (guest, invitation);
  listen_in (person);
  WAIT_UNTIL (ajul_company_has_gathered (person->company));
}

static void
open_table (Table *self, const char *text)
{
  AjulHostKeys *keys = ajul_host_keys_new (NULL);
  AjulRecord *record = read_record (text);
  AjulSession *session = ajul_hosted_session_new (record, keys, NULL);

  keys->guests = 1U << 1;
  ajul_hosted_keys_assign (keys, record, NULL);
  g_assert_true (ajul_hosted_session_open (AJUL_HOSTED_SESSION (session), NULL));
  arrive (&self->ada, &(AjulUser){ 1, (char *) "Ada" });
  view_show (&self->ada.view, session);
  listen_in (&self->ada);
  join (self, &self->bob, &(AjulUser){ 2, (char *) "Bob" });
  join (self, &self->eve, &(AjulUser){ 3, (char *) "Eve" });
  WAIT_UNTIL (ajul_company_offers (self->ada.company, AJUL_WISH_PAUSE));
}

static void
close_table (Table *self)
{
  for (Person *person = self->all; person < self->all + N_PEOPLE; person++)
    view_close (&person->view);
}

static void
ask (Person *asker, AjulWish wish, Person *other)
{
  WAIT_UNTIL (ajul_company_offers (asker->company, wish));
  ajul_company_ask (asker->company, wish);
  WAIT_UNTIL (ajul_company_is_asked (other->company));
}

static void
agree (Person *asker, AjulWish wish, Person *other)
{
  ask (asker, wish, other);
  g_assert_true (ajul_company_answer (other->company, TRUE));
}

static void
wait_for_step (Table *self, guint step)
{
  for (Person *person = self->all; person < self->all + N_PEOPLE; person++)
    WAIT_UNTIL (get_present (top (person))->depth == step);
}

/* Returns the record that all have. */
static char *
resign (Table *self, Person *loser)
{
  char *text;

  ajul_session_resign (top (loser), loser == &self->bob);
  for (Person *person = self->all; person < self->all + N_PEOPLE; person++)
    WAIT_UNTIL (!ajul_session_has (top (person), AJUL_LIVE));

  text = ajul_record_write (
    ajul_visited_session_get_whole (AJUL_VISITED_SESSION (top (&self->bob))), AJUL_WRITE_ALL);
  for (Person *person = self->all; person < self->all + N_PEOPLE; person++) {
    g_autoptr (AjulRecord) record = ajul_session_export (top (person));
    g_autofree char *own = ajul_record_write (record, AJUL_WRITE_FOR_GUESTS);

    g_assert_cmpstr (own, ==, text);
  }

  return text;
}

static gboolean
say (Person *self, AjulPhrase phrase, const char *text)
{
  return ajul_chat_say (ajul_company_get_chat (self->company), phrase, text, NULL);
}

#define ADA_AND_BOB HEADER "Name 1: Ada\n"

static void
test_chat (View *view)
{
  g_autofree char *too_long = g_strnfill (AJUL_MAX_CHAT_SIZE + 1, 'a');
  g_autofree char *spectators = NULL;
  int n_said = 0;
  Table t;

  open_table (&t, ADA_AND_BOB DEAL);
  g_object_get (t.ada.company, "spectators", &spectators, NULL);
  g_assert_cmpstr (spectators, ==, "1 spectator: Eve");

  say (&t.eve, AJUL_PHRASE_NONE, "Take the blue ones");
  WAIT_UNTIL (has_heard (&t.eve, "Spectator Eve: Take the blue ones\n"));
  g_object_set (ajul_company_get_chat (t.eve.company), "muted", TRUE, NULL);
  g_assert_false (say (&t.bob, AJUL_PHRASE_NONE, too_long));
  g_assert_true (say (&t.bob, AJUL_PHRASE_NONE, too_long + 1));
  say (&t.bob, AJUL_PHRASE_NONE, " <b>%s\033[2J\n");
  WAIT_UNTIL (has_heard (&t.ada, "Bob: <b>%s\ufffd[2J\ufffd\n"));
  say (&t.ada, AJUL_PHRASE_GOOD_LUCK, NULL);
  WAIT_UNTIL (has_heard (&t.bob, "Ada: Good luck!\n"));

  g_free (resign (&t, &t.ada));
  say (&t.eve, AJUL_PHRASE_GOOD_GAME, NULL);
  for (Person *person = t.all; person < t.all + N_PEOPLE; person++)
    WAIT_UNTIL (has_heard (person, "Spectator Eve: Good game!\n"));
  g_assert_false (has_heard (&t.ada, "blue") || has_heard (&t.bob, "blue"));
  g_assert_false (has_heard (&t.eve, "Bob:") || has_heard (&t.eve, "Ada:"));

  while (say (&t.ada, AJUL_PHRASE_OOPS, NULL))
    g_assert_cmpint (++n_said, <=, 2 * AJUL_CHAT_BURST);
  close_table (&t);
}

static void
test_takeback (View *view)
{
  g_autofree char *text = NULL;
  Table t;

  open_table (&t, ADA_AND_BOB "Clock: 3600+5\n" DEAL);
  play (top (&t.ada), "1A1");
  play (top (&t.bob), "2A1");
  wait_for_step (&t, 3);

  /* Ada's move crosses the request. Bob's is not made for him again. */
  ask (&t.bob, AJUL_WISH_TAKEBACK, &t.ada);
  play (top (&t.ada), "3B2");
  wait_for_step (&t, 4);
  g_assert_false (ajul_company_answer (t.eve.company, TRUE));
  ajul_company_answer (t.ada.company, TRUE);
  wait_for_step (&t, 2);
  g_assert_true (has_heard (&t.eve, "Bob has taken a move back."));
  g_assert_cmpint (ajul_runtime_get_time_left_ms (ajul_session_get_runtime (top (&t.ada)), 1), <=,
                   3600000);
  play (top (&t.bob), "4C2");
  play (top (&t.ada), "5B2");
  wait_for_step (&t, 4);

  ask (&t.ada, AJUL_WISH_TAKEBACK, &t.bob);
  ajul_company_answer (t.bob.company, FALSE);
  WAIT_UNTIL (has_heard (&t.ada, "Bob has declined."));
  ajul_company_ask (t.ada.company, AJUL_WISH_TAKEBACK);
  g_assert_true (has_heard (&t.ada, "Wait a while"));

  text = resign (&t, &t.bob);
  g_assert_nonnull (strstr (text, "Moves: 1A1 4C2 5B2\n"));
  g_assert_null (strstr (text, "2A1"));
  close_table (&t);
}

static gboolean
is_paused (Person *self)
{
  return ajul_runtime_get_paused (ajul_session_get_runtime (top (self)));
}

static void
test_pause (View *view)
{
  g_autofree char *notice = NULL;
  Table t;

  open_table (&t, ADA_AND_BOB "Clock: 3600+5\n" DEAL);
  ajul_session_ask_pause (top (&t.ada), TRUE);
  WAIT_UNTIL (ajul_company_is_asked (t.bob.company));
  g_assert_false (is_paused (&t.ada));
  ajul_company_answer (t.ada.company, FALSE);
  WAIT_UNTIL (has_heard (&t.bob, "withdrawn"));

  agree (&t.bob, AJUL_WISH_PAUSE, &t.ada);
  for (Person *person = t.all; person < t.all + N_PEOPLE; person++)
    WAIT_UNTIL (is_paused (person));
  g_assert_false (ajul_runtime_clock_runs_for (ajul_session_get_runtime (top (&t.ada)), 0));
  g_assert_false (ajul_session_has (top (&t.eve), AJUL_CAN_PAUSE));
  g_object_get (top (&t.eve), "notice", &notice, NULL);
  g_assert_null (notice);

  ajul_session_ask_pause (top (&t.ada), FALSE);
  g_assert_true (has_heard (&t.ada, "Only Bob can end this pause"));
  g_assert_true (ajul_session_has (top (&t.bob), AJUL_PAUSED));
  ajul_session_ask_pause (top (&t.bob), FALSE);
  for (Person *person = t.all; person < t.all + N_PEOPLE; person++)
    WAIT_UNTIL (!is_paused (person));
  close_table (&t);
}

static void
counted_cb (GObject *source, GAsyncResult *result, gpointer statistics)
{
  *(AjulStatistics **) statistics = ajul_work_finish (result, NULL);
}

static void
assert_results (Person *self, guint won, guint lost)
{
  g_autoptr (AjulStatistics) statistics = NULL;

  settle ();
  ajul_progress_count_async (ajul_session_stack_get_progress (self->view.stack), NULL, 0, NULL,
                             counted_cb, &statistics);
  WAIT_UNTIL (statistics != NULL);
  g_assert_cmpuint (statistics->all.won, ==, won);
  g_assert_cmpuint (statistics->all.lost, ==, lost);
}

static void
wait_for_rematch (Table *self)
{
  for (Person *person = self->all; person < self->all + N_PEOPLE; person++)
    WAIT_UNTIL (ajul_session_has (top (person), AJUL_LIVE));
}

static void
test_series (View *view)
{
  g_autofree char *invitation = NULL;
  g_autofree char *again = NULL;
  g_autofree char *series = NULL;
  guint64 seed = 0;
  Table t;

  open_table (&t, ADA_AND_BOB DEAL);
  invitation = ajul_host_dup_invitation (get_host (&t));

  for (int game = 0; game < 3; game++) {
    const AjulRecord *record;

    if (game > 0)
      agree (&t.bob, AJUL_WISH_REMATCH, &t.ada);
    wait_for_rematch (&t);

    record = ajul_session_get_record (top (&t.ada));
    g_assert_true (record->has_seed && record->seed != seed);
    g_assert_false (ajul_session_get_record (top (&t.bob))->has_seed);
    g_assert_false (ajul_session_has (top (&t.bob), AJUL_CAN_REVIEW));
    seed = record->seed;
    play (top (game % 2 == 0 ? &t.ada : &t.bob), NULL);
    wait_for_step (&t, 2);
    g_free (resign (&t, game == 0 ? &t.bob : &t.ada));
    for (Person *person = t.all; person < t.all + N_PEOPLE; person++)
      g_assert_true (ajul_session_has (top (person), AJUL_HAS_RESULT)
                     && ajul_session_has (top (person), AJUL_CAN_REVIEW));
  }

  WAIT_UNTIL (ajul_company_get_status (t.eve.company)->series.n_games == 3);
  g_object_get (t.eve.company, "series", &series, NULL);
  g_assert_cmpstr (series, ==, "Series after 3 games\nAda: 1 win, 0 points\nBob: 2 wins, 0 points");
  again = ajul_host_dup_invitation (get_host (&t));
  g_assert_cmpstr (again, ==, invitation);

  assert_results (&t.ada, 1, 2);
  assert_results (&t.bob, 2, 1);
  assert_results (&t.eve, 0, 0);
  g_assert_cmpuint (count_files ("games", ".ajul"), ==, 9);
  g_assert_cmpuint (count_files ("network", ".keys"), ==, 1);

  view_close (&t.bob.view);
  WAIT_UNTIL (has_heard (&t.ada, "Bob has left the table."));
  g_assert_false (ajul_company_offers (t.ada.company, AJUL_WISH_REMATCH));
  view_close (&t.ada.view);
  WAIT_UNTIL (has_heard (&t.eve, "The host has closed the table."));
  view_close (&t.eve.view);
  g_assert_cmpuint (count_files ("network", ""), ==, 0);
}

static void
test_a_rematch_begins_under_an_aside (View *view)
{
  Table t;

  open_table (&t, ADA_AND_BOB DEAL);
  g_free (resign (&t, &t.ada));
  for (Person *person = t.all; person < t.all + N_PEOPLE; person++)
    view_show (&person->view, ajul_lesson_session_new (0));
  agree (&t.ada, AJUL_WISH_REMATCH, &t.bob);

  WAIT_UNTIL (ajul_session_stack_get_below (t.bob.view.stack) != NULL
              && ajul_session_has (ajul_session_stack_get_below (t.bob.view.stack), AJUL_CALLING));
  for (Person *person = t.all; person < t.all + N_PEOPLE; person++) {
    g_assert_true (AJUL_IS_LESSON_SESSION (top (person)));
    view_show (&person->view, NULL);
  }

  wait_for_rematch (&t);
  play (top (&t.bob), NULL);
  wait_for_step (&t, 2);
  close_table (&t);
}

static void
test_the_second_game_is_hosted_again (View *view)
{
  Table t;

  open_table (&t, ADA_AND_BOB DEAL);
  g_free (resign (&t, &t.ada));
  agree (&t.ada, AJUL_WISH_REMATCH, &t.bob);
  wait_for_rematch (&t);
  play (top (&t.bob), NULL);
  wait_for_step (&t, 2);

  view_close (&t.ada.view);
  WAIT_UNTIL (!ajul_company_offers (t.bob.company, AJUL_WISH_PAUSE));
  arrive (&t.ada, &(AjulUser){ 1, (char *) "Ada" });
  ajul_open_last (t.ada.view.stack, NULL);
  listen_in (&t.ada);
  ajul_hosted_session_reopen (AJUL_HOSTED_SESSION (top (&t.ada)));
  play (top (&t.ada), NULL);
  wait_for_step (&t, 3);

  g_free (resign (&t, &t.ada));
  WAIT_UNTIL (ajul_company_get_status (t.eve.company)->series.wins[1] == 2);
  close_table (&t);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/session/company/chat", test_chat);
  test_add ("/session/company/takeback", test_takeback);
  test_add ("/session/company/pause", test_pause);
  test_add ("/session/company/series", test_series);
  test_add ("/session/company/a-rematch-begins-under-an-aside",
            test_a_rematch_begins_under_an_aside);
  test_add ("/session/company/the-second-game-is-hosted-again",
            test_the_second_game_is_hosted_again);

  return test_run ();
}

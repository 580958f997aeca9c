/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rules of asking, with a clock that the test sets. */

#include "game/ajul-stand-in.h"
#include "rules/deal.h"
#include "rules/legal.h"
#include "session-test.h"
#include "session/company/ajul-poll.h"

#define SECOND G_TIME_SPAN_SECOND
#define ADA (1U << 0)
#define BOB (1U << 1)
#define CAT (1U << 2)

/* Three people, of whom Ada and Bob have moved. */
typedef struct {
  AjulRecord *record;
  AjulRoll roll;
  AjulPoll poll;
  gint64 now;
} Fixture;

static void
follow (Fixture *self, AjulEvent event)
{
  self->roll.node = self->record->current = ajul_node_follow (self->record->current, &event);
}

static void
step (Fixture *self)
{
  const RulesPosition *position = &self->record->current->snapshot->position;

  if (position->phase == RULES_PHASE_DEAL)
    follow (self, (AjulEvent){ AJUL_EVENT_DEAL, RULES_NO_SEAT,
                               .deal = rules_deal_from_seed (position, 1) });
  else
    follow (self, (AjulEvent){ AJUL_EVENT_MOVE, position->seat, ajul_stand_in_move (position) });
}

static void
set_up (Fixture *self, gconstpointer wall)
{
  g_autofree char *text = g_strdup_printf ("Ajul: 1\nPlayers: 3\nWall: %s\n",
                                           wall != NULL ? (const char *) wall : "coloured");

  self->record = read_record (text);
  self->roll = (AjulRoll){ .is_running = TRUE, .people = ADA | BOB | CAT };
  self->now = SECOND;
  ajul_poll_reset (&self->poll);
  for (int i = 0; i < 3; i++)
    step (self);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  ajul_record_free (self->record);
}

static AjulRuling
conclude (Fixture *self, AjulRuling ruling)
{
  if (ruling == AJUL_RULING_NONE)
    ruling = ajul_poll_review (&self->poll, &self->roll, self->now);
  if (ruling != AJUL_RULING_NONE)
    ajul_poll_close (&self->poll, ruling, self->now);

  return ruling;
}

static AjulRuling
review (Fixture *self)
{
  return conclude (self, AJUL_RULING_NONE);
}

static AjulRuling
ask (Fixture *self, guint seats, AjulWish wish)
{
  AjulRuling ruling = ajul_poll_ask (&self->poll, &self->roll, seats, wish, self->now);

  return ruling != AJUL_RULING_NONE ? ruling : review (self);
}

static AjulRuling
answer (Fixture *self, guint seats, gboolean agrees)
{
  return conclude (self, ajul_poll_answer (&self->poll, seats, self->poll.request.number, agrees));
}

#define ASSERT_RULING(call, ruling) g_assert_cmpint ((call), ==, AJUL_RULING_##ruling)

static void
test_all_people_must_accept (Fixture *self, gconstpointer data)
{
  ASSERT_RULING (ask (self, 0, AJUL_WISH_PAUSE), NOT_OFFERED);
  ASSERT_RULING (ask (self, ADA, AJUL_WISH_REMATCH), NOT_OFFERED);
  ASSERT_RULING (ask (self, CAT, AJUL_WISH_TAKEBACK), NO_MOVE);
  ASSERT_RULING (ask (self, ADA, AJUL_WISH_TAKEBACK), NONE);
  ASSERT_RULING (answer (self, 0, FALSE), NONE);
  ASSERT_RULING (answer (self, ADA, TRUE), NONE);
  ASSERT_RULING (answer (self, BOB, TRUE), NONE);
  ASSERT_RULING (answer (self, BOB, FALSE), NONE);
  g_assert_cmpuint (self->poll.request.awaited, ==, CAT);
  ASSERT_RULING (answer (self, CAT, TRUE), GRANTED);
  g_assert_cmpuint (self->poll.target->depth, ==, 1);

  self->roll.people = BOB;
  ASSERT_RULING (ask (self, BOB, AJUL_WISH_TAKEBACK), GRANTED);
  g_assert_cmpuint (self->poll.target->depth, ==, 2);
}

static void
test_two_at_once (Fixture *self, gconstpointer data)
{
  guint old;

  ask (self, ADA, AJUL_WISH_TAKEBACK);
  old = self->poll.request.number;
  ASSERT_RULING (ask (self, BOB, AJUL_WISH_TAKEBACK), BUSY);
  ASSERT_RULING (ask (self, BOB, AJUL_WISH_PAUSE), BUSY);
  ASSERT_RULING (answer (self, ADA, FALSE), WITHDRAWN);

  ask (self, BOB, AJUL_WISH_PAUSE);
  ASSERT_RULING (ajul_poll_answer (&self->poll, CAT, old, FALSE), NONE);
  ASSERT_RULING (ask (self, ADA, AJUL_WISH_PAUSE), NONE);
  ASSERT_RULING (ask (self, CAT, AJUL_WISH_PAUSE), GRANTED);
  g_assert_cmpint (self->poll.pauser, ==, 1);
}

static void
test_crossing_moves (Fixture *self, gconstpointer data)
{
  ask (self, ADA, AJUL_WISH_TAKEBACK);
  step (self);
  ASSERT_RULING (review (self), NONE);
  step (self);
  ASSERT_RULING (review (self), OVERTAKEN);

  /* That was no fault of hers. */
  ASSERT_RULING (ask (self, ADA, AJUL_WISH_TAKEBACK), NONE);
  follow (self, (AjulEvent){ AJUL_EVENT_RESIGN, 2 });
  ASSERT_RULING (review (self), OVERTAKEN);
}

static void
test_not_across_a_deal (Fixture *self, gconstpointer data)
{
  guint last;

  while (self->roll.node->snapshot->position.phase != RULES_PHASE_DEAL)
    step (self);

  last = 1U << self->roll.node->snapshot->event.seat;
  ASSERT_RULING (ask (self, last, AJUL_WISH_TAKEBACK), NONE);
  step (self);
  ASSERT_RULING (answer (self, ~last, TRUE), OVERTAKEN);
  ASSERT_RULING (ask (self, last, AJUL_WISH_TAKEBACK), NO_MOVE);
}

/* A window would make a forced move again at once. */
static void
test_forced_moves_are_skipped (Fixture *self, gconstpointer data)
{
  const RulesPosition *position = &self->roll.node->snapshot->position;
  guint seat;

  while (position->phase != RULES_PHASE_TILING || rules_count_moves (position) != 1) {
    step (self);
    position = &self->roll.node->snapshot->position;
  }

  seat = 1U << position->seat;
  step (self);
  ASSERT_RULING (ask (self, seat, AJUL_WISH_TAKEBACK), NONE);
  g_assert_true (self->poll.target != self->roll.node->parent);
  g_assert_cmpuint (1U << self->poll.target->snapshot->position.seat, ==, seat);
}

static void
test_absence (Fixture *self, gconstpointer data)
{
  ask (self, ADA, AJUL_WISH_TAKEBACK);
  self->roll.away = CAT;
  ASSERT_RULING (answer (self, BOB, TRUE), OVERTAKEN);
  ASSERT_RULING (ask (self, ADA, AJUL_WISH_TAKEBACK), AWAY);

  ask (self, BOB, AJUL_WISH_PAUSE);
  self->roll.away = BOB | CAT;
  ASSERT_RULING (review (self), OVERTAKEN);

  self->roll.away = 0;
  self->roll.deaf = CAT;
  ASSERT_RULING (ask (self, ADA, AJUL_WISH_PAUSE), NOT_OFFERED);

  self->roll.away = CAT;
  self->roll.deaf = 0;
  ask (self, ADA, AJUL_WISH_PAUSE);
  ASSERT_RULING (answer (self, BOB, TRUE), GRANTED);
}

static void
test_nagging (Fixture *self, gconstpointer data)
{
  for (int seconds = AJUL_FIRST_BAR_SECONDS; seconds < 4 * AJUL_MAX_BAR_SECONDS; seconds *= 2) {
    ASSERT_RULING (ask (self, ADA, AJUL_WISH_PAUSE), NONE);
    ASSERT_RULING (answer (self, BOB, FALSE), DECLINED);
    self->now += MIN (seconds, AJUL_MAX_BAR_SECONDS) * SECOND - 1;
    ASSERT_RULING (ask (self, ADA, AJUL_WISH_PAUSE), TOO_SOON);
    self->now++;
  }

  ask (self, ADA, AJUL_WISH_TAKEBACK);
  self->now += AJUL_ANSWER_SECONDS * SECOND - 1;
  ASSERT_RULING (review (self), NONE);
  self->now++;
  ASSERT_RULING (review (self), UNANSWERED);
  ASSERT_RULING (ask (self, ADA, AJUL_WISH_TAKEBACK), TOO_SOON);
  ASSERT_RULING (ask (self, BOB, AJUL_WISH_TAKEBACK), NONE);
}

static void
pause_for_ada (Fixture *self)
{
  ask (self, ADA, AJUL_WISH_PAUSE);
  ASSERT_RULING (answer (self, BOB | CAT, TRUE), GRANTED);
  ASSERT_RULING (ask (self, BOB, AJUL_WISH_RESUME), RESERVED);
}

static void
test_who_ends_a_pause (Fixture *self, gconstpointer data)
{
  pause_for_ada (self);
  ASSERT_RULING (ask (self, ADA, AJUL_WISH_TAKEBACK), NOT_OFFERED);
  ASSERT_RULING (ask (self, ADA, AJUL_WISH_RESUME), GRANTED);

  pause_for_ada (self);
  self->now += AJUL_PAUSE_MINUTES * G_TIME_SPAN_MINUTE;
  ASSERT_RULING (ask (self, BOB, AJUL_WISH_RESUME), GRANTED);

  pause_for_ada (self);
  self->roll.away = ADA;
  ASSERT_RULING (ask (self, BOB, AJUL_WISH_RESUME), GRANTED);
  g_assert_cmpint (self->poll.pauser, ==, RULES_NO_SEAT);
}

static void
test_a_rematch_can_wait (Fixture *self, gconstpointer data)
{
  self->roll.can_go_on = TRUE;
  ask (self, CAT, AJUL_WISH_REMATCH);
  self->now += G_TIME_SPAN_HOUR;
  ASSERT_RULING (answer (self, ADA, TRUE), NONE);
  ASSERT_RULING (answer (self, BOB, TRUE), GRANTED);
}

static void
add (const char *path, const char *wall, void (*test) (Fixture *self, gconstpointer data))
{
  g_test_add (path, Fixture, wall, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add ("/session/poll/all-people-must-accept", NULL, test_all_people_must_accept);
  add ("/session/poll/two-at-once", NULL, test_two_at_once);
  add ("/session/poll/crossing-moves", NULL, test_crossing_moves);
  add ("/session/poll/not-across-a-deal", NULL, test_not_across_a_deal);
  add ("/session/poll/forced-moves-are-skipped", "grey", test_forced_moves_are_skipped);
  add ("/session/poll/absence", NULL, test_absence);
  add ("/session/poll/nagging", NULL, test_nagging);
  add ("/session/poll/who-ends-a-pause", NULL, test_who_ends_a_pause);
  add ("/session/poll/a-rematch-can-wait", NULL, test_a_rematch_can_wait);

  return g_test_run ();
}

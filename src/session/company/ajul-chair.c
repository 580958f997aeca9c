/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/company/ajul-chair.h"

#include "session/company/ajul-circle.h"

enum { REVIEW_MS = 100 }; /* keeps the reports within a link's rate */

struct _AjulChair {
  GObject parent_instance;

  AjulCircle circle;
  AjulPoll poll;
  guint review_id;
  guint deadline_id;
};

G_DEFINE_FINAL_TYPE (AjulChair, ajul_chair, G_TYPE_OBJECT)

static guint rematch_signal;

static AjulRuntime *
get_runtime (AjulChair *self)
{
  return ajul_session_get_runtime (self->circle.session);
}

static void
gone_back_cb (AjulRuntime *runtime)
{
  g_signal_handlers_disconnect_by_func (ajul_runtime_get_game (runtime), gone_back_cb, runtime);
  ajul_runtime_release (runtime);
}

/* The hold keeps out a move that would come first, and might end the round. */
static void
go_back (AjulRuntime *runtime, const AjulNode *target)
{
  ajul_runtime_hold (runtime);
  g_signal_connect_object (ajul_runtime_get_game (runtime), "notify::snapshot",
                           G_CALLBACK (gone_back_cb), runtime, G_CONNECT_SWAPPED);
  ajul_runtime_mirror_back (runtime, target->depth);
}

/* Guests must know whose pause it is for as long as they see one, or they take it for the host's.
 */
static void
conclude (AjulChair *self, AjulRuling ruling, int seat)
{
  AjulWish wish = self->poll.request.wish;
  AjulWish granted = ruling == AJUL_RULING_GRANTED ? wish : AJUL_WISH_NONE;

  g_clear_handle_id (&self->deadline_id, g_source_remove);
  ajul_poll_close (&self->poll, ruling, g_get_monotonic_time ());
  if (granted == AJUL_WISH_RESUME)
    ajul_session_set_paused (self->circle.session, FALSE);

  ajul_circle_report (&self->circle, &self->poll);
  ajul_circle_tell_all (&self->circle, &(AjulCompanyMessage){ AJUL_COMPANY_RULING, .seat = seat,
                                                              .wish = wish, .ruling = ruling });

  if (granted == AJUL_WISH_PAUSE)
    ajul_session_set_paused (self->circle.session, TRUE);
  else if (granted == AJUL_WISH_TAKEBACK)
    go_back (get_runtime (self), self->poll.target);
  else if (granted == AJUL_WISH_REMATCH)
    g_signal_emit (self, rematch_signal, 0);
}

/* A pause does not outlast the game, or the last person who could end it. */
static void
review_pause (AjulChair *self, const AjulRoll *roll)
{
  if (self->poll.pauser == RULES_NO_SEAT)
    return;

  if ((roll->people & ~roll->away & ~roll->deaf) == 0 || ajul_host_has_ended (self->circle.host))
    ajul_session_set_paused (self->circle.session, FALSE);
  if (!ajul_runtime_get_paused (get_runtime (self)))
    self->poll.pauser = RULES_NO_SEAT;
}

static void deadline_cb (gpointer data);

static gboolean
review_cb (gpointer data)
{
  g_autoptr (AjulChair) self = g_object_ref (data);
  AjulRoll roll = ajul_circle_call_roll (&self->circle);
  gint64 now = g_get_monotonic_time ();
  AjulRuling ruling;

  self->review_id = 0;
  review_pause (self, &roll);
  ruling = ajul_poll_review (&self->poll, &roll, now);
  if (ruling != AJUL_RULING_NONE) {
    conclude (self, ruling, self->poll.request.asker);
    return G_SOURCE_REMOVE;
  }

  if (self->poll.deadline != 0 && self->deadline_id == 0)
    self->deadline_id = g_timeout_add_once (
      (guint) ((self->poll.deadline - now) / G_TIME_SPAN_MILLISECOND) + 1, deadline_cb, self);
  ajul_circle_report (&self->circle, &self->poll);

  return G_SOURCE_REMOVE;
}

/* The priority lets the runtime deal with all its mail first, so that nothing is under way when a
 * request is granted.
 */
static void
review_in (AjulChair *self, guint ms)
{
  g_clear_handle_id (&self->review_id, g_source_remove);
  self->review_id = g_timeout_add_full (G_PRIORITY_HIGH_IDLE, ms, review_cb, self, NULL);
}

static void
review_soon (AjulChair *self)
{
  if (self->review_id == 0)
    review_in (self, REVIEW_MS);
}

/* Until it is known that a pause can be asked for, the host would make one without asking. */
static void
paused_cb (AjulChair *self)
{
  review_in (self, 0);
}

static void
deadline_cb (gpointer data)
{
  AJUL_CHAIR (data)->deadline_id = 0;
  review_in (data, 0);
}

static void
take_answer (AjulChair *self, guint seats, const AjulCompanyMessage *message)
{
  guint agreed = self->poll.agreed;
  AjulRuling ruling = ajul_poll_answer (&self->poll, seats, message->number, message->agrees);

  if (ruling != AJUL_RULING_NONE)
    conclude (self, ruling, g_bit_nth_lsf (seats, -1));
  else if (agreed != self->poll.agreed)
    review_in (self, 0);
}

/* Returns why it was not taken. */
static AjulRuling
take_speech (AjulChair *self, AjulVisitor *party, const AjulCompanyMessage *message)
{
  AjulRoll roll = ajul_circle_call_roll (&self->circle);
  AjulRuling ruling;

  /* Nobody should be stuck in a pause for having talked too much. */
  if (message->wish != AJUL_WISH_RESUME && !ajul_circle_lets_speak (&self->circle, party))
    return AJUL_RULING_TOO_SOON;

  if (message->kind == AJUL_COMPANY_SAY) {
    ajul_circle_pass_on (&self->circle, party, &message->words);
    return AJUL_RULING_NONE;
  }

  ruling = ajul_poll_ask (&self->poll, &roll, ajul_circle_get_seats (&self->circle, party),
                          message->wish, g_get_monotonic_time ());
  if (ruling == AJUL_RULING_NONE)
    review_in (self, 0);

  return ruling;
}

static void
heard_cb (AjulChair *self, AjulVisitor *party, const AjulCompanyMessage *message)
{
  AjulCompanyMessage refusal = { AJUL_COMPANY_RULING, .seat = self->poll.pauser,
                                 .wish = message->wish };

  if (message->kind == AJUL_COMPANY_ANSWER)
    take_answer (self, ajul_circle_get_seats (&self->circle, party), message);
  else if (message->kind == AJUL_COMPANY_SAY || message->kind == AJUL_COMPANY_ASK)
    refusal.ruling = take_speech (self, party, message);

  if (refusal.ruling != AJUL_RULING_NONE)
    ajul_circle_tell (&self->circle, party, &refusal);
}

static void
own_cb (AjulChair *self, const AjulCompanyMessage *message)
{
  heard_cb (self, NULL, message);
}

static void
leave_game (AjulChair *self)
{
  g_clear_handle_id (&self->review_id, g_source_remove);
  g_clear_handle_id (&self->deadline_id, g_source_remove);
  if (self->circle.session == NULL)
    return;

  g_signal_handlers_disconnect_by_data (get_runtime (self), self);
  g_signal_handlers_disconnect_by_data (ajul_runtime_get_game (get_runtime (self)), self);
  g_signal_handlers_disconnect_by_data (ajul_session_get_company (self->circle.session), self);
  self->circle.session = NULL;
}

static void
ajul_chair_dispose (GObject *object)
{
  AjulChair *self = AJUL_CHAIR (object);

  leave_game (self);
  if (self->circle.host != NULL)
    g_signal_handlers_disconnect_by_data (self->circle.host, self);
  g_clear_object (&self->circle.host);

  G_OBJECT_CLASS (ajul_chair_parent_class)->dispose (object);
}

static void
ajul_chair_class_init (AjulChairClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ajul_chair_dispose;

  rematch_signal = g_signal_new ("rematch", AJUL_TYPE_CHAIR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
ajul_chair_init (AjulChair *self)
{
}

AjulChair *
ajul_chair_new (AjulHost *host, AjulSession *session)
{
  AjulChair *self = g_object_new (AJUL_TYPE_CHAIR, NULL);

  self->circle.host = g_object_ref (host);
  g_signal_connect_swapped (host, "changed", G_CALLBACK (review_soon), self);
  g_signal_connect_swapped (host, "heard", G_CALLBACK (heard_cb), self);
  ajul_chair_set_session (self, session);

  return self;
}

void
ajul_chair_set_session (AjulChair *self, AjulSession *session)
{
  leave_game (self);
  self->circle.session = session;
  ajul_poll_reset (&self->poll);
  g_signal_connect_swapped (ajul_runtime_get_game (get_runtime (self)), "notify::snapshot",
                            G_CALLBACK (review_soon), self);
  g_signal_connect_swapped (get_runtime (self), "notify::paused", G_CALLBACK (paused_cb), self);
  g_signal_connect_swapped (ajul_session_get_company (session), "send", G_CALLBACK (own_cb), self);
  review_in (self, 0);
}

AjulSession *
ajul_chair_get_session (AjulChair *self)
{
  return self->circle.session;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "session/ajul-review-session.h"

#include <glib/gi18n.h>

struct _AjulReviewSession {
  AjulSession parent_instance;

  AjulCoach *coach;
  const AjulNode *end;
  guint seats;
  double progress;
  AjulReview *review;
};

G_DEFINE_FINAL_TYPE (AjulReviewSession, ajul_review_session, AJUL_TYPE_SESSION)

static GParamSpec *progress_property;
static guint done_signal;

static void
progress_cb (guint n_done, guint n_steps, gpointer data)
{
  AJUL_REVIEW_SESSION (data)->progress = (double) n_done / MAX (n_steps, 1);
  g_object_notify_by_pspec (data, progress_property);
}

static void
reviewed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  AjulReview *review = ajul_work_finish (result, &error);

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    AJUL_REVIEW_SESSION (data)->review = review;
    g_signal_emit (data, done_signal, 0, error);
  }
}

static void
ajul_review_session_start (AjulSession *session)
{
  AjulReviewSession *self = AJUL_REVIEW_SESSION (session);

  if (self->review == NULL)
    ajul_coach_review_async (self->coach, self->end, NULL, ajul_session_get_cancellable (session),
                             progress_cb, reviewed_cb, self);
}

static void
ajul_review_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_double (value, AJUL_REVIEW_SESSION (object)->progress);
}

static void
ajul_review_session_finalize (GObject *object)
{
  AjulReviewSession *self = AJUL_REVIEW_SESSION (object);

  g_clear_pointer (&self->review, ajul_review_unref);
  g_object_unref (self->coach);

  G_OBJECT_CLASS (ajul_review_session_parent_class)->finalize (object);
}

static void
ajul_review_session_class_init (AjulReviewSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ajul_review_session_get_property;
  object_class->finalize = ajul_review_session_finalize;
  AJUL_SESSION_CLASS (klass)->role = AJUL_ROLE_ASIDE;
  AJUL_SESSION_CLASS (klass)->start = ajul_review_session_start;

  progress_property = g_param_spec_double ("progress", NULL, NULL, 0, 1, 0,
                                           G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, progress_property);
  done_signal = g_signal_new ("done", AJUL_TYPE_REVIEW_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
ajul_review_session_init (AjulReviewSession *self)
{
}

AjulSession *
ajul_review_session_new (AjulSession *source, AjulCoach *coach, AjulReviewSession *last)
{
  AjulReviewSession *self =
    g_object_new (AJUL_TYPE_REVIEW_SESSION, "title", C_("noun", "Review"), NULL);
  AjulRecord *record = ajul_session_export (source);
  AjulRuntime *runtime;

  self->coach = g_object_ref (coach);
  self->end = ajul_node_get_end (record->current);
  self->seats = ajul_seating_get_people (ajul_session_get_seating (source)) & ~record->remote;
  if (self->seats == 0)
    self->seats = (1U << ajul_record_get_n_seats (record)) - 1;
  if (last != NULL && last->review != NULL && last->coach == coach
      && last->end->snapshot == self->end->snapshot)
    self->review = ajul_review_ref (last->review);

  record->rated = FALSE;
  record->time_control = (AjulTimeControl){ AJUL_CLOCK_NONE };
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    g_clear_pointer (&record->players[seat], g_free);

  runtime = ajul_runtime_new (record);
  ajul_runtime_go_to (runtime, record->current);
  ajul_session_set_up (AJUL_SESSION (self), runtime, NULL);
  ajul_session_grant (AJUL_SESSION (self), AJUL_CAN_BRANCH | AJUL_CAN_HELP);

  return AJUL_SESSION (self);
}

AjulReview *
ajul_review_session_get_review (AjulReviewSession *self)
{
  return self->review;
}

guint
ajul_review_session_get_seats (AjulReviewSession *self)
{
  return self->seats;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "session/ajul-review-session.h"

#include <glib/gi18n.h>

struct _AjulReviewSession {
  AjulSession parent_instance;

  AjulSession *source; /* weak */
  AjulCoach *coach;
  AjulProgress *store;
  const AjulNode *end;
  guint seats; /* that may become `seat` */
  int seat;
  double progress;
  AjulReview *review;
  gboolean is_done;
};

G_DEFINE_FINAL_TYPE (AjulReviewSession, ajul_review_session, AJUL_TYPE_SESSION)

static GParamSpec *progress_property;
static guint done_signal;

static void
mark_moves (AjulSession *session, const AjulReview *review)
{
  AjulMarks *marks = ajul_cursor_get_marks (ajul_session_get_cursor (session));

  for (guint i = 0; i < review->n_steps; i++) {
    const AjulReviewStep *step = &review->steps[i];

    ajul_marks_set_loss (marks, step->after,
                         ajul_review_step_is_marked (step, G_MAXUINT) ? step->verdict.loss : 0);
  }
}

static void
show (AjulReview *review, guint n_steps, gpointer data)
{
  AjulReviewSession *self = data;

  g_clear_pointer (&self->review, ajul_review_unref);
  self->review = ajul_review_ref (review);
  self->progress = (double) review->n_steps / MAX (n_steps, 1);
  mark_moves (AJUL_SESSION (self), review);
  g_object_notify_by_pspec (G_OBJECT (self), progress_property);
}

static void
finish (AjulReviewSession *self, AjulReview *review)
{
  int worst = ajul_review_find_worst (review, self->seats);

  if (worst >= 0)
    self->seat = review->steps[worst].after->event.seat;
  if (self->source != NULL)
    mark_moves (self->source, review);

  self->is_done = TRUE;
  show (review, review->n_steps, self);
  g_signal_emit (self, done_signal, 0, NULL);
}

static void
reviewed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AjulReview) review = ajul_work_finish (result, &error);
  AjulReviewSession *self = data;

  if (review != NULL) {
    ajul_progress_save_review (self->store, self->end, self->coach, review);
    finish (self, review);
  } else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    g_signal_emit (self, done_signal, 0, error);
  }
}

static void
loaded_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AjulReview) review = ajul_work_finish (result, &error);
  AjulReviewSession *self = data;

  if (review != NULL)
    finish (self, review);
  else if (error == NULL)
    ajul_coach_review_async (self->coach, self->end, NULL, ajul_session_get_cancellable (data),
                             show, reviewed_cb, self);
}

static void
ajul_review_session_start (AjulSession *session)
{
  AjulReviewSession *self = AJUL_REVIEW_SESSION (session);

  ajul_progress_load_review_async (self->store, self->end, self->coach,
                                   ajul_session_get_cancellable (session), loaded_cb, self);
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

  g_clear_weak_pointer (&self->source);
  g_clear_pointer (&self->review, ajul_review_unref);
  g_object_unref (self->coach);
  g_object_unref (self->store);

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
ajul_review_session_new (AjulSession *source, AjulCoach *coach, AjulProgress *progress)
{
  AjulReviewSession *self =
    g_object_new (AJUL_TYPE_REVIEW_SESSION, "title", C_("noun", "Review"), NULL);
  AjulRecord *record = ajul_session_export (source);
  AjulRuntime *runtime;

  g_set_weak_pointer (&self->source, source);
  self->coach = g_object_ref (coach);
  self->store = g_object_ref (progress);
  self->end = ajul_node_get_end (record->current);
  self->seats = ajul_seating_get_people (ajul_session_get_seating (source)) & ~record->remote;
  if (self->seats == 0)
    self->seats = (1U << ajul_record_get_n_seats (record)) - 1;
  self->seat = g_bit_nth_lsf (self->seats, -1);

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

AjulSession *
ajul_review_session_get_source (AjulReviewSession *self)
{
  return self->source;
}

gboolean
ajul_review_session_is_done (AjulReviewSession *self)
{
  return self->is_done;
}

int
ajul_review_session_get_seat (AjulReviewSession *self)
{
  return self->seat;
}

void
ajul_review_session_set_seat (AjulReviewSession *self, int seat)
{
  self->seat = seat;
  self->seats = 1U << seat;
}

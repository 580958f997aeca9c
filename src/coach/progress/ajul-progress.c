/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/progress/ajul-index.h"
#include "coach/progress/ajul-progress-private.h"

struct _AjulProgress {
  GObject parent_instance;

  AjulUser user;
  char *problem; /* the one last told */
};

typedef struct {
  AjulProgress *progress;
  AjulErrand errand;
  gpointer data;
  GCancellable *cancellable;
  char *problem;
} Request;

G_DEFINE_FINAL_TYPE (AjulProgress, ajul_progress, G_TYPE_OBJECT)

static guint problem_signal;

static void
ajul_progress_finalize (GObject *object)
{
  g_free (AJUL_PROGRESS (object)->user.name);
  g_free (AJUL_PROGRESS (object)->problem);

  G_OBJECT_CLASS (ajul_progress_parent_class)->finalize (object);
}

static void
ajul_progress_class_init (AjulProgressClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ajul_progress_finalize;

  problem_signal = g_signal_new ("problem", AJUL_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ajul_progress_init (AjulProgress *self)
{
}

AjulProgress *
ajul_progress_new (const AjulUser *user)
{
  AjulProgress *self = g_object_new (AJUL_TYPE_PROGRESS, NULL);

  self->user = (AjulUser){ user->id, g_strdup (user->name) };

  return self;
}

const AjulUser *
ajul_progress_get_user (AjulProgress *self)
{
  return &self->user;
}

/* A problem is told even if its request was cancelled, as a damaged file is met only once. */
static void
finish_request (gpointer data)
{
  g_autofree Request *request = data;
  g_autoptr (AjulProgress) self = request->progress;
  g_autofree char *problem = request->problem;

  if (request->errand.free_data != NULL)
    request->errand.free_data (request->data);

  if (problem != NULL && g_strcmp0 (problem, self->problem) != 0) {
    g_free (self->problem);
    self->problem = g_strdup (problem);
    g_signal_emit (self, problem_signal, 0, problem);
  }
}

static gpointer
run_errand (AjulDatabase *database, gpointer data)
{
  const Request *request = data;

  if (request->errand.access == AJUL_ACCESS_GAMES)
    ajul_index_update (database, &request->progress->user, request->cancellable);

  return request->errand.run (database, &request->progress->user, request->data);
}

static gpointer
serve (AjulJob *job, GError **error)
{
  Request *request = job->data;

  if (request->errand.access != AJUL_ACCESS_WRITE) {
    if (g_cancellable_set_error_if_cancelled (job->cancellable, error))
      return NULL;
    ajul_work_flush ();
  }

  return ajul_database_use (run_errand, request, request->errand.free_result, &request->problem);
}

/* Indexing a large library takes seconds, which saves must not wait for on the disk queue. */
void
ajul_progress_start (AjulProgress *self,
                     AjulErrand errand,
                     gpointer data,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer user_data)
{
  Request request = { g_object_ref (self), errand, data, cancellable };

  (errand.access == AJUL_ACCESS_WRITE ? ajul_work_queue : ajul_work_start) (
    (AjulWork){ serve, finish_request, errand.free_result }, self,
    g_memdup2 (&request, sizeof request), cancellable, callback, user_data);
}

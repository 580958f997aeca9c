/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/ajul-work.h"

/* The data of the caller's task. */
typedef struct {
  AjulJob job;
  AjulWork work;
  GTask *task;
  gpointer result;
  GError *error;
} Run;

typedef struct {
  AjulWorkFunc func;
  gpointer data;
} Call;

typedef struct {
  AjulJob *job;
  AjulWorkFunc func;
} Post;

static GMutex mutex;
static GCond progress;
static GThreadPool *queue;
static guint64 n_queued;
static guint64 n_done;

static void
run_free (gpointer data)
{
  g_autofree Run *run = data;

  if (run->work.free_data != NULL)
    run->work.free_data (run->job.data);
  if (run->work.free_result != NULL && run->result != NULL)
    run->work.free_result (run->result);
}

static Run *
run_new (AjulWork work, gpointer data, GTask *task)
{
  Run run = { { g_task_get_source_object (task), data, g_task_get_cancellable (task) },
              work,
              task };

  g_task_set_task_data (task, g_memdup2 (&run, sizeof run), run_free);

  return g_task_get_task_data (task);
}

/* Unlike g_main_context_invoke(), never on the calling thread. */
static void
send_home (const Run *run, GSourceFunc func, gpointer data)
{
  g_autoptr (GSource) source = g_idle_source_new ();

  g_source_set_priority (source, G_PRIORITY_DEFAULT);
  g_source_set_callback (source, func, data, NULL);
  g_source_attach (source, g_task_get_context (run->task));
}

static gboolean
done_cb (gpointer data)
{
  Run *run = data;
  g_autoptr (GTask) task = run->task;

  if (run->error != NULL)
    g_task_return_error (task, run->error);
  else
    g_task_return_boolean (task, TRUE);

  return G_SOURCE_REMOVE;
}

static void
perform (gpointer data)
{
  Run *run = data;

  run->result = run->work.run (&run->job, &run->error);
  send_home (run, done_cb, run);
}

static void
carry (GTask *carrier, gpointer source, gpointer run, GCancellable *cancellable)
{
  perform (run);
  g_task_return_boolean (carrier, TRUE);
}

/* GIO's threads may hold the last reference to a task, so they get another than the caller's. */
void
ajul_work_start (AjulWork work,
                 gpointer source,
                 gpointer data,
                 GCancellable *cancellable,
                 GAsyncReadyCallback callback,
                 gpointer user_data)
{
  GTask *task = g_task_new (source, cancellable, callback, user_data);
  g_autoptr (GTask) carrier = g_task_new (NULL, NULL, NULL, NULL);

  g_task_set_task_data (carrier, run_new (work, data, task), NULL);
  g_task_run_in_thread (carrier, carry);
}

void
ajul_work_queue (AjulWork work,
                 gpointer source,
                 gpointer data,
                 GCancellable *cancellable,
                 GAsyncReadyCallback callback,
                 gpointer user_data)
{
  GTask *task = g_task_new (source, cancellable, callback, user_data);

  ajul_work_queue_call (perform, run_new (work, data, task));
}

gboolean
ajul_work_succeeded (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

gpointer
ajul_work_finish (GAsyncResult *result, GError **error)
{
  Run *run = g_task_get_task_data (G_TASK (result));

  return ajul_work_succeeded (result, error) ? g_steal_pointer (&run->result) : NULL;
}

AjulJob *
ajul_work_get_job (GAsyncResult *result)
{
  return g_task_get_task_data (G_TASK (result));
}

static gboolean
post_cb (gpointer data)
{
  g_autofree Post *post = data;

  if (!g_cancellable_is_cancelled (post->job->cancellable))
    post->func (post->job->data);

  return G_SOURCE_REMOVE;
}

void
ajul_work_post (AjulJob *job, AjulWorkFunc func)
{
  Post post = { job, func };

  send_home ((Run *) job, post_cb, g_memdup2 (&post, sizeof post));
}

static void
make_call (gpointer data, gpointer user_data)
{
  g_autofree Call *call = data;

  call->func (call->data);

  g_mutex_lock (&mutex);
  n_done++;
  g_cond_broadcast (&progress);
  g_mutex_unlock (&mutex);
}

void
ajul_work_queue_call (AjulWorkFunc func, gpointer data)
{
  Call call = { func, data };

  g_mutex_lock (&mutex);
  if (queue == NULL)
    queue = g_thread_pool_new (make_call, NULL, 1, FALSE, NULL);
  n_queued++;
  g_thread_pool_push (queue, g_memdup2 (&call, sizeof call), NULL);
  g_mutex_unlock (&mutex);
}

void
ajul_work_flush (void)
{
  g_mutex_lock (&mutex);
  for (guint64 awaited = n_queued; n_done < awaited;)
    g_cond_wait (&progress, &mutex);
  g_mutex_unlock (&mutex);
}

static void
halt_cb (GCancellable *cancellable, gpointer halt)
{
  g_cancellable_cancel (halt);
}

void
ajul_work_spread (guint n_threads,
                  GThreadFunc func,
                  gpointer data,
                  GCancellable *cancellable,
                  GCancellable *halt)
{
  g_autofree GThread **threads = g_new (GThread *, n_threads);
  gulong handler =
    cancellable != NULL ? g_cancellable_connect (cancellable, G_CALLBACK (halt_cb), halt, NULL) : 0;

  for (guint i = 0; i < n_threads; i++)
    threads[i] = g_thread_new ("ajul-work", func, data);
  for (guint i = 0; i < n_threads; i++)
    g_thread_join (threads[i]);
  g_cancellable_disconnect (cancellable, handler);
}

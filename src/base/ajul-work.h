/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The one way to work off the main thread. */

/* What a worker is given. @source and @data are let go on the caller's main context, after the
 * callback, so nothing is finalized on a worker.
 */
typedef struct {
  gpointer source; /* a GObject that the job keeps alive, or NULL */
  gpointer data;
  GCancellable *cancellable;
} AjulJob;

/* A kind of job. @run fails by setting @error, which is never NULL. The others may be NULL. */
typedef struct {
  gpointer (*run) (AjulJob *job, GError **error);
  GDestroyNotify free_data;
  GDestroyNotify free_result;
} AjulWork;

/* Runs @work beside all other work, and takes @data. It runs even if it is cancelled already.
 * @callback may be NULL; if not, it is called once, in a later turn of the caller's main context.
 */
void ajul_work_start (AjulWork work,
                      gpointer source,
                      gpointer data,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data);

/* The same on the disk queue: the one thread that touches what is stored, and takes its jobs in
 * order, so that each sees the outcome of those before it.
 */
void ajul_work_queue (AjulWork work,
                      gpointer source,
                      gpointer data,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data);

/* Takes the result. After cancelling, however late, there is none but G_IO_ERROR_CANCELLED: so a
 * callback that asks here first never touches an owner that cancelled as it went.
 */
gpointer ajul_work_finish (GAsyncResult *result, GError **error);

/* For a job that has no result but its success. */
gboolean ajul_work_succeeded (GAsyncResult *result, GError **error);

AjulJob *ajul_work_get_job (GAsyncResult *result);

typedef void (*AjulWorkFunc) (gpointer data);

/* While @job runs: has @func called with the job's data on the caller's main context, before the
 * callback, unless the job is cancelled by then.
 */
void ajul_work_post (AjulJob *job, AjulWorkFunc func);

/* Puts a call on the disk queue. It has no answer, and so needs no main loop. */
void ajul_work_queue_call (AjulWorkFunc func, gpointer data);

/* Blocks until all that was queued before has run. Not for use on the queue. */
void ajul_work_flush (void);

/* Runs @func on @n_threads threads at once, and blocks until all have returned. Meanwhile
 * @cancellable, which may be NULL, cancels @halt, which the threads watch and may cancel too.
 */
void ajul_work_spread (guint n_threads,
                       GThreadFunc func,
                       gpointer data,
                       GCancellable *cancellable,
                       GCancellable *halt);

G_END_DECLS

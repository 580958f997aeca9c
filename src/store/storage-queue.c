/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/storage-queue.h"

typedef struct {
  StorageJob job;
  gpointer data;
} Item;

typedef struct {
  GTask *task;
  GTaskThreadFunc run;
} TaskJob;

static GMutex mutex;
static GCond progress;
static GThreadPool *pool;
static guint64 n_pushed;
static guint64 n_done;

static void
run_item (gpointer data, gpointer user_data)
{
  g_autofree Item *item = data;

  item->job (item->data);

  g_mutex_lock (&mutex);
  n_done++;
  g_cond_broadcast (&progress);
  g_mutex_unlock (&mutex);
}

void
storage_queue_push (StorageJob job, gpointer data)
{
  Item item = { job, data };

  g_mutex_lock (&mutex);
  if (pool == NULL)
    pool = g_thread_pool_new (run_item, NULL, 1, FALSE, NULL);
  n_pushed++;
  g_thread_pool_push (pool, g_memdup2 (&item, sizeof item), NULL);
  g_mutex_unlock (&mutex);
}

static void
run_task (gpointer data)
{
  g_autofree TaskJob *job = data;
  g_autoptr (GTask) task = job->task;

  job->run (task, g_task_get_source_object (task), g_task_get_task_data (task),
            g_task_get_cancellable (task));
}

void
storage_queue_push_task (GTask *task, GTaskThreadFunc run)
{
  TaskJob job = { g_object_ref (task), run };

  storage_queue_push (run_task, g_memdup2 (&job, sizeof job));
}

void
storage_queue_wait (void)
{
  g_mutex_lock (&mutex);
  for (guint64 awaited = n_pushed; n_done < awaited;)
    g_cond_wait (&progress, &mutex);
  g_mutex_unlock (&mutex);
}

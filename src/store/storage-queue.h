/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The one thread that touches stored games. Jobs run in the order in which they were pushed. */

typedef void (*StorageJob) (gpointer data);

void storage_queue_push (StorageJob job, gpointer data);

/* As g_task_run_in_thread(). */
void storage_queue_push_task (GTask *task, GTaskThreadFunc run);

/* Blocks until the jobs that were pushed before are done. Not for use in a job. */
void storage_queue_wait (void);

G_END_DECLS

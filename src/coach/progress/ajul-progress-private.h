/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/progress/ajul-database.h"
#include "coach/progress/ajul-progress.h"

G_BEGIN_DECLS

typedef enum {
  AJUL_ACCESS_READ,
  AJUL_ACCESS_GAMES, /* it reads, once the index has caught up with the library */
  AJUL_ACCESS_WRITE, /* it is brief, and ajul_work_flush() covers it */
} AjulAccess;

/* A kind of request. @run may be called again, if the database fails under it. */
typedef struct {
  AjulAccess access;
  gpointer (*run) (AjulDatabase *database, const AjulUser *user, gpointer data);
  GDestroyNotify free_data;
  GDestroyNotify free_result;
} AjulErrand;

/* As ajul_work_start(). */
void ajul_progress_start (AjulProgress *self,
                          AjulErrand errand,
                          gpointer data,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data);

G_END_DECLS

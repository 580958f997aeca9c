/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/ajul-hint.h"

#include "coach/ajul-coach-private.h"
#include "coach/ajul-reasons.h"

enum {
  /* This includes loading the analyst, and leaves the rest of a second to a busy machine. */
  HINT_MS = 600,
  MAX_LINE = 32,
};

void
ajul_hint_free (AjulHint *self)
{
  g_free (self->description);
  g_free (self->reason);
  g_free (self);
}

static void
hint_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const AjulRecord *record = data;
  const RulesPosition *position = &record->current->snapshot->position;
  g_autoptr (AjulSearch) search =
    ajul_search_new (&(AjulLimits){ .movetime_ms = HINT_MS }, cancellable);
  GError *error = NULL;
  g_autoptr (AjulAnalysis) analysis = ajul_coach_analyse (source, position, 1, search, &error);
  RulesMove line[MAX_LINE] = { RULES_NO_MOVE };
  AjulHint *hint;
  int length;

  if (analysis == NULL) {
    g_task_return_error (task, error);
    return;
  }

  length = ajul_coach_copy_line (analysis, 0, line, MAX_LINE);
  hint = g_new0 (AjulHint, 1);
  hint->move = line[0];
  hint->description = ajul_describe_move (position, line[0], record);
  hint->reason = ajul_explain_move (position, line, length, record);
  g_task_return_pointer (task, hint, (GDestroyNotify) ajul_hint_free);
}

void
ajul_coach_hint_async (AjulCoach *self,
                       const AjulRecord *record,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (AJUL_IS_COACH (self));
  g_return_if_fail (record != NULL);

  task = g_task_new (self, cancellable, callback, user_data);
  g_task_set_task_data (task, ajul_record_copy (record), (GDestroyNotify) ajul_record_free);
  g_task_run_in_thread (task, hint_thread);
}

AjulHint *
ajul_coach_hint_finish (AjulCoach *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

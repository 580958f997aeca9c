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

static gpointer
find_hint (AjulJob *job, GError **error)
{
  const AjulRecord *record = job->data;
  const RulesPosition *position = &record->current->snapshot->position;
  g_autoptr (AjulSearch) search =
    ajul_search_new (&(AjulLimits){ .movetime_ms = HINT_MS }, job->cancellable);
  g_autoptr (AjulAnalysis) analysis = ajul_coach_analyse (job->source, position, 1, search, error);
  RulesMove line[MAX_LINE] = { RULES_NO_MOVE };
  AjulHint *hint;
  int length;

  if (analysis == NULL)
    return NULL;

  length = ajul_coach_copy_line (analysis, 0, line, MAX_LINE);
  hint = g_new0 (AjulHint, 1);
  hint->move = line[0];
  hint->description = ajul_describe_move (position, line[0], record);
  hint->reason = ajul_explain_move (position, line, length, record);

  return hint;
}

void
ajul_coach_hint_async (AjulCoach *self,
                       const AjulRecord *record,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  AjulWork work = { find_hint, (GDestroyNotify) ajul_record_free, (GDestroyNotify) ajul_hint_free };

  ajul_work_start (work, self, ajul_record_copy (record), cancellable, callback, user_data);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/ajul-hint.h"

#include "coach/ajul-judge.h"

enum {
  /* With the lines that are played out, they leave some of a second to a busy machine. */
  FINDING_MS = 450,
  COMPARING_MS = 150,
};

typedef struct {
  RulesPosition position;
  AjulComparison comparison; /* with no lines, for a hint */
} Request;

static gboolean
complete (AjulJudge *judge, const RulesPosition *position, AjulComparison *self, GError **error)
{
  if (self->better.length == 0) {
    g_autoptr (AjulAnalysis) analysis = ajul_judge_ask (judge, position, NULL, 0, 1, error);

    if (analysis == NULL)
      return FALSE;
    self->better = ajul_line_of_analysis (analysis, 0);
  }

  judge->limits = (AjulLimits){ .movetime_ms = COMPARING_MS, .nodes = AJUL_JUDGE_NODES };
  if (self->worse.length == 0)
    return ajul_judge_set_off (judge, position, self, error);

  return ajul_judge_play_out (judge, position, &self->better, error)
         && ajul_judge_play_out (judge, position, &self->worse, error);
}

static gpointer
compare (AjulJob *job, GError **error)
{
  Request *request = job->data;
  g_autoptr (AjulAnalyst) analyst =
    ajul_coach_borrow (job->source, &request->position, job->cancellable, error);
  AjulJudge judge = { analyst, { .movetime_ms = FINDING_MS }, job->cancellable };
  gboolean is_done =
    analyst != NULL && complete (&judge, &request->position, &request->comparison, error);

  if (analyst != NULL && (is_done || g_cancellable_is_cancelled (job->cancellable)))
    ajul_coach_give_back (job->source, analyst);

  return is_done ? g_memdup2 (&request->comparison, sizeof request->comparison) : NULL;
}

void
ajul_coach_compare_async (AjulCoach *self,
                          const RulesPosition *position,
                          const AjulComparison *comparison,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  Request request = { *position, *comparison };

  ajul_work_start ((AjulWork){ compare, g_free, g_free }, self,
                   g_memdup2 (&request, sizeof request), cancellable, callback, user_data);
}

void
ajul_coach_hint_async (AjulCoach *self,
                       const RulesPosition *position,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  ajul_coach_compare_async (self, position, &(AjulComparison){ 0 }, cancellable, callback,
                            user_data);
}

void
ajul_pass_turn (RulesPosition *position)
{
  g_return_if_fail (position->phase == RULES_PHASE_TAKE);

  position->seat = (int8_t) rules_position_next_seat (position, position->seat);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ajul-coach-private.h"
#include "coach/ajul-review.h"

G_BEGIN_DECLS

enum {
  AJUL_JUDGE_NODES = 200000,
  AJUL_JUDGE_LONGEST_MS = 1000,
  /* The work that a move and a deal can take at two seats, in questions of the full budget. */
  AJUL_JUDGE_MOVE_COST = 2,
  AJUL_JUDGE_DEAL_COST = 5,
  AJUL_JUDGE_OTHERS_COST = 1, /* what a move takes besides, with more seats */
};

/* An analyst with a budget for each question. It owns nothing, and its functions block. */
typedef struct {
  AjulAnalyst *analyst;
  AjulLimits limits;
  GCancellable *cancellable;
} AjulJudge;

/* The full budget of a question. */
AjulLimits ajul_judge_get_limits (AjulCoach *coach);

/* The same judge with that part of its budget. */
AjulJudge ajul_judge_hurry (const AjulJudge *self, guint divisor);

/* As ajul_analyst_analyse(), but an answer that was cut short by a cancellation is an error. */
AjulAnalysis *ajul_judge_ask (const AjulJudge *self,
                              const RulesPosition *position,
                              const AjulMove *moves,
                              gsize n_moves,
                              guint n_lines,
                              GError **error);

/* Carries @line on to the end of the round. */
gboolean ajul_judge_play_out (const AjulJudge *self,
                              const RulesPosition *position,
                              AjulLine *line,
                              GError **error);

/* Completes a @comparison that has only its better line. The worse one is that of the move that
 * scores most at once, if that would get a mark.
 */
gboolean ajul_judge_set_off (const AjulJudge *self,
                             const RulesPosition *position,
                             AjulComparison *comparison,
                             GError **error);

/* Weighs @move against @rival. */
gboolean ajul_judge_compare (const AjulJudge *self,
                             const RulesPosition *position,
                             RulesMove move,
                             RulesMove rival,
                             AjulVerdict *verdict,
                             GError **error);

/* Fills in the luck and the leads of a deal, or the verdict of a move. With three or four seats it
 * also finds the others' leads after a move; those that it does not find are NAN.
 */
gboolean ajul_judge_step (const AjulJudge *self, AjulReviewStep *step, GError **error);

/* Each seat's margin if the round were scored now, which is exact once the game is over. */
void ajul_count_leads (const RulesPosition *position, double leads[RULES_MAX_SEATS]);

G_END_DECLS

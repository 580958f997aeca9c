/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/ajul-judge.h"

#include <math.h>

#include "coach/ajul-moves.h"
#include "rules/score.h"

enum {
  /* A deal is compared with this many others, each for a fraction of a move's budget. */
  N_OTHER_DEALS = 24,
  DEAL_BUDGET_DIVISOR = (N_OTHER_DEALS + 1) / AJUL_JUDGE_DEAL_COST,
};

AjulAnalysis *
ajul_judge_ask (const AjulJudge *self,
                const RulesPosition *position,
                const AjulMove *moves,
                gsize n_moves,
                guint n_lines,
                GError **error)
{
  g_autoptr (AjulSearch) search = ajul_search_new (&self->limits, self->cancellable);
  g_autoptr (AjulAnalysis) analysis = ajul_analyst_analyse (
    self->analyst, ajul_position_from_rules (position), moves, n_moves, n_lines, search, error);

  if (analysis == NULL || g_cancellable_set_error_if_cancelled (self->cancellable, error))
    return NULL;

  return g_steal_pointer (&analysis);
}

/* Both moves go into one question, so that their margins come from the same depth. */
gboolean
ajul_judge_compare (const AjulJudge *self,
                    const RulesPosition *position,
                    RulesMove move,
                    RulesMove rival,
                    AjulVerdict *verdict,
                    GError **error)
{
  const AjulMove moves[] = { rival, move };
  g_autoptr (AjulAnalysis) analysis =
    ajul_judge_ask (self, position, moves, G_N_ELEMENTS (moves), 0, error);
  double margin;
  double loss;

  if (analysis == NULL)
    return FALSE;

  margin = ajul_analysis_get_margin (analysis, ajul_analysis_get_move (analysis, 0) != move);
  /* In hundredths, as it is printed, so that a mark always agrees with the number beside it. */
  loss = fmax (round ((ajul_analysis_get_margin (analysis, 0) - margin) * 100) / 100, 0);
  *verdict =
    (AjulVerdict){ move, loss > 0 ? rival : move, margin, loss, ajul_mark_for_loss (loss) };

  return TRUE;
}

static gboolean
judge_move (const AjulJudge *self, AjulReviewStep *step, GError **error)
{
  const RulesPosition *position = &step->before->position;
  g_autoptr (AjulAnalysis) analysis = ajul_judge_ask (self, position, NULL, 0, 1, error);
  RulesMove move = step->after->event.move;
  RulesMove best;

  if (analysis == NULL)
    return FALSE;

  best = (RulesMove) ajul_analysis_get_move (analysis, 0);
  if (!ajul_moves_are_twins (position, move, best))
    return ajul_judge_compare (self, position, move, best, &step->verdict, error);

  step->verdict = (AjulVerdict){ move, move, ajul_analysis_get_margin (analysis, 0) };

  return TRUE;
}

void
ajul_count_leads (const RulesPosition *position, double leads[RULES_MAX_SEATS])
{
  int scores[RULES_MAX_SEATS];

  for (int seat = 0; seat < position->n_seats; seat++)
    scores[seat] = rules_project_board (position, seat).score;

  for (int seat = 0; seat < position->n_seats; seat++) {
    int best = 0;

    for (int other = 0; other < position->n_seats; other++)
      best = other != seat ? MAX (best, scores[other]) : best;
    leads[seat] = scores[seat] - best;
  }
}

/* An analyst speaks only for the seat to move, so the best moves are played for @n_turns turns.
 * A seat that gets no turn before the next deal keeps its entry of @leads. Between two seats, one's
 * gain is the other's loss.
 */
static gboolean
estimate_leads (const AjulJudge *self,
                RulesPosition position,
                int n_turns,
                double leads[RULES_MAX_SEATS],
                GError **error)
{
  for (int turn = 0; turn < n_turns && rules_position_has_moves (&position);) {
    g_autoptr (AjulAnalysis) analysis = ajul_judge_ask (self, &position, NULL, 0, 1, error);

    if (analysis == NULL)
      return FALSE;

    leads[position.seat] = ajul_analysis_get_margin (analysis, 0);
    if (position.n_seats == 2) {
      leads[1 - position.seat] = -leads[position.seat];
      break;
    }
    turn += position.phase != RULES_PHASE_PASS;
    rules_play (&position, (RulesMove) ajul_analysis_get_move (analysis, 0));
  }

  if (position.phase == RULES_PHASE_OVER)
    ajul_count_leads (&position, leads);

  return TRUE;
}

static gboolean
estimate_deal (const AjulJudge *self,
               const RulesPosition *position,
               double leads[RULES_MAX_SEATS],
               GError **error)
{
  ajul_count_leads (position, leads);

  return estimate_leads (self, *position, position->n_seats, leads, error);
}

/* A limit of 0 is none, and must stay so. */
static guint64
share_of (guint64 limit)
{
  return limit > 0 ? MAX (limit / DEAL_BUDGET_DIVISOR, 1) : 0;
}

static AjulJudge
hurry (const AjulJudge *self)
{
  AjulJudge quick = *self;

  quick.limits.nodes = share_of (self->limits.nodes);
  quick.limits.movetime_ms = share_of (self->limits.movetime_ms);

  return quick;
}

static gboolean
judge_others (const AjulJudge *self, AjulReviewStep *step, GError **error)
{
  const RulesPosition *position = &step->after->position;
  AjulJudge quick = hurry (self);

  for (int seat = 0; seat < position->n_seats; seat++)
    step->leads[seat] = NAN;

  return position->n_seats == 2
         || estimate_leads (&quick, *position, position->n_seats - 1, step->leads, error);
}

/* Every deal gets the same budget and the analyst's own play, so neither the depth of the search
 * nor what the seats made of the deal can pass for luck.
 */
static gboolean
judge_deal (const AjulJudge *self, AjulReviewStep *step, GError **error)
{
  RulesRandom random = { step->depth };
  AjulJudge quick = hurry (self);

  if (!estimate_deal (&quick, &step->after->position, step->leads, error))
    return FALSE;

  for (int i = 0; i < N_OTHER_DEALS; i++) {
    RulesPosition other = step->before->position;
    double leads[RULES_MAX_SEATS];

    rules_deal_random (&other, &random);
    if (!estimate_deal (&quick, &other, leads, error))
      return FALSE;

    for (int seat = 0; seat < other.n_seats; seat++)
      step->luck[seat] += (step->leads[seat] - leads[seat]) / N_OTHER_DEALS;
  }

  return TRUE;
}

gboolean
ajul_judge_step (const AjulJudge *self, AjulReviewStep *step, GError **error)
{
  if (step->after->event.kind == AJUL_EVENT_DEAL)
    return judge_deal (self, step, error);

  return judge_move (self, step, error) && judge_others (self, step, error);
}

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
  /* The same for each stretch of a line that has to be played out. */
  LINE_BUDGET_DIVISOR = 10,
};

AjulLimits
ajul_judge_get_limits (AjulCoach *coach)
{
  return (AjulLimits){ .nodes = AJUL_JUDGE_NODES,
                       .movetime_ms = ajul_coach_keeps_budget (coach) ? 0 : AJUL_JUDGE_LONGEST_MS };
}

/* A limit of 0 is none, and must stay so. */
static guint64
share_of (guint64 limit, guint divisor)
{
  return limit > 0 ? MAX (limit / divisor, 1) : 0;
}

AjulJudge
ajul_judge_hurry (const AjulJudge *self, guint divisor)
{
  AjulJudge quick = *self;

  quick.limits.nodes = share_of (self->limits.nodes, divisor);
  quick.limits.movetime_ms = share_of (self->limits.movetime_ms, divisor);

  return quick;
}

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

/* The far end of a line has been looked at least, so only the first half of each answer is kept,
 * unless it reaches the end.
 */
gboolean
ajul_judge_play_out (const AjulJudge *self,
                     const RulesPosition *position,
                     AjulLine *line,
                     GError **error)
{
  AjulJudge quick = ajul_judge_hurry (self, LINE_BUDGET_DIVISOR);
  RulesPosition end = ajul_line_play (line, position, line->length);
  int n_sure = 0;

  while (rules_position_has_moves (&end) && n_sure < AJUL_MAX_LINE) {
    g_autoptr (AjulAnalysis) analysis = NULL;
    AjulLine more;

    line->length = n_sure += (line->length - n_sure + 1) / 2;
    end = ajul_line_play (line, position, n_sure);
    analysis = ajul_judge_ask (&quick, &end, NULL, 0, 1, error);
    if (analysis == NULL)
      return FALSE;

    more = ajul_line_of_analysis (analysis, 0);
    for (int i = 0; i < more.length && line->length < AJUL_MAX_LINE; i++) {
      line->moves[line->length++] = more.moves[i];
      rules_play (&end, more.moves[i]);
    }
  }

  return TRUE;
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
  guint rank;

  if (analysis == NULL)
    return FALSE;

  rank = ajul_analysis_get_move (analysis, 0) != move;
  *verdict = (AjulVerdict){ move, .margin = ajul_analysis_get_margin (analysis, rank) };
  /* In hundredths, as it is printed, so that a mark always agrees with the number beside it. */
  verdict->loss =
    fmax (round ((ajul_analysis_get_margin (analysis, 0) - verdict->margin) * 100) / 100, 0);
  verdict->mark = ajul_mark_for_loss (verdict->loss);
  verdict->line = ajul_line_of_analysis (analysis, rank);
  verdict->best_line = verdict->loss > 0 ? ajul_line_of_analysis (analysis, 0) : verdict->line;
  verdict->best = verdict->best_line.moves[0];

  return verdict->mark == AJUL_MARK_NONE
         || (ajul_judge_play_out (self, position, &verdict->line, error)
             && ajul_judge_play_out (self, position, &verdict->best_line, error));
}

gboolean
ajul_judge_set_off (const AjulJudge *self,
                    const RulesPosition *position,
                    AjulComparison *comparison,
                    GError **error)
{
  RulesMove best = comparison->better.moves[0];
  RulesMove obvious = ajul_find_obvious_move (position);
  AjulVerdict verdict = { 0 };

  if (!ajul_moves_are_twins (position, obvious, best)
      && !ajul_judge_compare (self, position, obvious, best, &verdict, error))
    return FALSE;

  if (verdict.mark == AJUL_MARK_NONE)
    return ajul_judge_play_out (self, position, &comparison->better, error);

  *comparison = ajul_verdict_compare (&verdict);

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
  step->verdict.line = ajul_line_of_analysis (analysis, 0);
  /* The rest of the line may take from the twin. */
  if (move != best)
    step->verdict.line = (AjulLine){ 1, { move } };
  step->verdict.best_line = step->verdict.line;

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

static gboolean
judge_others (const AjulJudge *self, AjulReviewStep *step, GError **error)
{
  const RulesPosition *position = &step->after->position;
  AjulJudge quick = ajul_judge_hurry (self, DEAL_BUDGET_DIVISOR);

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
  AjulJudge quick = ajul_judge_hurry (self, DEAL_BUDGET_DIVISOR);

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

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "coach/ajul-judge.h"
#include "coach/ajul-moves.h"

/* Less than this is within what the analyst can tell apart. */
#define NO_DIFFERENCE 0.5

static const struct {
  double least_loss;
  const char *symbol;
  const char *style;
} marks[AJUL_N_MARKS] = {
  [AJUL_MARK_NONE] = { 0, "" },
  [AJUL_MARK_INACCURACY] = { 2, "?!", "accent" },
  [AJUL_MARK_MISTAKE] = { 4, "?", "warning" },
  [AJUL_MARK_BLUNDER] = { 8, "??", "error" },
};

typedef struct {
  RulesPosition position;
  AjulVerdict played;
  AjulVerdict verdict;
} Retry;

AjulMark
ajul_mark_for_loss (double loss)
{
  AjulMark mark = AJUL_MARK_BLUNDER;

  while (mark != AJUL_MARK_NONE && loss < marks[mark].least_loss)
    mark--;

  return mark;
}

const char *
ajul_mark_get_symbol (AjulMark mark)
{
  return marks[mark].symbol;
}

const char *
ajul_mark_get_style (AjulMark mark)
{
  return marks[mark].style;
}

char *
ajul_loss_describe (double loss)
{
  switch (ajul_mark_for_loss (loss)) {
  case AJUL_MARK_INACCURACY:
    return g_strdup_printf (_("Inaccuracy: it loses %.1f points."), loss);
  case AJUL_MARK_MISTAKE:
    return g_strdup_printf (_("Mistake: it loses %.1f points."), loss);
  case AJUL_MARK_BLUNDER:
    return g_strdup_printf (_("Blunder: it loses %.1f points."), loss);
  default:
    if (loss < AJUL_NO_LOSS)
      return g_strdup (_("No move is better."));

    return g_strdup_printf (_("A good move: it loses only %.1f points."), loss);
  }
}

AjulComparison
ajul_verdict_compare (const AjulVerdict *self)
{
  return (AjulComparison){ self->best_line,
                           self->mark != AJUL_MARK_NONE ? self->line : (AjulLine){ 0 },
                           self->loss };
}

static gpointer
judge_retry (AjulJob *job, GError **error)
{
  Retry *retry = job->data;
  const AjulVerdict *played = &retry->played;
  g_autoptr (AjulAnalyst) analyst = NULL;
  AjulJudge judge = { NULL, ajul_judge_get_limits (job->source), job->cancellable };
  RulesMove move = retry->verdict.move;

  if (ajul_moves_are_twins (&retry->position, move, played->best)) {
    retry->verdict.best = move;
    retry->verdict.line = retry->verdict.best_line = played->best_line;
  } else if (ajul_moves_are_twins (&retry->position, move, played->move)) {
    retry->verdict = *played;
    retry->verdict.move = move;
  } else {
    judge.analyst = analyst =
      ajul_coach_borrow (job->source, &retry->position, job->cancellable, error);
    if (analyst == NULL
        || !ajul_judge_compare (&judge, &retry->position, move, played->best, &retry->verdict,
                                error))
      return NULL;
    ajul_coach_give_back (job->source, analyst);
  }

  retry->verdict.margin = played->margin + played->loss - retry->verdict.loss;

  return &retry->verdict;
}

void
ajul_coach_retry_async (AjulCoach *self,
                        const AjulReviewStep *step,
                        RulesMove retry,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  Retry data = { step->before->position, step->verdict, { retry } };

  g_return_if_fail (rules_check_move (&data.position, retry) == RULES_MOVE_LEGAL);

  ajul_work_start ((AjulWork){ judge_retry, g_free }, self, g_memdup2 (&data, sizeof data),
                   cancellable, callback, user_data);
}

gboolean
ajul_coach_retry_finish (AjulCoach *self,
                         GAsyncResult *result,
                         AjulVerdict *verdict,
                         GError **error)
{
  const AjulVerdict *found = ajul_work_finish (result, error);

  if (found != NULL)
    *verdict = *found;

  return found != NULL;
}

char *
ajul_review_describe_retry (const AjulReviewStep *step, const AjulVerdict *retry)
{
  double gain = step->verdict.loss - retry->loss;

  if (retry->best == retry->move)
    return g_strdup (_("That is the best move."));
  if (retry->loss < NO_DIFFERENCE)
    return g_strdup (_("That is as good as the best move."));
  if (ajul_moves_are_twins (&step->before->position, retry->move, step->verdict.move))
    return g_strdup (_("That is the move that was played."));

  if (gain >= NO_DIFFERENCE)
    return g_strdup_printf (
      /* Translators: the number has one decimal, as in "2.5 points". */
      _("That is better than the move that was played, but it still loses %.1f points."),
         retry->loss);

  if (gain > -NO_DIFFERENCE)
    return g_strdup_printf (
      /* Translators: the number has one decimal, as in "2.5 points". */
      _("That is no better than the move that was played: it loses %.1f points."), retry->loss);

  /* Translators: the number has one decimal, as in "2.5 points". */
  return g_strdup_printf (_("That is worse than the move that was played: it loses %.1f points."),
                             retry->loss);
}

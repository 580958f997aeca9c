/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/ajul-judge.h"

/* Shares out the steps of a review among threads. */

enum {
  MAX_DEFAULT_THREADS = 4, /* each has an analyst, and so its memory */
  /* If every question took all its time, a review at two seats would last this long. */
  TWO_SEAT_MS = 13000,
  SHORTEST_QUESTION_MS = 10,
};

typedef struct {
  AjulReview *review;
  AjulLimits limits;
  guint n_threads;
  AjulReviewProgress progress;
  gpointer progress_data;

  GCancellable *halt; /* by the caller, or by the first failure */
  GError *error;      /* atomic: that failure */
  guint next_step;    /* atomic */
  gboolean *are_done; /* atomic: for each step */
  guint n_shown;      /* for the caller's context */
} Judging;

/* For an analyst that may be slow, or may not count its nodes. */
static AjulLimits
plan_limits (const AjulNode *end, guint n_threads)
{
  guint n_seats = end->snapshot->position.n_seats;
  guint64 total_ms = (guint64) TWO_SEAT_MS * n_threads * n_seats / 2;
  guint deal_cost = AJUL_JUDGE_DEAL_COST * (n_seats > 2 ? n_seats : 1);
  guint move_cost = AJUL_JUDGE_MOVE_COST + (n_seats > 2 ? AJUL_JUDGE_OTHERS_COST : 0);
  guint64 cost = 1;

  for (; end->parent != NULL; end = end->parent)
    cost += end->snapshot->event.kind == AJUL_EVENT_DEAL ? deal_cost : move_cost;

  return (AjulLimits){
    .nodes = AJUL_JUDGE_NODES,
    .movetime_ms = CLAMP (total_ms / cost, SHORTEST_QUESTION_MS, AJUL_JUDGE_LONGEST_MS),
  };
}

static void
judging_free (gpointer data)
{
  Judging *judging = data;

  ajul_review_unref (judging->review);
  g_object_unref (judging->halt);
  g_free (judging->are_done);
  g_clear_error (&judging->error);
  g_free (judging);
}

static void
show_progress_cb (gpointer data)
{
  Judging *judging = data;
  g_autoptr (AjulReview) so_far = NULL;
  guint n_done = judging->n_shown;

  while (n_done < judging->review->n_steps && g_atomic_int_get (&judging->are_done[n_done]))
    n_done++;
  if (n_done == judging->n_shown)
    return;

  judging->n_shown = n_done;
  so_far = ajul_review_copy_start (judging->review, n_done);
  ajul_review_sum_up (so_far);
  judging->progress (so_far, judging->review->n_steps, judging->progress_data);
}

static gpointer
judge_steps (gpointer data)
{
  AjulJob *job = data;
  Judging *judging = job->data;
  AjulReview *review = judging->review;
  GError *error = NULL;
  g_autoptr (AjulAnalyst) analyst =
    ajul_coach_load_solo (job->source, &review->steps[0].before->position, judging->halt, &error);
  AjulJudge judge = { analyst, judging->limits, judging->halt };

  while (error == NULL) {
    guint index = g_atomic_int_add (&judging->next_step, 1);

    if (index >= review->n_steps)
      return NULL;

    if (ajul_judge_step (&judge, &review->steps[index], &error)) {
      g_atomic_int_set (&judging->are_done[index], TRUE);
      if (judging->progress != NULL)
        ajul_work_post (job, show_progress_cb);
    }
  }

  if (!g_atomic_pointer_compare_and_exchange (&judging->error, NULL, error))
    g_error_free (error);
  g_cancellable_cancel (judging->halt);

  return NULL;
}

static gpointer
judge_game (AjulJob *job, GError **error)
{
  Judging *judging = job->data;
  AjulReview *review;

  ajul_work_spread (MIN (judging->n_threads, judging->review->n_steps), judge_steps, job,
                    job->cancellable, judging->halt);
  *error = g_steal_pointer (&judging->error);
  if (*error != NULL)
    return NULL;

  /* The caller's context may still be reading the steps. */
  review = ajul_review_copy_start (judging->review, judging->review->n_steps);
  ajul_review_sum_up (review);

  return review;
}

void
ajul_coach_review_async (AjulCoach *self,
                         const AjulNode *end,
                         const AjulReviewOptions *options,
                         GCancellable *cancellable,
                         AjulReviewProgress progress,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  AjulReviewOptions chosen = options != NULL ? *options : (AjulReviewOptions){ 0 };
  Judging *judging = g_new0 (Judging, 1);

  judging->review = ajul_review_new (end);
  judging->are_done = g_new0 (gboolean, judging->review->n_steps);
  judging->n_threads =
    chosen.threads > 0 ? chosen.threads : MIN (g_get_num_processors (), MAX_DEFAULT_THREADS);
  if (chosen.nodes > 0 || ajul_coach_keeps_budget (self))
    judging->limits.nodes = chosen.nodes > 0 ? chosen.nodes : AJUL_JUDGE_NODES;
  else
    judging->limits = plan_limits (end, judging->n_threads);
  judging->progress = progress;
  judging->progress_data = user_data;
  judging->halt = g_cancellable_new ();

  ajul_work_start ((AjulWork){ judge_game, judging_free, (GDestroyNotify) ajul_review_unref }, self,
                   judging, cancellable, callback, user_data);
}

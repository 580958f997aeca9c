/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/ajul-review.h"

#include <math.h>

#include "coach/ajul-judge.h"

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
  guint n_done;       /* atomic */
} Judging;

static void
clear_review (gpointer data)
{
  AjulReview *self = data;

  for (guint i = 0; i < self->n_steps; i++) {
    ajul_snapshot_unref (self->steps[i].before);
    ajul_snapshot_unref (self->steps[i].after);
  }
  g_free (self->steps);
  ajul_snapshot_unref (self->end);
}

AjulReview *
ajul_review_ref (AjulReview *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
ajul_review_unref (AjulReview *self)
{
  g_atomic_rc_box_release_full (self, clear_review);
}

static gboolean
is_step (const AjulNode *node)
{
  AjulEventKind kind = node->snapshot->event.kind;

  return kind == AJUL_EVENT_DEAL || kind == AJUL_EVENT_MOVE;
}

/* A review with its steps, but no numbers yet. */
static AjulReview *
review_new (const AjulNode *end)
{
  AjulReview *self = g_atomic_rc_box_new0 (AjulReview);
  guint index;

  for (const AjulNode *node = end; node->parent != NULL; node = node->parent)
    self->n_steps += is_step (node);

  self->end = ajul_snapshot_ref (end->snapshot);
  self->n_seats = end->snapshot->position.n_seats;
  self->steps = g_new0 (AjulReviewStep, self->n_steps);
  index = self->n_steps;

  for (const AjulNode *node = end; node->parent != NULL; node = node->parent) {
    const AjulEvent *event = &node->snapshot->event;
    AjulReviewStep *step;

    if (!is_step (node))
      continue;

    step = &self->steps[--index];
    step->before = ajul_snapshot_ref (node->parent->snapshot);
    step->after = ajul_snapshot_ref (node->snapshot);
    step->depth = node->depth;
    step->is_own = event->kind == AJUL_EVENT_MOVE && !event->timed_out
                   && (step->before->resigned >> event->seat & 1) == 0;
  }

  return self;
}

/* A seat that has no more turns in the round keeps its margin until the next deal. */
static void
set_leads_after_move (AjulReview *self, guint index)
{
  AjulReviewStep *step = &self->steps[index];
  int seat = step->after->event.seat;
  double counted[RULES_MAX_SEATS];

  ajul_count_leads (&step->after->position, counted);
  if (step->after->position.phase == RULES_PHASE_OVER) {
    memcpy (step->leads, counted, self->n_seats * sizeof *counted);
    return;
  }

  for (int other = 0; other < self->n_seats; other++) {
    if (isnan (step->leads[other]))
      step->leads[other] = index > 0 ? self->steps[index - 1].leads[other] : counted[other];
  }

  step->leads[seat] = step->verdict.margin;
  if (self->n_seats == 2)
    step->leads[1 - seat] = -step->verdict.margin;
}

static void
sum_up (AjulReview *self)
{
  for (guint i = 0; i < self->n_steps; i++) {
    const AjulReviewStep *step = &self->steps[i];

    if (step->after->event.kind == AJUL_EVENT_MOVE)
      set_leads_after_move (self, i);

    for (int seat = 0; seat < self->n_seats; seat++)
      self->seats[seat].luck += step->luck[seat];

    if (step->is_own) {
      AjulReviewSeat *seat = &self->seats[step->after->event.seat];

      seat->n_moves++;
      seat->marks[step->verdict.mark]++;
      seat->average_loss += (step->verdict.loss - seat->average_loss) / seat->n_moves;
    }
  }

  if (self->n_steps > 0 && self->end->event.kind == AJUL_EVENT_END)
    ajul_count_leads (&self->end->position, self->steps[self->n_steps - 1].leads);
}

/* The node limit decides on a fast machine; the time limit only holds a slow analyst to account. */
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
  g_clear_error (&judging->error);
  g_free (judging);
}

static void
show_progress_cb (gpointer data)
{
  Judging *judging = data;

  judging->progress (g_atomic_int_get (&judging->n_done), judging->review->n_steps,
                     judging->progress_data);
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
      g_atomic_int_inc (&judging->n_done);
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

  ajul_work_spread (MIN (judging->n_threads, judging->review->n_steps), judge_steps, job,
                    job->cancellable, judging->halt);
  *error = g_steal_pointer (&judging->error);
  if (*error != NULL)
    return NULL;

  sum_up (judging->review);

  return ajul_review_ref (judging->review);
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

  judging->review = review_new (end);
  judging->n_threads =
    chosen.threads > 0 ? chosen.threads : MIN (g_get_num_processors (), MAX_DEFAULT_THREADS);
  judging->limits = chosen.nodes > 0 ? (AjulLimits){ .nodes = chosen.nodes }
                                     : plan_limits (end, judging->n_threads);
  judging->progress = progress;
  judging->progress_data = user_data;
  judging->halt = g_cancellable_new ();

  ajul_work_start ((AjulWork){ judge_game, judging_free, (GDestroyNotify) ajul_review_unref }, self,
                   judging, cancellable, callback, user_data);
}

/* Resignations are no steps, so one may lie between a step and the next. */
static AjulNode *
find_below (AjulNode *node, const AjulReviewStep *step)
{
  for (AjulNode *child = node->first_child; child != NULL; child = child->next_sibling) {
    const AjulSnapshot *snapshot = child->snapshot;
    AjulNode *found = NULL;

    if (!is_step (child))
      found = find_below (child, step);
    else if (snapshot->resigned == step->after->resigned
             && ajul_event_equal (&snapshot->event, &step->after->event))
      found = child;

    if (found != NULL)
      return found;
  }

  return NULL;
}

AjulNode *
ajul_review_find_node (const AjulReview *self, guint index, AjulNode *root)
{
  AjulNode *node = root;

  g_return_val_if_fail (index < self->n_steps, NULL);

  if (!rules_position_equal (&root->snapshot->position, &self->steps[0].before->position))
    return NULL;

  for (guint i = 0; i <= index && node != NULL; i++)
    node = find_below (node, &self->steps[i]);

  return node;
}

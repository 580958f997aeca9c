/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/ajul-review.h"

#include <math.h>

#include "coach/ajul-judge.h"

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

AjulReview *
ajul_review_new (const AjulNode *end)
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

AjulReview *
ajul_review_copy_start (const AjulReview *self, guint n_steps)
{
  AjulReview *copy = g_atomic_rc_box_new0 (AjulReview);

  copy->n_seats = self->n_seats;
  copy->n_steps = n_steps;
  copy->steps = g_memdup2 (self->steps, n_steps * sizeof *self->steps);
  copy->end =
    ajul_snapshot_ref (n_steps < self->n_steps ? self->steps[n_steps - 1].after : self->end);
  for (guint i = 0; i < n_steps; i++) {
    ajul_snapshot_ref (copy->steps[i].before);
    ajul_snapshot_ref (copy->steps[i].after);
  }

  return copy;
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

void
ajul_review_sum_up (AjulReview *self)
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

int
ajul_review_find_worst (const AjulReview *self, guint seats)
{
  int worst = -1;

  for (guint i = 0; i < self->n_steps; i++) {
    const AjulReviewStep *step = &self->steps[i];

    if (ajul_review_step_is_marked (step, seats)
        && (worst < 0 || step->verdict.loss > self->steps[worst].verdict.loss))
      worst = (int) i;
  }

  return worst;
}

static double
get_swing (const AjulReview *self, guint index)
{
  double swing = self->steps[index].verdict.loss;

  for (int seat = 0; seat < self->n_seats; seat++)
    swing = fmax (swing, fabs (self->steps[index].luck[seat]));

  return swing;
}

guint
ajul_review_find_turning_points (const AjulReview *self, guint steps[AJUL_N_TURNING_POINTS])
{
  guint n_found = 0;

  for (guint i = 0; i < self->n_steps; i++) {
    guint least = 0;

    if (ajul_mark_for_loss (get_swing (self, i)) == AJUL_MARK_NONE)
      continue;

    for (guint k = 1; k < n_found; k++)
      least = get_swing (self, steps[k]) < get_swing (self, steps[least]) ? k : least;

    if (n_found == AJUL_N_TURNING_POINTS && get_swing (self, i) > get_swing (self, steps[least]))
      memmove (&steps[least], &steps[least + 1], (--n_found - least) * sizeof *steps);
    if (n_found < AJUL_N_TURNING_POINTS)
      steps[n_found++] = i;
  }

  return n_found;
}

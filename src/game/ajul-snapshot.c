/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/ajul-snapshot.h"

#include "rules/ending.h"
#include "rules/legal.h"
#include "rules/score.h"

G_DEFINE_BOXED_TYPE (AjulSnapshot, ajul_snapshot, ajul_snapshot_ref, ajul_snapshot_unref)

AjulSnapshot *
ajul_snapshot_new (const AjulSnapshot *values)
{
  return g_atomic_rc_box_dup (sizeof *values, (AjulSnapshot *) values);
}

AjulSnapshot *
ajul_snapshot_new_start (const RulesPosition *position)
{
  return ajul_snapshot_new (&(AjulSnapshot){ *position, { AJUL_EVENT_START, RULES_NO_SEAT } });
}

static gboolean
has_resigned (const AjulSnapshot *self, int seat)
{
  return self->resigned >> seat & 1;
}

gboolean
ajul_snapshot_is_stuck (const AjulSnapshot *self)
{
  return !ajul_snapshot_is_finished (self) && self->position.phase != RULES_PHASE_TILING
         && rules_is_stuck (&self->position);
}

gboolean
ajul_snapshot_allows (const AjulSnapshot *self, const AjulEvent *event)
{
  const RulesPosition *position = &self->position;

  if (ajul_snapshot_is_finished (self))
    return FALSE;

  switch (event->kind) {
  case AJUL_EVENT_DEAL:
    return rules_deal_check (position, &event->deal).fault == RULES_DEAL_POSSIBLE;
  case AJUL_EVENT_MOVE:
    return event->seat == position->seat
           && rules_check_move (position, event->move) == RULES_MOVE_LEGAL;
  case AJUL_EVENT_RESIGN:
    return event->seat >= 0 && event->seat < position->n_seats && !has_resigned (self, event->seat);
  case AJUL_EVENT_END:
    return ajul_snapshot_is_stuck (self);
  case AJUL_EVENT_START:
  default:
    return FALSE;
  }
}

static void
keep_points_cb (const RulesStep *step, const RulesPosition *position, void *data)
{
  AjulSnapshot *self = data;

  if (step->kind == RULES_STEP_WALL) {
    self->points[step->seat][RULES_WALL_SIZE * step->row + step->column] = (guint8) step->points;
  } else if (step->kind == RULES_STEP_FLOOR) {
    self->floor_paid[step->seat] = (guint16) (self->floor_paid[step->seat] - step->points);
  } else if (step->kind == RULES_STEP_ROUND_END) {
    for (int seat = 0; seat < position->n_seats; seat++)
      self->round_scores[seat] = position->boards[seat].score;
  }
}

AjulSnapshot *
ajul_snapshot_new_next (const AjulSnapshot *self, const AjulEvent *event)
{
  AjulSnapshot *next = ajul_snapshot_new (self);

  next->event = *event;

  if (event->kind == AJUL_EVENT_DEAL) {
    next->event.seat = RULES_NO_SEAT;
    rules_deal_apply (&next->position, &event->deal);
  } else if (event->kind == AJUL_EVENT_MOVE) {
    rules_play_observed (&next->position, event->move, keep_points_cb, next);
  } else if (event->kind == AJUL_EVENT_RESIGN) {
    next->resigned |= 1U << event->seat;
    next->out_of_time |= (guint) !!event->timed_out << event->seat;
  } else if (event->kind == AJUL_EVENT_END) {
    next->event.seat = RULES_NO_SEAT;
    rules_end_early (&next->position, NULL, NULL);
  }

  return next;
}

AjulSnapshot *
ajul_snapshot_ref (const AjulSnapshot *self)
{
  return g_atomic_rc_box_acquire ((AjulSnapshot *) self);
}

void
ajul_snapshot_unref (AjulSnapshot *self)
{
  g_atomic_rc_box_release (self);
}

gboolean
ajul_snapshot_ends_round (const AjulSnapshot *self)
{
  return self->event.kind == AJUL_EVENT_MOVE
         && (self->position.phase == RULES_PHASE_DEAL || self->position.phase == RULES_PHASE_OVER);
}

gboolean
ajul_snapshot_is_finished (const AjulSnapshot *self)
{
  return self->position.phase == RULES_PHASE_OVER
         || __builtin_popcount (self->resigned) >= self->position.n_seats - 1;
}

int
ajul_snapshot_get_seat_to_move (const AjulSnapshot *self)
{
  if (self->position.phase == RULES_PHASE_DEAL || ajul_snapshot_is_finished (self))
    return RULES_NO_SEAT;

  return self->position.seat;
}

int
ajul_snapshot_get_rank (const AjulSnapshot *self, int seat)
{
  int rank = 1;

  for (int other = 0; other < self->position.n_seats; other++) {
    if (has_resigned (self, other) != has_resigned (self, seat))
      rank += has_resigned (self, seat);
    else
      rank += rules_compare_seats (&self->position, other, seat) > 0;
  }

  return rank;
}

guint
ajul_snapshot_get_winners (const AjulSnapshot *self)
{
  guint winners = 0;

  if (!ajul_snapshot_is_finished (self))
    return 0;

  for (int seat = 0; seat < self->position.n_seats; seat++)
    winners |= (guint) (ajul_snapshot_get_rank (self, seat) == 1) << seat;

  return winners;
}

gboolean
ajul_event_equal (const AjulEvent *a, const AjulEvent *b)
{
  if (a->kind != b->kind)
    return FALSE;

  switch (a->kind) {
  case AJUL_EVENT_DEAL:
    return rules_deal_equal (&a->deal, &b->deal);
  case AJUL_EVENT_MOVE:
    return a->move == b->move;
  case AJUL_EVENT_RESIGN:
    return a->seat == b->seat;
  case AJUL_EVENT_END:
  case AJUL_EVENT_START:
  default:
    return TRUE;
  }
}

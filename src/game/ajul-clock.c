/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/ajul-clock.h"

enum { MS_PER_SECOND = 1000, RING_INTERVAL_MS = 5000 };

struct _AjulClock {
  AjulTimeControl control;
  const AjulNode *node;
  gint64 left_ms[RULES_MAX_SEATS]; /* as of the start of the turn */
  gint64 spent_us;                 /* before `started_us` */
  gint64 started_us;
  gboolean running;

  GSourceOnceFunc ring;
  gpointer data;
  guint alarm;
};

static int
seat_to_move (AjulClock *self)
{
  return ajul_snapshot_get_seat_to_move (self->node->snapshot);
}

static gint64
spent_us (AjulClock *self)
{
  return self->spent_us + (self->running ? g_get_monotonic_time () - self->started_us : 0);
}

static void set_alarm (AjulClock *self);

static void
alarm_cb (gpointer data)
{
  AjulClock *self = data;

  set_alarm (self);
  self->ring (self->data);
}

static void
set_alarm (AjulClock *self)
{
  g_clear_handle_id (&self->alarm, g_source_remove);

  if (self->running && self->ring != NULL) {
    gint64 left_ms = ajul_clock_get_left_ms (self, seat_to_move (self));

    self->alarm = g_timeout_add_once ((guint) MIN (left_ms, RING_INTERVAL_MS), alarm_cb, self);
  }
}

AjulClock *
ajul_clock_new (const AjulTimeControl *control, GSourceOnceFunc ring, gpointer data)
{
  AjulClock *self = g_new (AjulClock, 1);

  *self = (AjulClock){ .control = *control, .ring = ring, .data = data };

  return self;
}

void
ajul_clock_free (AjulClock *self)
{
  ajul_clock_set_running (self, FALSE);
  g_free (self);
}

/* Charges each seat for its moves from the start of the game, which is what lets undo give time
 * back and a saved game resume with its clocks.
 */
static void
charge_moves (AjulClock *self)
{
  g_autoptr (GPtrArray) moves = g_ptr_array_new ();

  for (const AjulNode *node = self->node; node != NULL; node = node->parent) {
    if (node->snapshot->event.kind == AJUL_EVENT_MOVE)
      g_ptr_array_add (moves, &node->snapshot->event);
  }

  for (guint i = moves->len; i-- > 0;) {
    const AjulEvent *event = moves->pdata[i];
    gint64 *left_ms = &self->left_ms[event->seat];

    *left_ms =
      MAX (*left_ms - event->spent_ms, 0) + (gint64) self->control.increment * MS_PER_SECOND;
  }
}

void
ajul_clock_wind (AjulClock *self, const AjulNode *node)
{
  gboolean same_turn =
    node->parent == self->node && node->snapshot->event.kind == AJUL_EVENT_RESIGN;

  ajul_clock_set_running (self, FALSE);
  self->node = node;
  self->spent_us =
    MAX (same_turn ? self->spent_us : 0, node->open_turn_ms * G_TIME_SPAN_MILLISECOND);
  if (same_turn)
    return;

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    self->left_ms[seat] = (gint64) self->control.seconds * MS_PER_SECOND;
  if (self->control.kind == AJUL_CLOCK_TOTAL)
    charge_moves (self);
}

void
ajul_clock_set_running (AjulClock *self, gboolean running)
{
  running =
    running && self->control.kind != AJUL_CLOCK_NONE && seat_to_move (self) != RULES_NO_SEAT;
  if (running == self->running)
    return;

  self->spent_us = spent_us (self);
  self->started_us = g_get_monotonic_time ();
  self->running = running;
  set_alarm (self);
}

gboolean
ajul_clock_runs_for (AjulClock *self, int seat)
{
  return self->running && seat == seat_to_move (self);
}

gint64
ajul_clock_get_left_ms (AjulClock *self, int seat)
{
  if (self->control.kind == AJUL_CLOCK_NONE)
    return -1;
  if (self->node->snapshot->out_of_time >> seat & 1)
    return 0;

  return self->left_ms[seat] - (seat == seat_to_move (self) ? ajul_clock_get_spent_ms (self) : 0);
}

void
ajul_clock_set_left_ms (AjulClock *self, int seat, gint64 left_ms)
{
  self->left_ms[seat] = MAX (left_ms, 0);

  if (seat == seat_to_move (self)) {
    self->spent_us = 0;
    self->started_us = g_get_monotonic_time ();
    set_alarm (self);
  }
}

guint32
ajul_clock_get_spent_ms (AjulClock *self)
{
  int seat = seat_to_move (self);
  gint64 spent_ms = spent_us (self) / G_TIME_SPAN_MILLISECOND;

  if (seat == RULES_NO_SEAT)
    return 0;

  return (guint32) MIN (spent_ms, MIN (self->left_ms[seat], G_MAXUINT32));
}

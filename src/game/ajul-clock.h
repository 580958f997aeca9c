/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-record.h"

G_BEGIN_DECLS

/* Counts down the time of the seat to move. */
typedef struct _AjulClock AjulClock;

/* While the clock runs it calls @ring, unless that is NULL, every few seconds and when the time is
 * up. Then @ring must stop it.
 */
AjulClock *ajul_clock_new (const AjulTimeControl *control, GSourceOnceFunc ring, gpointer data);
void ajul_clock_free (AjulClock *self);

/* Stops the clock, and gives each seat what the moves up to @node and the turn there have left. */
void ajul_clock_wind (AjulClock *self, const AjulNode *node);
void ajul_clock_set_running (AjulClock *self, gboolean running);
gboolean ajul_clock_runs_for (AjulClock *self, int seat);

/* -1 without a time control. */
gint64 ajul_clock_get_left_ms (AjulClock *self, int seat);
void ajul_clock_set_left_ms (AjulClock *self, int seat, gint64 left_ms);

/* What the seat to move has used of its time in this turn. */
guint32 ajul_clock_get_spent_ms (AjulClock *self);

G_END_DECLS

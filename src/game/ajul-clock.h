/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-actor.h"
#include "game/ajul-record.h"

G_BEGIN_DECLS

#define AJUL_TYPE_CLOCK (ajul_clock_get_type ())

/* Counts down the time of the seat to move. It is given each turn along with that seat, and answers
 * in its place if the time runs out first.
 */
G_DECLARE_FINAL_TYPE (AjulClock, ajul_clock, AJUL, CLOCK, AjulActor)

AjulClock *ajul_clock_new (const AjulTimeControl *control);

/* Stops the clock, and gives each seat what the moves up to @node have left it. */
void ajul_clock_wind (AjulClock *self, const AjulNode *node);
void ajul_clock_set_running (AjulClock *self, gboolean running);
gboolean ajul_clock_runs_for (AjulClock *self, int seat);

/* -1 without a time control. */
gint64 ajul_clock_get_left_ms (AjulClock *self, int seat);
void ajul_clock_set_left_ms (AjulClock *self, int seat, gint64 left_ms);

/* What the seat to move has used of its time since the clock was wound. */
guint32 ajul_clock_get_spent_ms (AjulClock *self);

G_END_DECLS

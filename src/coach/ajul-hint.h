/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ajul-coach.h"
#include "coach/why/ajul-comparison.h"

G_BEGIN_DECLS

/* These take about a second at most. ajul_work_finish() gives an AjulComparison, to be freed with
 * g_free(), whose lines reach the end of the round. Cancel them when the position changes.
 */

/* Finds a strong move for the seat to move, and sets it off against the obvious one. */
void ajul_coach_hint_async (AjulCoach *self,
                            const RulesPosition *position,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);

/* Plays out the lines of @comparison. With only a better one, it is set off as a hint is. */
void ajul_coach_compare_async (AjulCoach *self,
                               const RulesPosition *position,
                               const AjulComparison *comparison,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);

/* Gives the turn to the next seat, whose hint is then its threat. Tiles must be being taken. */
void ajul_pass_turn (RulesPosition *position);

G_END_DECLS

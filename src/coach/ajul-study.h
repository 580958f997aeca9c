/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ajul-coach.h"
#include "rules/position.h"

G_BEGIN_DECLS

#define AJUL_TYPE_STUDY (ajul_study_get_type ())

/* A running analysis of one position, for the analysis pane. It deepens until the analyst can learn
 * no more, or for a minute. It belongs to the thread-default main context, and never blocks it;
 * dropping it stops the thinking.
 *
 * Signals:
 *   changed ()  after a change of the analysis, the error or whether it is thinking
 */
G_DECLARE_FINAL_TYPE (AjulStudy, ajul_study, AJUL, STUDY, GObject)

/* It shows the best @n_lines moves, or all of them where there are fewer. */
AjulStudy *ajul_study_new (AjulCoach *coach, guint n_lines);

/* Forgets the analysis and turns to a copy of @position. With NULL, or with no seat to move, it
 * rests. The position that it is on already changes nothing, unless it was stopped or has failed.
 */
void ajul_study_set_position (AjulStudy *self, const RulesPosition *position);

/* Stops thinking, and keeps the analysis. */
void ajul_study_stop (AjulStudy *self);

/* NULL while it rests. */
const RulesPosition *ajul_study_get_position (AjulStudy *self);

/* The deepest analysis so far, always of the position that was last set; or NULL. Its margins and
 * chances are those of the seat to move.
 */
AjulAnalysis *ajul_study_get_analysis (AjulStudy *self);

/* Why the analyst could not be loaded or has failed on this position; or NULL. */
const GError *ajul_study_get_error (AjulStudy *self);
gboolean ajul_study_is_thinking (AjulStudy *self);

G_END_DECLS

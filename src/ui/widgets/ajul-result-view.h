/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "game/ajul-record.h"

G_BEGIN_DECLS

#define AJUL_TYPE_RESULT_VIEW (ajul_result_view_get_type ())

/* The end screen: who won and why, the ranking, points by origin and the course of the scores. */
G_DECLARE_FINAL_TYPE (AjulResultView, ajul_result_view, AJUL, RESULT_VIEW, AdwBin)

/* Each item of @actions becomes a button, visible while its action is enabled. The first stands
 * out, as does any with the attribute "suggested".
 */
GtkWidget *
ajul_result_view_new (const AjulRecord *record, const AjulNode *end, GMenuModel *actions);

/* For a rated game that has counted. */
void ajul_result_view_show_rating (AjulResultView *self, int before, int after);

/* Shows the "series" of @company, for a network game. */
void ajul_result_view_follow_series (AjulResultView *self, gpointer company);

G_END_DECLS

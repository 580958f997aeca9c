/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ajul/ajul-private.h"

G_BEGIN_DECLS

/* Whether a seat is to move, so that there is something to ask a player. */
gboolean ajul_check_question (const AjulPosition *position, GError **error);

/* Whether a player's @move is legal; the error blames the player. */
gboolean ajul_check_answer (const AjulPosition *position, AjulMove move, GError **error);

/* Says that the player lacks the virtual function @name. */
void ajul_set_unimplemented_error (const char *name, GError **error);

typedef gboolean (*AjulAnalysisFilter) (const AjulAnalysis *analysis, gconstpointer data);

/* Reports that @filter refuses are dropped, so that no view has to distrust a line. */
void ajul_search_set_filter (AjulSearch *self, AjulAnalysisFilter filter, gconstpointer data);

G_END_DECLS

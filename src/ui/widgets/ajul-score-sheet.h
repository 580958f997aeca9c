/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "game/ajul-record.h"

G_BEGIN_DECLS

/* What each seat won and lost in the round that @end ends, and its score. */
GtkWidget *ajul_score_sheet_new (const AjulNode *end, const AjulRecord *record);

/* A cell of such a table: "+3", "−2" or a dim "0". */
GtkWidget *ajul_points_label_new (int points);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "game/ajul-record.h"

G_BEGIN_DECLS

#define AJUL_TYPE_MOVE_ROW (ajul_move_row_get_type ())

/* One deal, move or resignation of an AjulMoveLog. */
G_DECLARE_FINAL_TYPE (AjulMoveRow, ajul_move_row, AJUL, MOVE_ROW, GtkListBoxRow)

GtkWidget *ajul_move_row_new (const AjulNode *node, const AjulRecord *record);
gboolean ajul_move_row_shows (AjulMoveRow *self, const AjulNode *node);

/* Shows which of its alternatives @node is, and whether the cursor is before, at or after it. */
void ajul_move_row_update (AjulMoveRow *self, const AjulNode *node, guint shown_depth);

/* Shows the note on @node, and the mark for the @loss that a review has found. */
void ajul_move_row_annotate (AjulMoveRow *self,
                             const AjulNode *node,
                             const AjulRecord *record,
                             double loss);

G_END_DECLS
